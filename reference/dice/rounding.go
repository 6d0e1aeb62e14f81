package dice

import "fmt"

// A Rounding is one of PHP's RoundingMode cases, by name. It decides what a division gives.
type Rounding string

// The eight roundings.
const (
	HalfAwayFromZero Rounding = "HalfAwayFromZero"
	HalfTowardsZero  Rounding = "HalfTowardsZero"
	HalfEven         Rounding = "HalfEven"
	HalfOdd          Rounding = "HalfOdd"
	TowardsZero      Rounding = "TowardsZero"
	AwayFromZero     Rounding = "AwayFromZero"
	NegativeInfinity Rounding = "NegativeInfinity"
	PositiveInfinity Rounding = "PositiveInfinity"
)

func (r Rounding) check() error {
	switch r {
	case HalfAwayFromZero, HalfTowardsZero, HalfEven, HalfOdd,
		TowardsZero, AwayFromZero, NegativeInfinity, PositiveInfinity:
		return nil
	}
	return fmt.Errorf("%.40q is not one of the eight roundings", string(r))
}

// goesAway tells whether a quotient that was cut towards zero, leaving remainder/divisor, moves one away from zero.
func (r Rounding) goesAway(quotient int64, negative bool, remainder, divisor uint64) bool {
	switch r {
	case TowardsZero:
		return false
	case AwayFromZero:
		return true
	case NegativeInfinity:
		return negative
	case PositiveInfinity:
		return !negative
	}
	if 2*remainder != divisor {
		return 2*remainder > divisor
	}
	switch r {
	case HalfEven:
		return quotient%2 != 0
	case HalfOdd:
		return quotient%2 == 0
	}
	return r == HalfAwayFromZero
}
