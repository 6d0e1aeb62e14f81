package dice

import "math"

// The arithmetic of section 5, in which leaving int64 fails.

func checked(n int64, fits bool) int64 {
	if !fits {
		failRoll("a number leaves the range of 64-bit integers")
	}
	return n
}

func tryAdd(a, b int64) (sum int64, fits bool) {
	sum = a + b
	return sum, (sum < a) == (b < 0)
}

func tryMultiply(a, b int64) (product int64, fits bool) {
	product = a * b
	return product, a == 0 || (product/a == b && (a != -1 || b != math.MinInt64))
}

func add(a, b int64) int64 {
	return checked(tryAdd(a, b))
}

func subtract(a, b int64) int64 {
	return checked(a-b, (a-b > a) == (b < 0))
}

func multiply(a, b int64) int64 {
	return checked(tryMultiply(a, b))
}

func checkDivisor(divisor int64) {
	if divisor == 0 {
		failRoll("division by zero")
	}
}

// modulo takes the sign of the divisor.
func modulo(a, b int64) int64 {
	checkDivisor(b)
	remainder := a % b
	if remainder != 0 && oppositeSigns(remainder, b) {
		return remainder + b
	}
	return remainder
}

func divide(a, b int64, rounding Rounding) int64 {
	checkDivisor(b)
	quotient := checked(a/b, a != math.MinInt64 || b != -1)
	remainder := magnitude(a % b)
	negative := oppositeSigns(a, b)
	switch {
	case remainder == 0 || !rounding.goesAway(quotient, negative, remainder, magnitude(b)):
		return quotient
	case negative:
		return quotient - 1
	}
	return quotient + 1
}

func oppositeSigns(a, b int64) bool {
	return a^b < 0
}

// magnitude is right for -2^63 too, which is its own negation and converts to 2^63.
func magnitude(n int64) uint64 {
	return uint64(max(n, -n))
}

func power(base, exponent int64, rounding Rounding) int64 {
	if exponent == math.MinInt64 {
		panic(&Error{Kind: ErrCannotRoll, Reason: "the exponent is -2^63", Unspecified: true})
	}
	if exponent >= 0 {
		return checked(tryPower(base, exponent))
	}
	divisor, fits := tryPower(base, -exponent)
	if !fits {
		divisor = math.MaxInt64 // 1 over any huge divisor rounds alike, so only the sign counts
		if base < 0 && exponent%2 != 0 {
			divisor = -divisor
		}
	}
	return divide(1, divisor, rounding)
}

func tryPower(base, exponent int64) (result int64, fits bool) {
	if exponent == 0 {
		return 1, true
	}
	root, rootFits := tryPower(base, exponent/2)
	result, fits = tryMultiply(root, root)
	if exponent%2 == 1 && fits {
		result, fits = tryMultiply(result, base)
	}
	return result, fits && rootFits
}
