// Package journalcases says what to ask a port of JSON, randomness, openings and journals: named cases, random inputs and ways to shrink them.
package journalcases

import (
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/witnesses"
)

// JSONCanonical gives the inputs of json.canonical.
func JSONCanonical() profile.Inputs[calls.Document] {
	return profile.Inputs[calls.Document]{
		Named:  phpJSONCases,
		Random: []profile.Generator[calls.Document]{{Make: randomPHPJSON, InSet: 300, Weight: 8}},
	}
}

// XoshiroStream gives the inputs of xoshiro.stream.
func XoshiroStream() profile.Inputs[calls.StreamIn] {
	return profile.Inputs[calls.StreamIn]{
		Named:  streamCases,
		Random: []profile.Generator[calls.StreamIn]{{Make: randomStream, InSet: 20}},
	}
}

// XoshiroInts gives the inputs of xoshiro.ints.
func XoshiroInts() profile.Inputs[calls.IntsIn] {
	return profile.Inputs[calls.IntsIn]{
		Named:  profile.WithWitnesses(intsCases, "xoshiro.ints", witnesses.File),
		Random: []profile.Generator[calls.IntsIn]{{Make: randomInts, InSet: 80, Weight: 2}},
		Shrink: shrinkInts,
	}
}

// SeedState gives the inputs of seed.state.
func SeedState() profile.Inputs[calls.SeedStateIn] {
	return profile.Inputs[calls.SeedStateIn]{
		Named:  seedStateCases,
		Random: []profile.Generator[calls.SeedStateIn]{{Make: randomSeedState, InSet: 40}},
	}
}

// SeedCommitment gives the inputs of seed.commitment.
func SeedCommitment() profile.Inputs[calls.SeedCommitmentIn] {
	return profile.Inputs[calls.SeedCommitmentIn]{
		Named:  seedCommitmentCases,
		Random: []profile.Generator[calls.SeedCommitmentIn]{{Make: randomSeedCommitment, InSet: 30}},
	}
}

// RollID gives the inputs of roll.id.
func RollID() profile.Inputs[calls.RollIDIn] {
	return profile.Inputs[calls.RollIDIn]{
		Named:  rollIDCases,
		Random: []profile.Generator[calls.RollIDIn]{{Make: randomRollID, InSet: 30}},
	}
}

// RollCommitment gives the inputs of roll.commitment.
func RollCommitment() profile.Inputs[calls.RollCommitmentIn] {
	return profile.Inputs[calls.RollCommitmentIn]{
		Named:  rollCommitmentCases,
		Random: []profile.Generator[calls.RollCommitmentIn]{{Make: randomRollCommitment, InSet: 30, Weight: 2}},
		Shrink: shrinkRollCommitment,
	}
}

// RollVerify gives the inputs of roll.verify.
func RollVerify() profile.Inputs[calls.RollVerifyIn] {
	return profile.Inputs[calls.RollVerifyIn]{
		Named: rollVerifyCases,
		Random: []profile.Generator[calls.RollVerifyIn]{
			{Make: randomRollVerify, InSet: 40, Weight: 2},
			{Name: "few-features", Make: openingOfFewFeatures, InSet: 20},
		},
		Shrink: shrinkRollVerify,
	}
}

// JournalHash gives the inputs of journal.hash.
func JournalHash() profile.Inputs[calls.JournalHashIn] {
	return profile.Inputs[calls.JournalHashIn]{
		Named:  entryCases,
		Random: []profile.Generator[calls.JournalHashIn]{{Make: randomEntry, InSet: 40, Weight: 2}},
		Shrink: shrinkEntry,
	}
}

// JournalBuild gives the inputs of journal.build.
func JournalBuild() profile.Inputs[calls.JournalBuildIn] {
	return profile.Inputs[calls.JournalBuildIn]{
		Named: scriptCases,
		Random: []profile.Generator[calls.JournalBuildIn]{
			{Make: randomJournalBuild, InSet: 15, Weight: 2},
			{Name: "few-features", Make: scriptOfFewFeatures, InSet: 12},
		},
		Shrink: shrinkScript,
	}
}

// JournalCheck gives the inputs of journal.check.
func JournalCheck() profile.Inputs[calls.Document] {
	return profile.Inputs[calls.Document]{
		Named: journalCases,
		Random: []profile.Generator[calls.Document]{
			{Make: randomJournal, InSet: 40, Weight: 3},
			{Name: "few-features", Make: journalOfFewFeatures, InSet: 12},
		},
		Shrink: shrinkJournal,
	}
}
