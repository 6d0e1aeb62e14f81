package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/harness"
)

const fewRules = 6

func someRules(ids []string) string {
	text := strings.Join(ids[:min(len(ids), fewRules)], ", ")
	if more := len(ids) - fewRules; more > 0 {
		text += fmt.Sprintf(" and %d more", more)
	}
	return text
}

// notBegun folds the features that a port has not begun into a line.
func notBegun(result *harness.Result) string {
	var names []string
	cases := 0
	for _, gap := range result.NotBegun {
		names, cases = append(names, gap.Name), cases+gap.Unlocks
	}
	if names == nil {
		return ""
	}
	return safetext.Line(fmt.Sprintf("%s (%s)", strings.Join(names, ", "), amount(cases, "case")))
}

// nextStep tells the author of an unfinished port what to write: a feature or an operation, whichever comes first.
func nextStep(result *harness.Result) string {
	place := func(name string) int {
		return slices.IndexFunc(result.Operations, func(op harness.Operation) bool { return op.Name == name })
	}
	switch other := otherVersion(result.Specs); {
	case other != "":
		return other
	case len(result.NotBegun) > 0 && (result.Next == "" || place(result.NotBegun[0].Op) < place(result.Next)):
		return mendFirst(result) + nextFeature(result.NotBegun[0])
	case result.Next != "":
		return mendFirst(result) + fmt.Sprintf("write %s; `%s` tells how", safetext.Line(result.Next),
			safetext.Command("conform", "explain", result.Next))
	}
	return ""
}

// mendFirst puts the bugs before what is not written yet.
func mendFirst(result *harness.Result) string {
	if result.Counts.Failed == 0 || !slices.ContainsFunc(result.Findings,
		func(f harness.Finding) bool { return f.Op != result.Next }) {
		return ""
	}
	return "mend the findings, then "
}

func nextFeature(gap harness.Gap) string {
	text := fmt.Sprintf("write the feature %s (%s), which unlocks %s", gap.Name, gap.Summary,
		amount(gap.Unlocks, "case"))
	if len(gap.Rules) > 0 {
		text += "; its rules are " + someRules(gap.Rules)
	}
	return fmt.Sprintf("%s; `%s` shows them", safetext.Line(text), safetext.Command("conform", "explain", gap.Name))
}

// scope says what a verdict leaves out on purpose.
func scope(filters harness.Filters) string {
	var text string
	if len(filters.Features) > 0 {
		text += "; with only the features " + strings.Join(filters.Features, ", ")
	}
	if len(filters.Skip) > 0 {
		text += "; skipped " + strings.Join(filters.Skip, ", ")
	}
	return safetext.Line(text)
}
