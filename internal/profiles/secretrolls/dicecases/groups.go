package dicecases

import (
	"strconv"
	"strings"
)

// groupExamples covers the modifier g.
func groupExamples() []examples {
	return []examples{
		citing("dice:best-groups",
			rolls("best-groups-nine", "[4,4,3,3,2,2]g9", "2").holding(`"groups":[[4,3,2],[4,3,2]]`),
			bestGroups("exact-groups-better-than-greedy", "[5,8,9,3,3,3]g15", "[[9,3,3],[8,5,3]]"),
		),
		citing("dice:minimal-groups",
			rolls("minimal-groups-needless-die", "[5,1]g5", "1").holding(`"groups":[[5]]`),
			bestGroups("exact-groups-minimal", "[5,0,-1,5]g10", "[[5,5]]"),
		),
		citing("dice:best-groups-without-highest",
			bestGroups("exact-groups-leaves-the-highest-out", "[6,5,4]g9", "[[5,4]]"),
			bestGroups("exact-groups-leaves-the-highest-out-of-two", "[9,8,8,8,8]g10", "[[8,8],[8,8]]"),
		),
		citing("dice:best-groups-mask-order",
			rolls("best-groups-mask-order-pair", "[3,2,1]g4", "1").holding(`"groups":[[3,1]]`),
			bestGroups("exact-groups-largest-mask", "[6,3,2,1]g7", "[[6,1]]"),
			bestGroups("exact-groups-largest-mask-not-fewest-dice", "[4,4,2,2,1,1]g7", "[[4,2,1],[4,2,1]]"),
			bestGroups("exact-groups-in-order", "[1,2,3,3,4,5]g6", "[[5,1],[4,2],[3,3]]"),
		),
		citing("dice:greedy-threshold",
			rolls("greedy-threshold-twelve-ones", "12d1g13", "0").holding(`"notices":[]`),
			bestGroups("exact-groups-twelve", twelveValues+"]g15", bestOfTwelve),
			bestGroups("exact-groups-twelve-that-count", twelveValues+",0]dl1g15", bestOfTwelve),
			greedyGroups("greedy-groups-exploded-dice-count", "d1!(12)g7", "[[1,1,1,1,1,1,1]]"),
		),
		citing("dice:greedy-notice",
			greedyGroups("greedy-groups-last-die-alone", "13d1g1", "["+strings.Repeat("[1],", 12)+"[1]]"),
			greedyGroups("greedy-groups-just-missed", "13d1g14", "[]"),
		),
		citing("dice:greedy-groups",
			greedyGroups("greedy-groups-just-reached", "13d1g13", "[[1,1,1,1,1,1,1,1,1,1,1,1,1]]"),
			rolls("greedy-threshold-thirteen-ones", "13d1g7", "1").holding(`"notices":["greedy-groups"]`),
		),
		citing("dice:greedy-choice",
			greedyGroups("greedy-groups-thirteen", twelveValues+",0]g15", "[[9,6],[9,7],[9,7],[9,9]]"),
			greedyGroups("greedy-groups-last-that-completes", "[9,8,7,3,2,1,1,1,1,1,1,1,1]g10", "[[9,1],[8,2],[7,3]]"),
			greedyGroups("greedy-groups-else-the-first", "[-5,-1,0,2,2,3,3,3,4,4,4,10,12]g10", "[[12],[10],[4,4,2],[4,3,3]]"),
		),
		citing("dice:group-sums-exact",
			rolls("group-sums-exact-greedy-above-int64", "{"+strings.Repeat("0,", 11)+"1,"+topExpression+"}g2", "1").holding(`"groups":[[`+topOutput+`]]`),
			rolls("group-sums-exact-wraps-to-a-group", "{-2^62,-2^62,-2^62}g1", "0").
				noting("the three values wrap around to 2^62"),
			bestGroups("exact-groups-sum-above-int64", "{2^62,2^62,2^62}g5", "[[4611686018427387904],[4611686018427387904],[4611686018427387904]]"),
			bestGroups("exact-groups-sum-below-int64", "{"+bottomExpression+",-1}g5", "[]").
				noting("the two values wrap around to 2^63-1, which would reach the sum"),
			greedyGroups("greedy-groups-sum-below-int64", "{"+strings.Repeat("-1,", 12)+bottomExpression+"}g5", "[]"),
			greedyGroups("greedy-groups-sum-far-below-int64", "{3,"+strings.Repeat("-2^62,", 11)+"-2^62}g5", "[]"),
		),
	}
}

const (
	twelveValues = "[9,9,1,6,9,7,9,4,9,7,2,5" // not yet closed; greedy finds one group less
	bestOfTwelve = "[[9,5,1],[9,4,2],[9,6],[9,7],[9,7]]"
)

func bestGroups(name, expression, groups string) row {
	return grouped(name, expression, groups, "[]")
}

func greedyGroups(name, expression, groups string) row {
	return grouped(name, expression, groups, `["greedy-groups"]`)
}

func grouped(name, expression, groups, notices string) row {
	count := strconv.Itoa(strings.Count(groups, "[") - 1)
	return rolls(name, expression, count).holding(`"groups":`+groups+`,"parts"`, `"notices":`+notices+"}}]")
}
