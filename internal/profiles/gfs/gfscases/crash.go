package gfscases

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/gfs"
)

func gfsChainCases() []profile.Case {
	chain := func(name, comment, secret string, length int64) profile.Case {
		commitment, _ := gfs.Commitment(secret) // the same hash of the same text
		return profile.Case{name, "", comment, calls.ChainIn{Secret: secret, Length: length},
			profile.Satisfies("a list that ends with h1 and the secret", func(out calls.ChainOut) bool {
				return slices.Equal(out.Hashes[length-1:], []string{commitment, secret})
			})}
	}
	made := []profile.Case{
		chain("length-1", "the terminating hash is that of the secret's text, and the one game is the secret", gfsExampleSeed, 1),
		chain("length-2", "every link is hashed as hex text, not only the first", gfsExampleSeed, 2),
		chain("length-12", "the games run backwards through the chain", gfsExampleSeed, 12),
		chain("length-1001", "a long chain needs a loop, not recursion", gfsExampleSeed, 1001),
		chain("leading-zeros", "a link that starts with 00 keeps its zeros when it is hashed", hexWhoseHashStarts("00"), 2),
	}
	for _, v := range oddHexTexts() {
		made = append(made, chain("secret-"+v.Name, v.Comment, v.Value, 2))
	}
	return made
}

func gfsCrashCases() []profile.Case {
	crash := func(salt string, edge float64) any {
		return calls.CrashIn{GameHash: gfsExampleSeed, Salt: salt, HouseEdge: edge}
	}
	hash := func(hash string) any { return calls.CrashIn{GameHash: hash, Salt: "salt", HouseEdge: 0.01} }
	saltWhere := func(holds func(gfs.CrashPoint) bool) string {
		return fmt.Sprint("salt-", profile.FirstWhere(func(n int64) bool {
			point, err := gfs.Crash(gfsExampleSeed, fmt.Sprint("salt-", n), 0.01)
			return err == nil && holds(point)
		}))
	}
	high := saltWhere(func(p gfs.CrashPoint) bool { return p.H < 1<<42 })
	above := func(least float64) profile.Intent {
		return profile.Satisfies(fmt.Sprint("a result above ", least), func(out calls.CrashOut) bool { return out.Result > least })
	}
	result := func(result float64) profile.Intent { return profile.Gives(calls.CrashOut{Result: result}) }
	invalid := profile.Refused(protocol.InvalidArgument)
	return slices.Concat(
		[]profile.Case{
			{"plain", "", "the key is the game hash as text, and the message is the salt", crash("salt", 0.01), profile.Answered},
			{"salt-0x", "", "a 0x prefix stays, and the salt is not decoded", crash("0x"+gfsExampleSeed, 0.01), profile.Answered},
			{"salt-empty", "", "the salt may be empty", crash("", 0.01), profile.Answered},
			{"salt-colon", "", "a salt, unlike a client seed, may hold a colon", crash("a:b", 0.01), profile.Answered},
			{"salt-long", "", "a salt, unlike a client seed, has no longest length", crash(strings.Repeat("salt", 80), 0.01), profile.Answered},
			{"raised-to-1", "", "fewer than 100 cents are raised to 1", crash(saltWhere(func(p gfs.CrashPoint) bool { return p.H > 1<<52-1<<44 }), 0.01), result(1)},
			{"just-above-1", "", "101 cents stay", crash(saltWhere(func(p gfs.CrashPoint) bool { return p.Result == 1.01 }), 0.01), result(1.01)},
			{"high", "", "the digest starts with zeros, which count among the 13 digits", crash(high, 0.01), above(1000)},
			{"edge-0", "", "an edge of 0 is allowed, and is not taken for a missing one", crash(high, 0), above(1024)},
			{"edge-tiny", "", "the edge is not rounded to basis points", crash(high, 0.00004), above(1000)},
			{"edge-half", "", "the edge is a fraction, not a percentage", crash(high, 0.5), above(500)},
			{"edge-below-1", "", "the last double below 1 is allowed", crash(high, math.Nextafter(1, 0)), result(1)},
			{"edge-1", "", "an edge of 1 is refused", crash("salt", 1), invalid},
			{"edge-above-1", "", "an edge above 1 is refused", crash("salt", 1.5), invalid},
			{"edge-negative", "", "an edge below 0 is refused, however little", crash("salt", -1e-20), invalid},
			{"hash-empty", "", "an empty game hash is refused", hash(""), invalid},
		},
		profile.VariantCases("salt-", awkward.Texts("", ""), profile.Answered, func(salt string) any { return crash(salt, 0.01) }),
		profile.VariantCases("hash-", oddHexTexts(), profile.Answered, hash),
		profile.VariantCases("hash-", awkward.SpoiltHex(gfsExampleSeed, awkward.HexRules{}), invalid, hash),
		gfsCrashDoublesCases(),
		gfsCrashQuotientCases(),
	)
}

func gfsCrashDoublesCases() []profile.Case {
	return []profile.Case{{
		"doubles-but-not-exact", "", "100 × 2^52 / (h+1) × (1 - edge) in doubles reaches the next cent, which exact integers do not",
		calls.CrashIn{GameHash: gfsExampleSeed, Salt: "guard-0", HouseEdge: 0.01098352763270627}, profile.Gives(calls.CrashOut{Result: 6.06}),
	}}
}

func gfsCrashQuotientCases() []profile.Case {
	// This is the first salt after 129904564 whose q passes 2^53 and tells the two apart. The edge was solved for it.
	in := calls.CrashIn{GameHash: gfsExampleSeed, Salt: "628852145", HouseEdge: 0.030000000012565815}
	return []profile.Case{{
		"quotient-divided-exactly", "", "q becomes a double before it is divided by 10^6; Python's q / 10**6 rounds only once",
		in, profile.Gives(calls.CrashOut{Result: 321922222.27}),
	}}
}
