package diagnose

import (
	"cmp"
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
)

// likely is the chance from which a finding takes a failure before any other is looked for.
const likely = 0.5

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
	f.took = d.extend(s, f)
}

// extend gives some findings the failures of a stage that they are likely to be behind, and says how many.
func (d *diagnosis) extend(s *stage, findings ...*Finding) (took int) {
	var added []*reach
	for _, f := range findings {
		if r := d.reachOf(f, s); r != nil {
			added = append(added, r)
		}
	}
	s.reaches = append(s.reaches, added...)
	for _, o := range s.unexplained() {
		most := likely
		for _, r := range added {
			if chance := r.chance(o); chance >= most {
				o.Finding, most = r.Finding, chance
			}
		}
		if o.Finding != nil {
			took++
		}
	}
	return took
}

// likeliest gives the finding that was most likely to make a case fail, or nil if none can have.
func (s *stage) likeliest(o *Observation) (best *Finding, chance float64) {
	most, touching := 0.0, 0
	for _, r := range s.reaches {
		own := r.chance(o)
		score := 0.001 // of findings that are equally unlikely, the latest is the nearest
		if own > 0.15 {
			score += own
		}
		if r.touches(o) {
			score, touching = score+0.1, touching+1
		}
		if r.couldCause(o) {
			score += 0.002
		} else if o.symptom.class == faults { // a crash is no consequence of a wrong answer
			continue
		}
		if score >= most {
			best, most = r.Finding, score
		}
		chance = max(chance, own)
	}
	switch {
	case o.symptom.class == accepts:
	case touching > 1: // where two mistakes meet, the symptom is neither's
		return best, max(chance, 0.4)
	case touching == 1 && (o.Features != nil || s.Kind != profile.Value): // only a text shows just what is wrong
		return best, max(chance, 0.15)
	}
	return best, chance
}

// placeTheRest gives each failure that is left to the likeliest finding, or else makes a finding without a rule.
func (d *diagnosis) placeTheRest(s *stage) {
	for {
		for _, o := range s.unexplained() {
			o.Finding, _ = s.likeliest(o)
		}
		rest := s.unexplained()
		if rest == nil {
			return
		}
		d.add(&Finding{seeds: []*Observation{smallest(rest)}}, s)
	}
}

func smallest(cases []*Observation) *Observation {
	return slices.MinFunc(cases, func(a, b *Observation) int {
		return cmp.Or(a.size-b.size, len(a.In)+len(a.Out)-len(b.In)-len(b.Out))
	})
}

// dropEchoes folds a finding into a later one that accounts for all the failures that it was made from.
func (d *diagnosis) dropEchoes() {
	for i := 0; i < len(d.findings); i++ {
		echo := d.findings[i]
		at := slices.IndexFunc(d.findings[i+1:], func(later *Finding) bool { return d.echoes(echo, later) })
		if at < 0 {
			continue
		}
		d.merge(i, d.findings[i+1+at])
		i--
	}
}

// merge gives the failures of finding i to another, and drops it.
func (d *diagnosis) merge(i int, into *Finding) {
	for _, s := range d.stages {
		for _, o := range where(s.all, func(o *Observation) bool { return o.Finding == d.findings[i] }) {
			o.Finding = into
		}
	}
	d.findings = slices.Delete(d.findings, i, i+1)
}

// joinLeniencies keeps the best few findings of a port whose only fault is that one operation takes too much: a single
// check that is missing then lets the cases of many rules through.
func (d *diagnosis) joinLeniencies() {
	const few = 4
	otherwise := func(f *Finding) bool {
		return f.Op != d.findings[0].Op || f.Causes != nil || f.Example.symptom.class != accepts
	}
	for len(d.findings) > few && !slices.ContainsFunc(d.findings, otherwise) {
		d.merge(few, d.findings[0])
	}
}

// echoes tells whether a finding is a by-product of a later one. A wide mistake may give a narrow pitfall's few
// answers, and a rule of rolling may also decide whether a few expressions are valid.
func (d *diagnosis) echoes(f, later *Finding) bool {
	if later.Op == f.Op {
		return f.Causes != nil && later.Causes == nil && later.took > 10*len(f.seeds) &&
			share(f.seeds, later.trigger.fires) == 1
	}
	if f.Causes != nil || f.share >= 0.5 || later.share < 1 && later.Causes == nil {
		return false
	}
	s := d.stages[slices.IndexFunc(d.stages, func(s *stage) bool { return s.Name == f.Op })]
	return slices.ContainsFunc(later.signs, func(sign trait) bool {
		holds := trigger{sign}.fires
		return share(f.seeds, holds) == 1 && share(s.all, holds) < 0.2
	})
}
