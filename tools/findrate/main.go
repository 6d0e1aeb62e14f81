// Command findrate counts the pitfalls that a default run of conform compare finds and shrinks. See docs/compare.md.
//
//	go run ./tools/findrate [--seed N] [PITFALL…]
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof"
	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/compare"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/tools/internal/wrongport"
)

const leastPercent = 85

func main() {
	seed := pflag.Uint64("seed", 1, "the seed of every comparison")
	pflag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := count(ctx, pflag.Args(), *seed)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

// count takes one pitfall at a time, so that each has the machine as a user's run would.
func count(ctx context.Context, names []string, seed uint64) error {
	list, err := wrongport.Named(profiles.All.Newest(), names)
	if err != nil {
		return err
	}
	found := 0
	for _, p := range list {
		name := p.Name
		result, err := try(ctx, p, seed)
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
	fmt.Printf("%d of %d pitfalls were found and shrunk\n", found, len(list))
	if 100*found < leastPercent*len(list) {
		return fmt.Errorf("that is less than %d%%", leastPercent)
	}
	return nil
}

func try(ctx context.Context, p *profile.Pitfall, seed uint64) (result *compare.Result, err error) {
	tree, err := wrongport.FindTree()
	if err != nil {
		return nil, err
	}
	set, err := vectorfile.Load(rollproof.Vectors(), profiles.All)
	if err != nil {
		return nil, err
	}
	everything, err := harness.Select(set, harness.Filters{})
	if err != nil {
		return nil, err
	}
	err = tree.With(ctx, []*profile.Pitfall{p}, func(program string) (err error) {
		result, err = compare.Run(ctx, compare.Options{
			Selection: everything, Seed: seed, Time: compare.DefaultTime, ShrinkTime: compare.DefaultShrinkTime,
			FailFast: true, Progress: new(compare.Progress), Adapters: []adapter.Config{wrongport.Config(program)},
		})
		return err
	})
	return result, err
}
