package diagnose

import (
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
)

// How many matching answers it takes.
const (
	weakMatches   = 2  // when they are weak
	chanceMatches = 3  // to rule out chance, when few answers are possible and no case of the operation passed
	plentyMatches = 10 // to stand beside any number of failures that nothing explains
)

// convinces tells whether there is evidence enough to name a member of the theory.
func (th *theory) convinces(s *suspect) bool {
	own := th.ownMatches(s)
	if strong := where(own, func(i int) bool { return !th.observations[i].weak() }); len(strong) > 0 {
		return th.convincesStrongly(s, th.observations[strong[0]].Op)
	}
	return len(own) > 0 && th.convincesWeakly(s)
}

// convincesStrongly weighs wrong hashes, texts and numbers, in the first operation that has them.
func (th *theory) convincesStrongly(s *suspect, op string) bool {
	inOp := func(i int) bool { return th.observations[i].Op == op }
	matches, fails := where(s.matches, inOp), where(s.fails, inOp)
	misses := where(s.fails, func(i int) bool { return i <= fails[len(fails)-1] && !th.accountsFor(i) })
	// Two suspects that fail nearly everything would otherwise excuse each other's misses.
	standsAlone := len(matches) == len(fails) || slices.ContainsFunc(matches, func(i int) bool { return th.failing[i] == 1 })
	if !standsAlone || len(misses) > len(matches) {
		return false
	}
	unexplained := len(th.unexplained(op))
	if th.suite.Op(op).Needs == nil || th.observations[matches[0]].Got.has(hashMark) {
		return len(matches) >= plentyMatches || unexplained <= 3*len(matches)
	}
	// What is left are dice and games, which have few answers: rounding up gives the nearest number half of the time.
	byChance := len(matches) < chanceMatches && !th.anyPassed(op, func(Observation) bool { return true })
	return !byChance && 2*unexplained <= len(matches)
}

// convincesWeakly weighs refusals, acceptances and verdicts. They count only as a whole pattern, which must show in
// the pitfall's own operation: further on, any fault at all gives them.
func (th *theory) convincesWeakly(s *suspect) bool {
	op := th.suite.Pitfall(s.name).First
	inOp := func(i int) bool { return th.observations[i].Op == op }
	anywhere := where(s.matches, func(i int) bool { return th.failing[i] == 1 })
	alone, misses := where(anywhere, inOp), where(s.fails, func(i int) bool { return inOp(i) && !th.accountsFor(i) })
	if len(anywhere) < weakMatches || len(alone) == 0 || len(misses) > 0 {
		return false
	}
	if slices.ContainsFunc(th.suite.Ops(), func(needed *profile.Op) bool {
		return th.suite.Op(op).BuiltOn(needed.Name) && th.unexplained(needed.Name) != nil
	}) {
		return false
	}
	// The matches may be a slice of a larger fault, as in a port that refuses everything or always says true.
	alike := slices.DeleteFunc(th.unexplained(op), func(o Observation) bool { return !o.weak() })
	return 2*len(alike) <= len(alone) && !slices.ContainsFunc(alone, func(i int) bool {
		wrong := th.observations[i]
		alsoRefused := wrong.Got.has(refusalMark) && slices.ContainsFunc(alike, func(o Observation) bool { return o.Got == wrong.Got })
		return alsoRefused || !th.everSaysOtherwise(wrong)
	})
}

// everSaysOtherwise tells whether the port passed a case like this one, to which the same answer would have been wrong.
func (th *theory) everSaysOtherwise(wrong Observation) bool {
	return th.anyPassed(wrong.Op, func(o Observation) bool {
		return o.Got != wrong.Got && o.Expected.has(refusalMark) == wrong.Expected.has(refusalMark)
	})
}

func (th *theory) anyPassed(op string, such func(Observation) bool) bool {
	return slices.ContainsFunc(th.observations, func(o Observation) bool { return o.Op == op && o.passed() && such(o) })
}

// unexplained lists the failures of an operation that do not fit the theory.
func (th *theory) unexplained(op string) (failures []Observation) {
	for i, o := range th.observations {
		if o.Op == op && !o.passed() && !th.accountsFor(i) {
			failures = append(failures, o)
		}
	}
	return failures
}
