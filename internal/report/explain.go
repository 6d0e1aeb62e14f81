package report

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/diagnose"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/schema"
)

// ExplainCase shows a case whole, with the reference's intermediate values and the pitfalls that it guards against.
func ExplainCase(suite profile.Suite, op string, c vectorfile.Case) string {
	rows := caseRows(suite, op, c)
	var own []*profile.Pitfall
	earlier := 0
	for _, name := range slices.Sorted(maps.Keys(diagnose.Committed().Wrong(diagnose.KeyOf(op, &c)))) {
		if p := suite.Pitfall(name); p.First == op {
			own = append(own, p)
		} else {
			earlier++
		}
	}
	guards := pitfallLines(own)
	if earlier > 0 {
		guards = append(guards, fmt.Sprintf("(%d of the pitfalls of earlier operations fail it too)", earlier))
	}
	return page(c.ID, append(rows, labelled("guards", guards)...))
}

// ExplainPitfall shows a pitfall, with the first of the cases that it fails.
func ExplainPitfall(suite profile.Suite, p *profile.Pitfall, witnesses []vectorfile.Case) string {
	rows := []row{{"cause", p.Cause}, {"fix", p.Fix}}
	if p.Default != "" {
		rows = append(rows, row{"default", "in " + p.Default})
	}
	if p.Report != "" {
		rows = append(rows, row{"seen in", p.Report})
	}
	if len(witnesses) == 0 {
		return page(p.Name, append(rows, row{"shows", "first in " + p.First + ", but no case of this vector set is known to show it"}))
	}
	rows = append(rows, row{"shows", fmt.Sprintf("first in %s, in %d of its cases; the smallest follows", p.First, len(witnesses))})
	return page(p.Name, rows) + "\n" + page(witnesses[0].ID, caseRows(suite, p.First, witnesses[0]))
}

// ExplainOp shows what it takes to write an operation. Its examples come from cases.
func ExplainOp(suite profile.Suite, op *profile.Op, cases []vectorfile.Case) (string, error) {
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
	rows = slices.Concat(rows, labelled("in", in), labelled("out", out), []row{{"errors", cmp.Or(strings.Join(op.Errors(), ", "), "none")}})
	for i, refused := range []bool{false, true} {
		if c, found := example(cases, refused); found {
			rows = append(rows, labelled([]string{"example", "refusal"}[i], exchange(i+1, op.Name, c))...)
		}
	}
	own := slices.DeleteFunc(suite.Pitfalls(), func(p *profile.Pitfall) bool { return p.First != op.Name })
	rows = append(rows, labelled("pitfalls", pitfallLines(own))...)
	rows = append(rows, row{"cases", safetext.Command("conform", "list", "--only", op.Name+"/*")})
	return page(op.Name, rows), errors.Join(inErr, outErr)
}

// ExplainIndex lists the operations, each with its pitfalls.
func ExplainIndex(suite profile.Suite) string {
	var pages []string
	all := suite.Pitfalls()
	for _, op := range suite.Ops() {
		own := slices.DeleteFunc(slices.Clone(all), func(p *profile.Pitfall) bool { return p.First != op.Name })
		pages = append(pages, strings.Join(append([]string{op.Name}, pitfallLines(own)...), "\n  "))
	}
	return strings.Join(pages, "\n\n") + "\n"
}

func page(heading string, rows []row) string {
	return safetext.Line(heading) + "\n  " + strings.ReplaceAll(joinRows(rows), "\n", "\n  ") + "\n"
}

func labelled(label string, lines []string) (rows []row) {
	for _, line := range lines {
		rows, label = append(rows, row{label, line}), ""
	}
	return rows
}

func caseRows(suite profile.Suite, name string, c vectorfile.Case) []row {
	rows := []row{{"for", safetext.Line(c.Comment)}, {"input", safetext.Line(string(c.In))}, {"expected", safetext.Line("out " + string(c.Out))}}
	if c.Out == nil {
		rows[2].text = safetext.Line("error " + c.Error)
	}
	op := suite.Op(name)
	if op == nil {
		return rows
	}
	if answer := op.Answer(c.In); c.Error != "" && answer.Error == c.Error {
		rows = append(rows, row{"because", safetext.Line(answer.Message)})
	}
	return append(rows, stepRows(op.Explain(c.In), math.MaxInt)...)
}

func pitfallLines(list []*profile.Pitfall) (lines []string) {
	for _, p := range list {
		lines = append(lines, p.Name+": "+p.Cause)
	}
	return lines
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
