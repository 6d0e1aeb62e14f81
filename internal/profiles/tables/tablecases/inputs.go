// Package tablecases says what to ask a port of the profile tables: named cases, random inputs and ways to shrink them.
package tablecases

import (
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/tables/calls"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// Roll gives the inputs of table.roll.
func Roll() profile.Inputs[calls.RollIn] {
	return profile.Inputs[calls.RollIn]{
		Named: func() []profile.Case {
			return slices.Concat(defaultCases(), limitCases(), fixedBoundCases(), largeNumberCases(),
				namedDiceCases(), refusedDiceCases(), symbolicCases(), lookalikeRollCases())
		},
		Random: []profile.Generator[calls.RollIn]{
			{Name: "limits", Make: randomRoll(limitedRequest), InSet: 40, Weight: 4},
			{Name: "set-check", Make: randomRoll(setCheckRequest), InSet: 80},
			{Name: "named", Make: randomRoll(namedRequest), InSet: 60, Weight: 8},
			{Name: "lookalike", Make: randomRoll(lookalikeRequest), Few: 200},
		},
		Shrink: shrinkRoll,
	}
}

// Check gives the inputs of table.check.
func Check(version secretrolls.Version) profile.Inputs[calls.CheckIn] {
	g := gameMaster{version}
	return profile.Inputs[calls.CheckIn]{
		Named: g.cases,
		Random: []profile.Generator[calls.CheckIn]{
			{Make: g.randomJournal, InSet: 12, Weight: 2},
			{Name: "lookalike", Make: g.randomLookalikeJournal, Few: 200},
		},
		Shrink: g.shrinkJournal,
	}
}
