package dice

// What a roll remembers so as not to work it out again. No rule depends on this file.

// counting is [Set.kept] for a set that has been judged. Thousands of copies may ask for it.
func (s *Set) counting() []*Die {
	if s.counted == nil {
		s.counted = s.kept()
	}
	return s.counted
}

// outcomeOf gives the node that a branch comes to, through any number of branches. Any other node is its own outcome.
func outcomeOf(node Node) Node {
	b, isBranch := node.(*Branch)
	switch {
	case !isBranch:
		return node
	case b.outcome != nil:
		return b.outcome
	case b.Result == nil:
		return outcomeOf(b.Subject)
	}
	return outcomeOf(b.Result)
}

// settled notes the outcome of a branch that has been rolled, so that a long chain is not walked again at every link.
func (b *Branch) settled() *Branch {
	b.outcome = outcomeOf(b)
	return b
}
