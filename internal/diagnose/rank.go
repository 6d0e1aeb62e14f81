package diagnose

import (
	"cmp"
	"math"
	"slices"
	"strings"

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
		if score := d.score(one, s); score > most && s.standsOut(one) {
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

// score is high for a rule whose cases fail often, on small inputs, early in its page, and in a word that it names.
// The weights were fitted to planted mistakes, as docs/strength.md says.
func (d *diagnosis) score(one suspect, s *stage) float64 {
	namesTheDifference := share(one.fails, func(o *Observation) bool {
		return slices.ContainsFunc(o.symptom.words, func(word string) bool {
			return len(word) > 2 && strings.Contains(one.Text, "`"+word+"`")
		})
	})
	score := math.Log(share(d.byRule[one.ID], failed)) - 0.13*math.Log1p(float64(one.rank)) + 0.4*namesTheDifference
	if slices.ContainsFunc(d.byRule[one.ID], func(o *Observation) bool { return o.Out == nil }) {
		// A rule that tells what is valid is the likelier to be behind the refusal of a valid input.
		score += 0.5 * share(one.fails, func(o *Observation) bool { return o.symptom.class == refuses })
	}
	if example := smallest(one.fails); s.Kind == profile.Value && example.Features != nil {
		score -= math.Log1p(float64(example.size)) + 0.2*float64(len(example.Features))
	}
	return score
}

// standsOut tells whether a suspect's failures are more than the findings so far make likely.
func (s *stage) standsOut(one suspect) bool {
	const (
		leastChance = 0.02
		surprising  = 4.9 // nats: two failures that had one chance in twelve
	)
	surprise, novel := 0.0, 0
	for _, o := range one.fails {
		_, chance := s.likeliest(o)
		if !slices.ContainsFunc(s.reaches, func(r *reach) bool { return chance > 0 || r.couldCause(o) }) {
			novel++
		}
		surprise -= math.Log(max(chance, leastChance)) / float64(len(one.fails))
	}
	// The cases of a rule are much alike, so a third failure adds nothing to two.
	surprise *= float64(min(len(one.fails), 2)) * math.Sqrt(share(one.cases, failed))
	// One forgotten check may fail a single case of its rule, the others being on the right side of the limit.
	lone := !slices.ContainsFunc(one.fails, func(o *Observation) bool {
		_, chance := s.likeliest(o)
		return o.symptom.class != accepts || chance > 0
	})
	return 2*novel > len(one.fails) || surprise >= surprising || lone && share(one.cases, failed) >= 0.2
}
