package tablecases

import (
	"math"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/reference/dice"
)

func namedDiceCases() []profile.Case {
	longName := strings.Repeat("a", 32)
	extremes := valued("x", math.MaxInt64, 1, -1, math.MinInt64)
	return slices.Concat(
		citing("table:named-draw",
			rolls("draw-first-face", "d{fate}", "-1").drawing(3, 0),
			rolls("draw-last-face", "d{fate}", "1").drawing(3, 2),
			rolls("draw-ids-like-labels", "d{x}", "2").with(labelledByID(valued("x", 1, 2))).drawing(2, 1),
			rolls("draw-repeated-values", "3d{x}", "5").with(valued("x", 1, 1, 1, 2)).drawing(4, 3, 1, 3),
			rolls("draw-takes-one-word", "d{five},d2", "5; 2").drawing(2, 0, 1, 0),
		),
		citing("table:face-order",
			rolls("draw-order-of-the-table", "d{x}", "7").with(withIDs(valued("x", 7, 3, 5), "2", "0", "1")).drawing(3, 0).
				noting("neither the ids nor the values are in order"),
			rolls("order-of-letters", "d{x}", "2").with(withIDs(valued("x", 2, 1), "b", "a")).drawing(2, 0),
			rolls("order-of-numbers", "d{x}", "1").with(withIDs(valued("x", 2, 1), "1", "0")).drawing(2, 1).
				noting("JavaScript lists the keys of an object that look like indexes in rising order"),
		),
		citing("table:named-lookup",
			rolls("lookup-second-die", "d{b}", "2").with(valued("a", 1, 1), valued("b", 2, 2)),
			rolls("lookup-trimmed-and-lowered", "D{ A-b_1 }", "1").with(valued("a-b_1", 1, 1)),
			rolls("lookup-whole-name", "d{ab}", "2").with(valued("a", 1, 1), valued("ab", 2, 2), valued("abc", 3, 3)),
			rolls("lookup-longest-name", "d{"+longName+"}", "1").with(valued(longName, 1, 1)),
			rolls("lookup-name-of-a-builtin", "d{f},d{constructor}", "7; 8").
				with(valued("f", 7, 7), valued("constructor", 8, 8)),
		),
		citing("table:named-face",
			rolls("face-is-the-id", "d{five}", "5").drawing(2, 1).holding(`"face":"v1"`),
			rolls("face-of-digits", "d{x}", "5").with(withIDs(valued("x", 5, 5), "0", "1")).drawing(2, 0).
				holding(`"face":"0"`),
			rolls("face-of-look-alike-ids", "2d{x}", "3").with(withIDs(valued("x", 1, 2), "1e1", "10")).drawing(2, 1, 0).
				holding(`"face":"1e1"`, `"face":"10"`),
			rolls("face-of-other-dice", "d{five},d1", "5; 1").holding(`"face":null`),
		),
		citing("table:named-value",
			rolls("value-and-rolls", "d{five}", "5").holding(`{"value":5,`, `"rolls":[5]`),
			rolls("value-past-53-bits", "d{x}", "9007199254740993").with(valued("x", 1<<53+1, 1<<53+1)),
			rolls("value-greatest", "d{x}", "9223372036854775807").with(extremes).drawing(4, 0),
			rolls("value-least", "d{x}", "-9223372036854775808").with(extremes).drawing(4, 3),
		),
		citing("table:value-zero",
			rolls("value-zero", "d{x}", "0").with(valued("x", 0, 0)).holding(`"numeric":true`),
			rolls("value-zero-as-operand", "d{x}+1", "1").with(valued("x", 0, 0)),
		),
		citing("table:named-sum",
			rolls("sum-of-three", "3d{five}", "15").holding(`"total":15`, `"notation":"3d{five}"`),
			rolls("sum-as-operand", "-d{five}*2", "-10"),
			rolls("sum-as-count", "(d{five})d1", "5"),
			rolls("sum-as-subject", "d{five}i[5]{1}", "1"),
			rolls("sum-as-reference", "2d{five},$1+$1[1]", "10; 15"),
		),
		citing("table:named-overflow",
			rolls("overflow-above", "2d{x}", cannotRoll).with(extremes).drawing(4, 0, 1),
			rolls("overflow-below", "2d{x}", cannotRoll).with(extremes).drawing(4, 3, 2),
			rolls("overflow-on-the-way", "3d{x}", cannotRoll).with(extremes).drawing(4, 0, 1, 2),
			rolls("overflow-avoided-by-order", "3d{x}", "9223372036854775807").with(extremes).drawing(4, 0, 2, 1),
		),
		citing("table:named-count", slices.Concat(
			bothSides("named-count-written", dice.Limits{Dice: 2}, 2, counting("%dd{five}")),
			bothSides("named-count-computed", dice.Limits{Dice: 2}, 2, counting("(%d+0)d{five}")),
			[]row{
				rolls("named-count-notation", "(1+1)d{five}", "10").holding(`"notation":"2d{five}"`, `"parts":{"count":`),
				rolls("named-count-zero", "(1-1)d{five}", cannotRoll),
				rolls("named-count-before-overflow", "(101+0)d{x}", overLimit).with(valued("x", 1<<62, 1<<62)),
			},
		)...),
		citing("table:sides-named",
			rolls("named-under-one-side", "d{five}", "5").under(dice.Limits{Sides: 1}),
			rolls("named-computed-under-one-side", "(1+0)d{five}", "5").under(dice.Limits{Sides: 1}),
			rolls("named-values-far-apart", "d{x}", anyOutput).with(valued("x", 0, 5000)),
			rolls("named-of-1001-faces", "d{x}", "0").with(valued("x", make([]int64, 1001)...)),
		),
		citing("table:named-previous",
			rolls("previous-is-named", "2d{five}+@", "20"),
			rolls("previous-highest-not-drawn", "d{fate}+@cscf", "0").drawing(3, 1).holding(`"critical":null,"look":null,`+
				`"rolls":[0]}],"groups":[],"parts":[],"notices":[]}}}]`),
			rolls("previous-highest-in-the-middle", "d{x}+@cs", "18").with(valued("x", 4, 9, 2, 5)).drawing(4, 1).
				holding("critical-success"),
			rolls("previous-lowest-in-the-middle", "d{x}+@cf", "4").with(valued("x", 4, 9, 2, 5)).drawing(4, 2).
				holding("critical-failure"),
			rolls("previous-highest-below-zero", "d{x}+@cs", "-4").with(valued("x", -2, -3)).drawing(2, 0).
				holding("critical-success"),
		),
		citing("table:copy-face",
			rolls("copy-previous-keeps-face", "d{five}+@", "10").drawing(2, 0).holding(copyOf("@", 5, `"v0"`)),
			rolls("copy-instruction-keeps-face", "d{five},@1", "5; 5").drawing(2, 0).holding(copyOf("@1", 5, `"v0"`)),
			rolls("copy-merge-keeps-face", "d{five},m[1]", "5; 5").drawing(2, 0).holding(copyOf("m[1]", 5, `"v0"`)),
		),
		citing("table:copy-modifiers",
			rolls("copy-ceiling", "d{five},@1max3", "5; 3").drawing(2, 1).holding(copyOf("@1max3", 3, `"v1"`)),
			rolls("copy-transform-to-another-face", "d{fate},@1t[-1:1]", "-1; 1").drawing(3, 0).
				holding(copyOf("@1t[-1:1]", 1, `"v0"`)),
			rolls("copy-keep-by-value", "2d{x},@1kh1", "11; 9").with(valued("x", 9, 2)).drawing(2, 1, 0),
			rolls("copy-occurrences-by-value", "2d{five},@1o", "10; 1").drawing(2, 0, 1),
		),
		citing("table:group-face",
			rolls("copy-group-has-no-face", "{d{five}}", "5").holding(copyOf("{1d{five}}", 5, "null")),
			rolls("group-of-a-named-copy", "d{five},{@1}", "5; 5").holding(copyOf("{@1}", 5, "null")),
		),
	)
}

// copyOf is the start of a numeric set of one die.
func copyOf(notation string, value int, face string) string {
	start := counting(`"value":%[1]d,"numeric":true,"dice":[{"value":%[1]d,"face":`)
	return `"notation":"` + notation + `",` + start(value) + face
}

func refusedDiceCases() []profile.Case {
	type place struct{ name, pattern string } // X stands where a number is needed
	places := []place{
		{"left", "X+1"}, {"right", "1*X"}, {"base", "X^1"}, {"exponent", "1^X"}, {"negated", "-X"},
		{"argument", "abs(X)"}, {"later-argument", "max(1,X)"}, {"explosion-limit", "d6!(X)"}, {"member", "{X}"},
		{"if-subject", "Xi[0]{1}"}, {"switch-subject", "XS[0]{1}"},
	}
	counts := []place{{"count", "(X)d6"}, {"list-count", "(X)L[a]"}, {"sides", "d(X)"}, {"times", "repeat(1,X)"}}
	refused := func(prefix, around string, places ...place) (rows []row) {
		for _, p := range places {
			expression := strings.Replace(around, "X", strings.Replace(p.pattern, "X", "d{same}", 1), 1)
			rows = append(rows, rolls(prefix+p.name, expression, cannotRoll))
		}
		return rows
	}
	return slices.Concat(
		citing("table:unknown-die",
			rolls("unknown-at-empty-table", "d{x}", cannotRoll),
			rolls("unknown-beside-others", "d{x}", cannotRoll).with(valued("xy", 1, 1)),
			rolls("unknown-after-a-known-one", "d{five},d{x}", cannotRoll),
			rolls("unknown-untaken", "0i[1]{d{x}}", cannotRoll).with(valued("y", 1, 1)),
			rolls("unknown-name-of-a-builtin", "0i[1]{d{constructor}}", cannotRoll).with(valued("y", 1, 1)),
		),
		citing("table:symbolic-operand", append(refused("symbolic-", "X", places...),
			rolls("symbolic-parenthesised-operand", "(d{same})+1", cannotRoll),
			rolls("symbolic-computed-operand", "(1+0)d{same}+1", cannotRoll),
		)...),
		citing("table:symbolic-count", refused("symbolic-", "X", counts...)...),
		citing("table:symbolic-untaken", refused("symbolic-untaken-", "0i[1]{X}", slices.Concat(places, counts)...)...),
		citing("table:symbolic-branch",
			rolls("symbolic-as-branch", "1i[1]{d{same}}", `["X"]`),
			rolls("symbolic-as-branch-of-operand", "0i[1]{d{same}}+1", "1"),
			rolls("symbolic-as-default-of-member", "{1S^[1]{2}{d{same}}}", "2"),
		),
		citing("table:named-order",
			rolls("order-syntax-first", "d{x}+", isInvalid),
			rolls("order-modifier-first", "d{five}k1", isInvalid),
			rolls("order-limit-before-unknown", "101d{x}", overLimit),
			rolls("order-limit-before-symbolic", "101d{same}+1", overLimit),
			rolls("order-unknown-before-counter", "(101+0)d6,d{x}", cannotRoll),
			rolls("order-symbolic-before-counter", "(101+0)d6,-d{same}", cannotRoll),
		),
	)
}
