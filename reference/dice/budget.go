package dice

import (
	"fmt"
	"unicode/utf8"
)

// A short expression can ask for a result of terabytes, and under raised limits for hours of work on a small one. So a
// roll has two budgets, which no table lifts. Whatever adds to the result first spends the bytes that its JSON takes
// at the least, and whatever takes longer than its part of the result first counts its steps.

// MaxResultBytes is the size past which [Pool.Roll] stops. The original has no such limit.
const MaxResultBytes = 32 << 20

const (
	maxCharacters = 1 << 16 // of an expression, which bounds the depth of its tree
	maxSteps      = 1 << 27 // a step, such as trying one term of a test on one die, takes a few nanoseconds
)

const (
	leastNodeBytes = len(`{"type":"text","text":}`)
	leastDieBytes  = len(`{"value":0,"face":"0","origin":"reroll","kept":true,"rerolled":true,"exploded":true,` +
		`"success":true,"failure":true,"critical":null,"look":null,"rolls":}`)
)

func failBeyondBounds(format string, bound int) {
	panic(&Error{Kind: ErrLimit, Reason: fmt.Sprintf(format, bound), Unspecified: true})
}

func (r *roller) spend(bytes int) {
	if r.spent += bytes; r.spent > r.budget {
		failBeyondBounds("the result passes %d bytes", r.budget)
	}
}

// work counts the steps of doing something so many times.
func (r *roller) work(times, steps int) {
	if r.steps += int64(times) * int64(steps); r.steps > maxSteps {
		reason := fmt.Sprintf("the roll takes more than %d steps", maxSteps)
		panic(&Error{Kind: ErrLimit, Reason: reason, Unspecified: true, TooSlow: true})
	}
}

func (r *roller) spendOn(output Output) {
	if items, isList := output.(Items); isList {
		for _, item := range items {
			r.spendOn(item)
		}
		return
	}
	r.scratch = output.appendJSON(r.scratch[:0])
	r.spend(len(r.scratch) + len(","))
}

// spendOnJudging counts each token of the modifiers as a step on each roll.
func (r *roller) spendOnJudging(set *Set, m *modifiers) {
	r.spend(len(set.Notation))
	for i := range set.Dice {
		r.work(len(set.Dice[i].Rolls), m.tokens)
	}
	if m.groupSum != 0 {
		r.work(maxExactGroups, 1<<min(len(set.Dice), maxExactGroups))
	}
}

func (r *roller) spendOnCopy(die *Die) {
	r.scratch = appendNumbers(r.scratch[:0], die.Rolls)
	r.spend(leastDieBytes + len(r.scratch))
}

// stepsForMemory is counted for what takes far more memory than JSON, which the size of the result bounds too late.
const stepsForMemory = 128

func (r *roller) spendOnCompounding() {
	r.work(1, stepsForMemory)
}

func (r *roller) spendOnDraws(count int64, items int) {
	r.work(int(min(count, maxSteps)), items+stepsForMemory)
}

// setsOf lists the sets of a node, at the price of walking all of it.
func (r *roller) setsOf(node Node) []*Set {
	var walk setWalk
	walk.visit(node)
	r.work(walk.nodes, 4)
	return walk.sets
}

// diceValues lists the values of the dice that count in sets.
func (r *roller) diceValues(sets []*Set) (values []int64) {
	for _, set := range sets {
		values = appendValues(values, set.counting())
	}
	r.work(len(values), 1)
	return values
}

// outputOf is for an output that is asked for again. That of a symbolic set is made anew from all its dice.
func (r *roller) outputOf(node Node) Output {
	if set, isSet := outcomeOf(node).(*Set); isSet && set.Symbolic {
		r.work(len(set.Dice), 16)
	}
	return node.Output()
}

// appendFilling adds to a sentence, but not once that is sure to pass its limit or the budget.
func (r *roller) appendFilling(sentence []byte, filling Output) []byte {
	items, isList := filling.(Items)
	for i, item := range items {
		if r.isTooLong(sentence) {
			break
		}
		sentence = r.appendFilling(appendIf(sentence, i > 0, ", "), item)
	}
	if isList || r.isTooLong(sentence) {
		return sentence
	}
	return filling.appendText(sentence)
}

func (r *roller) isTooLong(sentence []byte) bool {
	return int64(len(sentence)) > min(utf8.UTFMax*int64(r.limits.Sentence), int64(max(r.budget, MaxResultBytes)))
}
