package diagnose

import (
	"cmp"
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
)

// maxCauses is how many pitfalls may fit the same answers before naming them is of no help.
const maxCauses = 3

// A fit is how a port's answers in one operation stand to those of a pitfall, on the cases that the pitfall fails.
type fit struct {
	*profile.Pitfall
	matches []*Observation // the port gave the pitfall's answer, and nothing explains that yet
	misses  []*Observation // it gave another wrong one
	passes  int
}

// namePitfalls makes a finding of each pitfall for which there is evidence enough, the best fitting first.
func (d *diagnosis) namePitfalls(s *stage) {
	answers := map[*Observation]Fingerprint{}
	for _, o := range s.unexplained() {
		answers[o] = FingerprintOf(o.Got)
	}
	for {
		fits := d.fits(s, answers)
		i := slices.IndexFunc(fits, func(f fit) bool { return d.convinces(f, fits, s) })
		if i < 0 {
			return
		}
		best := fits[i]
		finding := &Finding{Rule: d.rules[best.Rule].Rule, Partly: best.passes > 0, seeds: best.matches}
		for _, other := range fits {
			if slices.Equal(other.matches, best.matches) && other.passes == best.passes &&
				len(other.misses) == len(best.misses) {
				finding.Causes = append(finding.Causes, other.Pitfall)
			}
		}
		if len(finding.Causes) > maxCauses {
			return
		}
		d.add(finding, s)
	}
}

// fits lists the pitfalls that give some of the unexplained answers.
func (d *diagnosis) fits(s *stage, answers map[*Observation]Fingerprint) (all []fit) {
	var refusals []Fingerprint
	for _, kind := range s.Errors() {
		refusals = append(refusals, FingerprintOf(protocol.Answer{Error: kind}))
	}
	for _, p := range d.pitfalls {
		if p.First != s.Name && !s.BuiltOn(p.First) || d.named(p) {
			continue
		}
		f, wrong := fit{Pitfall: p}, d.table[p.Name].Wrong
		for _, o := range s.all {
			// That our wrong port crashed on a case says nothing of one in another language.
			switch own, fails := wrong[o.key]; {
			case !fails || own == NoAnswer || o.Finding != nil:
			case !o.Failed:
				f.passes++
			case answers[o] == own, s.reaches != nil && o.symptom.class == accepts && !slices.Contains(refusals, own):
				// Beside another mistake, what a port makes of an input that it should refuse is not the pitfall's
				// answer.
				f.matches = append(f.matches, o)
			default:
				f.misses = append(f.misses, o)
			}
		}
		if f.matches != nil {
			all = append(all, f)
		}
	}
	slices.SortStableFunc(all, func(a, b fit) int { return cmp.Compare(b.score(), a.score()) })
	return all
}

// named tells whether a pitfall's rule has a finding already.
func (d *diagnosis) named(p *profile.Pitfall) bool {
	return slices.ContainsFunc(d.findings, func(f *Finding) bool { return f.Rule.ID == p.Rule })
}

// score prefers the pitfall that gives more of the answers, and of two that give the same, the narrower.
func (f fit) score() float64 {
	matches := float64(len(f.matches))
	return matches * matches / (matches + float64(f.passes) + float64(len(f.misses))/4)
}

// convinces weighs the evidence for a pitfall. Matching answers are not enough: they may be a slice of a larger
// mistake, or one of few possible answers.
func (d *diagnosis) convinces(f fit, others []fit, s *stage) bool {
	strong := count(f.matches, func(o *Observation) bool { return !o.symptom.weak(s.Kind) })
	if f.First != s.Name { // the same mistake, made in this operation alone
		return s.Kind == profile.Hash && strong >= 2 && f.passes == 0 && len(f.misses) <= strong
	}
	// Where the port has another mistake too, the answer is neither's.
	misses := count(f.misses, func(o *Observation) bool {
		return !d.foreseen(o) && !d.sharedWith(o, f, others) && !f.inPart(o, s)
	})
	ofRule := where(s.unexplained(), func(o *Observation) bool { return o.Rule == f.Rule })
	ruleMatches := count(ofRule, func(o *Observation) bool { return slices.Contains(f.matches, o) || f.inPart(o, s) })
	matches, beyond := len(f.matches), d.beyond(f, others, s)
	switch {
	case ruleMatches == 0 && ofRule != nil:
		return false
	case strong == 0:
		return (matches >= 2 || d.hashesAlike(f, s)) && 10*f.passes <= matches && misses == 0 && beyond == 0
	case s.Kind == profile.Hash:
		return f.passes <= 4*strong && misses <= 2*matches && beyond <= 2*matches
	case f.passes > 0:
		most := 3 * matches
		if f.matches[0].Features != nil { // two wrong roundings give the same number half of the time
			most = matches / 2
		}
		return strong >= 2 && f.passes <= most && 4*misses <= matches && 4*beyond <= matches &&
			2*ruleMatches > len(ofRule)
	}
	otherwise := count(ofRule, func(o *Observation) bool {
		return !d.table.Fails(f.Name, o.key) && !d.sharedWith(o, f, others)
	})
	return 2*misses <= matches && 2*beyond <= matches && 4*otherwise <= ruleMatches
}

// hashesAlike tells whether a port takes an invalid input, and hashes it just as the pitfall does.
func (d *diagnosis) hashesAlike(f fit, s *stage) bool {
	o := f.matches[0]
	return s.Kind == profile.Hash && o.symptom.class == accepts && FingerprintOf(o.Got) == d.table[f.Name].Wrong[o.key]
}

// inPart tells whether a text first goes wrong just as one that matches does, as when a port makes a pitfall's mistake
// with one of two characters in it. Two rolls do that by chance.
func (f fit) inPart(o *Observation, s *stage) bool {
	return s.Kind == profile.Value && o.Features == nil && o.symptom.words != nil && slices.Contains(f.misses, o) &&
		slices.ContainsFunc(f.matches, func(match *Observation) bool {
			return slices.Equal(match.symptom.words, o.symptom.words)
		})
}

// foreseen tells whether a pitfall that is named already would fail a case.
func (d *diagnosis) foreseen(o *Observation) bool {
	return slices.ContainsFunc(d.findings, func(f *Finding) bool {
		return f.Causes != nil && d.table.Fails(f.Causes[0].Name, o.key)
	})
}

// sharedWith tells whether a case would be failed by another pitfall that has evidence of its own.
func (d *diagnosis) sharedWith(o *Observation, f fit, others []fit) bool {
	return slices.ContainsFunc(others, func(other fit) bool {
		return other.Pitfall != f.Pitfall && other.passes == 0 && len(other.misses) <= 4*len(other.matches) &&
			d.table.Fails(other.Name, o.key) &&
			slices.ContainsFunc(other.matches, func(own *Observation) bool { return !d.table.Fails(f.Name, own.key) })
	})
}

// beyond counts the failures that look like those of a pitfall, and that it would not have.
func (d *diagnosis) beyond(f fit, others []fit, s *stage) int {
	like := &Finding{seeds: f.matches}
	like.learn(s)
	return count(s.unexplained(), func(o *Observation) bool {
		return !d.table.Fails(f.Name, o.key) && !d.sharedWith(o, f, others) &&
			(o.Rule == f.Rule || like.hasMark(o) && like.trigger.fires(o))
	})
}
