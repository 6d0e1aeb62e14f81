package report

import (
	"bufio"
	"fmt"
	"io"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/protocol"
)

// maxMarkdownFindings keeps a report far below the 1 MiB that GitHub allows a job summary.
const maxMarkdownFindings = 20

// Markdown writes a report that is fit for the summary of a CI job.
func Markdown(out io.Writer, result *harness.Result) error {
	w := bufio.NewWriter(out)
	fmt.Fprintf(w, "## %s: %s\n\n", verdictWord(result.Verdict), safetext.Markdown(title(result)))
	fmt.Fprintf(w, "%s. Vector set %s.\n",
		totals(result.Counts)+safetext.Markdown(scope(result.Filters)+versions(result.Specs)),
		safetext.Markdown(result.Vectors.Digest))
	markdownRemarks(w, "Error", result.Problems)
	markdownRemarks(w, "Warning", result.Warnings)
	if len(result.Operations) > 0 {
		fmt.Fprint(w, "\n| operation | passed | |\n|---|--:|---|\n")
	}
	numbers := findingOf(result)
	for _, op := range result.Operations {
		fmt.Fprintf(w, "| %s | %s | %s |\n", safetext.Markdown(op.Name), score(op.Counts),
			safetext.Markdown(stageNote(result, numbers, op)))
	}
	for _, profile := range result.LeftOut {
		fmt.Fprintf(w, "\nProfile %s is %s.\n", safetext.Markdown(profile), leftOutReason)
	}
	markdownFindings(w, result)
	if cases := casesWith(result, harness.UnexpectedPass); len(cases) > 0 {
		fmt.Fprint(w, "\n### Listed as known failures, but passing\n\n")
		for _, c := range cases[:min(len(cases), fewIDs)] {
			fmt.Fprintf(w, "- %s\n", safetext.Markdown(c.ID))
		}
		if more := len(cases) - fewIDs; more > 0 {
			fmt.Fprintf(w, "- and %d more\n", more)
		}
	}
	if next := nextStep(result); next != "" {
		fmt.Fprintf(w, "\nNext: %s\n", safetext.Markdown(next))
	}
	return w.Flush()
}

func markdownFindings(w io.Writer, result *harness.Result) {
	if len(result.Findings) > 0 {
		markdownRows(w, versionRows(result.Specs))
	}
	for i, f := range result.Findings {
		if i == maxMarkdownFindings {
			fmt.Fprintf(w, "\nAnd %s.\n", amount(len(result.Findings)-i, "more finding"))
			break
		}
		fmt.Fprintf(w, "\n### Finding %d: %s\n", i+1, safetext.Markdown(findingTitle(f)))
		markdownRows(w, findingRows(result, f))
	}
	if features := notBegun(result); features != "" {
		fmt.Fprintf(w, "\nNot begun: %s\n", safetext.Markdown(features))
	}
}

func markdownRemarks(w io.Writer, label string, remarks []protocol.Error) {
	for _, remark := range remarks {
		fmt.Fprintf(w, "\n**%s:** %s\n", label, safetext.Markdown(remark.Message))
		markdownRows(w, remarkRows(remark))
		if remark.Hint != "" {
			fmt.Fprintf(w, "\nHint: %s\n", safetext.Markdown(remark.Hint))
		}
	}
}

// markdownRows writes a code block. No row can close it, since each starts with a label or ten spaces.
func markdownRows(w io.Writer, rows []row) {
	if len(rows) > 0 {
		fmt.Fprintf(w, "\n```text\n%s\n```\n", joinRows(rows))
	}
}
