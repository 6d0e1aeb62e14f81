package jsoncases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
)

func numberTypes() []profile.Case {
	return slices.Concat(
		citing("json:double",
			becomes("double-trailing-zeros", "1.500", "1.5"),
			becomes("double-negative-trailing-zero", "-0.250", "-0.25"),
			stays("double-fraction", "[0.5,-0.25,12.75,100.001]")),
		citing("json:double-point",
			stays("double-whole", "1.0"),
			stays("double-whole-negative", "-3.0"),
			stays("double-zero", "0.0")),
		citing("json:exponent-makes-double",
			becomes("double-from-exponent", "1e2", "100.0"),
			becomes("double-from-upper-case-exponent", "1E2", "100.0"),
			becomes("double-from-exponent-0", "7e0", "7.0"),
			becomes("double-from-upper-case-exponent-0", "7E0", "7.0"),
			becomes("double-exponent-spellings", "[1e0,1e+2,1e-0,1e002,25E-1,0e999]", "[1.0,100.0,1.0,100.0,2.5,0.0]")),
		citing("json:double-minus-zero",
			stays("double-minus-zero", "-0.0"),
			becomes("double-minus-zero-from-exponent", "-0e0", "-0.0")),
		citing("json:integer-minus-zero",
			becomes("integer-minus-zero", "-0", "0"),
			becomes("integer-minus-zero-in-list", `[-0,{"a":-0}]`, `[0,{"a":0}]`)),
		citing("json:integer-64-bits",
			stays("integer-past-32-bits", "[2147483648,-2147483649,4294967296]"),
			stays("integer-19-digits", "1000000000000000000")),
		citing("json:integer-exact",
			stays("integer-past-2-53", "[9007199254740993,-9007199254740993]"),
			stays("integer-largest", "9223372036854775807"),
			stays("integer-smallest", "-9223372036854775808"),
			stays("integer-both-extremes", "[-9223372036854775808,9223372036854775807]"),
			stays("integer-just-above-smallest", "-9223372036854775807")))
}

func doubleForms() []profile.Case {
	return slices.Concat(
		citing("json:exponent-form",
			becomes("double-exponent-both-signs", "[2.5e21,9.5367431640625e-7]", "[2.5e+21,9.5367431640625e-7]"),
			becomes("double-exponent-respelt", "[-1.25E+22,-2.5E-08]", "[-1.25e+22,-2.5e-8]")),
		citing("json:exponent-point",
			becomes("double-exponent-21", "1e21", "1.0e+21"),
			becomes("double-exponent-minus-10", "1e-10", "1.0e-10"),
			becomes("double-exponent-100", "[1e100,1e-100]", "[1.0e+100,1.0e-100]")),
		citing("json:shortest-digits",
			becomes("double-one-tenth", "0.10000000000000001", "0.1"),
			noting(stays("double-power-of-two", "5.684341886080802e-14"), "the shortest digits of 2^-44 are not its digits rounded to the nearest"),
			becomes("double-16-digits", "0.3333333333333333333", "0.3333333333333333"),
			noting(becomes("double-1e23", "[1e23,2e23]", "[1.0e+23,2.0e+23]"), "Java before 19 writes 2e23 with too many digits"),
			becomes("double-smallest", "4.9e-324", "5.0e-324")),
		citing("json:enough-digits",
			stays("double-17-digits", "0.30000000000000004"),
			stays("double-just-above-one", "1.0000000000000002"),
			becomes("double-largest", "1.7976931348623157e308", "1.7976931348623157e+308"),
			stays("double-smallest-normal", "2.2250738585072014e-308")),
		citing("json:plain-large",
			becomes("double-exponent-6", "[1e6,1e7,12345678.5]", "[1000000.0,10000000.0,12345678.5]"),
			becomes("double-exponent-15", "1e15", "1000000000000000.0"),
			becomes("double-exponent-16", "1e16", "10000000000000000.0"),
			becomes("double-exponent-16-digits", "-1.2345678901234568e16", "-12345678901234568.0"),
			noting(becomes("double-padded-with-zeros", "99999999999999984.0", "99999999999999980.0"), "the last digit is a zero, and not the double's exact 4")),
		citing("json:exponent-large",
			becomes("double-exponent-17", "1e17", "1.0e+17"),
			becomes("double-exponent-17-digits", "-15e16", "-1.5e+17"),
			becomes("double-rounds-up-to-exponent-17", "99999999999999999.0", "1.0e+17")),
		citing("json:plain-small",
			becomes("double-exponent-minus-4", "1e-4", "0.0001"),
			becomes("double-exponent-minus-4-digits", "-1.25e-4", "-0.000125")),
		citing("json:exponent-small",
			becomes("double-exponent-minus-5", "0.00001", "1.0e-5"),
			becomes("double-just-below-exponent-minus-4", "0.00009999999999999999", "9.999999999999999e-5"),
			stays("double-exponent-minus-7", "-2.5e-7")))
}

func roundedNumbers() []profile.Case {
	return slices.Concat(
		citing("json:integer-overflow",
			becomes("integer-above-largest", "9223372036854775808", "9.223372036854776e+18"),
			becomes("integer-below-smallest", "-9223372036854775809", "-9.223372036854776e+18"),
			becomes("integer-largest-unsigned", "18446744073709551615", "1.8446744073709552e+19"),
			becomes("integer-wraps-to-one", "18446744073709551617", "1.8446744073709552e+19"),
			becomes("integer-21-digits", "100000000000000000000", "1.0e+20"),
			becomes("integer-40-digits", strings.Repeat("1234567890", 4), "1.2345678901234568e+39")),
		citing("json:nearest-double",
			becomes("double-tie", "[9007199254740993.0,9007199254740995.0]", "[9007199254740992.0,9007199254740996.0]"),
			becomes("double-just-past-a-tie", "9007199254740993.00000000000000000001", "9007199254740994.0"),
			becomes("double-tie-above-one", halfwayAboveOne, "1.0"),
			becomes("double-just-past-a-tie-above-one", halfwayAboveOne+"1", "1.0000000000000002"),
			becomes("double-rounds-to-largest", "1.7976931348623158e308", "1.7976931348623157e+308")),
		citing("json:underflow",
			becomes("double-underflow", "[1e-400,-1e-400]", "[0.0,-0.0]"),
			becomes("double-just-underflows", "[2e-324,-2e-324]", "[0.0,-0.0]")),
		citing("json:overflow-not-written",
			refused("double-overflow", "1e400"),
			refused("double-just-overflows", "1.7976931348623159e308"),
			refused("double-overflow-in-list", "[1,-1e400]"),
			refused("double-overflow-in-object", `{"a":1e400,"b":1}`),
			refused("double-overflow-in-object-as-list", `{"0":1e400}`),
			refused("integer-beyond-a-double", "1"+strings.Repeat("0", 309))),
		citing("json:overflow-reads",
			becomes("double-overflow-replaced", `{"a":1e400,"a":1}`, `{"a":1}`),
			becomes("double-overflow-in-replaced-list", `{"a":[-1e400],"a":1}`, `{"a":1}`)))
}

// halfwayAboveOne is 1 + 2^-53, which lies halfway between 1 and the next double.
const halfwayAboveOne = "1.00000000000000011102230246251565404236316680908203125"
