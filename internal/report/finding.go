package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/protocol"
)

const (
	// maxShownStep leaves the bytes that are hashed whole, for all but the largest cases.
	maxShownStep = 4000

	// With more findings than roomyFindings, each example is cut to briefRows, so that all fit a screen or two.
	roomyFindings = 3
	briefRows     = 7
	fullFindings  = 8 // the later ones get their rule alone
	namedFindings = 20
)

// findingTitle names the rule, and says how much the finding accounts for.
func findingTitle(f harness.Finding) string {
	if f.Rule == "" {
		return safetext.Line(fmt.Sprintf("in %s: %s failed", f.Op, amount(len(f.Cases), "case")))
	}
	if f.RuleFailed == 0 {
		return safetext.Line(fmt.Sprintf("%s, in %s: %s failed", f.Rule, f.Op, amount(len(f.Cases), "case")))
	}
	title := fmt.Sprintf("%s, in %s: %d of its %s failed", f.Rule, f.Op, f.RuleFailed, amount(f.RuleCases, "case"))
	if others := len(f.Cases) - f.RuleFailed; others > 0 {
		title += fmt.Sprintf(", and %d more with them", others)
	}
	return safetext.Line(title)
}

func amount(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// findingRows gives the rule, the cause if it is known, the smallest example, and the command that reruns it.
func findingRows(result *harness.Result, f harness.Finding) []row {
	rows := ruleRows(f)
	if i := slices.IndexFunc(result.Cases, func(c harness.Case) bool { return c.ID == f.Example }); i >= 0 &&
		result.Cases[i].Failure != nil {
		failure := result.Cases[i].Failure
		name := strings.TrimSuffix(f.Example+": "+failure.Comment, ": ")
		example := slices.Concat([]row{{"case", safetext.Line(name)}}, exampleRows(failure))
		if len(result.Findings) > roomyFindings && failure.Fault == nil {
			example = example[:min(len(example), briefRows)]
		}
		rows = append(rows, example...)
	}
	if f.OtherRules != nil {
		rows = append(rows, row{"with it", safetext.Line(someRules(f.OtherRules))})
	}
	return append(rows, row{"rerun", safetext.Command(f.Rerun...)})
}

// ruleRows never states one of several causes as the fact.
func ruleRows(f harness.Finding) (rows []row) {
	if f.Text != "" {
		rows = append(rows, row{"rule", safetext.Line(f.Text)})
	}
	cause := func(label string, c harness.Cause) []row {
		if f.Partly {
			c.Cause = "in some cases, " + c.Cause
		}
		return []row{{label, safetext.Line(c.Cause + " (" + c.Pitfall + ")")}, {"fix", safetext.Line(c.Fix)}}
	}
	switch {
	case f.Pitfall == "":
		return rows
	case len(f.Alternatives) == 0:
		return append(rows, cause("cause", f.Cause)...)
	}
	rows = append(rows, row{"cause", "one of these, which the cases that ran cannot tell apart"})
	rows = append(rows, cause("either", f.Cause)...)
	for _, other := range f.Alternatives {
		rows = append(rows, cause("or", other)...)
	}
	return rows
}

// findingOf gives the number of the finding that explains each case, from 1.
func findingOf(result *harness.Result) map[string]int {
	numbers := map[string]int{}
	for i, f := range result.Findings {
		for _, id := range f.Cases {
			numbers[id] = i + 1
		}
	}
	return numbers
}

// diagnosedRows is the account of a failed case with its finding, for where the case stands alone.
func diagnosedRows(result *harness.Result, numbers map[string]int, c harness.Case) (rows []row) {
	if number := numbers[c.ID]; number > 0 {
		f := result.Findings[number-1]
		rows = slices.Concat([]row{{"finding", findingTitle(f)}}, ruleRows(f), versionRows(result.Specs))
	}
	if lacks := c.Failure.NotBegun; len(lacks) > 0 {
		rows = append(rows, row{"needs", safetext.Line(strings.Join(lacks, ", ")) + " (not begun)"})
	}
	return append(rows, failureRows(result, c)...)
}

// stepRows shows the reference's intermediate values, each cut at limit bytes.
func stepRows(steps []protocol.Step, limit int) (rows []row) {
	label := "steps"
	for _, step := range steps {
		value := safetext.Reveal(safetext.Clip(step.Value, limit))
		if len(step.Value) > limit {
			value += fmt.Sprintf(" (%d bytes; `conform explain` with the id shows them all)", len(step.Value))
		}
		rows, label = append(rows, row{label, safetext.Line(step.Label) + ": " + value}), ""
	}
	return rows
}

// stageNote is the shortfall of an operation, with the findings that explain it.
func stageNote(result *harness.Result, numbers map[string]int, op harness.Operation) string {
	var findings []int
	unbegun := 0
	for _, c := range result.Cases {
		if c.Op != op.Name || c.Failure == nil {
			continue
		}
		if len(c.Failure.NotBegun) > 0 {
			unbegun++
		} else if number := numbers[c.ID]; number > 0 && !slices.Contains(findings, number) {
			findings = append(findings, number)
		}
	}
	slices.Sort(findings)
	var reasons []string
	if len(findings) > 0 {
		reasons = append(reasons, findingList(findings))
	}
	if unbegun > 0 {
		reasons = append(reasons, fmt.Sprintf("%d need features that are not begun", unbegun))
	}
	return strings.TrimSuffix(operationNote(op.Counts)+": "+strings.Join(reasons, "; "), ": ")
}

// findingList writes "finding 2" or "findings 1, 3".
func findingList(numbers []int) string {
	if len(numbers) == 1 {
		return "finding " + strconv.Itoa(numbers[0])
	}
	texts := make([]string, len(numbers))
	for i, number := range numbers {
		texts[i] = strconv.Itoa(number)
	}
	return "findings " + safetext.Clip(strings.Join(texts, ", "), 60)
}
