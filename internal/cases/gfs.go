package cases

import (
	"slices"

	"github.com/rollproof/rollproof/internal/ops"
)

const gfsExampleSeed = "5c1f7d3e8a2b4c6d9e0f1a2b3c4d5e6f7a8b9c0d1e2f3a4b5c6d7e8f9a0b1c2d"

func gfsTopics() []Topic {
	return []Topic{
		{Op: "gfs.commitment", Named: gfsCommitmentCases, Random: randomGFSCommitment, RandomCount: 15},
		{Op: "gfs.digest", Named: gfsDigestCases, Random: randomGFSDigest, RandomCount: 60},
		{Op: "gfs.floats", Named: gfsFloatsCases, Random: randomGFSFloats, RandomCount: 40},
		{Op: "gfs.game", Named: gfsGameCases, Random: randomGFSGame, RandomCount: 300, Weight: 5},
		{Op: "gfs.chain", Named: gfsChainCases, Random: randomGFSChain, RandomCount: 15},
		{Op: "gfs.crash", Named: gfsCrashCases, Random: randomGFSCrash, RandomCount: 120, Weight: 3},
		{Op: "gfs.canonical", Named: gfsCanonicalCases, Random: randomGFSCanonical, RandomCount: 250, Weight: 5},
		{Op: "gfs.record_hash", Named: gfsRecordHashCases, Random: randomGFSRecordIn, RandomCount: 60, Weight: 2},
		{Op: "gfs.sign", Named: gfsSignCases, Random: randomGFSSign, RandomCount: 40},
		{Op: "gfs.verify", Named: gfsVerifyCases, Random: randomGFSRecordIn, RandomCount: 200, Weight: 3, Shrink: shrinkGFSVerify},
	}
}

// GFSExample gives the seeds of the spec's worked example, whose own nonce is 42.
func GFSExample(nonce int64) ops.GFSPair {
	return ops.GFSPair{ServerSeed: gfsExampleSeed, ClientSeed: "galabet", Nonce: nonce}
}

// A variant is one value for a field, which every operation that takes the field is asked about.
type variant[T any] struct {
	name, comment string
	value         T
}

// variantCases makes a case of each variant, with the input that build gives.
func variantCases[T any](prefix string, variants []variant[T], want Intent, build func(T) any) []Case {
	var made []Case
	for _, v := range variants {
		made = append(made, Case{prefix + v.name, v.comment, build(v.value), want})
	}
	return made
}

// gfsPairCases asks about each side of every limit on the seeds and the nonce.
func gfsPairCases(accepted Intent, build func(ops.GFSPair) any) []Case {
	server := func(seed string) any { return build(ops.GFSPair{ServerSeed: seed, ClientSeed: "galabet", Nonce: 42}) }
	client := func(seed string) any {
		return build(ops.GFSPair{ServerSeed: gfsExampleSeed, ClientSeed: seed, Nonce: 42})
	}
	nonce := func(nonce int64) any { return build(GFSExample(nonce)) }
	invalid := refused(ops.InvalidArgument)
	return slices.Concat(
		variantCases("seed-", oddHexTexts(), accepted, server),
		variantCases("seed-", spoiltHexTexts(gfsExampleSeed), invalid, server),
		variantCases("client-", awkwardTexts(), accepted, client),
		variantCases("client-", gfsClientSeedsAtLimits(), accepted, client),
		variantCases("client-", gfsBadClientSeeds(), invalid, client),
		variantCases("nonce-", gfsLargeIntegers(), accepted, nonce),
		[]Case{{"nonce-negative", "a nonce below 0 is refused", nonce(-1), invalid}},
	)
}
