package report

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/schema"
)

// operation shows what it takes to write an operation.
func (m manual) operation(op *profile.Op) (string, error) {
	cases := m.casesWhere(func(c vectorfile.Case) bool { return c.Op() == op.Name })
	rows := []row{{"notes", op.Notes}}
	if op.Needs != nil {
		var names []string
		for _, need := range op.Needs {
			names = append(names, need.Name)
		}
		rows = append(rows, row{"needs", strings.Join(names, ", ")})
	}
	in, inErr := fieldLines(schema.Input(op.Name))
	out, outErr := fieldLines(schema.Output(op.Name))
	rows = slices.Concat(rows, labelled("in", in), labelled("out", out),
		[]row{{"errors", cmp.Or(strings.Join(op.Errors(), ", "), "none")}})
	for i, refused := range []bool{false, true} {
		if c, found := example(cases, refused); found {
			rows = append(rows, labelled([]string{"example", "refusal"}[i], exchange(i+1, op.Name, c))...)
		}
	}
	rows = append(rows, labelled("rules", m.sections(cases))...)
	rows = append(rows, labelled("pitfalls", m.pitfallLines(func(p *profile.Pitfall) bool {
		return p.First == op.Name
	}))...)
	rows = append(rows, row{"cases", safetext.Command("conform", "list", "--only", op.Name)})
	return page(op.Name, rows), errors.Join(inErr, outErr)
}

func fieldLines(name string) (lines []string, err error) {
	fields, err := schema.Fields(name)
	for _, f := range fields {
		lines = append(lines, fmt.Sprintf("%s (%s): %s", f.Path, f.Type, f.Description))
	}
	return lines, err
}

// example picks the first answered case that is short, since a file starts with its plainest, or else the shortest.
func example(cases []vectorfile.Case, refused bool) (_ vectorfile.Case, found bool) {
	short := 1000
	if refused {
		short = 0
	}
	cases = slices.DeleteFunc(slices.Clone(cases), func(c vectorfile.Case) bool { return (c.Error != "") != refused })
	if len(cases) == 0 {
		return vectorfile.Case{}, false
	}
	return slices.MinFunc(cases, func(a, b vectorfile.Case) int {
		return max(len(a.In)+len(a.Out), short) - max(len(b.In)+len(b.Out), short)
	}), true
}

// exchange gives a case as the two lines that cross the wire.
func exchange(id int, op string, c vectorfile.Case) []string {
	reply := fmt.Sprintf(`< {"id":%d,"out":%s}`, id, c.Out)
	if c.Out == nil {
		reply = fmt.Sprintf(`< {"id":%d,"error":%q}`, id, c.Error)
	}
	return []string{safetext.Line(fmt.Sprintf(`> {"id":%d,"op":%q,"in":%s}`, id, op, c.In)), safetext.Line(reply)}
}

// sections names the parts of the spec whose rules the cases cite, each with the ids of those rules.
func (m manual) sections(cases []vectorfile.Case) (lines []string) {
	cited, last := map[string]bool{}, ""
	for _, c := range cases {
		cited[c.Rule] = true
	}
	for _, rule := range m.rules {
		if !cited[rule.ID] {
			continue
		}
		if section := rule.Page + ", " + rule.Section + ":"; section != last {
			lines, last = append(lines, section), section
		}
		lines[len(lines)-1] += " " + rule.ID
	}
	return lines
}
