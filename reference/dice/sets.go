package dice

import (
	"fmt"
	"slices"
	"strconv"
)

// The sets that are not dice (section 5, "Other sets").
type (
	// values are fixed numbers: [3,5].
	values struct {
		numbers   []constant
		modifiers modifiers
	}
	// A group makes a die of each member's total: {1d6, 1d8}.
	group struct {
		members   []expr
		modifiers modifiers
	}
	// previousDice are the previous set again: @.
	previousDice struct {
		modifiers modifiers
	}
	// instructionDice are the dice of earlier instructions: @1, b[1,2], m[1,2].
	instructionDice struct {
		instructions []constant
		merge        bool
		modifiers    modifiers
	}
)

func (p *parser) values() expr {
	v := &values{numbers: separated(p, ']', func() constant { return constant(p.signed()) })}
	p.modifiersOfCounted(&v.modifiers, len(v.numbers))
	return v
}

func (p *parser) group() expr {
	p.enter()
	g := &group{members: separated(p, '}', func() expr {
		p.afterSet = false
		return p.operand(p.expr())
	})}
	p.leave()
	p.modifiersOfCounted(&g.modifiers, len(g.members))
	return g
}

// copyAfterAt reads what follows an "@".
func (p *parser) copyAfterAt() expr {
	if p.at(tokenNumber) && p.touchesAt(0) {
		return p.instructionDice([]int64{p.number()}, false)
	}
	if !p.afterSet {
		p.fail("no set comes before this @")
	}
	x := new(previousDice)
	p.modifiersOfNonDice(&x.modifiers)
	return x
}

func (p *parser) instructionDice(numbers []int64, merge bool) expr {
	x := &instructionDice{merge: merge}
	if p.merged == nil {
		p.merged = map[int]bool{}
	}
	listed := map[int]bool{}
	for _, number := range numbers {
		n := p.checkEarlier(number)
		if listed[n] || p.merged[n] {
			p.fail(fmt.Sprintf("instruction %d is repeated, or already merged", n))
		}
		listed[n] = true
		if merge {
			p.merged[n] = true
		}
		x.instructions = append(x.instructions, constant(n))
	}
	p.modifiersOfNonDice(&x.modifiers)
	return x
}

func (p *parser) modifiersOfNonDice(m *modifiers) {
	if p.modifiers(m); m.throwsAgain() || m.advantage != noOrder {
		p.fail("only dice can be rerolled, explode, be unique, or have adv or dis")
	}
}

func (p *parser) modifiersOfCounted(m *modifiers, count int) {
	p.modifiersOfNonDice(m)
	if wrong := m.checkSelection(int64(count)); wrong != "" {
		p.fail(wrong)
	}
}

func (v *values) appendTo(dst []byte) []byte {
	return v.modifiers.appendTo(appendJoined(dst, "[", v.numbers, ",", ']'))
}

func (g *group) appendTo(dst []byte) []byte {
	return g.modifiers.appendTo(appendJoined(dst, "{", g.members, ", ", '}'))
}

func (x *previousDice) appendTo(dst []byte) []byte {
	return x.modifiers.appendTo(append(dst, '@'))
}

func (x *instructionDice) appendTo(dst []byte) []byte {
	switch {
	case x.merge:
		dst = appendJoined(dst, "m[", x.instructions, ",", ']')
	case len(x.instructions) > 1:
		dst = appendJoined(dst, "b[", x.instructions, ",", ']')
	default:
		dst = x.instructions[0].appendTo(append(dst, '@'))
	}
	return x.modifiers.appendTo(dst)
}

func (v *values) cost() cost          { return cost{dice: int64(len(v.numbers))} }
func (g *group) cost() cost           { return costOf(g.members...) }
func (x *previousDice) cost() cost    { return cost{} }
func (x *instructionDice) cost() cost { return cost{} }

func (v *values) roll(r *roller) Node {
	r.countDice(int64(len(v.numbers)))
	set := r.newSet(v)
	for _, n := range v.numbers {
		set.Dice = append(set.Dice, r.newDie(int64(n), Initial))
	}
	return r.finish(set, &v.modifiers)
}

func (g *group) roll(r *roller) Node {
	set := r.newSet(g)
	for i, member := range g.members {
		r.previous = nil
		total := numberOf(r.rollPart(set, "expression-"+strconv.Itoa(i+1), member))
		set.Dice = append(set.Dice, r.newDie(total, Initial))
	}
	return r.finish(set, &g.modifiers)
}

func (x *previousDice) roll(r *roller) Node {
	if r.previous == nil {
		failRoll("no set was rolled before an @")
	}
	set := r.newSet(x)
	r.copyDice(set, r.previous)
	set.faces = r.previous.faces
	return r.judge(set, &x.modifiers)
}

func (x *instructionDice) roll(r *roller) Node {
	set := r.newSet(x)
	for _, n := range x.instructions {
		source := &r.done[n-1]
		for _, earlier := range r.setsOf(source.Detail) {
			r.copyDice(set, earlier)
		}
		if x.merge {
			source.MergedInto = len(r.done) + 1
		}
	}
	return r.finish(set, &x.modifiers)
}

func (r *roller) newSet(x expr) *Set {
	r.scratch = x.appendTo(r.scratch[:0])
	return &Set{Notation: string(r.scratch)}
}

// copyDice adds the dice that count in another set. A copy keeps value, rolls and face; all else starts afresh.
func (r *roller) copyDice(to, from *Set) {
	to.Symbolic = to.Symbolic || from.Symbolic
	to.Dice = slices.Grow(to.Dice, len(from.counting()))
	for _, die := range from.counting() {
		r.spendOnCopy(die)
		to.Dice = append(to.Dice, Die{
			Value: die.Value, Rolls: die.Rolls, Face: die.Face, faceLabel: die.faceLabel, Kept: true,
		})
	}
}

// finish judges a set whose lowest and highest face are the least and the greatest value that it starts with.
func (r *roller) finish(set *Set, m *modifiers) Node {
	for i, die := range set.Dice {
		if i == 0 {
			set.faces = span{die.Value, die.Value}
		}
		set.faces = set.faces.including(die.Value)
	}
	r.previous = r.judge(set, m)
	return set
}
