// Command mutate measures the vectors against faults that nobody chose: which statements of the reference they reach,
// and which of its mechanical mutants they kill. It fails unless harmless.txt lists exactly what is left.
// Run it from the top of the module.
package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/pflag"
	"golang.org/x/sync/errgroup"

	"github.com/rollproof/rollproof/internal/cli/progress"
)

//go:embed harmless.txt
var harmless string

func main() {
	only := pflag.String("only", "reference", "the folder or file to mutate, such as reference/dice/groups.go")
	vectors := pflag.String("vectors", "vectors", "the folder of the vector set")
	if pflag.Parse(); pflag.NArg() > 0 {
		pflag.Usage()
		os.Exit(2)
	}
	if err := run(*only, *vectors); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func run(only, vectorDir string) error {
	listed, err := parseHarmless(harmless)
	if err != nil {
		return fmt.Errorf("harmless.txt: %w", err)
	}
	all, tried, err := measure(only, vectorDir)
	if err != nil {
		return err
	}
	complaints := compareHarmless(os.Stdout, listed, all, tried)
	if err := cmp.Or(writeTally(os.Stdout, tried), writeClasses(os.Stdout, listed, tried)); err != nil {
		return err
	}
	if complaints > 0 {
		return fmt.Errorf("%d findings differ from tools/mutate/harmless.txt\n"+
			"hint: add a case for each new one, or list it under the reason why none can exist", complaints)
	}
	return nil
}

func measure(only, vectorDir string) (all, tried []*site, err error) {
	vectors, err := loadVectors(vectorDir)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w\nhint: run this from the top of the module", vectorDir, err)
	}
	dir, err := os.MkdirTemp("", "mutate")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(dir)
	subject, all, err := build(dir, "./reference/...", "./tools/mutate/subject")
	if err != nil {
		return nil, nil, err
	}
	if tried, err = within(only, all); err != nil {
		return nil, nil, err
	}
	if err := trace(subject, vectors, tried); err != nil {
		return nil, nil, err
	}
	return all, tried, tryAll(subject, tried)
}

// within picks the sites in a folder or file.
func within(path string, sites []*site) ([]*site, error) {
	const separator = string(filepath.Separator)
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	sites = slices.DeleteFunc(slices.Clone(sites), func(s *site) bool {
		return !strings.HasPrefix(s.position.Filename+separator, absolute+separator)
	})
	if len(sites) == 0 {
		return nil, fmt.Errorf("%s holds no code of the reference", path)
	}
	return sites, nil
}

func tryAll(subject string, sites []*site) error {
	mutants := slices.DeleteFunc(slices.Clone(sites), func(s *site) bool { return s.isStatement() || !s.reached() })
	var done atomic.Int64
	defer progress.Show(func() progress.State {
		return progress.State{Label: "mutants", Done: done.Load(), Total: int64(len(mutants))}
	})()
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, mutant := range mutants {
		group.Go(func() error {
			defer done.Add(1)
			return try(subject, mutant)
		})
	}
	return group.Wait()
}
