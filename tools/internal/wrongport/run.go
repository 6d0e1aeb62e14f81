package wrongport

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/cli/suggest"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profile"
)

// Config says how a wrong port is supervised.
func Config(program string) adapter.Config {
	return adapter.Config{Command: []string{program}, StartTimeout: time.Minute, Timeout: time.Minute}
}

// With builds the port that makes the mistakes, for as long as use takes.
func (t Tree) With(ctx context.Context, mistakes []*profile.Pitfall, use func(program string) error) error {
	dir, err := os.MkdirTemp("", "wrongport")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "port.exe") // Windows needs the suffix
	if err := t.Build(ctx, program, mistakes...); err != nil {
		return err
	}
	return use(program)
}

// Run builds the port that makes the mistakes, and runs it. It fills in the options for the adapter.
func (t Tree) Run(ctx context.Context, options harness.Options, mistakes ...*profile.Pitfall) (result *harness.Result,
	err error) {
	err = t.With(ctx, mistakes, func(program string) (err error) {
		options.Adapter, options.Progress = Config(program), new(harness.Progress)
		result, err = harness.Run(ctx, options)
		return err
	})
	if err == nil && (result.Counts.NotRun > 0 || result.Verdict == harness.Unjudged) {
		err = fmt.Errorf("the run did not get through its cases: %s %v", result.Verdict, result.Problems)
	}
	return result, err
}

// Each does a job for each pitfall, on all cores, and logs how far it is and what fails.
func Each(ctx context.Context, list []*profile.Pitfall, job func(*profile.Pitfall) error) error {
	const logEvery = 20
	var group errgroup.Group
	var done, failed atomic.Int64
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, p := range list {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err := job(p); err != nil {
				log.Printf("%s: %v", p.Name, err)
				failed.Add(1)
			}
			if n := done.Add(1); n%logEvery == 0 {
				log.Printf("%d of %d wrong ports", n, len(list))
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	if failed.Load() > 0 {
		return fmt.Errorf("%d of %d pitfalls are at fault, as said above", failed.Load(), len(list))
	}
	return nil
}

// Named gives the pitfalls with these names, or all if there is no name.
func Named(suite profile.Suite, names []string) (named []*profile.Pitfall, err error) {
	all := suite.Pitfalls()
	if len(names) == 0 {
		return all, nil
	}
	byName, known := map[string]*profile.Pitfall{}, []string{}
	for _, p := range all {
		byName[p.Name], known = p, append(known, p.Name)
	}
	for _, name := range names {
		if byName[name] == nil {
			return nil, fmt.Errorf("there is no pitfall %q; %s", name,
				suggest.Hint(name, known, "`conform explain` lists them"))
		}
		named = append(named, byName[name])
	}
	return named, nil
}
