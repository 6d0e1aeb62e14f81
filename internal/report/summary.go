package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/harness"
)

// title names the adapter. It is outside text.
func title(result *harness.Result) string { return adapterTitle(result.Adapter) }

func adapterTitle(a harness.Adapter) string {
	return cmp.Or(strings.TrimSpace(a.Name+" "+a.Version), strings.Join(a.Command, " "))
}

func score(counts harness.Counts) string {
	return fmt.Sprintf("%d of %d", counts.Passed+counts.UnexpectedPass, counts.Total)
}

// shortfall says what became of the cases that did not simply pass.
func shortfall(counts harness.Counts) string {
	var parts []string
	for _, part := range []struct {
		count int
		words string
	}{
		{counts.Failed, "failed"},
		{counts.GivenUp, "given up"},
		{counts.NotImplemented, "not implemented"},
		{counts.NotRun, "not run"},
		{counts.KnownFailure, "known to fail"},
		{counts.UnexpectedPass, "listed as known to fail but passing"},
	} {
		if part.count > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", part.count, part.words))
		}
	}
	return strings.Join(parts, ", ")
}

// operationNote is the shortfall of one operation.
func operationNote(counts harness.Counts) string {
	switch {
	case counts.NotImplemented == counts.Total:
		return "not implemented"
	case counts.GivenUp > 0:
		return fmt.Sprintf("%s (gave up after %d crashes or hangs)", shortfall(counts), adapter.MaxLosses)
	}
	return shortfall(counts)
}

func verdictWord(verdict harness.Verdict) string {
	if verdict == harness.Unjudged {
		return "NOT JUDGED"
	}
	return strings.ToUpper(string(verdict))
}

func totals(counts harness.Counts) string {
	return strings.TrimSuffix(score(counts)+" cases passed; "+shortfall(counts), "; ")
}

const leftOutReason = "left out: the adapter offers none of its operations"

// casesWith lists the cases that have a status, in porting order.
func casesWith(result *harness.Result, status harness.Status) []harness.Case {
	var cases []harness.Case
	for _, c := range result.Cases {
		if c.Status == status {
			cases = append(cases, c)
		}
	}
	return cases
}
