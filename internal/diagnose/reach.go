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
	share float64
}

// reachOf gives nil if the finding cannot show in the stage.
func (d *diagnosis) reachOf(f *Finding, s *stage) *reach {
	if f.Op != s.Name && !s.BuiltOn(f.Op) {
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
	if f.Op == s.Name {
		triggers = append(triggers, f.trigger)
	} else if d.pervades(f, s) {
		triggers = append(triggers, nil)
	}
	evidence := where(s.all, func(o *Observation) bool {
		return o.Finding == nil && o.Failed && r.fits(o) || !o.Failed && (f.Op != s.Name || f.couldShowIn(o)) && (f.Op == s.Name || o.Out != nil)
	})
	for _, t := range triggers {
		fired := where(evidence, t.fires)
		r.rates = append(r.rates, rate{t, float64(count(fired, failed)) / float64(len(fired)+1)})
	}
	return r
}

// pervades tells whether a finding spoils much of an operation that the stage is built on.
func (d *diagnosis) pervades(f *Finding, s *stage) bool {
	return slices.ContainsFunc(d.stages, func(earlier *stage) bool {
		valid := where(earlier.all, func(o *Observation) bool { return o.Out != nil })
		return s.BuiltOn(earlier.Name) && share(valid, func(o *Observation) bool { return o.Finding == f }) >= pervasiveShare
	})
}

// chance is how likely the mistake was to make a case fail as it did.
func (r *reach) chance(o *Observation) (best float64) {
	recorded := r.Causes != nil && r.table.Fails(r.Causes[0].Name, o.key)
	switch {
	case o.Rule != "" && o.Rule == r.Rule.ID, recorded && r.Op != r.stage.Name:
		return 1
	case r.Causes != nil && r.Op == r.stage.Name: // all that a pitfall fails in its own operation is known
		if recorded {
			return 0.4 // the answer is not the pitfall's, so another mistake has a part in it
		}
		return 0
	case !r.fits(o):
		return 0
	}
	for _, one := range r.rates {
		if one.fires(o) {
			best = max(best, one.share)
		}
	}
	return best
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
	return slices.ContainsFunc(r.seeds, func(seed *Observation) bool { return leadsTo(seed.symptom.class, o, r.stage.Kind) })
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

func (f *Finding) showsAs(o *Observation) bool {
	return slices.ContainsFunc(f.seeds, func(seed *Observation) bool { return seed.symptom.class == o.symptom.class })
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
}
