// Package gfscases says what to ask a port of GFS: named cases, random inputs and ways to shrink them.
package gfscases

import (
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"

	_ "embed"
)

//go:embed witnesses.json
var witnesses []byte

// Commitment gives the inputs of gfs.commitment.
func Commitment() profile.Inputs[calls.CommitmentIn] {
	return profile.Inputs[calls.CommitmentIn]{
		Named: commitmentCases,
		Random: []profile.Generator[calls.CommitmentIn]{
			{Make: randomCommitment, InSet: 15},
			{Name: "lookalike", Make: lookalikeCommitment, InSet: 5, Few: 200},
		},
	}
}

// Digest gives the inputs of gfs.digest.
func Digest() profile.Inputs[calls.DigestIn] {
	return profile.Inputs[calls.DigestIn]{
		Named: digestCases,
		Random: []profile.Generator[calls.DigestIn]{
			{Make: randomDigest, InSet: 60},
			{Name: "lookalike", Make: lookalikeDigest, InSet: 10, Few: 200},
		},
	}
}

// Floats gives the inputs of gfs.floats.
func Floats() profile.Inputs[calls.FloatsIn] {
	return profile.Inputs[calls.FloatsIn]{
		Named: profile.WithWitnesses(floatsCases, "gfs.floats", witnesses),
		Random: []profile.Generator[calls.FloatsIn]{
			{Make: randomFloats, InSet: 40},
			{Name: "lookalike", Make: lookalikeFloats, InSet: 10, Few: 200},
		},
	}
}

// Game gives the inputs of gfs.game.
func Game() profile.Inputs[calls.GameIn] {
	return profile.Inputs[calls.GameIn]{
		Named: profile.WithWitnesses(gameCases, "gfs.game", witnesses),
		Random: []profile.Generator[calls.GameIn]{
			{Make: randomPlay, InSet: 300, Weight: 5},
			{Name: "lookalike", Make: lookalikePlay, InSet: 10, Few: 200},
		},
	}
}

// Chain gives the inputs of gfs.chain.
func Chain() profile.Inputs[calls.ChainIn] {
	return profile.Inputs[calls.ChainIn]{
		Named: chainCases,
		Random: []profile.Generator[calls.ChainIn]{
			{Make: randomChain, InSet: 15},
			{Name: "lookalike", Make: lookalikeChain, InSet: 5, Few: 200},
		},
	}
}

// Crash gives the inputs of gfs.crash.
func Crash() profile.Inputs[calls.CrashIn] {
	return profile.Inputs[calls.CrashIn]{
		Named: profile.WithWitnesses(crashCases, "gfs.crash", witnesses),
		Random: []profile.Generator[calls.CrashIn]{
			{Make: randomCrash, InSet: 120, Weight: 3},
			{Name: "lookalike", Make: lookalikeCrash, InSet: 10, Few: 200},
		},
	}
}

// Canonical gives the inputs of gfs.canonical.
func Canonical() profile.Inputs[calls.CanonicalIn] {
	return profile.Inputs[calls.CanonicalIn]{
		Named: canonicalCases,
		Random: []profile.Generator[calls.CanonicalIn]{
			{Make: randomCanonical, InSet: 250, Weight: 5},
			{Name: "lookalike", Make: lookalikeCanonical, InSet: 40},
		},
	}
}

// RecordHash gives the inputs of gfs.record_hash.
func RecordHash() profile.Inputs[calls.RecordIn] {
	return profile.Inputs[calls.RecordIn]{
		Named: recordHashCases,
		Random: []profile.Generator[calls.RecordIn]{
			{Make: randomRecord, InSet: 60, Weight: 2},
			{Name: "lookalike", Make: lookalikeRecord, InSet: 20, Few: 200},
		},
	}
}

// Sign gives the inputs of gfs.sign.
func Sign() profile.Inputs[calls.SignIn] {
	return profile.Inputs[calls.SignIn]{
		Named: signCases,
		Random: []profile.Generator[calls.SignIn]{
			{Make: randomSign, InSet: 40},
			{Name: "lookalike", Make: lookalikeSign, InSet: 10, Few: 200},
		},
	}
}

// Verify gives the inputs of gfs.verify.
func Verify() profile.Inputs[calls.RecordIn] {
	return profile.Inputs[calls.RecordIn]{
		Named: verifyCases,
		Random: []profile.Generator[calls.RecordIn]{
			{Make: randomRecord, InSet: 200, Weight: 3},
			{Name: "lookalike", Make: lookalikeVerify, InSet: 25, Few: 200},
		},
		Shrink: shrinkVerify,
	}
}
