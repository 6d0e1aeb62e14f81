package wrongport

import (
	"errors"
	"fmt"
	"slices"

	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/pitfalls"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// Keys are those of a set's cases.
type Keys struct {
	byID      map[string]pitfalls.Key
	byProfile map[string][]pitfalls.Key
}

// KeysOf reads all of a set.
func KeysOf(set *vectorfile.Set) (Keys, error) {
	keys := Keys{map[string]pitfalls.Key{}, map[string][]pitfalls.Key{}}
	selection, err := harness.Select(set, nil, nil)
	if err != nil {
		return keys, err
	}
	return keys, selection.Each(func(op harness.SelectedOp, cases []vectorfile.Case) {
		for i, c := range cases {
			keys.byID[c.ID] = pitfalls.KeyOf(op.Name, &cases[i])
			keys.byProfile[op.Profile] = append(keys.byProfile[op.Profile], keys.byID[c.ID])
		}
	})
}

// Stamp gives what a table that is up to date with the set holds for a pitfall.
func (k Keys) Stamp(p *pitfalls.Pitfall) string {
	return p.Stamp(k.byProfile[profileOf(p)])
}

// Answers takes the fingerprints from a run of a pitfall's wrong port.
func (k Keys) Answers(p *pitfalls.Pitfall, result *harness.Result) pitfalls.Answers {
	answers := pitfalls.Answers{Stamp: k.Stamp(p), Wrong: map[pitfalls.Key]pitfalls.Fingerprint{}}
	for _, c := range result.Cases {
		if c.Failure != nil {
			answers.Wrong[k.byID[c.ID]] = pitfalls.FingerprintOf(c.Failure.Actual)
		}
	}
	return answers
}

// CheckCaught tells whether a run of a pitfall's wrong port failed first where the pitfall says.
func CheckCaught(p *pitfalls.Pitfall, result *harness.Result) error {
	for _, op := range result.Operations {
		switch {
		case op.Counts.Fine():
		case op.Name == p.First:
			return nil
		default:
			return fmt.Errorf("it should fail first in %s, but does in %s", p.First, op.Name)
		}
	}
	return errors.New("no case catches it")
}

// CheckDiagnosed tells whether a run of a pitfall's wrong port named it, and no other.
func CheckDiagnosed(p *pitfalls.Pitfall, result *harness.Result) error {
	if named := namedIn(result); !slices.Equal(named, []string{p.Name}) {
		return fmt.Errorf("its wrong port is diagnosed as %q", named)
	}
	return nil
}

func namedIn(result *harness.Result) (names []string) {
	for _, d := range result.Diagnoses {
		for _, cause := range append([]harness.Cause{d.Cause}, d.Alternatives...) {
			names = append(names, cause.Pitfall)
		}
	}
	return names
}
