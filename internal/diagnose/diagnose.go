// Package diagnose tells what a port's failures have in common.
package diagnose

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
)

// maxAlternatives is how many other pitfalls may fit the same answers before naming them is of no help.
const maxAlternatives = 2

// A Finding is a pitfall that a port's answers point to.
type Finding struct {
	Pitfall      string
	Alternatives []string // pitfalls that these observations cannot tell from it
	Explains     []int    // indexes of failed observations, ascending
}

// A suspect is a pitfall that gives some of a port's wrong answers, and fails no case that the port passed.
type suspect struct {
	name    string
	fails   []int // the observations that it would fail
	matches []int // those of them in which the port gave its answer
	blind   []int // those of them in which its own answer is not known
}

// Diagnose names the pitfalls behind the failures among observations, which are in porting order. So are the findings.
func (t *Table) Diagnose(suite profile.Suite, observations []Observation) []Finding {
	suspects := t.suspects(observations)
	for remaining := slices.Clone(suspects); ; {
		th := newTheory(observations, remaining)
		th.suite = suite
		doubtful := slices.DeleteFunc(slices.Clone(th.members), th.convinces)
		if len(doubtful) == 0 {
			return th.findings(suspects)
		}
		// A suspect that is there by chance can make a true one look doubtful, so only the worst goes at a time.
		worst := slices.MinFunc(doubtful, func(a, b *suspect) int { return len(a.matches)*len(b.fails) - len(b.matches)*len(a.fails) })
		remaining = slices.DeleteFunc(remaining, func(s *suspect) bool { return s == worst })
	}
}

// suspects lists those that match the most answers first.
func (t *Table) suspects(observations []Observation) []*suspect {
	byName, cleared := map[string]*suspect{}, map[string]bool{}
	for i, o := range observations {
		for name, answer := range t.Wrong(o.Key) {
			if o.passed() {
				// That our wrong port crashed on a case says nothing of one in another language.
				cleared[name] = cleared[name] || answer != NoAnswer
				continue
			}
			if byName[name] == nil {
				byName[name] = &suspect{name: name}
			}
			s := byName[name]
			switch s.fails = append(s.fails, i); answer {
			case NoAnswer:
				s.blind = append(s.blind, i)
			case o.Got:
				s.matches = append(s.matches, i)
			}
		}
	}
	maps.DeleteFunc(byName, func(name string, s *suspect) bool { return cleared[name] || s.matches == nil })
	return slices.SortedFunc(maps.Values(byName), func(a, b *suspect) int {
		return cmp.Or(len(b.matches)-len(a.matches), len(a.fails)-len(b.fails), strings.Compare(a.name, b.name))
	})
}

// A theory is that a port has all of some pitfalls.
type theory struct {
	suite        profile.Suite
	observations []Observation
	members      []*suspect
	failing      []int        // by observation, how many members would fail it
	matching     []int        // and how many give the port's answer
	blind        map[int]bool // where a member's answer is not known
}

// newTheory takes each suspect that matches an answer which none before it does.
func newTheory(observations []Observation, suspects []*suspect) *theory {
	th := &theory{observations: observations, blind: map[int]bool{}}
	th.failing, th.matching = make([]int, len(observations)), make([]int, len(observations))
	for _, s := range suspects {
		if !slices.ContainsFunc(s.matches, func(i int) bool { return th.matching[i] == 0 }) {
			continue
		}
		th.members = append(th.members, s)
		for _, i := range s.fails {
			th.failing[i]++
		}
		for _, i := range s.matches {
			th.matching[i]++
		}
		for _, i := range s.blind {
			th.blind[i] = true
		}
	}
	return th
}

// accountsFor tells whether a failure fits the theory. Where two pitfalls meet, the answer is neither's.
func (th *theory) accountsFor(i int) bool {
	return th.matching[i] > 0 || th.failing[i] > 1 || th.blind[i]
}

// ownMatches lists the answers that no other member gives.
func (th *theory) ownMatches(s *suspect) []int {
	return where(s.matches, func(i int) bool { return th.matching[i] == 1 })
}

func (th *theory) findings(suspects []*suspect) []Finding {
	var findings []Finding
	for _, s := range th.members {
		first := th.observations[s.fails[0]].Op
		// In a later operation it is enough that the pitfall would fail the case: there is no telling more before it is mended.
		f := Finding{Pitfall: s.name, Explains: where(s.fails, func(i int) bool { return th.accountsFor(i) || th.observations[i].Op != first })}
		for _, other := range suspects {
			if other != s && th.couldStandFor(other, s) {
				f.Alternatives = append(f.Alternatives, other.name)
			}
		}
		if len(f.Alternatives) <= maxAlternatives {
			findings = append(findings, f)
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return a.Explains[0] - b.Explains[0] })
	return findings
}

// couldStandFor tells whether the theory would fit as well with other in the place of member.
func (th *theory) couldStandFor(other, member *suspect) bool {
	misfits := func(i int) bool {
		if holds(member.fails, i) {
			return !holds(other.matches, i) && holds(member.matches, i) && th.failing[i] == 1
		}
		return !holds(other.matches, i) && th.failing[i] == 0
	}
	lacks := func(i int) bool { return !holds(other.matches, i) }
	return !slices.ContainsFunc(th.ownMatches(member), lacks) && !slices.ContainsFunc(other.fails, misfits)
}

func where(indexes []int, keep func(int) bool) []int {
	return slices.DeleteFunc(slices.Clone(indexes), func(i int) bool { return !keep(i) })
}

func holds(ascending []int, i int) bool {
	_, found := slices.BinarySearch(ascending, i)
	return found
}
