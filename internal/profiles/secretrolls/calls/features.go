package calls

import (
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/features"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// DiceCanonicalFeatures names the features that dice.canonical needs for an input.
func DiceCanonicalFeatures(in DiceCanonicalIn) []string { return features.Of(in.Expression) }

// DiceRollFeatures names the features that dice.roll needs for an input.
func DiceRollFeatures(in DiceRollIn) []string { return features.Of(in.Expression) }

// VerifyFeatures names those of an opening's expression. One that fails before it is rolled needs none.
func (u Under) VerifyFeatures(in RollVerifyIn) []string {
	opening, err := secretrolls.ReadOpening(in.Opening)
	if err != nil || u.Rules.Commitment(opening) != in.Commitment {
		return nil
	}
	return features.Of(opening.Expression)
}

// BuildFeatures names those of all the expressions that a journal commits.
func BuildFeatures(in JournalBuildIn) []string {
	var expressions []string
	for _, step := range in.Steps {
		if step.Commit != nil {
			expressions = append(expressions, step.Expression)
		}
	}
	return features.Of(expressions...)
}

// CheckFeatures names those of all the expressions that checking a journal rolls.
func (u Under) CheckFeatures(in Document) []string { return features.Of(u.RolledAgain(in)...) }

// RolledAgain lists the expressions of the openings in a journal that hash to their commitments.
func (u Under) RolledAgain(in Document) []string {
	journal, err := readDocument(in, secretrolls.ReadJournal)
	if err != nil {
		return nil
	}
	var expressions []string
	for _, entry := range journal.Entries {
		if entry.Opening != nil && u.Rules.Commitment(entry.Opening) == entry.Commitment {
			expressions = append(expressions, entry.Opening.Expression)
		}
	}
	return expressions
}
