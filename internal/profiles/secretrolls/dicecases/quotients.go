package dicecases

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/reference/dice"
)

// Roundings lists the eight ways to round.
func Roundings() []dice.Rounding {
	return []dice.Rounding{
		dice.HalfAwayFromZero, dice.HalfTowardsZero, dice.HalfEven, dice.HalfOdd,
		dice.TowardsZero, dice.AwayFromZero, dice.NegativeInfinity, dice.PositiveInfinity,
	}
}

// RoundingNames lists them as requests spell them.
func RoundingNames() []string {
	var names []string
	for _, mode := range Roundings() {
		names = append(names, string(mode))
	}
	return names
}

// A quotient states its value under each rounding, in the order of [Roundings].
type quotient struct {
	name, expression string
	want             [8]int64
}

const twoTo62 = 1 << 62

var (
	halves = []quotient{
		{"half", "1/2", [8]int64{1, 0, 0, 1, 0, 1, 0, 1}},
		{"minus-half", "-1/2", [8]int64{-1, 0, 0, -1, 0, -1, -1, 0}},
		{"odd-half", "3/2", [8]int64{2, 1, 2, 1, 1, 2, 1, 2}},
		{"minus-odd-half", "-3/2", [8]int64{-2, -1, -2, -1, -1, -2, -2, -1}},
		{"half-by-negative", "10/-4", [8]int64{-3, -2, -2, -3, -2, -3, -3, -2}},
		{"half-of-negatives", "-7/-2", [8]int64{4, 3, 4, 3, 3, 4, 3, 4}},
	}
	otherFractions = []quotient{
		{"below-half", "7/5", [8]int64{1, 1, 1, 1, 1, 2, 1, 2}},
		{"above-half", "8/5", [8]int64{2, 2, 2, 2, 1, 2, 1, 2}},
		{"even-below-half", "7/3", [8]int64{2, 2, 2, 2, 2, 3, 2, 3}},
		{"even-above-half", "8/3", [8]int64{3, 3, 3, 3, 2, 3, 2, 3}},
		{"minus-below-half", "1/-3", [8]int64{0, 0, 0, 0, 0, -1, -1, 0}},
		{"minus-above-half", "-5/3", [8]int64{-2, -2, -2, -2, -1, -2, -2, -1}},
	}
	wholeQuotients = []quotient{
		{"exact", "6/3", [8]int64{2, 2, 2, 2, 2, 2, 2, 2}},
		{"minus-exact", "3/-3", [8]int64{-1, -1, -1, -1, -1, -1, -1, -1}},
	}
	wideQuotients = []quotient{
		{"wide-half", topExpression + "/2", [8]int64{twoTo62, twoTo62 - 1, twoTo62, twoTo62 - 1, twoTo62 - 1, twoTo62, twoTo62 - 1, twoTo62}},
		{"wide-above-half", "2^62/" + topExpression, [8]int64{1, 1, 1, 1, 0, 1, 0, 1}},
		{"half-by-least", "2^62/" + bottomExpression, [8]int64{-1, 0, 0, -1, 0, -1, -1, 0}},
	}
	negativePowers = []quotient{
		{"negative-exponent", "(-2)^-1", [8]int64{-1, 0, 0, -1, 0, -1, -1, 0}},
	}
)

// dividing asks each of the quotients under each of the roundings.
func dividing(quotients []quotient, roundings ...dice.Rounding) []row {
	var rows []row
	for _, rounding := range roundings {
		for _, q := range quotients {
			name := strings.ToLower(string(rounding)) + "-" + q.name
			want := q.want[slices.Index(Roundings(), rounding)]
			rows = append(rows, rolls(name, q.expression, strconv.FormatInt(want, 10)).under(rounding))
		}
	}
	return rows
}
