package gfscases

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/reference/gfs"
)

const twoLines = "Ruby's ^ and $ match at every line"

func commitmentCases() []profile.Case {
	seed := func(seed string) any { return calls.CommitmentIn{ServerSeed: seed} }
	starts := func(prefix string) profile.Intent {
		return profile.Satisfies("a commitment that starts "+prefix, func(out calls.CommitmentOut) bool {
			return strings.HasPrefix(out.Commitment, prefix)
		})
	}
	return slices.Concat(
		[]profile.Case{
			{"worked-example", "gfs:commitment", "", seed(exampleSeed),
				profile.Gives(calls.CommitmentOut{Commitment: "ab37723062965715c5e6eeb54816f909a8e787bd3bfaee67a3cc0a3b90707de7"})},
			{"another-seed", "gfs:commitment", "", seed(exampleSigner), profile.Answered},
			{"leading-zeros", "gfs:leading-zeros", "the commitment starts with 00", seed(hexWhoseHashStarts("00")), starts("00")},
			{"one-leading-zero", "gfs:leading-zeros", "the commitment starts with 01", seed(hexWhoseHashStarts("01")), starts("01")},
			{"seed-of-two-lines", "gfs:seed-length", twoLines, seed(exampleSeed + "\n" + exampleSeed), refused},
			{"seed-empty", "gfs:seed-length", "", seed(""), refused},
		},
		profile.VariantCases("seed-", oddHexTexts(), profile.Answered, seed),
		profile.VariantCases("seed-", spoiltSeeds(), refused, seed),
	)
}

func digestCases() []profile.Case {
	at := func(cursor int64) any { return calls.DigestIn{Pair: Example(42), Cursor: cursor} }
	starts := func(prefix string) profile.Intent {
		return profile.Satisfies("a digest that starts "+prefix, func(out calls.DigestOut) bool {
			return strings.HasPrefix(out.Digest, prefix)
		})
	}
	zeros := profile.FirstWhere(func(cursor int64) bool {
		digest, _ := gfs.Round(Example(42)).Digest(cursor)
		return digest[0] == 0
	})
	return slices.Concat(
		[]profile.Case{
			{"worked-example", "gfs:digest", "the message is galabet:42:0", at(0), starts("8fa8eae0")},
			{"another-round", "gfs:digest", "the message is galabet:17:0", calls.DigestIn{Pair: Example(17)}, profile.Answered},
			{"second", "gfs:cursor", "the message is galabet:42:1", at(1), profile.Answered},
			{"leading-zeros", "gfs:leading-zeros", "the digest starts with 00", at(zeros), starts("00")},
			{"first-with-leading-zeros", "gfs:leading-zeros", "the digest starts with 00", calls.DigestIn{Pair: zeroLedRound()}, starts("00")},
			{"cursor-negative", "gfs:cursor-negative", "", at(-1), refused},
			{"cursor-far-below-zero", "gfs:cursor-negative", "cut to 32 bits, the cursor would be 0", at(-1 << 32), refused},
			{"seed-empty", "gfs:seed-length", "", calls.DigestIn{Pair: calls.Pair{ClientSeed: "a"}}, refused},
		},
		profile.VariantCases("cursor-", largeIntegers("gfs:cursor"), profile.Answered, at),
		pairCases(profile.Answered, func(pair calls.Pair) any { return calls.DigestIn{Pair: pair} }),
	)
}

func floatsCases() []profile.Case {
	first := func(count int64) any { return calls.FloatsIn{Pair: Example(42), Count: count} }
	one := func(pair calls.Pair) any { return calls.FloatsIn{Pair: pair, Count: 1} }
	ending := func(count, cursor int64, rule, comment string) profile.Case {
		return profile.Case{fmt.Sprint("count-", count), rule, comment, first(count),
			profile.Satisfies(fmt.Sprint("cursor ", cursor),
				func(out calls.FloatsOut) bool { return out.Cursor == cursor && int64(len(out.Floats)) == count })}
	}
	return slices.Concat(
		[]profile.Case{
			{"worked-example", "gfs:float", "", first(1), profile.Gives(calls.FloatsOut{Floats: []float64{0.5611712262034416}})},
			{"top-bit-set", "gfs:float", "the first byte is 0xf0 or more", one(exampleWhere(func(f float64) bool { return f >= 0xf0p-8 })), profile.Answered},
			ending(2, 0, "gfs:float-sequence", ""),
			ending(7, 0, "gfs:float-sequence", ""),
			ending(8, 0, "gfs:float-cursor", ""),
			ending(9, 1, "gfs:float-next-digest", ""),
			ending(16, 1, "gfs:float-cursor", ""),
			ending(17, 2, "gfs:float-next-digest", ""),
			ending(81, 10, "gfs:float-next-digest", "cursor 10 is written in decimal"),
			ending(2049, 256, "gfs:float-next-digest", "the cursor passes one byte"),
			{"count-0", "gfs:float-count", "", first(0), refused},
			{"count-negative", "gfs:float-count", "", first(-1), refused},
			{"leading-zeros", "gfs:leading-zeros", "the digest starts with 00", one(zeroLedRound()), profile.Answered},
		},
		pairCases(profile.Answered, one),
	)
}
