package cases

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/ops"
)

func diceTopics() []Topic {
	return []Topic{
		{Op: "dice.canonical", Named: diceCanonicalCases, Random: randomDiceCanonical, RandomCount: 700, Weight: 14, Shrink: shrinkDiceCanonical},
		{Op: "dice.roll", Named: diceRollCases, Random: randomDiceRoll, RandomCount: 850, Weight: 20, Shrink: shrinkDiceRoll},
	}
}

func diceCanonicalCases() []Case {
	return slices.Concat(diceTokenCases(), diceGrammarCases(), diceTextCases(), diceModifierCases(), diceInvalidCases(),
		diceSetCheckCases(), diceLimitCases(), diceCanonicalFormCases(), diceNeighbourCharacterCases(), diceSiblingCases())
}

func diceRollCases() []Case {
	return slices.Concat(diceResultCases(), diceSeedCases(), diceArithmeticCases(), diceThrowCases(), diceSetCases(),
		diceJudgingCases(), diceGroupCases(), diceListCases(), diceReferenceCases(), diceBranchCases(), diceCounterCases(),
		diceFailureOrderCases(), diceInterplayCases())
}

func randomDiceCanonical(r *rand.Rand) any {
	return ops.DiceCanonicalIn{Expression: randomExpression(r)}
}

func randomDiceRoll(r *rand.Rand) any {
	in := ops.DiceRollIn{
		Expression: randomExpression(r),
		Seed:       randomHex(r, 32),
		ClientSeed: pick(r, "", "", "player", randomHex(r, 16), string([]rune{randomCharacter(r), randomCharacter(r)})),
		Nonce:      pick(r, 0, 1, r.Int64N(1000), r.Int64N(1000), -1, int64(r.Uint64()), math.MaxInt64, math.MinInt64),
		Rounding:   string(pick(r, diceRoundings()...)),
	}
	switch r.IntN(200) {
	case 0:
		in.Seed = pick(r, in.Seed[1:], in.Seed+"\n", strings.ToUpper(in.Seed))
	case 1:
		in.ClientSeed = strings.Repeat("\u00e9", 127) + strings.Repeat("a", between(r, 1, 3))
	case 2, 3, 4, 5, 6, 7:
		in.Expression = EverydayExpression(r)
	}
	return in
}
