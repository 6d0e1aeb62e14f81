package diagnose

import (
	"maps"
	"math"
	"slices"
)

// A trigger is the traits that set a mistake off. With none, any input may.
type trigger traits

// maxTriggerTraits keeps a trigger from being fitted to chance.
const maxTriggerTraits = 2

func (t trigger) fires(o *Observation) bool {
	return !slices.ContainsFunc(t, func(one trait) bool { return !o.traits.has(one) })
}

// learnTrigger picks, from the traits that most of the seeds share, those that best part the failures from the passes.
func learnTrigger(seeds, cases []*Observation) (learnt trigger) {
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
		best, bestGain := trait(-1), float64(leastGain)
		for _, one := range slices.Sorted(maps.Keys(tallies)) {
			with := *tallies[one]
			without := [2]float64{total[0] - with[0], total[1] - with[1]}
			gain := entropy(total) - entropy(with) - entropy(without)
			if gain > bestGain && with[1]*without[0] > without[1]*with[0] {
				best, bestGain = one, gain
			}
		}
		if best < 0 {
			break
		}
		learnt = append(learnt, best)
	}
	return learnt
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
