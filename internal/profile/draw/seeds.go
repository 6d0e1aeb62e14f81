package draw

import (
	"math/rand/v2"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/awkward"
)

// SometimesSpoilt gives a near miss of the hex one time in n.
func SometimesSpoilt(r *rand.Rand, n int, good string) string {
	if OneIn(r, n) && len(good) >= 64 && strings.ContainsAny(good, "abcdef") {
		return Pick(r, awkward.SpoiltHex(good, awkward.HexRules{})...).Value
	}
	return good
}

// SeedText makes a short text that is not empty.
func SeedText(r *rand.Rand) string {
	switch r.IntN(4) {
	case 0:
		return Hex(r, Between(r, 1, 16))
	case 1:
		return Pick(r, awkward.Texts("", "")...).Value
	}
	text := make([]rune, Between(r, 1, 8))
	for i := range text {
		text[i] = Character(r)
	}
	return string(text)
}

// ClientSeed makes a text that is often near the limits which GFS sets on a client seed.
func ClientSeed(r *rand.Rand) string {
	switch r.IntN(30) {
	case 0:
		return Pick(r, awkward.BadClientSeeds("", "")...).Value
	case 1, 2, 3: // about 64 code units
		pairs := Pick(r, 0, 1, r.IntN(32))
		return strings.Repeat("\U0001f3b2", pairs) + strings.Repeat(Pick(r, "x", "\u00e9", "\u9f8d"),
			Between(r, 62, 65)-2*pairs)
	}
	return SeedText(r)
}

// Counter makes a nonce or a cursor: often one near a power of two or ten, and rarely one below 0.
func Counter(r *rand.Rand) int64 {
	switch r.IntN(40) {
	case 0:
		return -1 - r.Int64N(3)
	case 1, 2, 3, 4, 5, 6:
		return Pick[int64](r, 1<<16, 1<<31, 1<<32, 1e14, 1e15, maxExactInteger-1) + r.Int64N(3) - 1
	}
	return r.Int64N(Pick[int64](r, 3, 100, 100_000, maxExactInteger))
}

// maxExactInteger is where doubles begin to skip integers.
const maxExactInteger = 1<<53 - 1
