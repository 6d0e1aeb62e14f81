// Command bench measures the speed goals of docs/performance.md: whole processes, side by side in one run.
// Run it from the root of the checkout. Its status is 1 when a goal is missed.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/pflag"
)

func main() {
	php := pflag.String("php", "php", "run the floor with `PROGRAM`, which should be PHP 8.5")
	runs := pflag.Int("runs", 21, "take the median of at most `N` runs")
	only := pflag.String("only", "", "measure only the rows whose name holds `TEXT`")
	input := pflag.String("write-input", "", "only write the input `FILE`, such as full.json, for a profiler")
	pflag.Parse()

	var err error
	switch {
	case pflag.NArg() > 0:
		err = fmt.Errorf("%q is no flag; --only chooses rows", pflag.Arg(0))
	case *input != "":
		err = writeInput(*input)
	default:
		err = bench(*php, max(*runs, 1), *only)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func bench(php string, runs int, only string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGPIPE)
	defer stop()
	dir, err := os.MkdirTemp("", "rollproof-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	at := place{programs: dir, files: filepath.Join(dir, "files")}
	chosen, err := choose(at.rows(php), only)
	if err != nil {
		return err
	}
	build := process{args: []string{"go", "build", "-o", dir, "./cmd/conform", "./cmd/genvectors", "./adapters/go"}}
	if _, err := build.run(ctx); err != nil {
		return err
	}
	fmt.Println("| work | time | memory | beside | time | memory | ratio | goal |\n|---|--:|--:|---|--:|--:|--:|---|")
	missed := 0
	for _, r := range chosen {
		if err := at.prepare(ctx, r); err != nil {
			return err
		}
		work, beside, err := measure(ctx, r.work, r.beside, runs)
		if err != nil {
			return err
		}
		goal := r.goal.String()
		if !r.goal.metBy(work, beside) {
			goal += ": **missed**"
			missed++
		}
		fmt.Printf("| %s | %s | %s | %s | %.2f | %s |\n", r.work.name, work, r.beside.name, beside,
			ratio(work, beside), goal)
	}
	if missed > 0 {
		return fmt.Errorf("goals missed: %d", missed)
	}
	return nil
}

func choose(all []row, only string) (chosen []row, err error) {
	plain := strings.NewReplacer("`", "").Replace
	var names []string
	for _, r := range all {
		if names = append(names, plain(r.work.name)); strings.Contains(plain(r.work.name), plain(only)) {
			chosen = append(chosen, r)
		}
	}
	if chosen == nil {
		return nil, fmt.Errorf("no row has %q in its name; the rows are\n  %s", only, strings.Join(names, "\n  "))
	}
	return chosen, nil
}

// prepare puts the files of a row in place of those of the last. Other processes write them, since on Linux the peak
// memory of a child is never below that of its parent.
func (at place) prepare(ctx context.Context, r row) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	if err := os.RemoveAll(at.files); err != nil {
		return err
	}
	if err := os.Mkdir(at.files, 0o777); err != nil {
		return err
	}
	var commands [][]string
	used := slices.Concat(r.work.args, r.beside.args, []string{r.work.stdin, r.beside.stdin})
	for name := range inputs {
		if slices.Contains(used, at.file(name)) {
			commands = append(commands, []string{self, "--write-input", at.file(name)})
		}
	}
	if r.setup != nil {
		commands = append(commands, r.setup)
	}
	for _, args := range commands {
		if _, err := (process{args: args}).run(ctx); err != nil {
			return err
		}
	}
	return nil
}
