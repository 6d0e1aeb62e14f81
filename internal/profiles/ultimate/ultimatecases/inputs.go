// Package ultimatecases says what to ask a port of the Ultimate Dice Roller: named cases and random inputs.
package ultimatecases

import (
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/ultimate/calls"
)

// Roll gives the inputs of ultimate.roll.
func Roll() profile.Inputs[calls.RollIn] {
	return profile.Inputs[calls.RollIn]{
		Named: rollCases,
		Random: []profile.Generator[calls.RollIn]{
			{Make: randomRoll, InSet: 80, Weight: 2},
			{Name: "lookalike", Make: lookalikeRoll, InSet: 10, Few: 200},
		},
	}
}

// Verify gives the inputs of ultimate.verify.
func Verify() profile.Inputs[calls.VerifyIn] {
	return profile.Inputs[calls.VerifyIn]{
		Named: verifyCases,
		Random: []profile.Generator[calls.VerifyIn]{
			{Make: randomVerify, InSet: 80, Weight: 2},
			{Name: "lookalike", Make: lookalikeVerify, InSet: 15, Few: 200},
		},
	}
}
