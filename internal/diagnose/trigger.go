package diagnose

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// A trigger is the traits that set a mistake off. With none, any input may.
type trigger traits

// maxTriggerTraits keeps a trigger from being fitted to chance.
const maxTriggerTraits = 2

const maxSigns = 12

func (t trigger) fires(o *Observation) bool {
	return !slices.ContainsFunc(t, func(one trait) bool { return !o.traits.has(one) })
}

// learnTrigger picks, from the traits that most of the seeds share, those that best part the failures from the passes.
// It also gives the single traits that do nearly as well as the best.
func learnTrigger(seeds, cases []*Observation) (learnt trigger, signs []trait) {
	const leastGain = 3 // nats
	for range maxTriggerTraits {
		cases = where(cases, learnt.fires)
		tallies := map[trait]*[2]float64{} // passes and failures
		for _, one := range sharedTraits(seeds, 0.8) {
			tallies[one] = new([2]float64)
		}
		var total [2]float64
		for _, o := range cases {
			outcome := 0
			if o.Failed {
				outcome = 1
			}
			total[outcome]++
			for _, one := range o.traits {
				if tally := tallies[one]; tally != nil {
					tally[outcome]++
				}
			}
		}
		gains := map[trait]float64{}
		for one, with := range tallies {
			without := [2]float64{total[0] - with[0], total[1] - with[1]}
			gain := entropy(total) - entropy(*with) - entropy(without)
			if gain > leastGain && with[1]*without[0] > without[1]*with[0] {
				gains[one] = gain
			}
		}
		best := slices.SortedFunc(maps.Keys(gains), func(a, b trait) int {
			return cmp.Or(cmp.Compare(gains[b], gains[a]), cmp.Compare(a, b))
		})
		if best == nil {
			break
		}
		if learnt = append(learnt, best[0]); signs == nil {
			signs = slices.DeleteFunc(slices.Clone(best[:min(len(best), maxSigns)]), func(one trait) bool {
				return gains[one] < gains[best[0]]/2
			})
		}
	}
	return learnt, signs
}

// sharedTraits lists those that at least this share of the cases have.
func sharedTraits(cases []*Observation, least float64) (shared traits) {
	counts := map[trait]int{}
	for _, o := range cases {
		for _, one := range o.traits {
			counts[one]++
		}
	}
	for one, n := range counts {
		if float64(n) >= least*float64(len(cases)) {
			shared = append(shared, one)
		}
	}
	slices.Sort(shared)
	return shared
}

// entropy is that of all the outcomes together, in nats.
func entropy(outcomes [2]float64) (sum float64) {
	for _, n := range outcomes {
		if n > 0 {
			sum -= n * math.Log(n/(outcomes[0]+outcomes[1]))
		}
	}
	return sum
}
