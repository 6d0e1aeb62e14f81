package dice

// A reference is $n or $n[k].
type reference struct {
	number int
	index  *int64
}

// reference reads what follows the "$".
func (p *parser) reference() expr {
	if !p.touchesAt(0) {
		p.failExpecting("the number of an instruction right after $")
	}
	ref := &reference{number: p.checkEarlier(p.number())}
	if p.kindAt(1) == tokenNumber && p.kindAt(2) == ']' && p.accept('[') {
		ref.index = new(p.number())
		p.expect(']')
	}
	return ref
}

func (ref *reference) appendTo(dst []byte) []byte {
	return ref.appendWithSigil(dst, '$')
}

func (ref *reference) appendWithSigil(dst []byte, sigil byte) []byte {
	dst = constant(ref.number).appendTo(append(dst, sigil))
	if ref.index != nil {
		dst = appendBracketed(dst, "", constant(*ref.index))
	}
	return dst
}

func (ref *reference) cost() cost { return cost{} }

func (ref *reference) roll(r *roller) Node {
	node := &Reference{Instruction: ref.number, Value: ref.resolve(r)}
	if ref.index != nil {
		node.Index = new(*ref.index)
	}
	r.spendOn(node.Value)
	return node
}

func (ref *reference) resolve(r *roller) Output {
	node := r.done[ref.number-1].Detail
	if ref.index == nil {
		return node.Output()
	}
	output := itemOf(node, *ref.index)
	if output == nil {
		failRoll(string(ref.appendTo(nil)) + " names an item that is not there")
	}
	return output
}

// itemOf gives item k of a node, or nil.
func itemOf(node Node, k int64) Output {
	switch node := node.(type) {
	case *Branch:
		return itemOf(node.outcome(), k)
	case *List:
		return node.Items.at(k)
	}
	if items, isList := node.Output().(Items); isList {
		return items.at(k)
	}
	for _, set := range setsOf(node) {
		dice := set.counting()
		if k < int64(len(dice)) {
			return Number(dice[k].Value)
		}
		k -= int64(len(dice))
	}
	return nil
}

// setsOf lists the sets of a node in rolling order.
func setsOf(node Node) []*Set {
	return appendSets(nil, node)
}

func appendSets(sets []*Set, nodes ...Node) []*Set {
	for _, node := range nodes {
		switch node := node.(type) {
		case *Negation:
			sets = appendSets(sets, node.Operand)
		case *Operation:
			sets = appendSets(sets, node.Left, node.Right)
		case *Function:
			sets = appendSets(sets, node.Arguments...)
		case *List:
			sets = appendSets(appendSets(sets, node.Count), node.Parts...)
		case *Branch:
			sets = appendSets(sets, node.Subject, node.Result)
		case *Set:
			for _, part := range node.Parts {
				sets = appendSets(sets, part.Node)
			}
			sets = append(sets, node)
		}
	}
	return sets
}

func diceValues(sets []*Set) (values []int64) {
	for _, set := range sets {
		values = appendValues(values, set.counting())
	}
	return values
}
