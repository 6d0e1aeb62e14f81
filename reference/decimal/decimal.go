// Package decimal reads a decimal number of any length as the nearest double, as PHP, JavaScript and Python do.
//
// [strconv.ParseFloat] alone does not: it loses the scale of more than 800 digits before the point, and stops reading
// an exponent at five digits, even where the digits before it would bring the number back into range.
package decimal

import (
	"strconv"
	"strings"
)

const (
	// decidingDigits is more than the 768 that a point halfway between two doubles can have. Of the digits after
	// them, it only matters whether one is not 0.
	decidingDigits = 780
	// farOut is a power of ten at which every number is 0 or an infinity.
	farOut = 400
)

// Float gives the double nearest to a JSON number, with ties to even, in time linear in its length. A number beyond a
// double gives an infinity. The caller has checked the syntax.
func Float(number string) float64 {
	if len(number) > decidingDigits {
		number = shorten(number)
	}
	nearest, _ := strconv.ParseFloat(number, 64) // the only error left is that of an infinity
	return nearest
}

// shorten writes a number that has the same nearest double, as 0.DIGITSeEXPONENT.
func shorten(number string) string {
	unsigned := strings.TrimPrefix(number, "-")
	sign := number[:len(number)-len(unsigned)]
	mantissa, exponentText, _ := strings.Cut(strings.ToLower(unsigned), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")

	digits := strings.TrimLeft(whole+fraction, "0")
	exponent, _ := strconv.ParseInt(exponentText, 10, 62) // 0 if there is none, and at most 2^61 in size
	exponent += int64(len(digits) - len(fraction))
	if digits = strings.TrimRight(digits, "0"); len(digits) > decidingDigits {
		digits = digits[:decidingDigits] + "1"
	}
	return sign + "0." + digits + "0e" + strconv.FormatInt(min(max(exponent, -farOut), farOut), 10)
}
