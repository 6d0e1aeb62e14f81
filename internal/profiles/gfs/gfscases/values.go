package gfscases

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/reference/gfs"
)

// oddHexTexts are 64 lower-case hex digits that look like something else.
func oddHexTexts() []profile.Variant[string] {
	return []profile.Variant[string]{
		{"all-zeros", "gfs:hex-is-text", "", strings.Repeat("0", 64)},
		{"all-f", "gfs:hex-is-text", "", strings.Repeat("f", 64)},
		{"like-a-number", "gfs:hex-is-text", "", "0e" + strings.Repeat("19", 31)},
	}
}

func spoiltSeeds() []profile.Variant[string] {
	rules := awkward.HexRules{Length: "gfs:seed-length", Digits: "gfs:seed-digits", LowerCase: "gfs:seed-lower-case"}
	return awkward.SpoiltHex(exampleSeed, rules)
}

func clientSeedsAtLimits() []profile.Variant[string] {
	return []profile.Variant[string]{
		{"1-unit", "gfs:client-length", "", "a"},
		{"64-units", "gfs:client-length", "", strings.Repeat("x", 64)},
		{"64-units-192-bytes", "gfs:client-length", "", strings.Repeat("\u9f8d", 64)},
		{"32-pairs", "gfs:client-length", "32 characters past U+FFFF are 64 code units", strings.Repeat("\U0001f3b2", 32)},
		{"64-last-of-plane-0", "gfs:client-length", "U+FFFF is one code unit", strings.Repeat("\uffff", 64)},
		{"wide-colon", "gfs:client-colon", "U+FF1A is allowed", "a\uff1ab;|"},
	}
}

// clientLookalikes are those that may be client seeds.
func clientLookalikes() []profile.Variant[string] {
	return slices.DeleteFunc(awkward.Lookalikes("gfs:client-verbatim"), func(v profile.Variant[string]) bool {
		return strings.Contains(v.Value, ":")
	})
}

// largeIntegers serve as nonces and as cursors.
func largeIntegers(rule string) []profile.Variant[int64] {
	return []profile.Variant[int64]{
		{"1000", rule, "there is no separator of thousands", 1000},
		{"2-31", rule, "2^31 does not fit a signed 32-bit integer", 1 << 31},
		{"2-32", rule, "2^32 does not fit an unsigned 32-bit integer", 1 << 32},
		{"1e15", rule, "a double might print as 1e+15", 1e15},
		{"largest", rule, "", gfs.MaxInteger},
	}
}

// lengthened spells a number that has no exponent with over 800 digits before any point, where many readers go wrong.
func lengthened(number string) string {
	const zeros = 810
	whole, fraction, _ := strings.Cut(number, ".")
	digits := strings.TrimLeft(whole+fraction, "0")
	if digits == "" {
		return "0." + strings.Repeat("0", zeros)
	}
	return fmt.Sprintf("%s%se-%d", digits, strings.Repeat("0", zeros), zeros+len(fraction))
}

// hexWhoseHashStarts finds a server seed by its commitment.
func hexWhoseHashStarts(prefix string) string {
	text := func(n int64) string { return fmt.Sprintf("%s%08x", exampleSeed[:56], n) }
	return text(profile.FirstWhere(func(n int64) bool {
		hash, _ := gfs.Commitment(text(n))
		return strings.HasPrefix(hash, prefix)
	}))
}

// zeroLedRound has a first digest that starts with a zero byte.
func zeroLedRound() calls.Pair { return exampleWhere(func(f float64) bool { return f < 0x1p-8 }) }
