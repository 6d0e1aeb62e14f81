// Command bench measures the speed goals of docs/performance.md: whole processes, side by side in one run.
// Run it from the root of the checkout. Its status is 1 when a goal is missed.
package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/pflag"
)

func main() {
	php := pflag.String("php", "php", "run the floor with `PROGRAM`, which should be PHP 8.5")
	runs := pflag.Int("runs", 21, "take the median of `N` runs")
	only := pflag.String("only", "", "measure only the rows whose name holds `TEXT`")
	inputs := pflag.String("write-inputs", "", "only write the inputs into `DIR`")
	pflag.Parse()

	var err error
	if *inputs != "" {
		err = writeInputs(*inputs)
	} else {
		err = bench(*php, max(*runs, 1), *only)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func bench(php string, runs int, only string) error {
	dir, err := os.MkdirTemp("", "rollproof-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := prepare(dir); err != nil {
		return err
	}
	fmt.Println("| work | time | memory | beside | time | memory | ratio | goal |\n|---|--:|--:|---|--:|--:|--:|---|")
	missed := 0
	for _, r := range rows(dir, php) {
		if !strings.Contains(r.work.name, only) {
			continue
		}
		work, beside, err := measure(r.work, r.beside, r.runsOf(runs))
		if err != nil {
			return err
		}
		ratio, goal := float64(work.time)/float64(beside.time), ""
		if r.atMost != 0 {
			goal = fmt.Sprintf("at most %.2f", r.atMost)
		} else if r.maxMemory != 0 {
			goal = fmt.Sprintf("under %d MB", r.maxMemory/1e6)
		}
		if r.atMost != 0 && ratio > r.atMost || r.inLessMemory && work.memory >= beside.memory ||
			r.maxMemory != 0 && work.memory >= r.maxMemory {
			goal += ": **missed**"
			missed++
		}
		fmt.Printf("| %s | %s | %s | %s | %.2f | %s |\n", r.work.name, work, r.beside.name, beside, ratio, goal)
	}
	if missed > 0 {
		return fmt.Errorf("goals missed: %d", missed)
	}
	return nil
}

// prepare builds the programs and the inputs. Other processes do that, since on Linux the peak memory of a child is
// never below that of its parent.
func prepare(dir string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	for _, args := range [][]string{
		{"go", "build", "-o", dir, "./cmd/conform", "./cmd/genvectors"},
		{"go", "build", "-o", dir + "/adapter", "./adapters/go"},
		{dir + "/genvectors", "--scale", "10", "--out", dir + "/tenfold"},
		{self, "--write-inputs", dir},
	} {
		if _, err := (process{args: args}).run(); err != nil {
			return err
		}
	}
	return nil
}
