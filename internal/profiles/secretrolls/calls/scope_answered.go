package calls

import (
	"cmp"
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// The scope of an input that was answered. A roll that the answer has made is not made again: its result tells.

// plainRoll tells, of a text that holds a roll's canonical expression and its result, that the roll is in scope.
func plainRoll(text string) bool { return len(text) <= maxResultInScope && !hasHugeLabel(text) }

// RolledScope is [Under.DiceRollScope] for an input that was rolled.
func (u Under) RolledScope(in DiceRollIn, out DiceRollOut) error {
	if plainRoll(out.Result) {
		return nil
	}
	return u.DiceRollScope(in, nil)
}

// VerifiedScope is [Under.VerifyScope], given the verdict.
func (u Under) VerifiedScope(in RollVerifyIn, out RollVerifyOut) error {
	if out.Valid {
		if opening, err := secretrolls.ReadOpening(in.Opening); err == nil && plainRoll(opening.Result) {
			return profile.NumbersScope(in.Opening)
		}
	}
	return u.VerifyScope(in, nil)
}

// BuiltScope is [Under.BuildScope] for a script that has played, and so is legal.
func (u Under) BuiltScope(in JournalBuildIn, out TextOut) error {
	shown := map[int64]bool{} // the steps whose results are in the export
	if plainRoll(out.Text) {
		for _, step := range in.Steps {
			if secretrolls.Kind(step.Kind) == secretrolls.Revealed {
				shown[step.Of] = true
			}
		}
	}
	for i, step := range in.Steps {
		if step.Commit != nil && !shown[int64(i+1)] {
			if err := u.DiceRollScope(in.rollOfStep(u.Rules, i), nil); err != nil {
				return err
			}
		}
	}
	return nil
}

// CheckedScope is [Under.CheckScope] for a journal that reads.
func (u Under) CheckedScope(in Document, out JournalCheckOut) error {
	journal, err := readDocument(in, secretrolls.ReadJournal)
	if err := cmp.Or(err, DocumentScope(in, nil)); err != nil {
		return err
	}
	for i, entry := range journal.Entries {
		if entry.Opening == nil {
			continue
		}
		faulty := slices.ContainsFunc(out.Problems, func(p JournalProblem) bool { return p.Entry == i+1 })
		if faulty || !plainRoll(entry.Opening.Result) {
			if err := u.rerollScope(entry.Opening); err != nil {
				return err
			}
		}
	}
	return nil
}
