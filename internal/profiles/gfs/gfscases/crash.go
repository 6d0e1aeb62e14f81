package gfscases

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/reference/gfs"
)

func chainCases() []profile.Case {
	chain := func(name, rule, comment, secret string, length int64) profile.Case {
		commitment, _ := gfs.Commitment(secret) // the same hash of the same text
		return profile.Case{name, rule, comment, calls.ChainIn{Secret: secret, Length: length},
			profile.Satisfies("a list that ends with h1 and the secret", func(out calls.ChainOut) bool {
				return slices.Equal(out.Hashes[length-1:], []string{commitment, secret})
			})}
	}
	made := []profile.Case{
		chain("length-1", "crash:chain", "the one game is the secret", exampleSeed, 1),
		chain("length-2", "crash:chain", "", exampleSeed, 2),
		chain("length-12", "crash:chain", "", exampleSeed, 12),
		chain("length-1001", "crash:chain-long", "recursion would run out of stack in Python", exampleSeed, 1001),
		chain("length-130", "crash:chain-long", "", exampleSigner, 130),
		chain("leading-zeros", "gfs:leading-zeros", "h1 starts with 00, and is hashed again", hexWhoseHashStarts("00"), 2),
		chain("end-with-leading-zeros", "gfs:leading-zeros", "the published hash starts with 00", hexWhoseHashStarts("00"), 1),
	}
	for _, v := range oddHexTexts() {
		made = append(made, chain("secret-"+v.Name, v.Rule, v.Comment, v.Value, 2))
	}
	return made
}

func crashOf(salt string, edge float64) any {
	return calls.CrashIn{GameHash: exampleSeed, Salt: salt, HouseEdge: edge}
}

// saltWhere finds the first salt whose game, at an edge of 0.01, holds.
func saltWhere(holds func(gfs.CrashPoint) bool) string {
	return fmt.Sprint("salt-", profile.FirstWhere(func(n int64) bool {
		point, err := gfs.Crash(exampleSeed, fmt.Sprint("salt-", n), 0.01)
		return err == nil && holds(point)
	}))
}

// saltNear finds a salt for a crash point a little above a whole multiplier, whose cents then have a fraction within a
// quarter from least on.
func saltNear(multiplier, least float64) string {
	return saltWhere(func(p gfs.CrashPoint) bool {
		q, _ := p.Quotient.Float64()
		return math.Floor(p.Result) == multiplier && fractionWithin(q/1e6*0.99, least, least+0.25)
	})
}

func crashesAt(result float64) profile.Intent { return profile.Gives(calls.CrashOut{Result: result}) }

func crashesAbove(least float64) profile.Intent {
	return profile.Satisfies(fmt.Sprint("a result above ", least),
		func(out calls.CrashOut) bool { return out.Result > least })
}

func crashCases() []profile.Case {
	salt := func(salt string) any { return crashOf(salt, 0.01) }
	hash := func(hash string) any { return calls.CrashIn{GameHash: hash, Salt: "salt", HouseEdge: 0.01} }
	hashRules := awkward.HexRules{Length: "crash:hash-form", Digits: "crash:hash-form",
		LowerCase: "crash:hash-lower-case"}
	return slices.Concat(
		crashPointCases(),
		[]profile.Case{
			{"salt-0x", "crash:salt-verbatim", "", salt("0x" + exampleSeed), profile.Answered},
			{"salt-empty", "crash:salt-any", "", salt(""), profile.Answered},
			{"salt-colon", "crash:salt-any", "", salt("a:b"), profile.Answered},
			{"salt-long", "crash:salt-any", "", salt(strings.Repeat("salt", 80)), profile.Answered},
			{"hash-empty", "crash:hash-form", "", hash(""), refused},
		},
		profile.VariantCases("salt-", awkward.Texts("crash:salt-utf8", "crash:salt-verbatim"), profile.Answered, salt),
		profile.VariantCases("salt-", awkward.Lookalikes("crash:salt-verbatim"), profile.Answered, salt),
		profile.VariantCases("hash-", oddHexTexts(), profile.Answered, hash),
		profile.VariantCases("hash-", awkward.SpoiltHex(exampleSeed, hashRules), refused, hash),
	)
}

func crashPointCases() []profile.Case {
	high := saltWhere(func(p gfs.CrashPoint) bool { return p.H < 1<<42 })
	low := saltWhere(func(p gfs.CrashPoint) bool { return p.H > 1<<52-1<<44 })
	return []profile.Case{
		{"plain", "crash:point", "", crashOf("salt", 0.01), profile.Answered},
		{"above-5", "crash:point", "", crashOf(saltNear(5, 0.1), 0.01), crashesAbove(5)},
		{"above-20", "crash:point", "", crashOf(saltNear(20, 0.1), 0.01), crashesAbove(20)},
		{"rounded-down-above-2", "crash:floor", "", crashOf(saltNear(2, 0.6), 0.01), crashesAbove(2)},
		{"rounded-down-above-3", "crash:floor", "", crashOf(saltNear(3, 0.6), 0.01), crashesAbove(3)},
		{"raised-to-1", "crash:least", "", crashOf(low, 0.01), crashesAt(1)},
		{"raised-from-a-half", "crash:least", "", crashOf(low, 0.5), crashesAt(1)},
		{"raised-from-a-tenth", "crash:least", "", crashOf(low, 0.9), crashesAt(1)},
		{"just-above-1", "crash:least", "", crashOf(saltWhere(func(p gfs.CrashPoint) bool { return p.Result == 1.01 }), 0.01), crashesAt(1.01)},
		{"high", "gfs:leading-zeros", "the HMAC starts with zeros, which count among the 13 digits", crashOf(high, 0.01), crashesAbove(1000)},
		{"edge-0", "crash:edge", "", crashOf(high, 0), crashesAbove(1024)},
		{"edge-tiny", "crash:edge", "the edge is finer than a basis point", crashOf(high, 0.00004), crashesAbove(1000)},
		{"edge-half", "crash:edge", "", crashOf(high, 0.5), crashesAbove(500)},
		{"edge-long", "crash:edge", "the edge is 0.5, in over 800 digits",
			jsontext.Value(fmt.Sprintf(`{"game_hash":%q,"salt":%q,"house_edge":%s}`, exampleSeed, high,
				lengthened("0.5"))), crashesAt(688.3)},
		{"edge-below-1", "crash:edge-range", "the last double below 1 is allowed", crashOf(high, math.Nextafter(1, 0)), crashesAt(1)},
		{"edge-1", "crash:edge-range", "", crashOf("salt", 1), refused},
		{"edge-above-1", "crash:edge-range", "", crashOf("salt", 1.5), refused},
		{"edge-negative", "crash:edge-range", "", crashOf("salt", -1e-20), refused},
		{"doubles-but-not-exact", "crash:quotient", "100 × 2^52 / (h+1) × (1 - edge) in doubles reaches the next cent",
			crashOf("guard-0", 0.01098352763270627), crashesAt(6.06)},
		// This is the first salt after 129904564 whose q passes 2^53 and tells the two apart.
		// The edge was solved for it.
		{"quotient-divided-exactly", "crash:doubles", "Python's q / 10**6 rounds only once, and not when q becomes a double",
			crashOf("628852145", 0.030000000012565815), crashesAt(321922222.27)},
	}
}
