package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/protocol"
)

var (
	//go:embed table.html
	pageTemplate string
	//go:embed table.css
	pageStyle string
)

// How many failures a cell of the page shows in full, and how many more it names.
const pageShown, pageNamed = 5, 50

// HTML writes the table as one page that needs no script and no other file.
func (t *Table) HTML(w io.Writer) error {
	panels := 0
	page, err := template.New("").Funcs(template.FuncMap{
		"line":    safetext.Line,
		"command": func(words []string) string { return safetext.Command(words...) },
		"next":    nextStep,
		"totals":  totals, "scope": scope,
		"quoted":  func(remark protocol.Error) []entry { return entries(remarkRows(remark)) },
		"entries": entries,
		"panel": func(c cell) *panel {
			in := c.open(pageShown, pageNamed)
			if in == nil {
				return nil
			}
			panels++
			return &panel{in, fmt.Sprintf("cell-%d", panels), c.title()}
		},
	}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	return page.Execute(w, map[string]any{
		"Style": template.CSS(pageStyle), "Columns": t.columns, "Sections": t.sections, "Legend": t.legend(),
		"Mixed": t.MixedSets(), "Warning": MixedSetsWarning, "Set": t.sets[0][:t.digestLength()], "Span": 1 + len(t.columns),
	})
}

// A panel is the inside of a cell on the page.
type panel struct {
	*inside
	ID, Title string
}

// An entry is a row with the unlabelled ones that follow it. Lines wrap on a page, so a mark stands in for the caret.
type entry struct {
	Label              string
	Text, Marked, Rest string
}

func entries(rows []row) []entry {
	var all []entry
	for _, r := range rows {
		last := len(all) - 1
		text, isCaret := strings.CutPrefix(strings.TrimLeft(r.text, " "), "^ ")
		switch {
		case r.label == "" && isCaret && all[last].Label == "got":
			all = append(all, entry{Label: "there", Text: text})
			shared := sharedStart(all[last-1].Text, all[last].Text)
			all[last-1].mark(shared)
			all[last].mark(shared)
		case r.label == "":
			all[last].Text += "\n" + strings.TrimPrefix(r.text, "| ")
		default:
			all = append(all, entry{Label: r.label, Text: strings.TrimPrefix(r.text, "| ")})
		}
	}
	return all
}

// mark sets off the character at offset.
func (e *entry) mark(offset int) {
	_, size := utf8.DecodeRuneInString(e.Text[offset:])
	e.Text, e.Marked, e.Rest = e.Text[:offset], e.Text[offset:offset+size], e.Text[offset+size:]
}

// sharedStart is the length of the whole characters with which both texts start.
func sharedStart(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return safetext.RuneStart(a, n)
}
