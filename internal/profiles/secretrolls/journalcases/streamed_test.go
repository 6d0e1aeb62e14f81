package journalcases

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/reference/phpjson"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// Players get their verdict from Rules.Check, which the operation cannot use: it must take a repeated key.
func TestTheStreamingCheckAnswersTheNamedCasesAlike(t *testing.T) {
	compared := 0
	for _, c := range JournalCheck(secretrolls.Newest()).Named() {
		in := c.In.(calls.Document)
		export, err := in.Content()
		if err != nil {
			t.Fatal(c.Name, err)
		}
		report, err := secretrolls.Rules{}.Check(strings.NewReader(export))
		if _, repeats := errors.AsType[*phpjson.RepeatedKeyError](err); repeats {
			continue
		}
		compared++
		want, refusal := calls.Under{}.JournalCheck(in)
		same := func(a secretrolls.Problem, b calls.JournalProblem) bool {
			return calls.JournalProblem{Entry: a.Entry, Fault: string(a.Fault)} == b
		}
		if (err == nil) != (refusal == nil) || (err == nil && !slices.EqualFunc(report.Problems, want.Problems, same)) {
			t.Errorf("%s: got %v, %v; want %v, %v", c.Name, report, err, want, refusal)
		}
	}
	if compared < 100 {
		t.Errorf("only %d cases were compared", compared)
	}
}
