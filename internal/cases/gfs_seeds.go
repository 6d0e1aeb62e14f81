package cases

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/reference/gfs"
)

func gfsCommitmentCases() []Case {
	seed := func(seed string) any { return ops.GFSCommitmentIn{ServerSeed: seed} }
	return slices.Concat(
		[]Case{
			{"worked-example", "the spec's example: the seed is hashed as its 64 characters, not as 32 bytes", seed(gfsExampleSeed),
				gives(ops.CommitmentOut{Commitment: "ab37723062965715c5e6eeb54816f909a8e787bd3bfaee67a3cc0a3b90707de7"})},
			{"leading-zeros", "the commitment starts with 00, which printing it as a number would lose",
				seed(hexWhoseHashStarts("00")), satisfies("leading zeros", func(out ops.CommitmentOut) bool { return out.Commitment[:2] == "00" })},
			{"seed-of-two-lines", wholeSeed, seed(gfsExampleSeed + "\n" + gfsExampleSeed), refused(ops.InvalidArgument)},
			{"seed-empty", "an empty seed is refused", seed(""), refused(ops.InvalidArgument)},
		},
		variantCases("seed-", oddHexTexts(), answered, seed),
		variantCases("seed-", spoiltHexTexts(gfsExampleSeed), refused(ops.InvalidArgument), seed),
	)
}

func gfsDigestCases() []Case {
	at := func(cursor int64) any { return ops.GFSDigestIn{GFSPair: GFSExample(42), Cursor: cursor} }
	starts := func(prefix string) Intent {
		return satisfies("a digest that starts "+prefix, func(out ops.GFSDigestOut) bool { return out.Digest[:len(prefix)] == prefix })
	}
	zeros := firstWhere(func(cursor int64) bool {
		digest, _ := gfs.Round(GFSExample(42)).Digest(cursor)
		return digest[0] == 0
	})
	return slices.Concat(
		[]Case{
			{"worked-example", "the spec's example: the key is the seed's text, and the message is galabet:42:0", at(0), starts("8fa8eae0")},
			{"second", "the cursor in the message counts digests, not bytes or floats", at(1), answered},
			{"leading-zeros", "the digest starts with 00, which printing it as a number would lose", at(zeros), starts("00")},
			{"cursor-negative", "a cursor below 0 is refused", at(-1), refused(ops.InvalidArgument)},
			{"seed-empty", "an empty server seed is refused", ops.GFSDigestIn{GFSPair: ops.GFSPair{ClientSeed: "a"}}, refused(ops.InvalidArgument)},
		},
		variantCases("cursor-", gfsLargeIntegers()[1:], answered, at),
		gfsPairCases(answered, func(pair ops.GFSPair) any { return ops.GFSDigestIn{GFSPair: pair} }),
	)
}

func gfsFloatsCases() []Case {
	first := func(count int64) any { return ops.GFSFloatsIn{GFSPair: GFSExample(42), Count: count} }
	ending := func(count, cursor int64, comment string) Case {
		return Case{fmt.Sprint("count-", count), comment, first(count), satisfies(fmt.Sprint("cursor ", cursor),
			func(out ops.GFSFloatsOut) bool { return out.Cursor == cursor && int64(len(out.Floats)) == count })}
	}
	return slices.Concat(
		[]Case{
			{"worked-example", "the spec's example: four big-endian bytes over 2^32, as a double", first(1),
				gives(ops.GFSFloatsOut{Floats: []float64{0.5611712262034416}})},
			ending(2, 0, "the second float takes bytes 4 to 7 of the same digest"),
			ending(7, 0, "seven floats leave the first digest unfinished"),
			ending(8, 0, "eight floats use the first digest up, and the cursor stays at 0"),
			ending(9, 1, "the ninth float starts the digest at cursor 1"),
			ending(16, 1, "the cursor is the last digest read, not the next"),
			ending(17, 2, "the 17th float starts the third digest"),
			ending(81, 10, "cursor 10 is written in decimal"),
			ending(2049, 256, "neither the count nor the cursor stops at what a game needs, or at one byte"),
			{"count-0", "no floats is refused, not answered with an empty list", first(0), refused(ops.InvalidArgument)},
			{"count-negative", "a count below 0 is refused", first(-1), refused(ops.InvalidArgument)},
		},
		gfsPairCases(answered, func(pair ops.GFSPair) any { return ops.GFSFloatsIn{GFSPair: pair, Count: 1} }),
	)
}

// firstWhere finds the least number that holds. It is for events of about one in a few hundred; rarer ones are mined.
func firstWhere(holds func(n int64) bool) int64 {
	const mostTries = 100_000 // a case that was not found then misses its intent
	n := int64(0)
	for n < mostTries && !holds(n) {
		n++
	}
	return n
}

func hexWhoseHashStarts(prefix string) string {
	text := func(n int64) string { return fmt.Sprintf("%s%08x", gfsExampleSeed[:56], n) }
	return text(firstWhere(func(n int64) bool {
		hash, _ := gfs.Commitment(text(n))
		return strings.HasPrefix(hash, prefix)
	}))
}

const wholeSeed = "the whole seed is hex, though Ruby's ^ and $ match at every line"
