package seedcases

import (
	"math/rand/v2"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/fieldcases"
)

// randomSeed is now and then no seed.
func randomSeed(r *rand.Rand) string {
	if draw.OneIn(r, 10) {
		if seed, isString := rawjson.Unquoted(draw.Pick(r, fieldcases.Hex("seed", 64)...).JSON); isString {
			return seed
		}
	}
	return draw.Hex(r, 32)
}

func (s seeds) randomState(r *rand.Rand) calls.SeedStateIn {
	client, edge := fieldcases.RandomText(r), s.clientSeedEdge()
	if draw.OneIn(r, 6) {
		client = fieldcases.TextOfBytes(string(draw.Character(r)), draw.Between(r, edge-1, edge+2))
	}
	return calls.SeedStateIn{Seed: randomSeed(r), ClientSeed: client, Nonce: randomInt64(r)}
}

func randomCommitment(r *rand.Rand) calls.SeedCommitmentIn {
	return calls.SeedCommitmentIn{Seed: randomSeed(r), Nonce: randomInt64(r)}
}

// RandomSeedWithZeros starts with up to three zero bytes.
func RandomSeedWithZeros(r *rand.Rand) string {
	zeros := r.IntN(4)
	return strings.Repeat("00", zeros) + draw.Hex(r, 32-zeros)
}

func randomStateWithZeros(r *rand.Rand) calls.SeedStateIn {
	return withZeroState(calls.SeedStateIn{Seed: RandomSeedWithZeros(r), ClientSeed: "a"})
}

func (s seeds) randomCommitmentWithZeros(r *rand.Rand) calls.SeedCommitmentIn {
	return s.withZeroCommitment(RandomSeedWithZeros(r))
}

func randomStateOfLookalike(r *rand.Rand) calls.SeedStateIn {
	twin := draw.Pick(r, awkward.Twins("")...).Value[r.IntN(2)]
	return calls.SeedStateIn{Seed: draw.Hex(r, 32),
		ClientSeed: draw.Pick(r, draw.Lookalike(r), draw.Lookalike(r), twin)}
}
