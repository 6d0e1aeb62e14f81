package harness

import (
	"slices"

	"github.com/rollproof/rollproof/internal/diagnose"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// A Diagnosis is a known pitfall whose wrong answers are the adapter's.
type Diagnosis struct {
	Cause
	Alternatives []Cause  `json:"alternatives,omitempty"` // the cases that ran cannot tell these from it
	Op           string   `json:"op"`                     // the earliest in which it showed
	Cases        []string `json:"cases"`                  // those that it explains, in porting order
}

// A Cause is a pitfall in words, so that a report stands alone.
type Cause struct {
	Pitfall string `json:"pitfall"`
	Cause   string `json:"cause"`
	Fix     string `json:"fix"`
}

func causeOf(suite profile.Suite, name string) Cause {
	p := suite.Pitfall(name)
	return Cause{name, p.Cause, p.Fix}
}

// diagnose enters what can be told of the failures. vectors has the vector of each of the result's cases.
func (r *Result) diagnose(suite profile.Suite, vectors []*vectorfile.Case) {
	failing := map[string]bool{} // by operation
	for _, c := range r.Cases {
		if c.Failure != nil {
			failing[c.Op] = true
			if op := suite.Op(c.Op); op != nil && c.Failure.Fault == nil {
				c.Failure.Steps = op.Explain(c.Failure.In)
			}
		}
	}
	if len(failing) == 0 {
		return
	}
	r.findBrokenStages(suite, failing)
	observations, cases := r.observe(vectors, failing)
	for _, finding := range diagnose.Committed().Diagnose(suite, observations) {
		d := Diagnosis{Cause: causeOf(suite, finding.Pitfall), Op: cases[finding.Explains[0]].Op}
		for _, name := range finding.Alternatives {
			d.Alternatives = append(d.Alternatives, causeOf(suite, name))
		}
		for _, i := range finding.Explains {
			d.Cases = append(d.Cases, cases[i].ID)
			cases[i].Failure.Pitfalls = append(cases[i].Failure.Pitfalls, finding.Pitfall)
		}
		r.Diagnoses = append(r.Diagnoses, d)
	}
}

// findBrokenStages notes, for each failing operation, the earliest failing one that it is built on.
func (r *Result) findBrokenStages(suite profile.Suite, failing map[string]bool) {
	for i, operation := range r.Operations {
		if op := suite.Op(operation.Name); op != nil && failing[op.Name] {
			needed := suite.Ops()
			if at := slices.IndexFunc(needed, func(other *profile.Op) bool { return failing[other.Name] && op.BuiltOn(other.Name) }); at >= 0 {
				r.Operations[i].BuildsOn = needed[at].Name
			}
		}
	}
}

// observe lists the cases that were put to the adapter, in the profiles that have a failure.
func (r *Result) observe(vectors []*vectorfile.Case, failing map[string]bool) (observations []diagnose.Observation, cases []Case) {
	profileOf, broken := map[string]string{}, map[string]bool{}
	for _, op := range r.Operations {
		profileOf[op.Name] = op.Profile
		broken[op.Profile] = broken[op.Profile] || failing[op.Name]
	}
	for i, c := range r.Cases {
		if !broken[profileOf[c.Op]] || c.Failure == nil && c.Status != Passed && c.Status != UnexpectedPass {
			continue
		}
		o := diagnose.Observe(c.Op, vectors[i])
		if c.Failure != nil {
			o.Got = diagnose.FingerprintOf(c.Failure.Actual)
		}
		observations, cases = append(observations, o), append(cases, c)
	}
	return observations, cases
}
