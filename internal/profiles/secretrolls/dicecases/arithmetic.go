package dicecases

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/reference/dice"
)

// The ends of int64, as expressions and as outputs.
const (
	topExpression    = "(2^62-1+2^62)"
	bottomExpression = "(-2)^63"
	topOutput        = "9223372036854775807"
	bottomOutput     = "-9223372036854775808"
)

func Roundings() []dice.Rounding {
	return []dice.Rounding{
		dice.HalfAwayFromZero, dice.HalfTowardsZero, dice.HalfEven, dice.HalfOdd,
		dice.TowardsZero, dice.AwayFromZero, dice.NegativeInfinity, dice.PositiveInfinity,
	}
}

// diceRoundingCases asks each quotient under each rounding, in the order of diceRoundings.
func diceRoundingCases() []profile.Case {
	const big = 1 << 62
	quotients := []struct {
		name, expression string
		want             [8]int64
	}{
		{"half", "1/2", [8]int64{1, 0, 0, 1, 0, 1, 0, 1}},
		{"minus-half", "-1/2", [8]int64{-1, 0, 0, -1, 0, -1, -1, 0}},
		{"odd-half", "3/2", [8]int64{2, 1, 2, 1, 1, 2, 1, 2}},
		{"minus-odd-half", "-3/2", [8]int64{-2, -1, -2, -1, -1, -2, -2, -1}},
		{"half-by-negative", "10/-4", [8]int64{-3, -2, -2, -3, -2, -3, -3, -2}},
		{"half-of-negatives", "-7/-2", [8]int64{4, 3, 4, 3, 3, 4, 3, 4}},
		{"below-half", "7/5", [8]int64{1, 1, 1, 1, 1, 2, 1, 2}},
		{"above-half", "8/5", [8]int64{2, 2, 2, 2, 1, 2, 1, 2}},
		{"even-below-half", "7/3", [8]int64{2, 2, 2, 2, 2, 3, 2, 3}},
		{"even-above-half", "8/3", [8]int64{3, 3, 3, 3, 2, 3, 2, 3}},
		{"minus-below-half", "1/-3", [8]int64{0, 0, 0, 0, 0, -1, -1, 0}},
		{"minus-above-half", "-5/3", [8]int64{-2, -2, -2, -2, -1, -2, -2, -1}},
		{"exact", "6/3", [8]int64{2, 2, 2, 2, 2, 2, 2, 2}},
		{"minus-exact", "3/-3", [8]int64{-1, -1, -1, -1, -1, -1, -1, -1}},
		{"wide-half", topExpression + "/2", [8]int64{big, big - 1, big, big - 1, big - 1, big, big - 1, big}},
		{"wide-above-half", "2^62/" + topExpression, [8]int64{1, 1, 1, 1, 0, 1, 0, 1}},
		{"half-by-least", "2^62/" + bottomExpression, [8]int64{-1, 0, 0, -1, 0, -1, -1, 0}},
		{"negative-exponent", "(-2)^-1", [8]int64{-1, 0, 0, -1, 0, -1, -1, 0}},
	}
	var made []profile.Case
	for i, rounding := range Roundings() {
		var rows []rollRow
		for _, q := range quotients {
			rows = append(rows, rolls(q.name, q.expression, strconv.FormatInt(q.want[i], 10)).under(rounding))
		}
		rule := "division is exact in integers, never through doubles, and rounded as asked: here " + string(rounding)
		made = append(made, rolling(strings.ToLower(string(rounding)), rule, rows...)...)
	}
	return made
}

func diceArithmeticCases() []profile.Case {
	const top, bottom = topExpression, bottomExpression
	return slices.Concat(
		diceRoundingCases(),
		rolling("binding", "+ - bind loosest, then * / %, all from the left; then unary minus; then ^, from the right",
			rolls("product-first", "1+2*3", "7"),
			rolls("difference-from-the-left", "7-2-1+3", "7"),
			rolls("quotient-from-the-left", "12/3/2*5", "10"),
			rolls("remainder-with-product", "2*7%4*3", "6"),
			rolls("minus-power", "-2^2", "-4"),
			rolls("power-from-the-right", "2^3^2", "512"),
			rolls("exponent-then-product", "1^-2*3", "3"),
			rolls("minus-then-quotient", "-1/2", "-1").under(dice.NegativeInfinity),
			rolls("if-before-minus", "-1i[1]{5}", "-5"),
			rolls("if-before-power", "2^1i[1]{3}", "8"),
			rolls("each-quotient-is-rounded", "1/2+1/2", "2"),
			rolls("no-negative-zero", "-0;0*-1;0/-2", "0; 0; 0").under(dice.AwayFromZero),
		),
		rolling("remainder", "% takes the sign of the divisor, whatever the rounding; a divisor of 0 cannot be rolled",
			rolls("positive", "8%3", "2"),
			rolls("negative-dividend", "-7%3", "2"),
			rolls("negative-divisor", "7%-3", "-2"),
			rolls("both-negative", "-7%-3", "-1"),
			rolls("none-left", "-6%3;6%-3;0%-3", "0; 0; 0"),
			rolls("by-one", "-5%1;5%-1", "0; 0"),
			rolls("one-left", "1%-2;-1%2", "-1; 1"),
			rolls("wide", top+"%10", "7"),
			rolls("wide-divisor", "5%"+top, "5"),
			rolls("least-by-minus-one", bottom+"%-1", "0"),
			rolls("by-least", "1%"+bottom, "-"+topOutput),
			rolls("by-zero", "1%0", cannotRoll),
			rolls("quotient-by-zero", "1/0", cannotRoll),
			rolls("zero-by-zero", "0/0", cannotRoll),
		),
		rolling("int64", "numbers are exact in all of int64, and a step that leaves it cannot be rolled",
			rolls("past-32-bits", "65536*65536+1", "4294967297"),
			rolls("past-a-double", "999999999*999999999", "999999998000000001"),
			rolls("quotient-past-a-double", "3^39/3", "1350851717672992089"),
			rolls("greatest", top, topOutput),
			rolls("sum-above", "2^62+2^62", cannotRoll),
			rolls("sum-least", "-2^62+-2^62", bottomOutput),
			rolls("sum-below", bottom+"+-1", cannotRoll),
			rolls("sum-of-ends", bottom+"+"+top+"+0", "-1"),
			rolls("difference-least", "-"+top+"-1-0", bottomOutput),
			rolls("difference-below", bottom+"-1", cannotRoll),
			rolls("difference-above", "0-"+bottom, cannotRoll),
			rolls("difference-with-least", "-1-"+bottom, topOutput),
			rolls("out-and-back", "2^62+2^62-1", cannotRoll),
			rolls("product-above", "2^62*2", cannotRoll),
			rolls("product-least", "2^62*-2;-2*2^62", bottomOutput+"; "+bottomOutput),
			rolls("product-below", "(2^62+1)*-2", cannotRoll),
			rolls("product-of-negatives", "-2^62*-2", cannotRoll),
			rolls("product-wraps-to-zero", "2^32*2^32", cannotRoll),
			rolls("product-greatest", top+"/7*7", topOutput),
			rolls("least-times-minus-one", bottom+"*-1", cannotRoll),
			rolls("minus-one-times-least", "-1*"+bottom, cannotRoll),
			rolls("one-times-least", "1*"+bottom, bottomOutput),
			rolls("least-times-one-and-zero", bottom+"*1*0", "0"),
			rolls("least-over-minus-one", bottom+"/-1", cannotRoll),
			rolls("least-over-one", bottom+"/1", bottomOutput),
			rolls("least-over-three", bottom+"/3", "-3074457345618258603"),
			rolls("least-over-itself", bottom+"/"+bottom, "1"),
			rolls("greatest-over-minus-one", top+"/-1", "-"+topOutput),
			rolls("greatest-over-least", top+"/"+bottom, "-1"),
			rolls("negated-least", "-"+bottom, cannotRoll),
			rolls("abs-of-least", "abs("+bottom+")", cannotRoll),
			rolls("abs-of-least-plus-one", "abs("+bottom+"+1)", topOutput),
			rolls("max-past-a-double", "max(2^53,2^53+1);min(2^53+1,2^53)", "9007199254740993; 9007199254740992"),
		),
		rolling("power", "0^0 is 1; a negative exponent gives 1 divided by the power, and a power past int64 then counts as the largest of its sign",
			rolls("zero-to-zero", "0^0", "1"),
			rolls("small", "0^3;5^0;5^1;(-3)^2;(-3)^3", "0; 1; 5; 9; -27"),
			rolls("past-a-double", "3^39", "4052555153018976267"),
			rolls("above", "2^63", cannotRoll),
			rolls("above-by-three", "3^40", cannotRoll),
			rolls("wraps-to-zero", "2^64", cannotRoll),
			rolls("least", bottom, bottomOutput),
			rolls("least-by-eight", "(-8)^21", bottomOutput),
			rolls("below", "(-2)^65", cannotRoll),
			rolls("no-needless-square", "(2^62)^1;1000000000^2", "4611686018427387904; 1000000000000000000"),
			rolls("huge-exponent", "2^2^62", cannotRoll),
			rolls("exponent-past-32-bits", "2^2^32", cannotRoll),
			rolls("huge-exponent-of-units", "1^2^62;0^2^62;(-1)^2^62;(-1)^"+top, "1; 0; 1; -1"),
			rolls("negative-of-units", "1^-5;(-1)^-2;(-1)^-3", "1; 1; -1"),
			rolls("negative-of-zero", "0^-1", cannotRoll),
			rolls("negative-half", "2^-1", "1"),
			rolls("negative-third", "3^-1;2^-2", "0; 0"),
			rolls("negative-past-int64", "2^-64", "0"),
			rolls("negative-past-int64-up", "2^-64;3^-41", "1; 1").under(dice.PositiveInfinity),
			rolls("negative-past-int64-signs", "(-2)^-63;(-2)^-64;(-2)^-65", "-1; 1; -1").under(dice.AwayFromZero),
			rolls("negative-huge", "(-3)^-"+top, "-1").under(dice.NegativeInfinity),
		),
		rolling("function", "floor, ceil and round return their argument, and roll all of it, and no more, under their own rounding",
			rolls("floor", "floor(5/3);floor(-4/3)", "1; -2"),
			rolls("ceil", "ceil(4/3);ceil(-5/3)", "2; -1"),
			rolls("round", "round(5/2);round(-5/2);round(4/3)", "3; -3; 1").under(dice.TowardsZero),
			rolls("each-quotient", "floor(1/2+1/2)", "0"),
			rolls("under-minus", "floor(-(1/2))", "0"),
			rolls("innermost-wins", "floor(ceil(1/2)+1/2)", "1"),
			rolls("ends-at-the-bracket", "floor(1)+1/2;1/2", "2; 1"),
			rolls("reaches-a-power", "floor(2^-1)", "0"),
			rolls("reaches-arguments", "floor(abs(1/2)+max(0,1/2))", "0"),
			rolls("reaches-dice", "floor((3/2)d(3/2)!!(3/2))", "2"),
			rolls("reaches-members-and-branches", "floor({1/2}+1i[1]{1/2})", "0"),
			rolls("not-a-reference", "1/2;floor($1)", "1; 1"),
			rolls("others-keep-the-rounding", "abs(1/2);min(1/2,5);max(1/2,-5)", "0; 0; 0").under(dice.TowardsZero),
			rolls("abs", "abs(-1);abs(0);abs(3)", "1; 0; 3"),
			rolls("min", "min(3,1,2);min(-1,2);min(3,2,1)", "1; -1; 1"),
			rolls("max", "max(1,3,2);max(-1,-2);max(1,2,3)", "3; -1; 3"),
		),
	)
}

func RoundingNames() []string {
	var names []string
	for _, mode := range Roundings() {
		names = append(names, string(mode))
	}
	return names
}
