package verify_test

import (
	"strings"
	"testing"

	"github.com/rollproof/rollproof/internal/verify"
)

func TestTheExampleOfEachCalculatorRollsAndExplainsItself(t *testing.T) {
	for _, c := range verify.Calculators(schemes) {
		values, words := verify.Values{}, strings.Fields(c.Example)
		if c.Argument != nil {
			values[c.Argument.Name], words = words[:1], words[1:]
		}
		for ; len(words) > 0; words = words[2:] {
			values[strings.TrimPrefix(words[0], "--")] = words[1:2]
		}
		outcomes := 0
		for outcome, err := range c.Run(values, true) {
			if outcomes++; err != nil || outcome.Text == "" || !outcome.Result.IsValid() || len(outcome.Steps) == 0 {
				t.Errorf("%s: %+v, %v", c.Name, outcome, err)
			}
		}
		if outcomes != 1 {
			t.Errorf("%s: %d outcomes", c.Name, outcomes)
		}
	}
}
