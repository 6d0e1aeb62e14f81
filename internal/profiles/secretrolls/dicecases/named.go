package dicecases

import (
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// examples are rows that test one rule of docs/spec/dice.md. A row stands under the rule whose breaking most
// likely fails it, and one that mixes several things under the most advanced of them.
type examples struct {
	rule string
	rows []row
}

func citing(rule string, rows ...row) examples {
	return examples{rule, rows}
}

// allExamples follows the order of the page.
func allExamples() []examples {
	return slices.Concat(
		tokenExamples(), grammarExamples(), setSyntaxExamples(), modifierSyntaxExamples(), textSyntaxExamples(),
		validityExamples(), setCheckExamples(), limitExamples(), canonicalExamples(),
		resultExamples(), arithmeticExamples(), throwingExamples(), setExamples(), judgingExamples(), thrownExamples(),
		groupExamples(), listExamples(), branchExamples(), referenceExamples(), counterExamples(),
		failureOrderExamples(),
	)
}

func namedCases(v secretrolls.Version, caseOf func(r row, rule string) (_ profile.Case, asked bool)) []profile.Case {
	var made []profile.Case
	for _, group := range allExamples() {
		for _, r := range group.rows {
			if c, asked := caseOf(r.at(v), group.rule); asked {
				made = append(made, c)
			}
		}
	}
	return made
}
