package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/rollproof/rollproof/internal/diagnose"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profile"
)

// check runs a pitfall's wrong port on its own operation and on those before it.
func (r *record) check(ctx context.Context, p *profile.Pitfall) error {
	var filters harness.Filters
	for _, op := range r.set.Suite.SpecOf(p.First).Ops {
		if filters.Only = append(filters.Only, op.Name); op.Name == p.First {
			break
		}
	}
	selection, err := harness.Select(r.set, filters)
	if err != nil {
		return err
	}
	result, err := r.tree.Run(ctx, harness.Options{Selection: selection}, p)
	if err != nil {
		return err
	}
	if err := checkCaught(p, result); err != nil {
		return err
	}
	return errors.Join(r.checkRecorded(p, result), checkNamed(p, result))
}

func checkCaught(p *profile.Pitfall, result *harness.Result) error {
	first := slices.IndexFunc(result.Operations, func(op harness.Operation) bool { return !op.Counts.Fine() })
	if first < 0 {
		return errors.New("no case catches it")
	}
	if op := result.Operations[first].Name; op != p.First {
		return fmt.Errorf("it should fail first in %s, but does in %s", p.First, op)
	}
	return nil
}

func (r *record) checkRecorded(p *profile.Pitfall, result *harness.Result) error {
	for _, c := range result.Cases {
		var got diagnose.Fingerprint
		if c.Failure != nil {
			got = diagnose.FingerprintOf(c.Failure.Actual)
		}
		if c.Op == p.First && got != r.table[p.Name].Wrong[r.keys[c.ID]] {
			return fmt.Errorf("its answer to %s is not the recorded one; run: go run ./tools/fingerprint %s",
				c.ID, p.Name)
		}
	}
	return nil
}

// checkNamed requires at most four findings, of which the first, and no other, has a cause: the pitfall alone.
func checkNamed(p *profile.Pitfall, result *harness.Result) error {
	var causes []string
	for _, f := range result.Findings {
		for _, cause := range append(f.Alternatives, f.Cause) {
			causes = append(causes, cause.Pitfall)
		}
	}
	named := slices.DeleteFunc(slices.Clone(causes), func(name string) bool { return name == "" })
	if len(result.Findings) > 4 || len(named) != 1 || causes[0] != p.Name {
		return fmt.Errorf("the findings of its wrong port have the causes %q; it needs cases that tell it from the others", causes)
	}
	return nil
}
