// Package seedcases says what to ask a port of the randomness: the generator, its integers, and seeds.
package seedcases

import (
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/fieldcases"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/witnesses"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// Stream gives the inputs of xoshiro.stream.
func Stream() profile.Inputs[calls.StreamIn] {
	return profile.Inputs[calls.StreamIn]{
		Named: streamCases,
		Random: []profile.Generator[calls.StreamIn]{
			{Make: randomStream, InSet: 20},
			{Name: "zeros", Make: randomStreamWithZeros, InSet: 5},
		},
	}
}

// Ints gives the inputs of xoshiro.ints.
func Ints() profile.Inputs[calls.IntsIn] {
	return profile.Inputs[calls.IntsIn]{
		Named: profile.WithWitnesses(intsCases, "xoshiro.ints", witnesses.File),
		Random: []profile.Generator[calls.IntsIn]{
			{Make: randomInts, InSet: 80, Weight: 2},
			{Name: "zeros", Make: randomIntsWithZeros, InSet: 5},
		},
		Shrink: shrinkInts,
	}
}

// State gives the inputs of seed.state.
func State(v secretrolls.Version) profile.Inputs[calls.SeedStateIn] {
	s := seeds{v}
	return profile.Inputs[calls.SeedStateIn]{
		Named: s.stateCases,
		Random: []profile.Generator[calls.SeedStateIn]{
			{Make: s.randomState, InSet: 40},
			{Name: "zeros", Make: randomStateWithZeros, InSet: 5, Few: searches},
			{Name: "lookalike", Make: randomStateOfLookalike, InSet: 10},
		},
	}
}

// Commitment gives the inputs of seed.commitment.
func Commitment(v secretrolls.Version) profile.Inputs[calls.SeedCommitmentIn] {
	s := seeds{v}
	return profile.Inputs[calls.SeedCommitmentIn]{
		Named: s.commitmentCases,
		Random: []profile.Generator[calls.SeedCommitmentIn]{
			{Make: randomCommitment, InSet: 30},
			{Name: "zeros", Make: s.randomCommitmentWithZeros, InSet: 5, Few: searches},
		},
	}
}

const counting = fieldcases.CountingHex

// searches is how many inputs a comparison takes from a generator that tries hundreds of hashes for each.
const searches = 100

var (
	citing, noting  = profile.Citing, profile.Noting
	invalidArgument = profile.Refused(protocol.InvalidArgument)
)
