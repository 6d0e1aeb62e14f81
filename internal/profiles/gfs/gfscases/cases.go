package gfscases

import (
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/gfs"
)

const exampleSeed = "5c1f7d3e8a2b4c6d9e0f1a2b3c4d5e6f7a8b9c0d1e2f3a4b5c6d7e8f9a0b1c2d"

var (
	refused     = profile.Refused(protocol.InvalidArgument)
	invalidJSON = profile.Refused("invalid_json")
)

// Example gives the seeds of the spec's worked example, whose own nonce is 42.
func Example(nonce int64) calls.Pair {
	return calls.Pair{ServerSeed: exampleSeed, ClientSeed: "galabet", Nonce: nonce}
}

// exampleWhere finds the first round of the example's seeds whose first float holds.
func exampleWhere(holds func(f float64) bool) calls.Pair {
	return Example(profile.FirstWhere(func(nonce int64) bool {
		floats, _, _ := gfs.Round(Example(nonce)).Floats(1)
		return holds(floats[0])
	}))
}

// pairCases asks about each side of every limit on the seeds and the nonce.
func pairCases(accepted profile.Intent, build func(calls.Pair) any) []profile.Case {
	server := func(seed string) any { return build(calls.Pair{ServerSeed: seed, ClientSeed: "galabet", Nonce: 42}) }
	client := func(seed string) any { return build(calls.Pair{ServerSeed: exampleSeed, ClientSeed: seed, Nonce: 42}) }
	nonce := func(nonce int64) any { return build(Example(nonce)) }
	return slices.Concat(
		profile.VariantCases("seed-", oddHexTexts(), accepted, server),
		profile.VariantCases("seed-", spoiltSeeds(), refused, server),
		profile.VariantCases("client-", awkward.Texts("gfs:client-utf8", "gfs:client-verbatim"), accepted, client),
		profile.VariantCases("client-", clientLookalikes(), accepted, client),
		profile.VariantCases("client-", clientSeedsAtLimits(), accepted, client),
		profile.VariantCases("client-", awkward.BadClientSeeds("gfs:client-length", "gfs:client-colon"), refused,
			client),
		profile.VariantCases("nonce-", largeIntegers("gfs:nonce-large"), accepted, nonce),
		[]profile.Case{
			{"nonce-zero", "gfs:nonce-least", "", nonce(0), accepted},
			{"nonce-negative", "gfs:nonce-least", "", nonce(-1), refused},
		},
	)
}
