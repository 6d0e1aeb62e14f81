// Package decimal reads a decimal number of any length as the nearest double, as PHP, JavaScript and Python do.
//
// [strconv.ParseFloat] alone does not: it loses the scale of more than 800 digits before the point, and stops reading
// an exponent at five digits, even where the digits before it would bring the number back into range.
package decimal

import (
	"strconv"
	"strings"
)

// safeLength is that of a number which has too few digits for either fault.
const safeLength = 780

// Float gives the double nearest to a JSON number, with ties to even, in time linear in its length. A number beyond a
// double gives an infinity. The caller has checked the syntax.
func Float(number string) float64 {
	if len(number) > safeLength {
		number = normalize(number)
	}
	nearest, _ := strconv.ParseFloat(number, 64) // the only error left is that of an infinity
	return nearest
}

// normalize writes a number as 0.DIGITSeEXPONENT with no leading zero, so that the exponent alone gives its scale.
func normalize(number string) string {
	unsigned := strings.TrimPrefix(number, "-")
	sign := number[:len(number)-len(unsigned)]
	mantissa, exponentText, _ := strings.Cut(strings.ToLower(unsigned), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")

	digits := strings.TrimLeft(whole+fraction, "0")
	exponent, _ := strconv.ParseInt(exponentText, 10, 62) // 0 if there is none, and at most 2^61 in size
	exponent += int64(len(digits) - len(fraction))
	return sign + "0." + digits + "0e" + strconv.FormatInt(exponent, 10)
}
