package generate

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// maxRuleLength keeps a rule short enough to read at a glance.
const maxRuleLength = 250

// checkRules holds the cases and the rules of docs/spec to each other.
func checkRules(suite profile.Suite, files []vectorfile.Contents) error {
	var faults []error
	cited := map[string]int{}
	for _, rule := range suite.Rules() {
		if _, repeated := cited[rule.ID]; repeated {
			faults = append(faults, fmt.Errorf("docs/spec/%s: another rule has the id %s", rule.Page, rule.ID))
		}
		if length := utf8.RuneCountInString(rule.Text); length == 0 || length > maxRuleLength {
			faults = append(faults, fmt.Errorf("docs/spec/%s: the rule %s has %d characters, and must have 1 to %d",
				rule.Page, rule.ID, length, maxRuleLength))
		}
		cited[rule.ID] = 0
	}
	for _, file := range files {
		for _, c := range file.Cases {
			if _, exists := cited[c.Rule]; exists {
				cited[c.Rule]++
			} else if c.Rule != "" {
				faults = append(faults, fmt.Errorf("%s: docs/spec has no rule %s", c.ID, c.Rule))
			}
		}
	}
	for _, rule := range suite.Rules() {
		if cited[rule.ID] == 0 {
			faults = append(faults, fmt.Errorf("docs/spec/%s: no case cites the rule %s", rule.Page, rule.ID))
		}
	}
	return errors.Join(faults...)
}
