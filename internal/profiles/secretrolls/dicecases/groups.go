package dicecases

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
)

// diceGroupCases covers the modifier g.
func diceGroupCases() []profile.Case {
	grouped := func(name, expression, groups, notices string) rollRow {
		count := strconv.Itoa(strings.Count(groups, "[") - 1)
		return rolls(name, expression, count).holding(`"groups":`+groups+`,"parts"`, `"notices":`+notices+"}}]")
	}
	exact := func(name, expression, groups string) rollRow { return grouped(name, expression, groups, "[]") }
	greedy := func(name, expression, groups string) rollRow {
		return grouped(name, expression, groups, `["greedy-groups"]`)
	}
	const twelve = "[9,9,1,6,9,7,9,4,9,7,2,5" // greedy finds one group less
	const bestOfTwelve = "[[9,5,1],[9,4,2],[9,6],[9,7],[9,7]]"
	return slices.Concat(
		rolling("exact-groups", "up to 12 dice that count, g takes the most minimal groups: first without the highest die, then by largest mask if strictly better",
			exact("just-reached", "[2,3]g5", "[[3,2]]"),
			exact("just-missed", "[2,3]g6", "[]"),
			exact("single-dice", "[8,10]g5", "[[10],[8]]"),
			exact("leaves-the-highest-out", "[6,5,4]g9", "[[5,4]]"),
			exact("leaves-the-highest-out-of-two", "[9,8,8,8,8]g10", "[[8,8],[8,8]]"),
			exact("largest-mask", "[6,3,2,1]g7", "[[6,1]]"),
			exact("largest-mask-not-fewest-dice", "[4,4,2,2,1,1]g7", "[[4,2,1],[4,2,1]]"),
			exact("in-order", "[1,2,3,3,4,5]g6", "[[5,1],[4,2],[3,3]]"),
			exact("better-than-greedy", "[5,8,9,3,3,3]g15", "[[9,3,3],[8,5,3]]"),
			exact("minimal", "[5,0,-1,5]g10", "[[5,5]]"),
			exact("only-dice-that-count", "[1,1,5]dh1g2", "[[1,1]]"),
			exact("by-value", "[1,1]min3g6", "[[3,3]]"),
			exact("no-dice", "[1]f[2]g1", "[]"),
			exact("twelve", twelve+"]g15", bestOfTwelve),
			exact("twelve-that-count", twelve+",0]dl1g15", bestOfTwelve),
			exact("sum-above-int64", "{2^62,2^62,2^62}g5", "[[4611686018427387904],[4611686018427387904],[4611686018427387904]]"),
			exact("sum-below-int64", "{"+bottomExpression+",-1}g5", "[]"),
		),
		rolling("greedy-groups", "with more than 12 dice, a group starts with the highest left and adds the last die that completes it, or else the first",
			greedy("thirteen", twelve+",0]g15", "[[9,6],[9,7],[9,7],[9,9]]"),
			greedy("last-that-completes", "[9,8,7,3,2,1,1,1,1,1,1,1,1]g10", "[[9,1],[8,2],[7,3]]"),
			greedy("else-the-first", "[-5,-1,0,2,2,3,3,3,4,4,4,10,12]g10", "[[12],[10],[4,4,2],[4,3,3]]"),
			greedy("just-reached", "13d1g13", "[[1,1,1,1,1,1,1,1,1,1,1,1,1]]"),
			greedy("just-missed", "13d1g14", "[]"),
			greedy("last-die-alone", "13d1g1", "["+strings.Repeat("[1],", 12)+"[1]]"),
			greedy("exploded-dice-count", "d1!(12)g7", "[[1,1,1,1,1,1,1]]"),
			greedy("sum-below-int64", "{"+strings.Repeat("-1,", 12)+bottomExpression+"}g5", "[]"),
			greedy("sum-far-below-int64", "{3,"+strings.Repeat("-2^62,", 11)+"-2^62}g5", "[]"),
		),
	)
}
