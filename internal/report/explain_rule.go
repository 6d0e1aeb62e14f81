package report

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/diagnose"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// maxListedValue keeps each case of a rule to about a line.
const maxListedValue = 100

// rule shows a rule, its cases and its pitfalls.
func (m manual) rule(rule profile.Rule) string {
	var cases []string
	for _, c := range m.casesWhere(func(c vectorfile.Case) bool { return c.Rule == rule.ID }) {
		cases = append(cases, safetext.Line(strings.TrimSuffix(c.ID+": "+c.Comment, ": ")),
			"  "+safetext.Line(safetext.Clip(string(c.In), maxListedValue)+" gives "+safetext.Clip(expectation(&c), maxListedValue)))
	}
	return page(rule.ID, slices.Concat(
		[]row{{"rule", rule.Text}, {"spec", fmt.Sprintf("docs/spec/%s, under %q", rule.Page, rule.Section)}},
		labelled("cases", cases),
		labelled("pitfalls", m.pitfallLines(func(p *profile.Pitfall) bool { return p.Rule == rule.ID })),
		[]row{{"run", safetext.Command("conform", "run", "--only", rule.ID, "--", "COMMAND")}},
	))
}

// feature shows a feature, and the rules that it brings.
func (m manual) feature(feature profile.Feature) string {
	rows := slices.DeleteFunc([]row{{"feature", feature.Summary}, {"needs", strings.Join(feature.Needs, ", ")}},
		row.empty)
	var rules []string
	for _, rule := range diagnose.RulesByFeature(m.suite, m.cases)[feature.Name] {
		rules = append(rules, rule.ID+": "+rule.Text)
	}
	run := safetext.Command("conform", "run", "--features", feature.Name, "--", "COMMAND")
	return page(feature.Name, slices.Concat(rows, labelled("rules", rules), []row{{"run", run}}))
}

// Features describes those that the cases need, in teaching order.
func Features(suite profile.Suite, cases []vectorfile.Case) string {
	unlocks := map[string]int{}
	for _, c := range cases {
		unlocks[c.LastFeature()]++
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, spec := range suite {
		heading := "\t" + "cases\t" + "the features of " + spec.Name + "\n"
		for _, f := range spec.Features {
			if unlocks[f.Name] == 0 {
				continue
			}
			needs := ""
			if named := slices.DeleteFunc(slices.Clone(f.Needs),
				func(need string) bool { return need == spec.Features[0].Name }); len(named) > 0 {
				needs = " (needs " + strings.Join(named, ", ") + ")"
			}
			fmt.Fprintf(table, "%s%s\t%d\t%s%s\n", heading, f.Name, unlocks[f.Name], f.Summary, needs)
			heading = ""
		}
	}
	table.Flush()
	return text.String() + "\nA case counts under the last feature that it needs. `conform explain FEATURE` gives the rules.\n"
}
