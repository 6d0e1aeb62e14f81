package decimal_test

import (
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/reference/decimal"
)

func zeros(n int) string { return strings.Repeat("0", n) }

func TestLongNumbers(t *testing.T) {
	for name, c := range map[string]struct {
		number string
		want   float64
	}{
		"801 digits before the point": {"5612" + zeros(797) + "e-798", 561.2},
		"an exponent of seven digits": {"0." + zeros(1_000_000) + "25E+1000001", 2.5},
		"and a negative one":          {"-25" + zeros(1_000_000) + "e-1000001", -2.5},
		"zeros in the exponent":       {"1e" + zeros(900) + "2", 100},
		"an exponent past int64":      {"1e" + strings.Repeat("9", 900), math.Inf(1)},
		"and one below it":            {"1e-" + strings.Repeat("9", 900), 0},
		"zero times a huge power":     {"0e" + strings.Repeat("9", 900), 0},
		"minus zero":                  {"-0." + zeros(900), math.Copysign(0, -1)},
		"a tie":                       {"9007199254740993." + zeros(900), 9007199254740992},
		"just past a tie":             {"9007199254740993." + zeros(900) + "1", 9007199254740994},
	} {
		if got := decimal.Float(c.number); math.Float64bits(got) != math.Float64bits(c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestAgreesWithExactArithmeticBesideTies(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		low := math.Float64frombits(rapid.Uint64Range(0, math.Float64bits(math.MaxFloat64)-1).Draw(t, "bits"))
		tie := new(big.Rat).Add(new(big.Rat).SetFloat64(low), new(big.Rat).SetFloat64(math.Nextafter(low, math.Inf(1))))
		places := rapid.IntRange(1075, 2000).Draw(t, "places")
		digits, _ := new(big.Int).SetString(strings.Replace(tie.Quo(tie, big.NewRat(2, 1)).FloatString(places), ".",
			"", 1), 10)
		number := fmt.Sprintf("%de-%d",
			digits.Add(digits, big.NewInt(rapid.Int64Range(-1, 1).Draw(t, "nudge"))), places)

		exact, _ := new(big.Rat).SetString(number)
		if want, _ := exact.Float64(); decimal.Float(number) != want {
			t.Fatalf("%s reads as %v, want %v", number, decimal.Float(number), want)
		}
	})
}
