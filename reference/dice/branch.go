package dice

// A branchKind is how a branch is written.
type branchKind string

const (
	ifBranch    branchKind = "i"
	firstSwitch branchKind = "S^" // stops at the first case that holds
	everySwitch branchKind = "S"
)

// A branch is an if or a switch.
type branch struct {
	subject  expr
	kind     branchKind
	cases    []branchCase
	fallback expr // the else or default branch; nil: none
}

type branchCase struct {
	when   condition
	tokens int // of when, which bounds the work of trying it on a number
	then   expr
}

// ifBranches reads what follows the "i".
func (p *parser) ifBranches(subject expr) expr {
	return &branch{subject, ifBranch, []branchCase{p.branchCase()}, p.optionalBranch()}
}

// switchBranches reads what follows the "s".
func (p *parser) switchBranches(subject expr) expr {
	b := &branch{subject: subject, kind: everySwitch}
	if p.accept('^') {
		b.kind = firstSwitch
	}
	for more := true; more; more = p.at('[') {
		b.cases = append(b.cases, p.branchCase())
	}
	b.fallback = p.optionalBranch()
	return b
}

func (p *parser) branchCase() branchCase {
	p.expect('[')
	start := p.pos
	when := p.conditionToBracket()
	tokens := p.pos - start
	if when.scope == scopeDie {
		p.fail("an if or a switch cannot test die")
	}
	return branchCase{when, tokens, p.branchBody()}
}

func (p *parser) optionalBranch() expr {
	if !p.at('{') {
		return nil
	}
	return p.branchBody()
}

func (p *parser) branchBody() expr {
	p.expect('{')
	p.enter()
	outer := p.inBranch
	p.inBranch = true
	body := p.expr()
	p.inBranch = outer
	p.leave()
	p.expect('}')
	return body
}

func (b *branch) appendTo(dst []byte) []byte {
	dst = append(appendBound(dst, b.subject, bindsAsPrimary), b.kind...)
	for _, c := range b.cases {
		dst = appendBraced(appendBracketed(dst, "", c.when), c.then)
	}
	if b.fallback != nil {
		dst = appendBraced(dst, b.fallback)
	}
	return dst
}

func appendBraced(dst []byte, x expr) []byte {
	return append(x.appendTo(append(dst, '{')), '}')
}

func (b *branch) cost() cost {
	total := costOf(b.subject, b.fallback)
	for _, c := range b.cases {
		total = total.plus(c.then.cost())
	}
	return total
}

func (b *branch) roll(r *roller) Node {
	node := &Branch{Subject: r.roll(b.subject)}
	outer := r.subject
	r.subject = node.Subject
	var results []Node
	for i, c := range b.cases {
		if c.holds(r, node.Subject) {
			node.Matched = append(node.Matched, int64(i))
			results = append(results, r.roll(c.then))
			if b.kind == firstSwitch {
				break
			}
		}
	}
	switch {
	case results != nil && b.kind == everySwitch:
		node.Result = &List{Items: r.flatten(results), Parts: results}
	case results != nil:
		node.Result = results[0]
	case b.fallback != nil:
		node.Default, node.Result = true, r.roll(b.fallback)
	}
	r.subject = outer
	return node.settled()
}

func (c branchCase) holds(r *roller, subject Node) bool {
	r.work(1, c.tokens)
	if c.when.scope != noScope {
		if sets := r.setsOf(subject); sets != nil {
			values := r.diceValues(sets)
			r.work(len(values), c.tokens)
			// Unlike in a set, all is false of no dice here.
			return c.when.matchesTogether(values) && (c.when.scope != scopeAll || len(values) > 0)
		}
	}
	return c.when.test.matches(numberOf(subject))
}
