package compare

import "github.com/rollproof/rollproof/internal/profile"

// costlyEvery is how many cycles pass, at most, before a generator of few inputs has a turn. One of very few has
// costly ones, which a short comparison is spared.
const costlyEvery = 10

// A turn is one generator of one operation.
type turn struct {
	op      *comparedOp
	sampler *profile.Sampler
}

// A schedule says whose turn each input is. It goes in cycles, in which each generator has as many turns as its weight.
type schedule struct {
	opening []turn // one for each operation, and then the cycles that the generators of few inputs take part in
	cycle   []turn // from then on
}

func newSchedule(ops []*comparedOp) (s schedule) {
	var limited []turn
	heaviest, cycles := 0, 0
	for _, op := range ops {
		s.opening = append(s.opening, turn{op, op.samplers[0]})
		for _, sampler := range op.samplers {
			if heaviest = max(heaviest, sampler.Weight); sampler.Few > 0 {
				limited, cycles = append(limited, turn{op, sampler}), max(cycles, sampler.Few, costlyEvery)
			}
		}
	}
	for pass := range heaviest {
		for _, op := range ops {
			for i, sampler := range op.samplers {
				if pass < sampler.Weight && (sampler.Few == 0 || i == 0) { // no operation runs dry
					s.cycle = append(s.cycle, turn{op, sampler})
				}
			}
		}
	}
	for n := 1; n <= cycles; n++ {
		s.opening = append(s.opening, s.cycle...)
		for _, t := range limited {
			if every := max(1, costlyEvery/t.sampler.Few); n%every == 0 && n/every <= t.sampler.Few {
				s.opening = append(s.opening, t)
			}
		}
	}
	return s
}

func (s schedule) turn(number int) turn {
	if number < len(s.opening) {
		return s.opening[number]
	}
	return s.cycle[(number-len(s.opening))%len(s.cycle)]
}
