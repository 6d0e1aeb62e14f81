package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/protocol"
)

// maxShownStep leaves the bytes that are hashed whole, for all but the largest cases.
const maxShownStep = 4000

// diagnosisRows gives the cause with what it explains, and the fix.
func diagnosisRows(result *harness.Result, d harness.Diagnosis) []row {
	failures, here := 0, 0
	for _, c := range result.Cases {
		if c.Op == d.Op && c.Failure != nil {
			failures++
			if slices.Contains(c.Failure.Pitfalls, d.Pitfall) {
				here++
			}
		}
	}
	reach := fmt.Sprintf(" (explains %d of %d", here, failures)
	if later := len(d.Cases) - here; later == 1 {
		reach += ", and 1 later failure"
	} else if later > 1 {
		reach += fmt.Sprintf(", and %d later failures", later)
	}
	return causeRows(d, reach+")")
}

// causeRows never states one of several causes as the fact.
func causeRows(d harness.Diagnosis, reach string) []row {
	if len(d.Alternatives) == 0 {
		return []row{{"cause", safetext.Line(d.Cause.Cause) + reach}, {"fix", safetext.Line(d.Fix)}, moreRow(d.Pitfall)}
	}
	rows, label := []row{{"cause", "one of these, which the cases that ran cannot tell apart" + reach}}, "either"
	for _, c := range append([]harness.Cause{d.Cause}, d.Alternatives...) {
		rows, label = append(rows, row{label, safetext.Line(c.Cause)}, row{"fix", safetext.Line(c.Fix)}, moreRow(c.Pitfall)), "or"
	}
	return rows
}

func moreRow(name string) row {
	return row{"more", safetext.Command("conform", "explain", name)}
}

// diagnosedRows is the account of a failed case with its causes, for where the case stands alone.
func diagnosedRows(result *harness.Result, c harness.Case) (rows []row) {
	for _, d := range result.Diagnoses {
		if slices.Contains(c.Failure.Pitfalls, d.Pitfall) {
			rows = append(rows, causeRows(d, "")...)
		}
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

// stageNote is the shortfall of an operation, folded under the earlier stage that is broken.
func stageNote(result *harness.Result, op harness.Operation) string {
	note := operationNote(op.Counts)
	var stages []string
	unexplained := false
	for _, c := range result.Cases {
		if c.Op != op.Name || c.Failure == nil {
			continue
		}
		i := slices.IndexFunc(result.Diagnoses, func(d harness.Diagnosis) bool {
			return d.Op != op.Name && slices.Contains(c.Failure.Pitfalls, d.Pitfall)
		})
		if unexplained = unexplained || i < 0; i >= 0 && !slices.Contains(stages, result.Diagnoses[i].Op) {
			stages = append(stages, result.Diagnoses[i].Op)
		}
	}
	switch {
	case stages != nil && !unexplained:
		return note + "; follows from " + strings.Join(stages, " and ")
	case op.BuildsOn != "":
		return note + "; builds on " + op.BuildsOn + ", so mend that first"
	}
	return note
}

// examples picks the smallest failure of each diagnosis in the operation where it showed, and leaves the failures that
// have no diagnosis.
func examples(result *harness.Result) (shown []harness.Case, undiagnosed [][]harness.Case) {
	for _, group := range failuresByOperation(result) {
		for _, d := range result.Diagnoses {
			i := slices.IndexFunc(group, func(c harness.Case) bool {
				return c.Op == d.Op && slices.Equal(c.Failure.Pitfalls, []string{d.Pitfall})
			})
			if i >= 0 {
				shown = append(shown, group[i])
			}
		}
		group = slices.DeleteFunc(group, func(c harness.Case) bool { return c.Failure.Pitfalls != nil && c.Failure.Fault == nil })
		if len(group) > 0 {
			undiagnosed = append(undiagnosed, group)
		}
	}
	return shown, undiagnosed
}

// nextStep tells the author of an unfinished port what to write.
func nextStep(result *harness.Result) string {
	if result.Next == "" {
		return ""
	}
	return fmt.Sprintf("write %s; `%s` tells how", safetext.Line(result.Next), safetext.Command("conform", "explain", result.Next))
}
