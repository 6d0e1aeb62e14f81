package main

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/rollproof/rollproof"
	"github.com/rollproof/rollproof/internal/cli/atomicfile"
	"github.com/rollproof/rollproof/internal/diagnose"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/tools/internal/wrongport"
)

// Of each later operation, a pitfall is asked the small named cases, and a few of its wrong answers are kept.
const (
	maxLaterCase = 2 << 10
	laterAnswers = 16
)

// A record is the table of fingerprints, and the standard set that it belongs to.
type record struct {
	tree  wrongport.Tree
	set   *vectorfile.Set
	cases map[string][]vectorfile.Case // by operation
	keys  map[string]diagnose.Key      // by id

	turn  sync.Mutex
	table diagnose.Table
}

func openRecord() (r *record, err error) {
	r = &record{cases: map[string][]vectorfile.Case{}, keys: map[string]diagnose.Key{}}
	if r.tree, err = wrongport.FindTree(); err != nil {
		return nil, err
	}
	if r.set, err = vectorfile.Load(rollproof.Vectors(), profiles.All); err != nil {
		return nil, err
	}
	all, err := r.set.All()
	for _, c := range all {
		r.cases[c.Op()], r.keys[c.ID] = append(r.cases[c.Op()], c), diagnose.KeyOf(c.Op(), &c)
	}
	r.table = diagnose.TableOf(r.set.Suite)
	return r, err
}

func (r *record) stamp(p *profile.Pitfall) string {
	keys := make([]diagnose.Key, len(r.cases[p.First]))
	for i, c := range r.cases[p.First] {
		keys[i] = r.keys[c.ID]
	}
	return diagnose.Stamp(p, keys)
}

func (r *record) stale() []*profile.Pitfall {
	return slices.DeleteFunc(r.set.Suite.Pitfalls(), func(p *profile.Pitfall) bool {
		return r.table[p.Name].Stamp == r.stamp(p)
	})
}

// take records a pitfall's wrong answers.
func (r *record) take(ctx context.Context, p *profile.Pitfall) error {
	asked := slices.Clone(r.cases[p.First])
	for _, op := range r.set.Suite.SpecOf(p.First).Ops {
		if op.BuiltOn(p.First) {
			later := slices.DeleteFunc(slices.Clone(r.cases[op.Name]), func(c vectorfile.Case) bool {
				return c.Rule == "" || len(c.In)+len(c.Out) > maxLaterCase
			})
			slices.SortStableFunc(later, func(a, b vectorfile.Case) int { return len(a.In) - len(b.In) })
			asked = append(asked, later...)
		}
	}
	answers, kept := diagnose.Answers{Stamp: r.stamp(p), Wrong: map[diagnose.Key]diagnose.Fingerprint{}},
		map[string]int{}
	err := r.tree.With(ctx, []*profile.Pitfall{p}, func(program string) error {
		return wrongport.Ask(ctx, program, asked, func(c *vectorfile.Case, failure *harness.Failure) {
			if kept[c.Op()]++; c.Op() == p.First || kept[c.Op()] <= laterAnswers {
				answers.Wrong[r.keys[c.ID]] = diagnose.FingerprintOf(failure.Actual)
			}
		})
	})
	if err != nil {
		return err
	}
	if kept[p.First] == 0 {
		return fmt.Errorf("no case of %s catches it; add one, or mend its patch", p.First)
	}
	r.turn.Lock()
	defer r.turn.Unlock()
	r.table[p.Name] = answers
	return nil
}

// save writes each profile's table. The vectors name the pitfalls that they show, so it generates those too.
func (r *record) save() error {
	var errs []error
	for _, spec := range r.set.Suite {
		own := diagnose.Table{}
		for _, p := range spec.Pitfalls() {
			if answers, taken := r.table[p.Name]; taken {
				own[p.Name] = answers
			}
		}
		folder := filepath.Join(string(r.tree), "internal", "profiles", strings.ReplaceAll(spec.Name, "-", ""))
		errs = append(errs, atomicfile.Write(filepath.Join(folder, diagnose.TableFile), []byte(own.String())))
	}
	generate := exec.Command("go", "run", "./cmd/genvectors") // a new build, which has the new tables
	generate.Dir = string(r.tree)
	if output, err := generate.CombinedOutput(); err != nil {
		errs = append(errs, fmt.Errorf("genvectors: %w\n%s", err, output))
	}
	return errors.Join(errs...)
}
