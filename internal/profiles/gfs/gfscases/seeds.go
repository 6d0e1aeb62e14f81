package gfscases

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/gfs"
)

func gfsCommitmentCases() []profile.Case {
	seed := func(seed string) any { return calls.CommitmentIn{ServerSeed: seed} }
	return slices.Concat(
		[]profile.Case{
			{"worked-example", "", "the spec's example: the seed is hashed as its 64 characters, not as 32 bytes", seed(gfsExampleSeed),
				profile.Gives(calls.CommitmentOut{Commitment: "ab37723062965715c5e6eeb54816f909a8e787bd3bfaee67a3cc0a3b90707de7"})},
			{"leading-zeros", "", "the commitment starts with 00, which printing it as a number would lose",
				seed(hexWhoseHashStarts("00")), profile.Satisfies("leading zeros", func(out calls.CommitmentOut) bool { return out.Commitment[:2] == "00" })},
			{"seed-of-two-lines", "", wholeSeed, seed(gfsExampleSeed + "\n" + gfsExampleSeed), profile.Refused(protocol.InvalidArgument)},
			{"seed-empty", "", "an empty seed is refused", seed(""), profile.Refused(protocol.InvalidArgument)},
		},
		profile.VariantCases("seed-", oddHexTexts(), profile.Answered, seed),
		profile.VariantCases("seed-", awkward.SpoiltHex(gfsExampleSeed, awkward.HexRules{}), profile.Refused(protocol.InvalidArgument), seed),
	)
}

func gfsDigestCases() []profile.Case {
	at := func(cursor int64) any { return calls.DigestIn{Pair: Example(42), Cursor: cursor} }
	starts := func(prefix string) profile.Intent {
		return profile.Satisfies("a digest that starts "+prefix, func(out calls.DigestOut) bool { return out.Digest[:len(prefix)] == prefix })
	}
	zeros := profile.FirstWhere(func(cursor int64) bool {
		digest, _ := gfs.Round(Example(42)).Digest(cursor)
		return digest[0] == 0
	})
	return slices.Concat(
		[]profile.Case{
			{"worked-example", "", "the spec's example: the key is the seed's text, and the message is galabet:42:0", at(0), starts("8fa8eae0")},
			{"second", "", "the cursor in the message counts digests, not bytes or floats", at(1), profile.Answered},
			{"leading-zeros", "", "the digest starts with 00, which printing it as a number would lose", at(zeros), starts("00")},
			{"cursor-negative", "", "a cursor below 0 is refused", at(-1), profile.Refused(protocol.InvalidArgument)},
			{"seed-empty", "", "an empty server seed is refused", calls.DigestIn{Pair: calls.Pair{ClientSeed: "a"}}, profile.Refused(protocol.InvalidArgument)},
		},
		profile.VariantCases("cursor-", gfsLargeIntegers()[1:], profile.Answered, at),
		gfsPairCases(profile.Answered, func(pair calls.Pair) any { return calls.DigestIn{Pair: pair} }),
	)
}

func gfsFloatsCases() []profile.Case {
	first := func(count int64) any { return calls.FloatsIn{Pair: Example(42), Count: count} }
	ending := func(count, cursor int64, comment string) profile.Case {
		return profile.Case{fmt.Sprint("count-", count), "", comment, first(count), profile.Satisfies(fmt.Sprint("cursor ", cursor),
			func(out calls.FloatsOut) bool { return out.Cursor == cursor && int64(len(out.Floats)) == count })}
	}
	return slices.Concat(
		[]profile.Case{
			{"worked-example", "", "the spec's example: four big-endian bytes over 2^32, as a double", first(1),
				profile.Gives(calls.FloatsOut{Floats: []float64{0.5611712262034416}})},
			ending(2, 0, "the second float takes bytes 4 to 7 of the same digest"),
			ending(7, 0, "seven floats leave the first digest unfinished"),
			ending(8, 0, "eight floats use the first digest up, and the cursor stays at 0"),
			ending(9, 1, "the ninth float starts the digest at cursor 1"),
			ending(16, 1, "the cursor is the last digest read, not the next"),
			ending(17, 2, "the 17th float starts the third digest"),
			ending(81, 10, "cursor 10 is written in decimal"),
			ending(2049, 256, "neither the count nor the cursor stops at what a game needs, or at one byte"),
			{"count-0", "", "no floats is refused, not answered with an empty list", first(0), profile.Refused(protocol.InvalidArgument)},
			{"count-negative", "", "a count below 0 is refused", first(-1), profile.Refused(protocol.InvalidArgument)},
		},
		gfsPairCases(profile.Answered, func(pair calls.Pair) any { return calls.FloatsIn{Pair: pair, Count: 1} }),
	)
}

func hexWhoseHashStarts(prefix string) string {
	text := func(n int64) string { return fmt.Sprintf("%s%08x", gfsExampleSeed[:56], n) }
	return text(profile.FirstWhere(func(n int64) bool {
		hash, _ := gfs.Commitment(text(n))
		return strings.HasPrefix(hash, prefix)
	}))
}

const wholeSeed = "the whole seed is hex, though Ruby's ^ and $ match at every line"
