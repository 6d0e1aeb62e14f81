package gfscases

import (
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/internal/protocol"
)

const gfsExampleSeed = "5c1f7d3e8a2b4c6d9e0f1a2b3c4d5e6f7a8b9c0d1e2f3a4b5c6d7e8f9a0b1c2d"

// Example gives the seeds of the spec's worked example, whose own nonce is 42.
func Example(nonce int64) calls.Pair {
	return calls.Pair{ServerSeed: gfsExampleSeed, ClientSeed: "galabet", Nonce: nonce}
}

// gfsPairCases asks about each side of every limit on the seeds and the nonce.
func gfsPairCases(accepted profile.Intent, build func(calls.Pair) any) []profile.Case {
	server := func(seed string) any { return build(calls.Pair{ServerSeed: seed, ClientSeed: "galabet", Nonce: 42}) }
	client := func(seed string) any {
		return build(calls.Pair{ServerSeed: gfsExampleSeed, ClientSeed: seed, Nonce: 42})
	}
	nonce := func(nonce int64) any { return build(Example(nonce)) }
	invalid := profile.Refused(protocol.InvalidArgument)
	return slices.Concat(
		profile.VariantCases("seed-", oddHexTexts(), accepted, server),
		profile.VariantCases("seed-", awkward.SpoiltHex(gfsExampleSeed, awkward.HexRules{}), invalid, server),
		profile.VariantCases("client-", awkward.Texts("", ""), accepted, client),
		profile.VariantCases("client-", gfsClientSeedsAtLimits(), accepted, client),
		profile.VariantCases("client-", awkward.BadClientSeeds("", ""), invalid, client),
		profile.VariantCases("nonce-", gfsLargeIntegers(), accepted, nonce),
		[]profile.Case{{"nonce-negative", "", "a nonce below 0 is refused", nonce(-1), invalid}},
	)
}
