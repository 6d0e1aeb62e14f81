package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/cli/suggest"
	"github.com/rollproof/rollproof/internal/diagnose"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// A manual explains the things of one vector set.
type manual struct {
	suite    profile.Suite
	cases    []vectorfile.Case
	rules    []profile.Rule
	pitfalls []*profile.Pitfall
}

// Explain shows the rule, feature, operation, case or pitfall that has a name.
func Explain(set *vectorfile.Set, name string) (string, error) {
	cases, err := set.All()
	if err != nil {
		return "", err
	}
	m := manual{set.Suite, cases, set.Suite.Rules(), set.Suite.Pitfalls()}
	pages := m.pages()
	if i := slices.IndexFunc(pages, func(p namedPage) bool { return p.name == name }); i >= 0 {
		return pages[i].write()
	}
	names := make([]string, len(pages))
	for i, p := range pages {
		names[i] = p.name
	}
	op, _, _ := strings.Cut(name, "/")
	hint := "`conform explain` lists the operations and pitfalls, `conform explain OP` its rules, and `conform list` the cases"
	var withArea string
	if i := slices.IndexFunc(names, func(id string) bool { return strings.HasSuffix(id, ":"+name) }); i >= 0 {
		withArea = names[i]
	}
	if nearest := cmp.Or(withArea, suggest.Nearest(name, names), suggest.Nearest(op, names)); nearest != "" {
		hint = "did you mean " + nearest + "? " + hint
	}
	return "", protocol.Error{
		Message: fmt.Sprintf("there is no case, rule, feature, pitfall or operation %q", safetext.Clip(name, 200)),
		Hint:    hint,
	}
}

type namedPage struct {
	name  string
	write func() (string, error)
}

func (m manual) pages() (all []namedPage) {
	add := func(name string, write func() string) {
		all = append(all, namedPage{name, func() (string, error) { return write(), nil }})
	}
	for _, op := range m.suite.Ops() {
		all = append(all, namedPage{op.Name, func() (string, error) { return m.operation(op) }})
	}
	for _, rule := range m.rules {
		add(rule.ID, func() string { return m.rule(rule) })
	}
	for _, feature := range m.suite.Features() {
		add(feature.Name, func() string { return m.feature(feature) })
	}
	for _, p := range m.pitfalls {
		add(p.Name, func() string { return m.pitfall(p) })
	}
	for i := range m.cases {
		add(m.cases[i].ID, func() string { return m.oneCase(&m.cases[i]) })
	}
	return all
}

// oneCase shows a case whole, with the reference's intermediate values and the pitfalls that it guards against.
func (m manual) oneCase(c *vectorfile.Case) string {
	table, key := diagnose.TableOf(m.suite), diagnose.KeyOf(c.Op(), c)
	guards := m.pitfallLines(func(p *profile.Pitfall) bool { return p.First == c.Op() && table.Fails(p.Name, key) })
	return page(c.ID, append(m.caseRows(c), labelled("guards", guards)...))
}

// pitfall shows a pitfall, with the case that shows it best.
func (m manual) pitfall(p *profile.Pitfall) string {
	rows := []row{{"rule", m.ruleLine(p.Rule)}, {"cause", p.Cause}, {"fix", p.Fix}, {"default", "in " + p.Default},
		{"seen in", p.Report}}
	rows = slices.DeleteFunc(rows, func(r row) bool { return r.empty() || r.text == "in " })
	witnesses := diagnose.TableOf(m.suite).Witnesses(p, m.casesWhere(func(c vectorfile.Case) bool {
		return c.Op() == p.First
	}))
	if len(witnesses) == 0 {
		return page(p.Name, append(rows,
			row{"shows", "first in " + p.First + ", but no case of this vector set is known to show it"}))
	}
	rows = append(rows, row{"shows",
		fmt.Sprintf("first in %s, in %d of its cases; the smallest follows", p.First, len(witnesses))})
	return page(p.Name, rows) + "\n" + page(witnesses[0].ID, m.caseRows(witnesses[0]))
}

// ExplainIndex lists the operations, each with its pitfalls.
func ExplainIndex(suite profile.Suite) string {
	var pages []string
	m := manual{pitfalls: suite.Pitfalls()}
	for _, op := range suite.Ops() {
		own := m.pitfallLines(func(p *profile.Pitfall) bool { return p.First == op.Name })
		pages = append(pages, strings.Join(append([]string{op.Name}, own...), "\n  "))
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

func (m manual) casesWhere(keep func(vectorfile.Case) bool) []vectorfile.Case {
	return slices.DeleteFunc(slices.Clone(m.cases), func(c vectorfile.Case) bool { return !keep(c) })
}

func (m manual) caseRows(c *vectorfile.Case) []row {
	rows := slices.DeleteFunc([]row{
		{"rule", m.ruleLine(c.Rule)}, {"for", safetext.Line(c.Comment)}, {"needs", safetext.Line(strings.Join(c.Features, ", "))},
		{"input", safetext.Line(string(c.In))}, {"expected", safetext.Line(expectation(c))},
	}, row.empty)
	op := m.suite.Op(c.Op())
	if op == nil {
		return rows
	}
	if answer := op.Answer(c.In); c.Error != "" && answer.Error == c.Error {
		rows = append(rows, row{"because", safetext.Line(answer.Message)})
	}
	return append(rows, stepRows(op.Explain(c.In), math.MaxInt)...)
}

func expectation(c *vectorfile.Case) string {
	if c.Out == nil {
		return "error " + c.Error
	}
	return "out " + string(c.Out)
}

// ruleLine gives the id alone for a rule that this release does not know.
func (m manual) ruleLine(id string) string {
	if i := slices.IndexFunc(m.rules, func(rule profile.Rule) bool { return rule.ID == id }); i >= 0 {
		return id + ": " + m.rules[i].Text
	}
	return safetext.Line(id)
}

func (m manual) pitfallLines(wanted func(*profile.Pitfall) bool) (lines []string) {
	for _, p := range m.pitfalls {
		if wanted(p) {
			lines = append(lines, p.Name+": "+p.Cause)
		}
	}
	return lines
}
