// Command findrate counts the pitfalls that a default run of conform compare finds and shrinks. See docs/compare.md.
//
//	go run ./internal/findrate [--seed N] [--ports DIR] [PITFALL…]
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"time"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof"
	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/compare"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/pitfalls"
	"github.com/rollproof/rollproof/internal/safetext"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/internal/wrongport"
)

const leastPercent = 85

func main() {
	seed := pflag.Uint64("seed", 1, "the seed of every comparison")
	ports := pflag.String("ports", "", "keep the wrong ports in `DIR`")
	pflag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := count(ctx, pflag.Args(), *seed, *ports)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

// count takes one pitfall at a time, so that each has the machine as a user's run would.
func count(ctx context.Context, names []string, seed uint64, ports string) error {
	if len(names) == 0 {
		names = pitfalls.Names()
	}
	scratch, err := os.MkdirTemp("", "findrate")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	found := 0
	for _, name := range names {
		program := filepath.Join(scratch, "port.exe") // Windows needs the suffix
		if ports != "" {
			program = filepath.Join(ports, name+".exe")
		}
		result, err := try(ctx, name, program, seed)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			fmt.Printf("failed\t%s\t%v\n", name, err)
			continue
		}
		if len(result.Disagreements) == 0 || result.Disagreements[0].Shrinking != compare.Shrunk {
			fmt.Printf("missed\t%s\t%d inputs\n", name, result.Cases)
			continue
		}
		found++
		d := result.Disagreements[0]
		fmt.Printf("found\t%s\t%d inputs\t%d to %d bytes\t%s\t%s\n",
			name, result.Cases, d.FoundSize, len(d.In), d.Op, safetext.Clip(string(d.In), 400))
	}
	fmt.Printf("%d of %d pitfalls were found and shrunk\n", found, len(names))
	if 100*found < leastPercent*len(names) {
		return fmt.Errorf("that is less than %d%%", leastPercent)
	}
	return nil
}

func try(ctx context.Context, name, program string, seed uint64) (*compare.Result, error) {
	pitfall := pitfalls.Find(name)
	if pitfall == nil {
		return nil, errors.New("there is no such pitfall")
	}
	tree, err := wrongport.FindTree()
	if err != nil {
		return nil, err
	}
	if err := tree.Build(ctx, program, pitfall); err != nil {
		return nil, err
	}
	set, err := vectorfile.Load(rollproof.Vectors())
	if err != nil {
		return nil, err
	}
	everything, err := harness.Select(set, nil, nil)
	if err != nil {
		return nil, err
	}
	return compare.Run(ctx, compare.Options{
		Selection: everything, Seed: seed, Time: compare.DefaultTime, ShrinkTime: compare.DefaultShrinkTime,
		Jobs: 1, FailFast: true, Progress: new(compare.Progress),
		Adapters: []adapter.Config{{Command: []string{program}, StartTimeout: time.Minute, Timeout: 10 * time.Second}},
	})
}
