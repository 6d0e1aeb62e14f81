package report

import (
	"bufio"
	"fmt"
	"io"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/protocol"
)

// A Terminal writes for people.
type Terminal struct {
	Colour      bool
	AllFailures bool
}

const fewIDs = 10

// Select Graphic Rendition codes.
const (
	bold   = "1"
	faint  = "2"
	red    = "31"
	green  = "32"
	yellow = "33"
)

func (t Terminal) paint(code, text string) string {
	if !t.Colour || text == "" {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

// Write shows a run: its results on out, and its warnings and problems on diagnostics, ahead of the verdict.
func (t Terminal) Write(out, diagnostics io.Writer, result *harness.Result) error {
	w := bufio.NewWriter(out)
	judged := result.Verdict != harness.Unjudged && len(result.Operations) > 0
	if judged {
		t.operations(w, result)
		t.findings(w, result)
		t.failures(w, result)
		t.unexpectedPasses(w, result)
		fmt.Fprintln(w)
	}
	_ = w.Flush() // the last Flush gives its error
	t.asides(diagnostics, result.Stderr, result.Warnings, result.Problems)
	if result.Verdict != harness.Unjudged {
		fmt.Fprintf(w, "%s: %s\n", t.verdict(result.Verdict),
			totals(result.Counts)+scope(result.Filters)+versions(result.Specs))
	}
	if next := nextStep(result); next != "" && result.Verdict != harness.Unjudged {
		fmt.Fprintln(w, t.paint(bold, "next:"), next)
	}
	return w.Flush()
}

func (t Terminal) asides(w io.Writer, stderr string, warnings, problems []protocol.Error) {
	if stderr != "" {
		fmt.Fprintln(w, "the adapter's stderr:")
		for _, r := range quoteRows("", stderr) {
			fmt.Fprintln(w, "  "+r.text)
		}
	}
	for _, warning := range warnings {
		t.remark(w, t.paint(yellow, "warning:"), warning)
	}
	for _, problem := range problems {
		t.Error(w, problem)
	}
}

func (t Terminal) verdict(verdict harness.Verdict) string {
	colour := red
	if verdict == harness.Pass {
		colour = green
	}
	return t.paint(bold+";"+colour, verdictWord(verdict))
}

// Error shows a problem.
func (t Terminal) Error(w io.Writer, problem protocol.Error) {
	t.remark(w, t.paint(red, "error:"), problem)
}

func (t Terminal) remark(w io.Writer, label string, remark protocol.Error) {
	for _, line := range safetext.Lines(remark.Message) {
		fmt.Fprintln(w, label, line)
		label = " "
	}
	t.rows(w, remarkRows(remark))
	if remark.Hint != "" {
		fmt.Fprintln(w, "hint:", safetext.Line(remark.Hint))
	}
}

func (t Terminal) rows(w io.Writer, rows []row) {
	for _, r := range rows {
		switch r.label {
		case "expected":
			r.text = t.paint(green, r.text)
		case "got", "fault":
			r.text = t.paint(red, r.text)
		case "rule", "cause", "either", "or", "fix":
			r.text = t.paint(bold, r.text)
		case "rerun":
			r.text = t.paint(faint, r.text)
		}
		fmt.Fprintln(w, "  "+r.String())
	}
}

func (t Terminal) operations(w io.Writer, result *harness.Result) {
	fmt.Fprintf(w, "%s\n\n", t.paint(bold, "adapter: "+safetext.Line(title(result))))
	nameWidth, scoreWidth, numbers := 0, 0, findingOf(result)
	for _, op := range result.Operations {
		nameWidth, scoreWidth = max(nameWidth, len(op.Name)), max(scoreWidth, len(score(op.Counts)))
	}
	for _, op := range result.Operations {
		colour := red
		if op.Counts.Passed == op.Counts.Total {
			colour = green
		} else if op.Counts.Failed+op.Counts.UnexpectedPass == 0 {
			colour = yellow
		}
		fmt.Fprintf(w, "%-*s  %s", nameWidth, safetext.Line(op.Name),
			t.paint(colour, fmt.Sprintf("%*s", scoreWidth, score(op.Counts))))
		if note := stageNote(result, numbers, op); note != "" {
			fmt.Fprint(w, "  ", safetext.Line(note))
		}
		fmt.Fprintln(w)
	}
	for _, profile := range result.LeftOut {
		fmt.Fprintln(w, t.paint(faint, "profile "+safetext.Line(profile)+" is "+leftOutReason))
	}
}

func (t Terminal) findings(w io.Writer, result *harness.Result) {
	if rows := versionRows(result.Specs); rows != nil && len(result.Findings) > 0 {
		fmt.Fprintln(w)
		t.rows(w, rows)
	}
	for i, f := range result.Findings {
		if i == namedFindings && !t.AllFailures {
			fmt.Fprintf(w, "and %d more; --all-failures shows them all\n", len(result.Findings)-i)
			break
		}
		if i <= fullFindings || t.AllFailures {
			fmt.Fprintln(w)
		}
		fmt.Fprintln(w, t.paint(red, fmt.Sprintf("finding %d:", i+1)), t.paint(bold, findingTitle(f)))
		if i < fullFindings || t.AllFailures {
			t.rows(w, findingRows(result, f))
		} else if rows := ruleRows(f); len(rows) > 0 {
			t.rows(w, rows[:min(len(rows), 2)]) // the rule, and the cause
		}
	}
	if features := notBegun(result); features != "" {
		fmt.Fprintf(w, "\n%s %s\n", t.paint(yellow, "not begun:"), features)
	}
}

func (t Terminal) failures(w io.Writer, result *harness.Result) {
	for _, c := range casesWith(result, harness.Failed) {
		if !t.AllFailures && c.ID != result.KeepsState { // that one has no finding to show it
			continue
		}
		fmt.Fprintf(w, "\n%s %s\n", t.paint(red, "failed"), t.paint(bold, safetext.Line(c.ID)))
		t.rows(w, failureRows(result, c))
	}
}

func (t Terminal) unexpectedPasses(w io.Writer, result *harness.Result) {
	cases := casesWith(result, harness.UnexpectedPass)
	if len(cases) > 0 {
		fmt.Fprintf(w, "\n%s\n", t.paint(red,
			"these pass now; take them out of the known failures, as --write-known-failures does:"))
	}
	for i, c := range cases {
		if i == fewIDs && !t.AllFailures {
			fmt.Fprintf(w, "  and %d more; --all-failures shows them all\n", len(cases)-i)
			break
		}
		fmt.Fprintln(w, "  "+safetext.Line(c.ID))
	}
}
