package journalcases

import (
	"iter"
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
)

// Shrinkers for openings, entries and scripts. They make again what hashes and positions tie together, which shrinking
// by structure would only break.

// simplerExpressions are the smallest rolls, and then the instructions and operands that a result names.
func simplerExpressions(opening rawjson.Object) []string {
	all := []string{`"1"`, `"1d6"`, `"5/2"`}
	var collect func(node string)
	collect = func(node string) {
		for _, member := range rawjson.Split(node) {
			if member.Key == "expression" || member.Key == "notation" {
				all = append(all, member.Value)
			} else if member.Key != "dice" {
				collect(member.Value)
			}
		}
	}
	collect(opening.Get("result"))
	return slices.Compact(all)
}

func (f forge) simplerOpenings(opening rawjson.Object) []rawjson.Object {
	if opening.Index("expression") < 0 || opening.Index("result") < 0 {
		return nil
	}
	var all []rawjson.Object
	for _, expression := range simplerExpressions(opening) {
		changed := opening.With("expression", expression)
		all = append(all, f.rolledAgain(changed), changed)
	}
	// These keep what is wrong with a result or an expression, on the smallest roll.
	one := f.rolledAgain(opening.With("expression", `"1"`))
	all = append(all, one.With("expression", `"01"`), one.With("result", "[[]]"),
		withResultEdited(one, `"value":1`, `"value":2`),
		withResultEdited(one, `"total":1`, `"total":1.0`),
		withResultEdited(one, `"total":1,"output":1`, `"output":1,"total":1`))
	plainest := rawjson.Object{{"context", "null"}, {"scene", usualScene}, {"position", "1"}, {"result", "[[]]"}}
	for _, field := range plainest {
		if opening.Index(field.Key) >= 0 {
			all = append(all, opening.With(field.Key, field.Value))
		}
	}
	return slices.DeleteFunc(all, func(o rawjson.Object) bool { return len(o.String()) >= len(opening.String()) })
}

func (f forge) shrinkRollCommitment(in calls.RollCommitmentIn) iter.Seq[calls.RollCommitmentIn] {
	return profile.Shorter(in, func(in calls.RollCommitmentIn, offer func(calls.RollCommitmentIn) bool) {
		for _, opening := range f.simplerOpenings(rawjson.Split(in.Opening)) {
			offer(calls.RollCommitmentIn{Opening: opening.String()})
		}
	})
}

func (f forge) shrinkRollVerify(in calls.RollVerifyIn) iter.Seq[calls.RollVerifyIn] {
	return profile.Shorter(in, func(in calls.RollVerifyIn, offer func(calls.RollVerifyIn) bool) {
		for _, opening := range f.simplerOpenings(rawjson.Split(in.Opening)) {
			// A port that reads a spoilt opening hashes its fields in their proper order.
			commitments := []string{f.commitmentOf(opening), f.commitmentOf(f.inOpeningOrder(opening))}
			for _, commitment := range slices.Compact(commitments) {
				offer(calls.RollVerifyIn{Opening: opening.String(), Commitment: rawjson.TextIn(commitment)})
			}
		}
	})
}

func (f forge) inOpeningOrder(opening rawjson.Object) rawjson.Object {
	ordered := f.openingOf("1")
	for i, field := range ordered {
		ordered[i].Value = opening.Get(field.Key)
	}
	return ordered
}

func (f forge) shrinkEntry(in calls.JournalHashIn) iter.Seq[calls.JournalHashIn] {
	return profile.Shorter(in, func(in calls.JournalHashIn, offer func(calls.JournalHashIn) bool) {
		entry := rawjson.Split(in.Entry)
		offer(calls.JournalHashIn{Entry: asClosing(entry).String()})
		for _, opening := range f.simplerOpenings(rawjson.Split(entry.Get("opening"))) {
			offer(calls.JournalHashIn{Entry: entry.With("opening", opening.String()).String()})
		}
	})
}

func asClosing(entry rawjson.Object) rawjson.Object {
	for _, key := range []string{"roll", "commitment", "roller", "opening"} {
		entry = entry.With(key, rawjson.Absent)
	}
	return entry.With("kind", `"closed"`)
}

func (f forge) shrinkScript(in calls.JournalBuildIn) iter.Seq[calls.JournalBuildIn] {
	return profile.Shorter(in, func(in calls.JournalBuildIn, offer func(calls.JournalBuildIn) bool) {
		for i := range in.Steps {
			offer(withoutStep(in, int64(i+1)))
		}
		for i, step := range in.Steps {
			if step.Commit == nil {
				continue
			}
			for _, expression := range simplerExpressions(f.honestOpening(rawjson.Quoted(in.Scene), i+1, step.Commit)) {
				commit, steps := *step.Commit, slices.Clone(in.Steps)
				commit.Expression, steps[i].Commit = rawjson.TextIn(expression), &commit
				offer(calls.JournalBuildIn{Scene: in.Scene, Steps: steps})
			}
		}
	})
}

// withoutStep drops a step and those that reveal it, and points the other reveals at their commits' new places.
func withoutStep(script calls.JournalBuildIn, dropped int64) calls.JournalBuildIn {
	shorter := calls.JournalBuildIn{Scene: script.Scene}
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
