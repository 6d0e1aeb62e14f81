// Package diagnose tells what a port's failures have in common: the features that it has not begun, the few rules
// that it breaks, and the known pitfalls whose wrong answers are its own. docs/findings.md gives the method.
package diagnose

import (
	"bytes"
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// An Observation is what a port said to one case.
type Observation struct {
	*vectorfile.Case
	Op     string
	Failed bool
	Got    protocol.Answer // if it failed
	Fault  string          // the kind of crash, hang or protocol fault, if it failed by one

	// What [Diagnose] makes of a failure: one of these.
	Lacks   []string // the features that the input needs, and that are not begun
	Finding *Finding

	symptom symptom
	traits  traits
	key     Key
	size    int // of the input, in bytes beyond those of the operation's smallest
}

// A Finding is one mistake.
type Finding struct {
	Rule    profile.Rule // empty if only cases that cite no rule show it
	Op      string       // the earliest in which it shows
	Example *Observation

	// Causes has the pitfall that it is, or a few that the cases which ran cannot tell apart, or none.
	Causes []*profile.Pitfall
	Partly bool // the port passes some of the cases that the pitfall fails

	share   float64        // of its rule's cases, how many failed in that operation
	took    int            // how many other failures it took there
	seeds   []*Observation // the failures that it was made from
	trigger trigger
	signs   []trait // those that tell nearly as much as the best
}

// Diagnose explains every failure among observations, which are in porting order. So are the findings.
func Diagnose(suite profile.Suite, observations []*Observation) []*Finding {
	d := &diagnosis{suite: suite, table: TableOf(suite), pitfalls: suite.Pitfalls(), rules: map[string]rankedRule{}}
	for i, rule := range suite.Rules() {
		d.rules[rule.ID] = rankedRule{rule, i}
	}
	d.byRule = map[string][]*Observation{}
	for _, o := range observations {
		d.byRule[o.Rule] = append(d.byRule[o.Rule], o)
	}
	for len(observations) > 0 {
		name := observations[0].Op
		end := slices.IndexFunc(observations, func(o *Observation) bool { return o.Op != name })
		if end < 0 {
			end = len(observations)
		}
		op := suite.Op(name)
		if op == nil {
			op = &profile.Op{Name: name} // from a set that a newer release wrote
		}
		d.stages, observations = append(d.stages, &stage{Op: op, all: observations[:end]}), observations[end:]
	}
	for _, s := range d.stages {
		d.explain(s)
	}
	d.dropEchoes()
	d.joinLeniencies()
	return d.findings
}

type diagnosis struct {
	suite    profile.Suite
	table    Table
	pitfalls []*profile.Pitfall
	rules    map[string]rankedRule
	stages   []*stage
	findings []*Finding
	byRule   map[string][]*Observation
}

type rankedRule struct {
	profile.Rule
	place int // in the order of the pages
}

// A stage is the observations of one operation.
type stage struct {
	*profile.Op
	all      []*Observation // without those that need a feature which is not begun, once that is known
	notBegun []string
	reaches  []*reach // of the findings that can show here
}

// explain gives each failure of a stage to a finding: to an earlier one where that accounts for it, else to a pitfall
// whose answer it is, else to the rule that fits best.
func (d *diagnosis) explain(s *stage) {
	if d.setAsideUnbegun(s); len(s.unexplained()) == 0 {
		return
	}
	s.describe()
	d.extend(s, d.findings...)
	if !s.isStub() {
		d.namePitfalls(s)
		for f := d.bestRule(s); f != nil; f = d.bestRule(s) {
			d.add(f, s)
		}
	}
	d.placeTheRest(s)
}

// isStub tells whether the port says the same to every one of many cases, or answers none of several, and so breaks no
// rule more than another.
func (s *stage) isStub() bool {
	const many, several = 30, 3
	if len(s.all) >= several && share(s.all, func(o *Observation) bool { return o.Fault != "" }) == 1 {
		return true
	}
	first := where(s.all, failed)[0].Got
	return len(s.all) >= many && share(s.all, func(o *Observation) bool {
		if o.Failed {
			return o.Fault == "" && o.Got.Error == first.Error && bytes.Equal(o.Got.Out, first.Out)
		}
		return protocol.Same(o.Answer(), first)
	}) == 1
}

func (s *stage) unexplained() []*Observation {
	return where(s.all, func(o *Observation) bool { return o.Failed && o.Finding == nil })
}

func where(all []*Observation, keep func(*Observation) bool) (kept []*Observation) {
	for _, o := range all {
		if keep(o) {
			kept = append(kept, o)
		}
	}
	return kept
}

func count(all []*Observation, such func(*Observation) bool) (n int) {
	for _, o := range all {
		if such(o) {
			n++
		}
	}
	return n
}

func failed(o *Observation) bool { return o.Failed }

// share is 0 of none.
func share(all []*Observation, such func(*Observation) bool) float64 {
	return float64(count(all, such)) / float64(max(len(all), 1))
}
