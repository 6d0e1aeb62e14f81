package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/compare"
	"github.com/rollproof/rollproof/internal/harness"
)

const (
	fewDisagreements = 8
	fewAlso          = 4
)

// Comparison shows a comparison: its results on out, and its warnings and problems on diagnostics. The words of repeat
// are the command that makes the same run.
func (t Terminal) Comparison(out, diagnostics io.Writer, result *compare.Result, repeat []string) error {
	w := bufio.NewWriter(out)
	if result.Verdict != harness.Unjudged && len(result.Operations) > 0 {
		t.comparedOperations(w, result)
		t.comparedFindings(w, result)
		t.disagreements(w, result.Disagreements)
		fmt.Fprintln(w)
	}
	_ = w.Flush() // the last Flush gives its error
	t.asides(diagnostics, result.Stderr, result.Warnings, result.Problems)
	if other := otherVersion(result.Specs); other != "" {
		fmt.Fprintln(w, "going by the disagreements,", other)
	}
	if result.Cases > 0 {
		fmt.Fprintln(w, t.paint(faint, "repeat: "+safetext.Command(repeat...)))
	}
	total := result.Totals()
	fmt.Fprintf(w, "%s: agreed on %d of %d inputs%s; seed %d\n",
		t.verdict(result.Verdict), total.Agreed, result.Cases,
		missingNote(result)+scope(result.Filters)+versions(result.Specs), result.Seed)
	return w.Flush()
}

func missingNote(result *compare.Result) string {
	missing := 0
	for _, op := range result.Operations {
		missing += min(len(op.NotImplementedBy), 1)
	}
	if missing == 0 {
		return ""
	}
	return fmt.Sprintf("; operations not implemented: %d (--skip leaves them out)", missing)
}

func (t Terminal) comparedOperations(w io.Writer, result *compare.Result) {
	fmt.Fprintln(w, t.paint(bold, "adapter: "+safetext.Line(adapterTitle(result.Adapter))))
	other := "the reference"
	if result.Versus != nil {
		other = safetext.Line(adapterTitle(*result.Versus))
	}
	fmt.Fprintf(w, "%s\n\n", t.paint(bold, "versus:  "+other))
	score := func(op *compare.Operation) string {
		return fmt.Sprintf("%d of %d", op.Agreed, op.Agreed+op.Disagreed+op.GivenUp)
	}
	nameWidth, scoreWidth := 0, 0
	for _, op := range result.Operations {
		nameWidth, scoreWidth = max(nameWidth, len(op.Name)), max(scoreWidth, len(score(op)))
	}
	for _, op := range result.Operations {
		if op.Agreed+op.Disagreed+len(op.NotImplementedBy) == 0 && len(result.Disagreements) > 0 {
			continue // an early find ended the run
		}
		colour := green
		if op.Disagreed > 0 {
			colour = red
		} else if op.Agreed == 0 {
			colour = yellow
		}
		painted := t.paint(colour, fmt.Sprintf("%*s", scoreWidth, score(op)))
		line := fmt.Sprintf("%-*s  %s  %s", nameWidth, op.Name, painted, comparedNote(op, result))
		fmt.Fprintln(w, strings.TrimSpace(line))
	}
	for _, profile := range result.LeftOut {
		line := "profile " + safetext.Line(profile) + " is left out: an adapter offers none of its operations"
		fmt.Fprintln(w, t.paint(faint, line))
	}
}

func comparedNote(op *compare.Operation, result *compare.Result) string {
	switch {
	case op.NotImplementedBy != nil && result.Versus != nil:
		return "not implemented by " + strings.Join(op.NotImplementedBy, " and ")
	case op.NotImplementedBy != nil:
		return "not implemented"
	case op.Disagreed == 0:
		return ""
	}
	note := fmt.Sprintf("%d disagreed", op.Disagreed)
	if op.GivenUp > 0 {
		note += fmt.Sprintf(", %d given up after repeated crashes or hangs", op.GivenUp)
	}
	if op.Folded > 0 {
		note += "; mend " + op.FoldedInto + " first"
	}
	return note
}

// comparedFindings leaves the examples to the disagreements, which are smaller.
func (t Terminal) comparedFindings(w io.Writer, result *compare.Result) {
	for i, f := range result.Findings {
		if i == fullFindings && !t.AllFailures {
			fmt.Fprintf(w, "\n%s; --all-failures shows them all\n", amount(len(result.Findings)-i, "more finding"))
			break
		}
		title := findingTitle(f.Finding) + " in the vectors"
		if result.Versus != nil {
			title = f.Side + ": " + title
		}
		fmt.Fprintln(w, "\n"+t.paint(red, fmt.Sprintf("finding %d:", i+1)), t.paint(bold, title))
		t.rows(w, append(ruleRows(f.Finding), row{"rerun", safetext.Command(f.Rerun...)}))
	}
}

func (t Terminal) disagreements(w io.Writer, all []compare.Disagreement) {
	for i, d := range all {
		if i == fewDisagreements && !t.AllFailures {
			fmt.Fprintf(w, "\n%d more disagreements; --all-failures shows them all\n", len(all)-i)
			break
		}
		inputs := fmt.Sprintf("%d inputs", d.Count)
		if d.Count == 1 {
			inputs = "1 input"
		}
		fmt.Fprintf(w, "\n%s %s, on %s\n", t.paint(red, "disagreement"), t.paint(bold, "in "+d.Op), inputs)
		t.rows(w, append(disagreementRows(d), t.alsoRows(d.Also)...))
	}
}

func disagreementRows(d compare.Disagreement) []row {
	rows := []row{{"input", shownInput(d.In)}}
	switch d.Shrinking {
	case compare.CutShort:
		rows = append(rows, row{"note", "shrinking was cut short; --shrink-time allows it longer"})
	case compare.TooLarge:
		rows = append(rows, row{"note", "it tests a limit by its size, so it is not shrunk"})
	case compare.DidNotRepeat:
		const note = "it did not repeat, so it is not shrunk: does the adapter keep state between requests?"
		rows = append(rows, row{"note", note})
	}
	if d.Versus == nil {
		rows = append(rows, replyRows(d.Actual)...)
	} else {
		rows = append(rows, row{"verdict", "the reference sides with " + map[string]string{
			compare.First: "the first adapter", compare.Second: "the second adapter (--versus)",
			compare.Neither: "neither",
		}[d.SidesWith]})
		rows = append(rows, sideRows(compare.First, d.Actual)...)
		rows = append(rows, sideRows(compare.Second, *d.Versus)...)
	}
	return append(rows, stepRows(d.Steps, maxShownStep)...)
}

func (t Terminal) alsoRows(alike []compare.Example) []row {
	var rows []row
	for i, example := range alike {
		if i == fewAlso && len(alike) > i+1 && !t.AllFailures {
			return append(rows, row{"", fmt.Sprintf("and %d more; --all-failures shows them all", len(alike)-i)})
		}
		rows = append(rows, row{"also", shownInput(example.In)})
	}
	return rows
}

func sideRows(name string, reply compare.Reply) []row {
	answer := "error " + reply.Error
	if reply.Error == "" {
		answer = "out " + cmp.Or(string(reply.Out), "too large to keep")
	}
	if reply.Fault != nil {
		answer = "no answer"
	}
	return append([]row{{name, safetext.Line(safetext.Clip(answer, maxShownLine))}}, replyRows(reply)...)
}

func replyRows(reply compare.Reply) []row {
	return answerRows(reply.Fault, reply.Differences, reply.Message)
}
