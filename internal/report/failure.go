package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/protocol"
)

const (
	maxShownInput = 600
	maxShownLine  = 500
	// Of a long stderr both ends are shown: some languages put the cause above the stack trace, and some below.
	shownAtEachEnd = 12
)

// A row is one labelled line of an account. Its text is safe to show.
type row struct {
	label string
	text  string
}

func (r row) String() string {
	if r.label == "" {
		return strings.Repeat(" ", 10) + r.text
	}
	return fmt.Sprintf("%-10s%s", r.label+":", r.text)
}

func (r row) empty() bool { return r.text == "" }

func joinRows(rows []row) string {
	lines := make([]string, len(rows))
	for i, r := range rows {
		lines[i] = r.String()
	}
	return strings.Join(lines, "\n")
}

// failureRows is the account of a failed case that every report gives.
func failureRows(result *harness.Result, c harness.Case) []row {
	f := c.Failure
	rows := slices.DeleteFunc([]row{{"tests", safetext.Line(f.Rule)}, {"for", safetext.Line(f.Comment)}}, row.empty)
	return append(append(rows, exampleRows(f)...), row{"rerun", safetext.Command(result.Rerun(c.ID)...)})
}

// exampleRows give an input, what was wrong with the reply to it, and the reference's steps.
func exampleRows(f *harness.Failure) []row {
	return slices.Concat([]row{{"input", shownInput(f.In)}},
		answerRows(f.Fault, f.Differences, f.Actual.Message), stepRows(f.Steps, maxShownStep))
}

// answerRows tell what was wrong with a reply.
func answerRows(fault *adapter.Fault, differences []harness.Difference, message string) []row {
	var rows []row
	if fault != nil {
		rows = faultRows(fault)
	}
	for _, difference := range differences {
		rows = append(rows, differenceRows(difference)...)
	}
	return append(rows, quoteRows("message", message)...)
}

func shownInput(in []byte) string {
	if len(in) <= maxShownInput {
		return safetext.Line(string(in))
	}
	return fmt.Sprintf("%s (%d bytes; --json has them all)",
		safetext.Line(safetext.Clip(string(in), maxShownInput)), len(in))
}

func faultRows(fault *adapter.Fault) []row {
	rows := slices.Concat([]row{{"fault", faultSummary(fault)}}, quoteRows("stdout", fault.Stdout),
		quoteRows("stderr", fault.Stderr))
	for _, hint := range fault.Hints() {
		rows = append(rows, row{"hint", safetext.Line(hint)})
	}
	return rows
}

func faultSummary(fault *adapter.Fault) string {
	kind := strings.ReplaceAll(string(fault.Kind), "_", " ")
	if fault.Kind == adapter.BadReply {
		kind = "protocol fault"
	}
	return safetext.Line(kind + ": " + fault.Detail)
}

// quoteRows shows outside text of any length under one label.
func quoteRows(label, text string) []row {
	lines := safetext.Lines(text)
	if skipped := len(lines) - 2*shownAtEachEnd; skipped > 1 {
		lines = slices.Replace(lines, shownAtEachEnd, shownAtEachEnd+skipped, fmt.Sprintf("… %d more lines", skipped))
	}
	var rows []row
	for _, line := range lines {
		// The bar keeps a line from reading as the harness's own, or as a command to a CI runner.
		rows, label = append(rows, row{label, "| " + safetext.Clip(line, maxShownLine)}), ""
	}
	return rows
}

func differenceRows(d harness.Difference) []row {
	var rows []row
	if d.Pointer != "" {
		rows = append(rows, row{"at", place(d)})
	}
	if d.Text == nil {
		return append(rows, row{"expected", shownValue(d.Expected)}, row{"got", shownValue(d.Actual)})
	}
	before := safetext.Reveal(d.Text.Before)
	caret := fmt.Sprintf("%s^ expected %s, got %s",
		strings.Repeat(" ", safetext.Width(before)), firstCharacter(d.Text.Expected), firstCharacter(d.Text.Actual))
	return append(rows,
		row{"expected", before + safetext.Reveal(d.Text.Expected)},
		row{"got", before + safetext.Reveal(d.Text.Actual)},
		row{"", caret})
}

func place(d harness.Difference) string {
	text := d.Pointer
	if d.Text != nil {
		if d.Text.Path != "" {
			text += ", inside it at " + safetext.Clip(d.Text.Path, maxShownLine)
		}
		text += fmt.Sprintf(", byte %d", d.Text.Offset)
	}
	return safetext.Line(text)
}

func shownValue(value string) string { return cmp.Or(safetext.Line(value), "nothing") }

func firstCharacter(text string) string {
	switch r, _ := utf8.DecodeRuneInString(text); {
	case text == "":
		return "the end"
	case r > ' ' && r <= '~':
		return fmt.Sprintf("'%c'", r)
	default:
		return fmt.Sprintf("%U", r)
	}
}

// failureSummary says in one line why a case failed.
func failureSummary(f *harness.Failure) string {
	switch {
	case f.Fault != nil:
		return faultSummary(f.Fault)
	case len(f.Differences) == 0:
		return "failed"
	case f.Differences[0].Pointer != "":
		return "differs at " + place(f.Differences[0])
	}
	return "expected " + shownValue(f.Differences[0].Expected) + ", got " + shownValue(f.Differences[0].Actual)
}

func remarkRows(remark protocol.Error) []row {
	return append(quoteRows("stdout", remark.Stdout), quoteRows("stderr", remark.Stderr)...)
}
