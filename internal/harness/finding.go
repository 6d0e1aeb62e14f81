package harness

import "slices"

// A Finding is one mistake of a port: the rule that it breaks, and the failures that it explains.
type Finding struct {
	Rule       string   `json:"rule"` // empty if only cases that cite no rule show it
	Text       string   `json:"text"`
	Op         string   `json:"op"`          // the earliest in which it shows
	RuleCases  int      `json:"rule_cases"`  // how many of the rule's own cases ran
	RuleFailed int      `json:"rule_failed"` // and how many of those failed
	Example    string   `json:"example"`     // the id of the smallest
	Rerun      []string `json:"rerun"`
	Cases      []string `json:"cases"` // all that it explains, in porting order

	// OtherRules are those of which it explains at least half of the cases. If they still fail once it is mended, it
	// hid a second mistake.
	OtherRules []string `json:"other_rules,omitempty"`

	Cause                // if its wrong answers are those of a known pitfall
	Partly       bool    `json:"partly,omitzero"`        // it makes that mistake in some cases only
	Alternatives []Cause `json:"alternatives,omitempty"` // the cases that ran cannot tell these from it
}

// A Cause is a pitfall in words, so that a report stands alone.
type Cause struct {
	Pitfall string `json:"pitfall,omitempty"`
	Cause   string `json:"cause,omitempty"`
	Fix     string `json:"fix,omitempty"`
}

// A Diagnosis is the part of a finding that tells of its cause.
type Diagnosis struct {
	Cause
	Alternatives []Cause  `json:"alternatives,omitempty"`
	Op           string   `json:"op"`
	Cases        []string `json:"cases"`
}

// A Gap is a feature that a port has not begun.
type Gap struct {
	Name    string   `json:"name"`
	Summary string   `json:"summary"`
	Op      string   `json:"op"`      // the earliest that lacks it
	Unlocks int      `json:"unlocks"` // the failures that need it, and no later feature that is not begun
	Rules   []string `json:"rules"`   // that it brings
}

// FeatureCounts sums up the cases of an operation that a feature is the last to be needed for.
type FeatureCounts struct {
	Name     string `json:"name"`
	NotBegun bool   `json:"not_begun,omitzero"`
	Counts   Counts `json:"counts"`
}

// hasBegun tells whether the run shows a feature to be written, rightly or not, in every operation that has it.
func (r *Result) hasBegun(feature string) bool {
	whole := !slices.ContainsFunc(r.Operations, func(op Operation) bool {
		return op.NotSelected > 0 || op.Counts.NotRun > 0
	})
	whole = whole && len(r.Filters.Only)+len(r.Filters.Skip) == 0
	tried := false
	for _, op := range r.Operations {
		for _, f := range op.Features {
			if f.Name == feature && f.NotBegun {
				return false
			}
			tried = tried || f.Name == feature && op.offered
		}
	}
	return whole && tried
}
