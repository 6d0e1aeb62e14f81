package wrongport

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/internal/pitfalls"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// Run builds the port that makes the mistakes, and runs it on the cases that a set has for their profiles.
func (t Tree) Run(ctx context.Context, set *vectorfile.Set, mistakes ...*pitfalls.Pitfall) (*harness.Result, error) {
	var profiles []string
	for _, p := range mistakes {
		profiles = append(profiles, profileOf(p))
	}
	selection, err := harness.Select(set, profiles, nil)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "wrongport")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "port.exe") // Windows needs the suffix
	if err := t.Build(ctx, program, mistakes...); err != nil {
		return nil, err
	}
	result, err := harness.Run(ctx, harness.Options{
		Selection: selection, Jobs: 1, Progress: new(harness.Progress),
		Adapter: adapter.Config{Command: []string{program}, StartTimeout: time.Minute, Timeout: 20 * time.Second},
	})
	if err == nil && (result.Counts.NotRun > 0 || result.Verdict == harness.Unjudged) {
		err = fmt.Errorf("the run did not get through its cases: %s %v", result.Verdict, result.Problems)
	}
	return result, err
}

// Each does a job for each pitfall, on all cores. Its error names every pitfall whose job failed.
func Each(list []*pitfalls.Pitfall, job func(*pitfalls.Pitfall) error) error {
	errs := make([]error, len(list))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, p := range list {
		group.Go(func() error {
			if err := job(p); err != nil {
				errs[i] = fmt.Errorf("%s: %w", p.Name, err)
			}
			return nil
		})
	}
	_ = group.Wait()
	return errors.Join(errs...)
}

// profileOf names the one profile that a pitfall can break: the profiles share no code.
func profileOf(p *pitfalls.Pitfall) string {
	for _, profile := range ops.Profiles {
		if slices.Contains(profile.Ops, ops.Find(p.First)) {
			return profile.Name
		}
	}
	return ""
}
