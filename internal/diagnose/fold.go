package diagnose

import (
	"cmp"
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
)

// pervasiveShare is how much of an operation a mistake must spoil for it to reach any input of a later one.
const pervasiveShare = 0.25

// add enters a finding, and gives it the other failures of its stage that it accounts for.
func (d *diagnosis) add(f *Finding, s *stage) {
	f.Op, f.Example = s.Name, smallest(f.seeds)
	if own := where(f.seeds, func(o *Observation) bool { return o.Rule == f.Rule.ID }); own != nil {
		f.Example = smallest(own)
	}
	f.learn(s)
	for _, o := range f.seeds {
		o.Finding = f
	}
	d.findings = append(d.findings, f)
	for _, o := range s.unexplained() {
		ownRule := o.Rule != "" && o.Rule == f.Rule.ID
		if ownRule || f.Causes == nil && f.showsAs(o) && f.trigger.fires(o) && (o.symptom.mark == "" || s.Kind == profile.Verdict || f.hasMark(o)) {
			o.Finding = f
		}
	}
}

// learn finds what sets a finding's failures apart from the passes of a stage.
func (f *Finding) learn(s *stage) {
	open := where(s.all, func(o *Observation) bool {
		return o.Finding == nil && (o.Failed && f.showsAs(o) || !o.Failed && f.couldShowIn(o))
	})
	f.trigger, f.signs = learnTrigger(f.seeds, open)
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

// carryOver gives an earlier finding the failures of a later stage that it accounts for: those of its own rule, and
// those that it could lead to, if it spoils much of an operation beneath or if they hold what sets it off.
func (d *diagnosis) carryOver(f *Finding, s *stage) {
	pervasive := slices.ContainsFunc(d.stages, func(earlier *stage) bool {
		valid := where(earlier.all, func(o *Observation) bool { return o.Out != nil })
		return s.BuiltOn(earlier.Name) && share(valid, func(o *Observation) bool { return o.Finding == f }) >= pervasiveShare
	})
	signs := slices.DeleteFunc(slices.Clone(f.signs), func(sign trait) bool {
		return !s.BuiltOn(f.Op) || share(where(s.all, func(o *Observation) bool { return o.traits.has(sign) && f.couldShowIn(o) }), failed) < 0.5
	})
	for _, o := range s.unexplained() {
		ownRule := o.Rule != "" && o.Rule == f.Rule.ID
		recorded := f.Causes != nil && d.table.Fails(f.Causes[0].Name, o.key)
		if ownRule || recorded || f.leadsTo(o, s) && (pervasive || slices.ContainsFunc(signs, o.traits.has)) {
			o.Finding = f
		}
	}
}

// leadsTo tells whether a finding's symptoms could turn into that of a later failure. A wrong hash makes a check fail,
// but it does not make a bad date pass.
func (f *Finding) leadsTo(o *Observation, s *stage) bool {
	return slices.ContainsFunc(f.seeds, func(seed *Observation) bool {
		from, to := seed.symptom.class, o.symptom.class
		switch {
		case from == to || from == throws || from == faults:
			return from == to || s.Kind == profile.Verdict && to == wrongOutput || to == wrongRefusal
		case to == wrongOutput:
			return s.Kind == profile.Verdict
		case from == wrongOutput: // other dice may pass a limit, or keep within it
			return s.Kind != profile.Verdict && o.Features != nil && to != throws && to != faults
		}
		return to == wrongRefusal || from == wrongRefusal
	})
}

// placeTheRest gives each failure that is left to the finding most like it, or else makes a finding without a rule.
func (d *diagnosis) placeTheRest(s *stage) {
	for {
		for _, o := range s.unexplained() {
			o.Finding = d.nearest(o, s)
		}
		rest := s.unexplained()
		if rest == nil {
			return
		}
		d.add(&Finding{seeds: []*Observation{smallest(rest)}}, s)
	}
}

func (d *diagnosis) nearest(o *Observation, s *stage) (best *Finding) {
	most := 0.0
	for _, f := range d.findings {
		if likeness := d.likeness(f, o, s); likeness > most {
			best, most = f, likeness
		}
	}
	return best
}

// likeness is 0 if a finding cannot account for a failure, and grows with the signs that it does.
func (d *diagnosis) likeness(f *Finding, o *Observation, s *stage) (score float64) {
	onTheWire := o.symptom.class == faults
	if f.Op != s.Name && !s.BuiltOn(f.Op) || onTheWire && !f.hasMark(o) {
		return 0
	}
	for _, sign := range []struct {
		holds  bool
		weight float64
	}{
		{true, 0.1},
		{f.Op == s.Name, 0.1},
		{f.Op == s.Name && f.showsAs(o) || f.Op != s.Name && f.leadsTo(o, s), 1},
		{f.hasMark(o) && o.symptom.mark != "", 1},
		{slices.ContainsFunc(f.signs, o.traits.has), 1},
		{f.Causes != nil && d.table.Fails(f.Causes[0].Name, o.key), 2},
	} {
		if sign.holds {
			score += sign.weight
		}
	}
	return score
}

func smallest(cases []*Observation) *Observation {
	return slices.MinFunc(cases, func(a, b *Observation) int {
		return cmp.Or(a.size-b.size, len(a.In)+len(a.Out)-len(b.In)-len(b.Out))
	})
}

// dropEchoes folds a finding into a later one, if few of its rule's cases failed, and all of those hold what sets the
// later one off. A rule of rolling, say, may also decide whether a few expressions are valid.
func (d *diagnosis) dropEchoes() {
	for i := 0; i < len(d.findings); i++ {
		echo := d.findings[i]
		at := slices.IndexFunc(d.findings[i+1:], func(later *Finding) bool {
			return echo.Causes == nil && echo.share < 0.5 && later.Op != echo.Op && (later.share == 1 || later.Causes != nil) &&
				count(echo.seeds, func(o *Observation) bool { return slices.ContainsFunc(later.signs, o.traits.has) }) == len(echo.seeds)
		})
		if at < 0 {
			continue
		}
		for _, s := range d.stages {
			for _, o := range where(s.all, func(o *Observation) bool { return o.Finding == echo }) {
				o.Finding = d.findings[i+1+at]
			}
		}
		d.findings, i = slices.Delete(d.findings, i, i+1), i-1
	}
}
