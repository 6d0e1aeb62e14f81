package draw

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/awkward"
)

// Lookalike makes a text like those of [awkward.Lookalikes].
func Lookalike(r *rand.Rand) string {
	switch r.IntN(5) {
	case 0, 1:
		return fmt.Sprintf("%d-%02d-%02dT%02d:%02d:00%s%s", Between(r, 1990, 2040), Between(r, 1, 12),
			Between(r, 1, 28),
			r.IntN(24), r.IntN(60), Pick(r, "", ".0", ".10", ".500", ".1200000"),
			Pick(r, "Z", "Z", "", "+00:00", "-05:00"))
	case 2:
		return strings.ToUpper(strings.Join([]string{Hex(r, 4), Hex(r, 2), Hex(r, 2), Hex(r, 2), Hex(r, 6)}, "-"))
	case 3:
		return fmt.Sprintf(Pick(r, "0%d", "%d.0", "%d.50", "+%d", "%de2", "0x%d"), r.IntN(1000))
	}
	return Pick(r, awkward.Lookalikes("")...).Value
}

// LongNumber makes a JSON number of 800 to 2,500 characters within the doubles. Many are decided by their last digit.
func LongNumber(r *rand.Rand) string {
	sign, zeros := Pick(r, "", "", "-"), Between(r, 800, 2400)
	digits, padding := fmt.Sprint(1+r.Int64N(1e17)>>r.IntN(50)), strings.Repeat("0", zeros)
	switch r.IntN(4) {
	case 0:
		return fmt.Sprintf("%s%s%se-%d", sign, digits, padding, zeros+r.IntN(20))
	case 1:
		return fmt.Sprintf("%s0.%s%se%d", sign, padding, digits, zeros+r.IntN(20))
	case 2:
		return fmt.Sprintf("%s%se%s%s%d", sign, digits, Pick(r, "", "+", "-"), padding, r.IntN(20))
	}
	// An odd number of 54 bits, over a power of two, is halfway between two doubles.
	const decimals = 60
	halfway := big.NewRat(1<<53+r.Int64N(1<<53)|1, 1<<r.IntN(decimals)).FloatString(decimals)
	if OneIn(r, 2) {
		return sign + halfway + padding + Pick(r, "0", "1")
	}
	whole := strings.TrimLeft(strings.Replace(halfway, ".", "", 1), "0")
	return fmt.Sprintf("%s%s%s%se-%d", sign, whole, padding, Pick(r, "0", "1"), decimals+zeros+1)
}
