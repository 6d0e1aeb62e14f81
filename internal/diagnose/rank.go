package diagnose

import (
	"cmp"
	"slices"
)

// A suspect is a rule that has failures which nothing explains yet.
type suspect struct {
	rankedRule
	cases []*Observation // of this stage, without those that are explained
	fails []*Observation
}

// bestRule gives the finding of the rule that best fits the unexplained failures of a stage, or nil.
func (d *diagnosis) bestRule(s *stage) *Finding {
	suspects := d.suspects(s)
	if len(suspects) == 0 {
		return nil
	}
	best := slices.MaxFunc(suspects, func(a, b suspect) int { return cmp.Or(cmp.Compare(a.score(), b.score()), b.place-a.place) })
	return &Finding{Rule: best.Rule, seeds: best.fails}
}

func (d *diagnosis) suspects(s *stage) (all []suspect) {
	byRule := map[string][]*Observation{}
	for _, o := range s.all {
		if o.Rule != "" && o.Finding == nil {
			byRule[o.Rule] = append(byRule[o.Rule], o)
		}
	}
	for id, cases := range byRule {
		if fails := where(cases, failed); fails != nil {
			rule := d.rules[id]
			rule.ID = id // a set may cite a rule that this release does not know
			all = append(all, suspect{rule, cases, fails})
		}
	}
	slices.SortFunc(all, func(a, b suspect) int { return cmp.Or(a.place-b.place, cmp.Compare(a.ID, b.ID)) })
	return all
}

func (s suspect) score() float64 { return float64(len(s.fails)) / (float64(len(s.cases)) + 0.5) }
