package report

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
)

// Markdown writes the table, fit for a README. What went wrong is folded away below it.
func (t *Table) Markdown(out io.Writer) error {
	w := bufio.NewWriter(out)
	if t.MixedSets() {
		fmt.Fprintf(w, "**Warning:** %s.\n\n", MixedSetsWarning)
	}
	t.markdownLine(w, "operation", func(i int) string { return safetext.Markdown(t.columns[i].Title()) })
	fmt.Fprintf(w, "|%s\n", strings.Repeat("---|", 1+len(t.columns)))
	for _, section := range t.sections {
		for _, row := range section.Rows {
			t.markdownLine(w, safetext.Markdown(row.Op), func(i int) string { return row.Cells[i].markdown() })
		}
	}
	t.markdownLine(w, "**verdict**", func(i int) string {
		return t.columns[i].Standing.Mark + " " + t.columns[i].VerdictText
	})
	if t.MixedSets() {
		t.markdownLine(w, "**vector set**", func(i int) string { return t.columns[i].Set })
	} else {
		fmt.Fprintf(w, "\nVector set %s.\n", t.sets[0][:t.digestLength()])
	}
	for _, c := range t.columns {
		if len(c.Problems) > 0 {
			markdownFold(w, c.Title()+": errors", func() { markdownRemarks(w, "Error", c.Problems) })
		}
	}
	for c := range t.cells {
		if in := c.open(1, fewIDs); in != nil && c.Note != "" {
			markdownFold(w, c.title()+": "+c.Note, func() { in.markdown(w) })
		}
	}
	return w.Flush()
}

func (t *Table) markdownLine(w io.Writer, label string, text func(column int) string) {
	fmt.Fprint(w, "| ", label)
	for i := range t.columns {
		fmt.Fprint(w, " | ", text(i))
	}
	fmt.Fprintln(w, " |")
}

// Title names a column in one line.
func (c *column) Title() string {
	title := strings.TrimSpace(c.Name + " " + c.Version)
	if c.Tag != "" {
		title += " (" + c.Tag + ")"
	}
	return title
}

func (c cell) title() string { return safetext.Line(c.op) + " in " + c.column.Title() }

func (c cell) markdown() string {
	text := strings.TrimSpace(c.Mark + " " + c.Score)
	if c.Note != "" {
		text += " (" + c.Note + ")"
	}
	return text
}

func markdownFold(w io.Writer, summary string, content func()) {
	fmt.Fprintf(w, "\n<details><summary>%s</summary>\n", html.EscapeString(summary))
	content()
	fmt.Fprint(w, "\n</details>\n")
}

func (in *inside) markdown(w io.Writer) {
	var features []string
	for _, f := range in.Features {
		features = append(features, strings.TrimSpace(safetext.Markdown(f.Name)+" "+f.Mark+" "+f.Score))
	}
	if features != nil {
		fmt.Fprintf(w, "\nFeatures: %s\n", strings.Join(features, ", "))
	}
	for _, a := range slices.Concat(in.Findings, in.Examples) {
		fmt.Fprintf(w, "\n%s\n", safetext.Markdown(strings.Join(append([]string{a.Title}, a.Tags...), ", ")))
		markdownRows(w, a.Rows)
	}
	for _, list := range in.Lists {
		fmt.Fprintf(w, "\n%s: %s", list.Title, safetext.Markdown(strings.Join(list.IDs, ", ")))
		if list.More > 0 {
			fmt.Fprintf(w, " and %d more", list.More)
		}
		fmt.Fprintln(w)
	}
}
