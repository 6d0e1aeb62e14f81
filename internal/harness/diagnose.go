package harness

import (
	"cmp"
	"slices"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/diagnose"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// diagnose enters what can be told of the failures. vectors has the vector of each of the result's cases.
func (r *Result) diagnose(suite profile.Suite, vectors []*vectorfile.Case) {
	defer r.countFeatures(suite, vectors)
	observations, failures := r.observe(suite, vectors)
	if len(failures) == 0 {
		return
	}
	for _, f := range diagnose.Diagnose(suite, observations) {
		r.addFinding(f, observations, failures)
	}
	for o, failure := range failures {
		failure.NotBegun = o.Lacks
		if op := suite.Op(o.Op); op != nil && failure.Fault == nil && o.Lacks == nil {
			failure.Steps = op.Explain(o.In)
		}
	}
	r.NotBegun = gaps(suite, observations)
	r.findBrokenStages(suite)
}

// observe lists the cases that were put to the adapter, and gives the failures among them.
func (r *Result) observe(suite profile.Suite, vectors []*vectorfile.Case) ([]*diagnose.Observation,
	map[*diagnose.Observation]*Failure) {
	failing := map[*profile.Spec]bool{}
	for _, c := range r.Cases {
		if c.Failure != nil {
			failing[suite.SpecOf(c.Op)] = true
		}
	}
	if len(failing) == 0 {
		return nil, nil
	}
	var observations []*diagnose.Observation
	failures := map[*diagnose.Observation]*Failure{}
	for i, c := range r.Cases {
		if !failing[suite.SpecOf(c.Op)] || c.Failure == nil && c.Status != Passed && c.Status != UnexpectedPass {
			continue
		}
		if c.Failure != nil && c.Failure.misencoded {
			continue // it tells nothing of any rule
		}
		vectors[i].Complete(suite.Op(c.Op))
		o := &diagnose.Observation{Case: vectors[i], Op: c.Op}
		if observations = append(observations, o); c.Failure == nil {
			continue
		}
		c.Failure.Rule, o.Failed, o.Got, failures[o] = o.Rule, true, c.Failure.Actual, c.Failure
		if c.Failure.Fault != nil {
			o.Fault = string(c.Failure.Fault.Kind)
			if kind := c.Failure.Fault.Kind; kind != adapter.Crash && kind != adapter.Hang {
				o.Rule = "" // a fault of the wire breaks no rule of the scheme
			}
		}
	}
	return observations, failures
}

func (r *Result) addFinding(found *diagnose.Finding, all []*diagnose.Observation,
	failures map[*diagnose.Observation]*Failure) {
	f := Finding{Rule: found.Rule.ID, Text: found.Rule.Text, Op: found.Op, Example: found.Example.ID,
		Partly: found.Partly}
	f.Rerun = r.Rerun(f.Example)
	if f.Rule != "" && found.Example.Rule == f.Rule {
		f.Rerun = r.Rerun(f.Rule)
	}
	for i, p := range found.Causes {
		if cause := (Cause{p.Name, p.Cause, p.Fix}); i == 0 {
			f.Cause = cause
		} else {
			f.Alternatives = append(f.Alternatives, cause)
		}
	}
	for _, o := range all {
		if f.Rule != "" && o.Rule == f.Rule && o.Lacks == nil {
			if f.RuleCases++; o.Failed {
				f.RuleFailed++
			}
		}
		if o.Finding == found {
			if f.Cases = append(f.Cases, o.ID); f.Pitfall != "" {
				failures[o].Pitfalls = []string{f.Pitfall}
			}
		}
	}
	f.OtherRules = otherRules(found, all)
	if r.Findings = append(r.Findings, f); f.Pitfall != "" {
		r.Diagnoses = append(r.Diagnoses, Diagnosis{f.Cause, f.Alternatives, f.Op, f.Cases})
	}
}

// otherRules lists them in porting order.
func otherRules(found *diagnose.Finding, all []*diagnose.Observation) (rules []string) {
	ran, explained := map[string]int{}, map[string]int{}
	for _, o := range all {
		if o.Rule == "" || o.Rule == found.Rule.ID || o.Lacks != nil {
			continue
		}
		if ran[o.Rule]++; o.Finding != found {
			continue
		}
		if explained[o.Rule]++; explained[o.Rule] == 1 {
			rules = append(rules, o.Rule)
		}
	}
	return slices.DeleteFunc(rules, func(rule string) bool { return 2*explained[rule] < ran[rule] })
}

// gaps lists the features that are not begun, in teaching order.
func gaps(suite profile.Suite, observations []*diagnose.Observation) (all []Gap) {
	cases := make([]vectorfile.Case, len(observations))
	for i, o := range observations {
		cases[i] = *o.Case
	}
	rules := diagnose.RulesByFeature(suite, cases)
	for _, feature := range suite.Features() {
		gap := Gap{Name: feature.Name, Summary: feature.Summary}
		for _, o := range observations {
			if at := slices.Index(o.Lacks, feature.Name); at >= 0 {
				if gap.Op = cmp.Or(gap.Op, o.Op); at == len(o.Lacks)-1 {
					gap.Unlocks++
				}
			}
		}
		for _, rule := range rules[feature.Name] {
			gap.Rules = append(gap.Rules, rule.ID)
		}
		if gap.Op != "" {
			all = append(all, gap)
		}
	}
	return all
}

// countFeatures files each case under the last feature that it needs.
func (r *Result) countFeatures(suite profile.Suite, vectors []*vectorfile.Case) {
	next := 0
	for i := range r.Operations {
		op, byName := &r.Operations[i], map[string]*FeatureCounts{}
		counted := func(name string) *FeatureCounts {
			if byName[name] == nil {
				byName[name] = &FeatureCounts{Name: name}
			}
			return byName[name]
		}
		for ; next < len(r.Cases) && r.Cases[next].Op == op.Name; next++ {
			c := r.Cases[next]
			counted(vectors[next].LastFeature()).Counts.Add(c.Status)
			if c.Failure != nil {
				for _, name := range c.Failure.NotBegun {
					counted(name).NotBegun = true
				}
			}
		}
		for _, feature := range suite.Features() {
			if counts := byName[feature.Name]; counts != nil {
				op.Features = append(op.Features, *counts)
			}
		}
	}
}

// findBrokenStages notes, for each failing operation, the earliest failing one that it is built on.
func (r *Result) findBrokenStages(suite profile.Suite) {
	var failing []string
	for i, operation := range r.Operations {
		op := suite.Op(operation.Name)
		if op == nil || operation.Counts.Failed+operation.Counts.KnownFailure == 0 || !operation.offered {
			continue
		}
		if at := slices.IndexFunc(failing, op.BuiltOn); at >= 0 {
			r.Operations[i].BuildsOn = failing[at]
		}
		failing = append(failing, op.Name)
	}
}
