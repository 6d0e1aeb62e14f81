package dice

import (
	"errors"
	"slices"
)

// A Source gives the draws of a roll. A *xoshiro.Generator is the one that secret-rolls uses.
type Source interface {
	// Int draws a number from low to high, both included.
	Int(low, high int64) (int64, error)
}

// Roll rolls the pool's instructions in order on one source, with rounding for every division.
// Unless an argument is missing or unknown, its error is an [*Error] that matches [ErrCannotRoll] or [ErrLimit].
func (p *Pool) Roll(source Source, rounding Rounding) (Result, error) {
	return p.RollWithin(MaxResultBytes, source, rounding)
}

// RollWithin is [Pool.Roll], but stops with [ErrLimit] as soon as the JSON of the result must pass resultBytes.
// That bounds the time and the memory of the roll too.
func (p *Pool) RollWithin(resultBytes int, source Source, rounding Rounding) (_ Result, err error) {
	if p == nil || p.instructions == nil {
		return nil, errors.New("there is no pool to roll: get one from Parse")
	}
	if source == nil {
		return nil, errors.New("there is no source to draw from")
	}
	if err := rounding.check(); err != nil {
		return nil, err
	}
	defer catch(&err)
	p.checkNamedDice()
	r := roller{source: source, rounding: rounding, table: p.table, limits: &p.limits, budget: resultBytes}
	for _, in := range p.instructions {
		r.previous = nil
		detail := r.roll(in.expr)
		r.spendOn(detail.Output())
		r.done = append(r.done, Instruction{Expression: p.canonical[in.start:in.end], Detail: detail})
		r.subject = detail
	}
	return r.done, nil
}

// A roller holds the state of one roll (section 5).
type roller struct {
	source   Source
	rounding Rounding
	table    Table
	limits   *Limits

	done     Result
	previous *Set // what a bare @ copies
	subject  Node // what %1 and %2 speak of: the innermost branch's subject, or the instruction before

	dice, explosions, rerolls, repetitions int64
	budget, spent                          int // bytes of the result's JSON
	steps                                  int64

	scratch []byte
}

func (r *roller) roll(x expr) Node {
	r.spend(leastNodeBytes)
	return x.roll(r)
}

// rollPart rolls an expression that is a part of set.
func (r *roller) rollPart(set *Set, name string, x expr) Node {
	node := r.roll(x)
	set.Parts = append(set.Parts, Part{name, node})
	return node
}

// count rolls the count of a list or a repeat. A literal has no node.
func (r *roller) count(x expr) (int64, Node) {
	if n, literal := x.(constant); literal {
		return atLeastOne(int64(n)), nil
	}
	node := r.roll(x)
	return atLeastOne(numberOf(node)), node
}

func atLeastOne(count int64) int64 {
	if count < 1 {
		failRoll("a count is below 1")
	}
	return count
}

// numberOf takes the value of a set even if it is not numeric.
func numberOf(node Node) int64 {
	if set, isSet := outcomeOf(node).(*Set); isSet {
		return set.Value
	}
	n, isNumber := node.Output().(Number)
	if !isNumber {
		failRoll("a text or a list is used as a number")
	}
	return int64(n)
}

// flatten lists the outputs of nodes, with the items of a list in its place.
func (r *roller) flatten(nodes []Node) Items {
	lists := make([]Items, len(nodes))
	for i, node := range nodes {
		output := node.Output()
		r.spendOn(output)
		var isList bool
		if lists[i], isList = output.(Items); !isList {
			lists[i] = Items{output}
		}
	}
	return slices.Concat(lists...)
}

func (r *roller) draw(from span) int64 {
	n, err := r.source.Int(from.low, from.high)
	if err != nil {
		failRoll(err.Error())
	}
	return n
}

func (r *roller) newDie(roll int64, origin Origin) Die {
	r.spend(leastDieBytes)
	return Die{Value: roll, Rolls: []int64{roll}, Origin: origin, Kept: true}
}

func (r *roller) countDice(n int64) {
	var fits bool
	if r.dice, fits = tryAdd(r.dice, n); !fits {
		panic(&Error{Kind: ErrLimit, Reason: "the count of dice leaves the range of 64-bit integers", Unspecified: true})
	}
	r.limits.check("dice", r.dice)
}

func (r *roller) countExplosion() {
	r.explosions++
	r.limits.check("explosions", r.explosions)
}

func (r *roller) countReroll() {
	r.rerolls++
	r.limits.check("rerolls", r.rerolls)
}
