// Package journalcases says what to ask a port of openings and journals, under any version: named cases, random inputs
// and ways to shrink them.
package journalcases

import (
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

var citing, noting = profile.Citing, profile.Noting

// RollID gives the inputs of roll.id.
func RollID(v secretrolls.Version) profile.Inputs[calls.RollIDIn] {
	f := forgeFor(v)
	return profile.Inputs[calls.RollIDIn]{
		Named: f.rollIDCases,
		Random: []profile.Generator[calls.RollIDIn]{
			{Make: randomRollID, InSet: 30},
			{Name: "zeros", Make: f.randomRollIDWithZeros, InSet: 5, Few: searches},
			{Name: "lookalike", Make: randomRollIDOfLookalike, InSet: 10, Few: traps},
		},
	}
}

// RollCommitment gives the inputs of roll.commitment.
func RollCommitment(v secretrolls.Version) profile.Inputs[calls.RollCommitmentIn] {
	f := forgeFor(v)
	input := func(d draft) calls.RollCommitmentIn { return calls.RollCommitmentIn{Opening: d.opening(2).String()} }
	return profile.Inputs[calls.RollCommitmentIn]{
		Named: f.commitmentCases,
		Random: withTraps(f, input, []profile.Generator[calls.RollCommitmentIn]{
			{Make: f.randomRollCommitment, InSet: 30, Weight: 2},
		}),
		Shrink: f.shrinkRollCommitment,
	}
}

// RollVerify gives the inputs of roll.verify.
func RollVerify(v secretrolls.Version) profile.Inputs[calls.RollVerifyIn] {
	f := forgeFor(v)
	input := func(d draft) calls.RollVerifyIn {
		return calls.RollVerifyIn{Opening: d.opening(2).String(),
			Commitment: rawjson.TextIn(d.entry(1).Get("commitment"))}
	}
	return profile.Inputs[calls.RollVerifyIn]{
		Named: f.verifyCases,
		Random: withTraps(f, input, []profile.Generator[calls.RollVerifyIn]{
			{Make: f.randomRollVerify, InSet: 40, Weight: 2},
			{Name: "few-features", Make: f.openingOfFewFeatures, InSet: 20},
		}),
		Shrink: f.shrinkRollVerify,
	}
}

// JournalHash gives the inputs of journal.hash.
func JournalHash(v secretrolls.Version) profile.Inputs[calls.JournalHashIn] {
	f := forgeFor(v)
	input := func(d draft) calls.JournalHashIn { return calls.JournalHashIn{Entry: d.entry(2).String()} }
	return profile.Inputs[calls.JournalHashIn]{
		Named: f.entryHashCases,
		Random: withTraps(f, input, []profile.Generator[calls.JournalHashIn]{
			{Make: f.randomEntry, InSet: 40, Weight: 2},
		}),
		Shrink: f.shrinkEntry,
	}
}

// JournalBuild gives the inputs of journal.build.
func JournalBuild(v secretrolls.Version) profile.Inputs[calls.JournalBuildIn] {
	f := forgeFor(v)
	return profile.Inputs[calls.JournalBuildIn]{
		Named: f.buildCases,
		Random: []profile.Generator[calls.JournalBuildIn]{
			{Make: randomJournalBuild, InSet: 15, Weight: 2},
			{Name: "few-features", Make: scriptOfFewFeatures, InSet: 12},
			{Name: "zeros", Make: f.randomScriptWithZeros, InSet: 2, Few: searches},
			{Name: "lookalike", Make: randomScriptOfLookalikes, InSet: 4, Few: traps},
		},
		Shrink: f.shrinkScript,
	}
}

// JournalCheck gives the inputs of journal.check.
func JournalCheck(v secretrolls.Version) profile.Inputs[calls.Document] {
	f := forgeFor(v)
	input := func(d draft) calls.Document { return calls.NewDocument(d.String()) }
	return profile.Inputs[calls.Document]{
		Named: f.checkCases,
		Random: withTraps(f, input, []profile.Generator[calls.Document]{
			{Make: f.randomJournal, InSet: 40, Weight: 3},
			{Name: "few-features", Make: f.journalOfFewFeatures, InSet: 12},
			{Name: "long", Make: f.longFaultyJournal, Few: 3},
			{Name: "largest", Make: f.journalOfBytes(secretrolls.MaxJournalSize), Few: 1},
			{Name: "too-large", Make: f.journalOfBytes(secretrolls.MaxJournalSize + 1), Few: 1},
		}),
		Shrink: f.shrinkJournal,
	}
}
