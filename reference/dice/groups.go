package dice

import (
	"cmp"
	"math/bits"
	"slices"
	"sort"
)

// maxExactGroups is the most dice for which the best groups are searched.
const maxExactGroups = 12

// runsOf sorts values from the highest down, and cuts them into runs of equal ones.
func runsOf(values []int64) [][]int64 {
	slices.SortFunc(values, highestFirst.compare)
	var runs [][]int64
	start := 0
	for end := 1; end <= len(values); end++ {
		if end == len(values) || values[end] != values[start] {
			runs = append(runs, values[start:end:end])
			start = end
		}
	}
	return runs
}

// runs lists the occurrences: widest first, then highest first.
func (o *occurrences) runs(values []int64) [][]int64 {
	runs := slices.DeleteFunc(runsOf(values), func(run []int64) bool {
		return int64(len(run)) < o.width || (o.height != nil && !o.height.matches(run[0]))
	})
	slices.SortStableFunc(runs, func(a, b []int64) int { return cmp.Compare(len(b), len(a)) })
	return runs
}

// groupsReaching forms groups of values that each add up to target or more.
func groupsReaching(target int64, values []int64) (groups [][]int64, greedy bool) {
	greedy = len(values) > maxExactGroups
	// A value of 0 or less is in no minimal mask, and completes no greedy group. Without those, and with no group
	// going on once it is complete, no sum can overflow.
	values = slices.DeleteFunc(values, func(value int64) bool { return value <= 0 })
	if greedy {
		return greedyGroups(target, runsOf(values)), true
	}
	slices.SortFunc(values, highestFirst.compare)
	return bestGroups(target, values), false
}

// greedyGroups works on runs, so that taking a die from the middle of very many is cheap.
func greedyGroups(target int64, runs [][]int64) (groups [][]int64) {
	left := newRunsLeft(runs)
	var group []int64
	for missing := target; left.first < len(runs); {
		next := left.first
		if group != nil {
			// The last die that would complete the group, or if none would, the first.
			next = max(left.lastReaching(missing), left.first)
		}
		value := left.take(next)
		group = append(group, value)
		if missing -= value; missing <= 0 {
			groups = append(groups, group)
			group, missing = nil, target
		}
	}
	return groups
}

// runsLeft are the dice that no greedy group has taken yet, as runs from the highest value down.
type runsLeft struct {
	runs  [][]int64
	taken []int // by run
	back  []int // by run: itself while it has a die left, and then an earlier run to look at, or -1
	first int   // the first run that has a die left
}

func newRunsLeft(runs [][]int64) *runsLeft {
	left := &runsLeft{runs: runs, taken: make([]int, len(runs)), back: make([]int, len(runs))}
	for i := range runs {
		left.back[i] = i
	}
	return left
}

// lastReaching finds the last run that has a die of that value or more left, or gives -1.
func (l *runsLeft) lastReaching(value int64) int {
	tooLow := sort.Search(len(l.runs), func(i int) bool { return l.runs[i][0] < value })
	return l.lastUpTo(tooLow - 1)
}

func (l *runsLeft) lastUpTo(run int) int {
	if run < 0 || l.back[run] == run {
		return run
	}
	l.back[run] = l.lastUpTo(l.back[run])
	return l.back[run]
}

func (l *runsLeft) take(run int) int64 {
	if l.taken[run]++; l.taken[run] == len(l.runs[run]) {
		l.back[run] = run - 1
	}
	for l.first < len(l.runs) && l.back[l.first] != l.first {
		l.first++
	}
	return l.runs[run][0]
}

// A groupSearch finds best(S) for masks S, in which bit i is the i-th highest value.
type groupSearch struct {
	target  int64
	sums    [1 << maxExactGroups]int64       // by mask; a value above the target counts as the target
	minimal [maxExactGroups][]uint16         // by lowest bit, largest mask first
	solved  [1 << maxExactGroups]groupChoice // by mask
}

// A groupChoice is best(S): how many groups it has, and the first of them, or 0 if that leaves out the lowest bit.
type groupChoice struct {
	known  bool
	groups uint8
	first  uint16
}

func bestGroups(target int64, values []int64) (groups [][]int64) {
	all := uint(1)<<len(values) - 1
	s := groupSearch{target: target}
	for mask := uint(1); mask <= all; mask++ {
		s.sums[mask] = s.sums[mask&(mask-1)] + min(values[bits.TrailingZeros(mask)], target)
	}
	for mask := all; mask > 0; mask-- {
		// The highest bit is the lowest value: if the mask needs that one, it needs them all.
		withoutLowestValue := mask &^ (1 << (bits.Len(mask) - 1))
		if s.sums[mask] >= target && s.sums[withoutLowestValue] < target {
			lowest := bits.TrailingZeros(mask)
			s.minimal[lowest] = append(s.minimal[lowest], uint16(mask))
		}
	}
	for left := all; s.best(left).groups > 0; {
		if first := uint(s.best(left).first); first == 0 {
			left &= left - 1
		} else {
			groups = append(groups, valuesIn(first, values))
			left &^= first
		}
	}
	return groups
}

func (s *groupSearch) best(mask uint) groupChoice {
	if s.solved[mask].known || s.sums[mask] < s.target {
		return s.solved[mask]
	}
	best := groupChoice{known: true, groups: s.best(mask & (mask - 1)).groups}
	for _, group := range s.minimal[bits.TrailingZeros(mask)] {
		// The rest can only be an improvement if it adds up to as many groups as there are so far.
		if rest := mask &^ uint(group); uint(group)&^mask == 0 && s.sums[rest] >= int64(best.groups)*s.target {
			if groups := 1 + s.best(rest).groups; groups > best.groups {
				// One more die makes at most one more group, so no later mask is strictly better.
				best.groups, best.first = groups, group
				break
			}
		}
	}
	s.solved[mask] = best
	return best
}

func valuesIn(mask uint, values []int64) (group []int64) {
	for ; mask != 0; mask &= mask - 1 {
		group = append(group, values[bits.TrailingZeros(mask)])
	}
	return group
}
