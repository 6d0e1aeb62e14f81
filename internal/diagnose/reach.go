package diagnose

import (
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
)

const (
	// pervasiveShare is how much of an operation a mistake must spoil for it to reach any input of a later one.
	pervasiveShare = 0.25

	// commonShare is how many of a check's wrong verdicts must name a fault for an earlier mistake to be behind it.
	commonShare = 0.1

	nearlyAlways = 0.8
)

// A reach is how a finding's mistake shows in one stage.
type reach struct {
	*Finding
	stage *stage
	table Table
	rates []rate
	words map[string]float64 // in a later check, the share of its failures that each word is wrong in
}

// A rate is how often the mistake shows in the cases that hold some traits.
type rate struct {
	trigger
	ofValid, ofRefused float64 // among the cases that expect an output, and a refusal
}

// in gives the rate for a case, or 0 if it lacks the traits.
func (r rate) in(o *Observation) float64 {
	switch {
	case !r.fires(o):
		return 0
	case o.Out != nil:
		return r.ofValid
	}
	return r.ofRefused
}

// reachOf gives nil if the finding cannot show in the stage.
func (d *diagnosis) reachOf(f *Finding, s *stage) *reach {
	// Its rule's cases may show it in an operation that is not built on its own, as a label is part of every hash.
	again := &Finding{seeds: where(s.unexplained(), func(o *Observation) bool {
		return o.Rule != "" && o.Rule == f.Rule.ID
	})}
	beneath := d.shareBeneath(f, s)
	if f.Op != s.Name && !s.BuiltOn(f.Op) && again.seeds == nil && beneath == 0 {
		return nil
	}
	r := &reach{Finding: f, stage: s, table: d.table, words: map[string]float64{}}
	failures := where(s.all, failed)
	for _, o := range failures {
		for _, word := range o.symptom.words {
			r.words[word] += 1 / float64(len(failures))
		}
	}
	var triggers []trigger
	for _, sign := range f.signs {
		triggers = append(triggers, trigger{sign})
	}
	switch {
	case f.Op == s.Name:
		triggers = append(triggers, f.trigger)
	case beneath >= pervasiveShare:
		triggers = append(triggers, nil)
	case again.seeds != nil && !s.BuiltOn(f.Op):
		again.learn(s)
		triggers = append(triggers, again.trigger)
	}
	evidence := where(s.all, func(o *Observation) bool { return !o.Failed || o.Finding == nil && r.fits(o) })
	for _, t := range triggers {
		among := func(valid bool) float64 {
			fired := where(evidence, func(o *Observation) bool { return (o.Out != nil) == valid && t.fires(o) })
			return float64(count(fired, failed)) / float64(len(fired)+1)
		}
		r.rates = append(r.rates, rate{t, among(true), among(false)})
	}
	return r
}

// shareBeneath gives the most that a finding spoils of any operation that the stage is built on.
func (d *diagnosis) shareBeneath(f *Finding, s *stage) (most float64) {
	for _, earlier := range d.stages {
		if s.BuiltOn(earlier.Name) {
			valid := where(earlier.all, func(o *Observation) bool { return o.Out != nil })
			most = max(most, share(valid, func(o *Observation) bool { return o.Finding == f }))
		}
	}
	return most
}

// chance is how likely the mistake was to make a case fail as it did.
func (r *reach) chance(o *Observation) (best float64) {
	recorded := r.Causes != nil && r.table.Fails(r.Causes[0].Name, o.key)
	switch {
	case o.Rule != "" && o.Rule == r.Rule.ID, recorded && r.Op != r.stage.Name:
		return 1
	case r.Causes != nil && r.Op == r.stage.Name: // all that a pitfall fails in its own operation is known
		return 0
	case !r.fits(o):
		return 0
	}
	for _, one := range r.rates {
		// Every forgotten check has the same symptom, and a first draft forgets many. So for those it takes a trait
		// that the failures share, and that next to no pass has.
		if o.symptom.class != accepts || o.Rule == "" || one.trigger != nil && one.in(o) >= nearlyAlways {
			best = max(best, one.in(o))
		}
	}
	return best
}

// couldCause tells whether a failure is of a class that the mistake gives, in a part of the scheme that it is in.
func (r *reach) couldCause(o *Observation) bool {
	if r.Op != r.stage.Name {
		return r.fits(o)
	}
	return slices.ContainsFunc(r.seeds, func(seed *Observation) bool {
		apart := seed.Features != nil && o.Features != nil && seed.Features[0] != o.Features[0] // as two games are
		return seed.symptom.class == o.symptom.class && !apart
	})
}

// touches tells whether the mistake is set off in a case, whatever the difference looks like.
func (r *reach) touches(o *Observation) bool {
	if r.Causes != nil && r.Op == r.stage.Name {
		return r.table.Fails(r.Causes[0].Name, o.key)
	}
	anyWay := r.stage.Kind == profile.Value && o.Features != nil // a wrong roll can end in any way
	return (anyWay || r.couldCause(o)) &&
		slices.ContainsFunc(r.rates, func(one rate) bool { return one.in(o) >= likely })
}

// fits tells whether a failure has a symptom that the mistake could give.
func (r *reach) fits(o *Observation) bool {
	if r.Op == r.stage.Name {
		return r.hasMark(o)
	}
	// A wrong hash spoils most verdicts in the same way. A fault that few of them miss or invent is another matter.
	rare := func(word string) bool { return r.words[word] < commonShare }
	if r.stage.Kind == profile.Verdict && slices.ContainsFunc(o.symptom.words, rare) && o.symptom.lenient {
		return false
	}
	return slices.ContainsFunc(r.seeds, func(seed *Observation) bool {
		return leadsTo(seed.symptom.class, o, r.stage.Kind)
	})
}

// leadsTo tells whether one symptom could turn into that of a failure in a later operation. A wrong hash makes a check
// fail, but it does not make a bad date pass.
func leadsTo(from class, o *Observation, later profile.Kind) bool {
	switch to := o.symptom.class; {
	case from == to:
		return true
	case to == throws || to == faults:
		return false
	case to == wrongOutput:
		return later == profile.Verdict
	case from == wrongOutput: // other dice may pass a limit, or keep within it
		return later == profile.Value && o.Features != nil
	default:
		return to == wrongRefusal || from == wrongRefusal
	}
}

// couldShowIn tells whether a case expects the same sort of answer as some seed: an output, or a refusal.
func (f *Finding) couldShowIn(o *Observation) bool {
	return slices.ContainsFunc(f.seeds, func(seed *Observation) bool { return (seed.Out == nil) == (o.Out == nil) })
}

func (f *Finding) hasMark(o *Observation) bool {
	return slices.ContainsFunc(f.seeds, func(seed *Observation) bool {
		return seed.symptom.class == o.symptom.class && seed.symptom.mark == o.symptom.mark
	})
}

// learn finds what sets a finding's failures apart from the passes of a stage.
func (f *Finding) learn(s *stage) {
	f.trigger, f.signs = learnTrigger(f.seeds, where(s.all, func(o *Observation) bool {
		return o.Finding == nil && o.Failed && f.hasMark(o) || !o.Failed && f.couldShowIn(o)
	}))
	for _, seed := range f.seeds { // and the characters that it gets wrong, of which no seed need have all
		if words := seed.symptom.words; s.Kind == profile.Value && words != nil && isMark(words[0]) {
			if sign := traitOf("", words[0]); !slices.Contains(f.signs, sign) {
				f.signs = append(f.signs, sign)
			}
		}
	}
}
