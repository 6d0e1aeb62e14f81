package cases

import (
	"iter"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/ops"
)

// Shrinkers for openings, entries and scripts. They make again what hashes and positions tie together, which shrinking
// by structure would only break.

// shrinking turns a function that lists smaller typed inputs into a Topic's Shrink. It lets through only those that
// are shorter, so that shrinking ends. offer says whether more are wanted.
func shrinking[In any](raw jsontext.Value, smaller func(in In, offer func(In) bool)) iter.Seq[any] {
	return func(yield func(any) bool) {
		var in In
		if json.Unmarshal(raw, &in) != nil {
			return
		}
		own, _ := json.Marshal(in)
		wanted := true
		smaller(in, func(candidate In) bool {
			if text, err := json.Marshal(candidate); wanted && err == nil && len(text) < len(own) {
				wanted = yield(candidate)
			}
			return wanted
		})
	}
}

// simplerExpressions are the smallest rolls, and then the instructions and operands that a result names.
func simplerExpressions(opening rawObject) []string {
	all := []string{`"1"`, `"1d6"`, `"5/2"`}
	var collect func(node string)
	collect = func(node string) {
		for _, member := range splitRaw(node) {
			if member.key == "expression" || member.key == "notation" {
				all = append(all, member.value)
			} else if member.key != "dice" {
				collect(member.value)
			}
		}
	}
	collect(opening.get("result"))
	return slices.Compact(all)
}

func simplerOpenings(opening rawObject) []rawObject {
	if opening.index("expression") < 0 || opening.index("result") < 0 {
		return nil
	}
	var all []rawObject
	for _, expression := range simplerExpressions(opening) {
		changed := opening.with("expression", expression)
		all = append(all, rolledAgain(changed), changed)
	}
	// These keep what is wrong with a result or an expression, on the smallest roll.
	one := rolledAgain(opening.with("expression", `"1"`))
	all = append(all, one.with("expression", `"01"`), one.with("result", "[[]]"), withResultEdited(one, `"value":1`, `"value":2`),
		withResultEdited(one, `"total":1`, `"total":1.0`), withResultEdited(one, `"total":1,"output":1`, `"output":1,"total":1`))
	for _, field := range (rawObject{{"context", "null"}, {"scene", usualScene}, {"position", "1"}, {"result", "[[]]"}}) {
		if opening.index(field.key) >= 0 {
			all = append(all, opening.with(field.key, field.value))
		}
	}
	return slices.DeleteFunc(all, func(o rawObject) bool { return len(o.String()) >= len(opening.String()) })
}

func shrinkRollCommitment(raw jsontext.Value) iter.Seq[any] {
	return shrinking(raw, func(in ops.RollCommitmentIn, offer func(ops.RollCommitmentIn) bool) {
		for _, opening := range simplerOpenings(splitRaw(in.Opening)) {
			offer(ops.RollCommitmentIn{Opening: opening.String()})
		}
	})
}

func shrinkRollVerify(raw jsontext.Value) iter.Seq[any] {
	return shrinking(raw, func(in ops.RollVerifyIn, offer func(ops.RollVerifyIn) bool) {
		for _, opening := range simplerOpenings(splitRaw(in.Opening)) {
			// A port that reads a spoilt opening hashes its fields in their proper order.
			for _, commitment := range slices.Compact([]string{commitmentOf(opening), commitmentOf(inOpeningOrder(opening))}) {
				offer(ops.RollVerifyIn{Opening: opening.String(), Commitment: textIn(commitment)})
			}
		}
	})
}

func inOpeningOrder(opening rawObject) rawObject {
	ordered := openingOf("1")
	for i, field := range ordered {
		ordered[i].value = opening.get(field.key)
	}
	return ordered
}

func shrinkEntry(raw jsontext.Value) iter.Seq[any] {
	return shrinking(raw, func(in ops.JournalHashIn, offer func(ops.JournalHashIn) bool) {
		entry := splitRaw(in.Entry)
		offer(ops.JournalHashIn{Entry: asClosing(entry).String()})
		for _, opening := range simplerOpenings(splitRaw(entry.get("opening"))) {
			offer(ops.JournalHashIn{Entry: entry.with("opening", opening.String()).String()})
		}
	})
}

func asClosing(entry rawObject) rawObject {
	return entry.with("kind", `"closed"`).with("roll", absent).with("commitment", absent).with("roller", absent).with("opening", absent)
}

func shrinkScript(raw jsontext.Value) iter.Seq[any] {
	return shrinking(raw, func(in ops.JournalBuildIn, offer func(ops.JournalBuildIn) bool) {
		for i := range in.Steps {
			offer(withoutStep(in, int64(i+1)))
		}
		for i, step := range in.Steps {
			if step.Commit == nil {
				continue
			}
			for _, expression := range simplerExpressions(honestOpening(jsonQuoted(in.Scene), i+1, step.Commit)) {
				commit, steps := *step.Commit, slices.Clone(in.Steps)
				commit.Expression, steps[i].Commit = textIn(expression), &commit
				offer(ops.JournalBuildIn{Scene: in.Scene, Steps: steps})
			}
		}
	})
}

// withoutStep drops a step and those that reveal it, and points the other reveals at their commits' new places.
func withoutStep(script ops.JournalBuildIn, dropped int64) ops.JournalBuildIn {
	shorter := ops.JournalBuildIn{Scene: script.Scene}
	places := map[int64]int64{}
	for i, step := range script.Steps {
		if n := int64(i + 1); n != dropped && step.Of != dropped {
			step.Of = places[step.Of]
			shorter.Steps = append(shorter.Steps, step)
			places[n] = int64(len(shorter.Steps))
		}
	}
	return shorter
}
