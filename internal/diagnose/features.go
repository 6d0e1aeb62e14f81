package diagnose

import (
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// begunShare is how many of a feature's valid inputs a port must take for the feature to count as begun. It is above
// none, since a parser that lacks a feature may read some of its inputs as something else.
const begunShare = 0.25

// setAsideUnbegun finds the features that a port turns away in an operation, or in one that this is built on, and
// takes the cases that need them out of the stage.
func (d *diagnosis) setAsideUnbegun(s *stage) {
	for _, earlier := range d.stages {
		if s.BuiltOn(earlier.Name) {
			s.notBegun = append(s.notBegun, earlier.notBegun...)
		}
	}
	inherited, someBegun := len(s.notBegun), false
	for _, feature := range d.suite.Features() {
		// The inputs that this feature is the last to unlock.
		own := where(s.all, func(o *Observation) bool {
			return o.Out != nil && o.LastFeature() == feature.Name && s.lacks(o.Features) == nil
		})
		switch {
		case s.lacks(feature.Needs) != nil || len(own) > 0 && share(own, taken) < begunShare:
			s.notBegun = append(s.notBegun, feature.Name)
		case len(own) > 0:
			someBegun = true
		}
	}
	if !someBegun { // the whole operation is broken, and its failures tell why
		s.notBegun = s.notBegun[:inherited]
	}
	for _, o := range s.all {
		if o.Failed {
			o.Lacks = s.lacks(o.Features)
		}
	}
	s.all = where(s.all, func(o *Observation) bool { return s.lacks(o.Features) == nil })
}

func (s *stage) lacks(needed []string) (features []string) {
	for _, name := range needed {
		if slices.Contains(s.notBegun, name) {
			features = append(features, name)
		}
	}
	return features
}

// taken tells whether the port made an attempt at a valid input, rightly or not. An exception is how a stub answers.
func taken(o *Observation) bool {
	return !o.Failed || o.Fault != "" || o.Got.Error == ""
}

// RulesByFeature files each rule under the feature that brings it: the earliest with which one of its cases can run.
func RulesByFeature(suite profile.Suite, cases []vectorfile.Case) map[string][]profile.Rule {
	place := map[string]int{} // 0 for a case that needs none
	for i, feature := range suite.Features() {
		place[feature.Name] = i + 1
	}
	earliest := map[string]string{}
	for _, c := range cases {
		if name, seen := earliest[c.Rule]; !seen || place[c.LastFeature()] < place[name] {
			earliest[c.Rule] = c.LastFeature()
		}
	}
	filed := map[string][]profile.Rule{}
	for _, rule := range suite.Rules() {
		if name := earliest[rule.ID]; name != "" {
			filed[name] = append(filed[name], rule)
		}
	}
	return filed
}
