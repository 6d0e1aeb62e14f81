package diagnose

import (
	"cmp"
	"slices"
)

// add enters a finding, and gives it the other failures of its stage that it accounts for.
func (d *diagnosis) add(f *Finding, s *stage) {
	f.Op, f.Example = s.Name, smallest(f.seeds)
	open := where(s.all, func(o *Observation) bool { return o.Finding == nil })
	f.trigger = learnTrigger(f.seeds, where(open, func(o *Observation) bool { return !o.Failed || f.showsAs(o) }))
	for _, o := range f.seeds {
		o.Finding = f
	}
	d.findings = append(d.findings, f)
	for _, o := range s.unexplained() {
		if f.showsAs(o) && (f.trigger.fires(o) || o.symptom.words != nil && f.hasMark(o)) {
			o.Finding = f
		}
	}
}

func (f *Finding) showsAs(o *Observation) bool {
	return slices.ContainsFunc(f.seeds, func(seed *Observation) bool { return seed.symptom.class == o.symptom.class })
}

func (f *Finding) hasMark(o *Observation) bool {
	return slices.ContainsFunc(f.seeds, func(seed *Observation) bool { return seed.symptom.mark == o.symptom.mark })
}

// carryOver gives an earlier finding the failures of a later stage that it accounts for.
func (d *diagnosis) carryOver(f *Finding, s *stage) {
	for _, o := range s.unexplained() {
		if o.Rule != "" && o.Rule == f.Rule.ID || s.BuiltOn(f.Op) && f.trigger.fires(o) {
			o.Finding = f
		}
	}
}

// placeTheRest gives the failures that cite no rule to the nearest finding, or else makes findings without a rule.
func (d *diagnosis) placeTheRest(s *stage) {
	for rest := s.unexplained(); rest != nil; rest = s.unexplained() {
		o := smallest(rest)
		for _, f := range slices.Backward(d.findings) {
			if o.Finding == nil && (f.Op == s.Name || s.BuiltOn(f.Op)) && (o.symptom.class != faults || f.showsAs(o)) {
				o.Finding = f
			}
		}
		if o.Finding == nil {
			d.add(&Finding{seeds: []*Observation{o}}, s)
		}
	}
}

func smallest(cases []*Observation) *Observation {
	return slices.MinFunc(cases, func(a, b *Observation) int {
		return cmp.Or(len(a.Features)-len(b.Features), len(a.In)+len(a.Out)/16-len(b.In)-len(b.Out)/16)
	})
}

func (d *diagnosis) namePitfalls(s *stage) {}
