// Package dicecases says what to ask a port of the dice language: named cases, random inputs and ways to shrink them.
package dicecases

import (
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/witnesses"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// Canonical gives the inputs of dice.canonical.
func Canonical(v secretrolls.Version) profile.Inputs[calls.DiceCanonicalIn] {
	return profile.Inputs[calls.DiceCanonicalIn]{
		Named: func() []profile.Case { return namedCases(v, row.canonicalCase) },
		Random: append([]profile.Generator[calls.DiceCanonicalIn]{
			{Make: randomDiceCanonical, InSet: 700, Weight: 14},
			{Name: "lookalike", Make: randomLookalikeCanonical, InSet: 20},
		}, byFeature(18, canonicalOf)...),
		Shrink: shrinkDiceCanonical,
	}
}

// Roll gives the inputs of dice.roll.
func Roll(v secretrolls.Version) profile.Inputs[calls.DiceRollIn] {
	named := func() []profile.Case { return namedCases(v, row.rollCase) }
	return profile.Inputs[calls.DiceRollIn]{
		Named: profile.WithWitnesses(named, "dice.roll", witnesses.File),
		Random: append([]profile.Generator[calls.DiceRollIn]{
			{Make: randomDiceRoll, InSet: 850, Weight: 20},
			{Name: "lookalike", Make: randomLookalikeRoll, InSet: 40, Weight: 4},
		}, byFeature(13, rollOfFreshSeed)...),
		Shrink: shrinkDiceRoll,
	}
}
