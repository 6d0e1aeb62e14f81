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
		return r.outputOf(node)
	}
	output := r.itemOf(outcomeOf(node), *ref.index)
	if output == nil {
		failRoll(string(ref.appendTo(nil)) + " names an item that is not there")
	}
	return output
}

// itemOf gives item k of a node that is no branch, or nil.
func (r *roller) itemOf(node Node, k int64) Output {
	if list, isList := node.(*List); isList {
		return list.Items.at(k)
	}
	if items, isList := r.outputOf(node).(Items); isList {
		return items.at(k)
	}
	for _, set := range r.setsOf(node) {
		dice := set.counting()
		if k < int64(len(dice)) {
			return Number(dice[k].Value)
		}
		k -= int64(len(dice))
	}
	return nil
}

// A setWalk lists the sets of a node in rolling order.
type setWalk struct {
	sets  []*Set
	nodes int // how many it has visited
}

func (w *setWalk) visit(nodes ...Node) {
	w.nodes += len(nodes)
	for _, node := range nodes {
		switch node := node.(type) {
		case *Negation:
			w.visit(node.Operand)
		case *Operation:
			w.visit(node.Left, node.Right)
		case *Function:
			w.visit(node.Arguments...)
		case *List:
			w.visit(node.Count)
			w.visit(node.Parts...)
		case *Branch:
			w.visit(node.Subject, node.Result)
		case *Set:
			for _, part := range node.Parts {
				w.visit(part.Node)
			}
			w.sets = append(w.sets, node)
		}
	}
}
