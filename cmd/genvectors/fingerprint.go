package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/atomicfile"
	"github.com/rollproof/rollproof/internal/generate"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/pitfalls"
	"github.com/rollproof/rollproof/internal/progress"
	"github.com/rollproof/rollproof/internal/suggest"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/internal/wrongport"
)

const fingerprintUsage = `Usage: go run ./cmd/genvectors fingerprint [flags] [PITFALL...]

Builds a wrong port of each pitfall, or of those named, and runs it on the standard set. It then writes the table of
their wrong answers, and tags the cases in vectors. It needs the source tree, and takes minutes.
Exit status: 0 on success, 1 when a pitfall is not caught or the table is stale, 2 on any other error.
`

func runFingerprint(args []string) error {
	flags := newFlags("genvectors fingerprint", fingerprintUsage)
	check := flags.Bool("check", false, "write nothing; also require the same table, and that each port is diagnosed as its pitfall")
	if err := parse(flags, args); err != nil {
		return err
	}
	list, err := namedPitfalls(flags)
	if err != nil {
		return err
	}
	tree, err := wrongport.FindTree()
	if err != nil {
		return err
	}
	set, err := generate.Set(generate.Standard)
	if err != nil {
		return err
	}
	keys, err := wrongport.KeysOf(set)
	if err != nil {
		return err
	}
	stored, err := os.ReadFile(filepath.Join(string(tree), pitfalls.TablePath))
	if err != nil {
		return err
	}
	answers := pitfalls.ParseTable(string(stored)).Answers()
	maps.DeleteFunc(answers, func(name string, _ pitfalls.Answers) bool { return pitfalls.Find(name) == nil })
	var faults []error
	broken := runWrongPorts(tree, set, list, func(p *pitfalls.Pitfall, result *harness.Result) {
		answers[p.Name] = keys.Answers(p, result)
		err := wrongport.CheckCaught(p, result)
		if err == nil && *check { // a run is diagnosed from the committed table
			err = wrongport.CheckDiagnosed(p, result)
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", p.Name, err))
		}
	})
	if errors.Is(broken, context.Canceled) {
		return errors.New("interrupted; nothing was written")
	}
	if err := storeTable(tree, pitfalls.EncodeTable(answers), *check); err != nil || broken != nil {
		return errors.Join(broken, err)
	}
	if faults != nil {
		return failure{errors.Join(faults...), "add cases that show it to internal/cases, or mend its file in internal/pitfalls/catalogue", statusDiffers}
	}
	fmt.Printf("%d of %d pitfalls are caught, each in its earliest operation\n", len(list), len(list))
	return nil
}

// namedPitfalls gives those of the arguments, or all.
func namedPitfalls(flags *pflag.FlagSet) ([]*pitfalls.Pitfall, error) {
	if flags.NArg() == 0 {
		return pitfalls.All(), nil
	}
	var list []*pitfalls.Pitfall
	for _, name := range flags.Args() {
		p := pitfalls.Find(name)
		if p == nil {
			return nil, failure{fmt.Errorf("there is no pitfall %q", name), suggest.Hint(name, pitfalls.Names(), "`conform explain` lists them"), statusError}
		}
		list = append(list, p)
	}
	return list, nil
}

// runWrongPorts calls each with one result at a time.
func runWrongPorts(tree wrongport.Tree, set *vectorfile.Set, list []*pitfalls.Pitfall, each func(*pitfalls.Pitfall, *harness.Result)) error {
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt)
	defer release()
	var done atomic.Int64
	defer progress.Show(func() progress.State {
		return progress.State{Label: "wrong ports", Done: done.Load(), Total: int64(len(list))}
	})()
	var turn sync.Mutex
	err := wrongport.Each(list, func(p *pitfalls.Pitfall) error {
		defer done.Add(1)
		result, err := tree.Run(ctx, set, p)
		if err == nil {
			turn.Lock()
			defer turn.Unlock()
			each(p, result)
		}
		return err
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

// storeTable writes the table and the tags that follow from it, or only compares the table.
func storeTable(tree wrongport.Tree, text string, check bool) error {
	path := filepath.Join(string(tree), pitfalls.TablePath)
	if check {
		if stored, err := os.ReadFile(path); err != nil || string(stored) == text {
			return err
		}
		return failure{errors.New(pitfalls.TablePath + " is stale"), "run: go run ./cmd/genvectors fingerprint", statusDiffers}
	}
	if err := atomicfile.Write(path, []byte(text)); err != nil {
		return err
	}
	set, err := generate.Tagged(generate.Standard, pitfalls.ParseTable(text))
	if err != nil {
		return err
	}
	return advise(generate.Look(filepath.Join(string(tree), standardDir)).Update(io.Discard, set))
}
