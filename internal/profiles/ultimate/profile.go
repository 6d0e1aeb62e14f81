// Package ultimate is the profile of the Ultimate Dice Roller.
package ultimate

import (
	"embed"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/ultimate/calls"
	"github.com/rollproof/rollproof/internal/profiles/ultimate/published"
	"github.com/rollproof/rollproof/internal/profiles/ultimate/ultimatecases"
	"github.com/rollproof/rollproof/internal/protocol"
)

//go:embed pitfalls fingerprints.txt
var files embed.FS

// Profile is the scheme.
var Profile = &profile.Profile{
	Name:     "ultimate",
	Versions: []profile.Version{{Name: "1", Ops: operations}},
	Pages:    []string{"ultimate.md"},
	Files:    files,

	Published: published.Scheme,
}

var argumentRefusals = []profile.Refusal{{Kind: protocol.InvalidArgument}}

func operations() []*profile.Op {
	roll := profile.Define(profile.Typed[calls.RollIn, calls.RollOut]{
		Name: "ultimate.roll",
		Notes: "The proof is HMAC-SHA256 of client:nonce, keyed with the text of the server seed. Die i shows hex " +
			"digits 8i to 8i+7, mod sides, plus 1. Trap: dice 9 to 20 all read the first eight digits again.",
		Kind:     profile.Hash,
		Refusals: argumentRefusals,
		Answer:   calls.Roll,
		Scope:    calls.RollScope,
		Explain:  calls.ExplainRoll,
		Inputs:   ultimatecases.Roll(),
	})
	verify := profile.Define(profile.Typed[calls.VerifyIn, calls.VerifyOut]{
		Name:  "ultimate.verify",
		Needs: []*profile.Op{roll},
		Notes: "Rolls again, and compares the faces and the proof separately and exactly. Trap: an empty seed, " +
			"which rolling takes, is refused here, and so is an empty proof or face list.",
		Kind:     profile.Verdict,
		Refusals: argumentRefusals,
		Answer:   calls.Verify,
		Scope:    calls.VerifyScope,
		Explain:  calls.ExplainVerify,
		Inputs:   ultimatecases.Verify(),
	})
	return []*profile.Op{roll, verify}
}
