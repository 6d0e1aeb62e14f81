package cases

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/go-json-experiment/json"

	"github.com/rollproof/rollproof/internal/ops"
)

func answerRoll(t *testing.T, in any) ops.Answer {
	t.Helper()
	raw, err := json.Marshal(in)
	if err != nil {
		t.Fatal(err)
	}
	return ops.Find("dice.roll").Answer(raw)
}

func TestMostRandomExpressionsRollAndTheRestFailInEveryWay(t *testing.T) {
	const inputs = 4000
	outcomes := map[string]int{}
	for i := range inputs {
		outcomes[answerRoll(t, randomDiceRoll(Source(1, "dice.roll", i))).Error]++
	}
	t.Log(outcomes)
	if rolled := outcomes[""]; rolled < inputs*2/3 {
		t.Errorf("only %d of %d inputs roll", rolled, inputs)
	}
	for _, kind := range ops.Find("dice.roll").Errors() {
		if outcomes[kind] == 0 {
			t.Errorf("no input fails as %s", kind)
		}
	}
}

func TestEverydayExpressionsRoll(t *testing.T) {
	for i := range 1000 {
		in := rolls("", EverydayExpression(Source(1, "everyday", i)), anyOutput).seeded(diceSeed, "", int64(i)).in
		if err := answered(answerRoll(t, in)); err != nil {
			t.Fatalf("%s: %v", in.Expression, err)
		}
	}
}

// shrunkRoll takes the first smaller input that still shows the fault, until there is none.
func shrunkRoll(t *testing.T, in ops.DiceRollIn, shows func(ops.DiceRollIn) bool) ops.DiceRollIn {
	t.Helper()
	raw, err := json.Marshal(in)
	if err != nil {
		t.Fatal(err)
	}
	for candidate := range shrinkDiceRoll(raw) {
		if smaller := candidate.(ops.DiceRollIn); shows(smaller) {
			return shrunkRoll(t, smaller, shows)
		}
	}
	return in
}

func TestLongExpressionsShrinkToWhatMatters(t *testing.T) {
	const noise = `4d6r1!kh3cs look[2:a,b]sd + {d8!, 2d6}kh1; 3lu[a,"b,c",d[2]]; "got $1, $2[0]"; `
	holds := func(fragment string) func(ops.DiceRollIn) bool {
		return func(in ops.DiceRollIn) bool { return strings.Contains(string(answerRoll(t, in).Out), fragment) }
	}
	truncates := func(in ops.DiceRollIn) bool {
		down, towardsZero := in, in
		down.Rounding, towardsZero.Rounding = "NegativeInfinity", "TowardsZero"
		return string(answerRoll(t, down).Out) != string(answerRoll(t, towardsZero).Out)
	}
	for _, test := range []struct {
		expression string
		shows      func(ops.DiceRollIn) bool
		want       string
	}{
		{noise + `d20i[>0]{max(1, (2d1*4 - 45) / (3+2) + 10)}{"miss"}; repeat(@1kh1 + 2, 3)`, truncates, "-1/2"},
		{noise + "[4,5]; 2 * abs(m[4]kh1) + $1", holds(`\"notation\":\"m[`), "0,m[1]"},
		{noise + "1 + (20d6min2g9look[x]sa) * 2", holds("greedy-groups"), "13d1g1"},
	} {
		if got := shrunkRoll(t, rolls("", test.expression, anyOutput).in, test.shows).Expression; got != test.want {
			t.Errorf("%s shrinks to %s, want %s", test.expression, got, test.want)
		}
	}
}

func TestSmallerExpressionsAreSmallerAndUTF8(t *testing.T) {
	for i := range 150 {
		expression := randomExpression(Source(1, "shrink", i))
		for _, smaller := range smallerExpressions(expression) {
			if len(smaller) > len(expression) || smaller == expression || !utf8.ValidString(smaller) {
				t.Fatalf("%q shrinks to %q", expression, smaller)
			}
		}
	}
}
