package dice

import "fmt"

// Named dice, as docs/spec/tables.md states them.

// checkNamedDice comes before anything is drawn, and so covers branches that are not taken.
func (p *Pool) checkNamedDice() {
	for _, d := range p.namedDice {
		if p.table.die(d.name) == nil {
			panic(&Error{Kind: ErrCannotRoll, Reason: fmt.Sprintf("the table has no die named %q", d.name), Die: d.name})
		}
	}
	for _, d := range p.namedDice {
		if d.isOperand && p.table.die(d.name).symbolic {
			failRoll(fmt.Sprintf("the die %q has no values, so it cannot stand where a number is needed", d.name))
		}
	}
}

func (t *throw) throwNamed(count int64) {
	named := t.r.table.die(t.dice.name)
	t.set.Symbolic, t.set.faces = named.symbolic, named.values
	for range count {
		face := named.faces[t.r.draw(span{0, int64(len(named.faces)) - 1})]
		die := t.r.newDie(face.value(), Initial)
		die.Face, die.faceLabel = face.ID, face.Label
		t.set.Dice = append(t.set.Dice, die)
	}
}

// labels is the output of a set that is not numeric.
func (s *Set) labels() Items {
	items := Items{}
	for _, die := range s.kept() {
		if die.Face == "" {
			items = append(items, Text(appendNumber(nil, "", die.Value)))
		} else {
			items = append(items, Text(die.faceLabel))
		}
	}
	return items
}
