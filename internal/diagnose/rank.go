package diagnose

import (
	"cmp"
	"math"
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
)

// A suspect is a rule that has failures which nothing explains yet.
type suspect struct {
	rankedRule
	cases []*Observation // of this stage, without those that are explained
	fails []*Observation
	rank  int // among the suspects, in the order of the pages
}

// bestRule gives the finding of the rule that best fits the unexplained failures of a stage, or nil.
func (d *diagnosis) bestRule(s *stage) *Finding {
	var best *Finding
	most := math.Inf(-1)
	for _, one := range d.suspects(s) {
		if score := d.score(one, s); score > most && d.standsOut(one, s) {
			best, most = &Finding{Rule: one.Rule, seeds: one.fails, share: share(one.cases, failed)}, score
		}
	}
	return best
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
			all = append(all, suspect{rankedRule: rule, cases: cases, fails: fails})
		}
	}
	slices.SortFunc(all, func(a, b suspect) int { return cmp.Or(a.place-b.place, cmp.Compare(a.ID, b.ID)) })
	for i := range all {
		all[i].rank = i
	}
	return all
}

// score is high for a rule that fails often, in other operations too, on small inputs, and early in its page.
func (d *diagnosis) score(one suspect, s *stage) float64 {
	score := math.Log(share(one.cases, failed)) + 0.3*math.Log(share(d.byRule[one.ID], failed)) - 0.25*math.Log1p(float64(one.rank))
	if s.Kind == profile.Value {
		score -= math.Log(2 + float64(smallest(one.fails).size))
	}
	return score
}

// standsOut tells whether a suspect is more than a by-product of the findings so far.
func (d *diagnosis) standsOut(one suspect, s *stage) bool {
	alike, foreseen := 0, 0
	for _, o := range one.fails {
		switch f := d.nearest(o, s); {
		case f == nil:
		case d.likeness(f, o, s) >= 2:
			foreseen++
			fallthrough
		case f.Op == s.Name && f.showsAs(o):
			alike++
		}
	}
	own := share(one.cases, failed)
	switch {
	case 2*alike <= len(one.fails):
		return own >= 0.25 || len(d.findings) == 0 || d.nearest(one.fails[0], s) == nil
	case 2*foreseen <= len(one.fails):
		return own >= 0.5
	}
	return own == 1 && len(one.fails) >= 2 && foreseen < len(one.fails)
}
