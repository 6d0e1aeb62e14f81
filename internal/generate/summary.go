package generate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/rollproof/rollproof/internal/vectorfile"
)

const (
	examples = 3   // of each kind, for each operation
	maxShown = 120 // bytes of a value
)

// headings has one for each [vectorfile.Kind].
var headings = [...]string{"another answer", "another input", "removed", "added", "another comment"}

// A Summary is a difference between two sets, ready to be worded.
type Summary struct {
	vectorfile.Diff
	Remarks []string // more lines to open with
	NameAll bool     // name the cases beyond the smallest examples too
}

// Text words the summary for a terminal.
func (s Summary) Text() string {
	if s.Empty() {
		return "no case differs\n"
	}
	var text strings.Builder
	for _, remark := range s.remarks() {
		fmt.Fprintln(&text, remark)
	}
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range s.counts() {
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	table.Flush()
	for _, section := range s.sections() {
		fmt.Fprintf(&text, "\n%s: %s\n  %s\n", section.op, section.heading, strings.Join(section.lines, "\n  "))
	}
	return text.String()
}

// Markdown words the summary for a pull request. All text from the sets stands in code, on lines that cannot close it.
func (s Summary) Markdown() string {
	if s.Empty() {
		return "No case differs.\n"
	}
	var blocks []string
	if remarks := s.remarks(); len(remarks) > 0 {
		blocks = append(blocks, "```text\n"+strings.Join(remarks, "\n")+"\n```")
	}
	if rows := s.counts(); len(rows) > 0 {
		table := []string{"| " + strings.Join(rows[0], " | ") + " |", "|---|" + strings.Repeat("--:|", len(headings))}
		for _, row := range rows[1:] {
			table = append(table, "| `"+row[0]+"` | "+strings.Join(row[1:], " | ")+" |")
		}
		blocks = append(blocks, strings.Join(table, "\n"))
	}
	for _, section := range s.sections() {
		blocks = append(blocks, fmt.Sprintf("### `%s`: %s", section.op, section.heading),
			"```diff\n"+strings.Join(section.lines, "\n")+"\n```")
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

func (s Summary) remarks() []string {
	var remarks []string
	for _, spec := range s.Specs {
		remarks = append(remarks, fmt.Sprintf("%s: the spec version goes from %s to %s",
			spec.Profile, spec.Old, spec.New))
	}
	remarks = append(remarks, s.Remarks...)
	for _, op := range s.Ops {
		if op.OtherNotes {
			remarks = append(remarks, op.Op+": the notes differ")
		}
	}
	return remarks
}

// counts gives the table's rows, the headings first, or none if no case differs.
func (s Summary) counts() [][]string {
	var rows [][]string
	for _, op := range s.Ops {
		row, total := []string{op.Op}, 0
		for _, changes := range op.Changes {
			row, total = append(row, strconv.Itoa(len(changes))), total+len(changes)
		}
		if total > 0 {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		return nil
	}
	return slices.Insert(rows, 0, append([]string{"operation"}, headings[:]...))
}

type section struct {
	op, heading string
	lines       []string
}

// sections gives the examples, the gravest kind first.
func (s Summary) sections() []section {
	var sections []section
	for kind, heading := range headings {
		for _, op := range s.Ops {
			if changes := op.Changes[kind]; len(changes) > 0 {
				counted := fmt.Sprintf("%s (%d)", heading, len(changes))
				sections = append(sections, section{op.Op, counted, s.list(vectorfile.Kind(kind), changes)})
			}
		}
	}
	return sections
}

func (s Summary) list(kind vectorfile.Kind, changes []vectorfile.Change) []string {
	var lines []string
	for i, change := range changes {
		if i == examples && !s.NameAll {
			return append(lines, fmt.Sprintf("and %d more", len(changes)-i))
		}
		lines = append(lines, change.ID())
		if i < examples {
			lines = append(lines, example(kind, change)...)
		}
	}
	return lines
}

func example(kind vectorfile.Kind, c vectorfile.Change) []string {
	switch kind {
	case vectorfile.OtherAnswer:
		in := "  in " + excerpt(string(c.New.In), 0)
		return append([]string{in}, contrast("", answerOf(c.Old), answerOf(c.New))...)
	case vectorfile.OtherInput:
		return contrast("in ", string(c.Old.In), string(c.New.In))
	case vectorfile.Removed:
		return []string{"- in " + excerpt(string(c.Old.In), 0)}
	case vectorfile.Added:
		return []string{"+ in " + excerpt(string(c.New.In), 0)}
	}
	return commentsOf(c.Old, c.New)
}

func answerOf(c vectorfile.Case) string {
	if c.Error != "" {
		return "error " + c.Error
	}
	return "out " + string(c.Out)
}

// commentsOf words those of two cases' comments, rules, features and pitfalls that differ.
func commentsOf(a, b vectorfile.Case) (lines []string) {
	for _, part := range []struct {
		label         string
		before, after any
	}{
		{"", a.Comment, b.Comment},
		{"rule ", a.Rule, b.Rule},
		{"features ", a.Features, b.Features},
		{"pitfalls ", a.Pitfalls, b.Pitfalls},
	} {
		if before, after := fmt.Sprintf("%+q", part.before), fmt.Sprintf("%+q", part.after); before != after {
			lines = append(lines, contrast(part.label, before, after)...)
		}
	}
	return lines
}

// contrast shows two ASCII texts around their first difference.
func contrast(label, before, after string) []string {
	same := 0
	for same < min(len(before), len(after)) && before[same] == after[same] {
		same++
	}
	from := 0
	if same > maxShown*3/4 {
		from = same - maxShown/2
	}
	return []string{"- " + label + excerpt(before, from), "+ " + label + excerpt(after, from)}
}

func excerpt(ascii string, from int) string {
	if from > 0 {
		ascii = "..." + ascii[from:]
	}
	return shorten(ascii, maxShown)
}
