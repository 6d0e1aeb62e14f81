package dicecases

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/profiletest"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/reference/dice"
)

func TestEverydayExpressionsRoll(t *testing.T) {
	for i := range 1000 {
		in := rolls("", EverydayExpression(profile.Source(1, "everyday", i)), anyOutput).seeded(diceSeed, "", int64(i)).in
		if _, err := (calls.Under{}).DiceRoll(in); err != nil {
			t.Fatalf("%s: %v", in.Expression, err)
		}
	}
}

func rolled(in calls.DiceRollIn) string {
	out, _ := (calls.Under{}).DiceRoll(in)
	return out.Result
}

func TestLongExpressionsShrinkToWhatMatters(t *testing.T) {
	const noise = `4d6r1!kh3cs look[2:a,b]sd + {d8!, 2d6}kh1; 3lu[a,"b,c",d[2]]; "got $1, $2[0]"; `
	holds := func(fragment string) func(calls.DiceRollIn) bool {
		return func(in calls.DiceRollIn) bool { return strings.Contains(rolled(in), fragment) }
	}
	truncates := func(in calls.DiceRollIn) bool {
		down, towardsZero := in, in
		down.Rounding, towardsZero.Rounding = "NegativeInfinity", "TowardsZero"
		return rolled(down) != rolled(towardsZero)
	}
	for _, test := range []struct {
		expression string
		shows      func(calls.DiceRollIn) bool
		want       string
	}{
		{noise + `d20i[>0]{max(1, (2d1*4 - 45) / (3+2) + 10)}{"miss"}; repeat(@1kh1 + 2, 3)`, truncates, "-1/2"},
		{noise + "[4,5]; 2 * abs(m[4]kh1) + $1", holds(`"notation":"m[`), "0,m[1]"},
		{noise + "1 + (20d6min2g9look[x]sa) * 2", holds("greedy-groups"), "13d1g1"},
	} {
		if got := profiletest.Shrunk(shrinkDiceRoll, rolls("", test.expression, anyOutput).in, test.shows).Expression; got != test.want {
			t.Errorf("%s shrinks to %s, want %s", test.expression, got, test.want)
		}
	}
}

func TestSmallerExpressionsAreSmallerAndUTF8(t *testing.T) {
	for i := range 150 {
		expression := RandomExpression(profile.Source(1, "shrink", i))
		for _, smaller := range SmallerExpressions(dice.Table{}, expression) {
			if len(smaller) > len(expression) || smaller == expression || !utf8.ValidString(smaller) {
				t.Fatalf("%q shrinks to %q", expression, smaller)
			}
		}
	}
}
