package journalcases

import (
	"math/rand/v2"

	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/dicecases"
)

// scriptOfFewFeatures commits and reveals rolls that a port with a part of the dice language can make.
func scriptOfFewFeatures(r *rand.Rand) calls.JournalBuildIn {
	script, expression := scriptOf(draw.Pick(r, "c r1", "c c r2 r1", "c r1 c x r3")), dicecases.FewFeatures(r)
	for _, step := range script.Steps {
		if step.Commit != nil {
			step.Expression, step.Seed = expression(), draw.Hex(r, 32)
		}
	}
	return script
}

func (f forge) journalOfFewFeatures(r *rand.Rand) calls.Document {
	return calls.NewDocument(f.draftOf(scriptOfFewFeatures(r)).String())
}

func (f forge) openingOfFewFeatures(r *rand.Rand) calls.RollVerifyIn {
	opening := f.openingOf(dicecases.FewFeatures(r)())
	return calls.RollVerifyIn{Opening: opening.String(), Commitment: rawjson.TextIn(f.commitmentOf(opening))}
}
