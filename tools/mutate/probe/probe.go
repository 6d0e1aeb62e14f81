// Package probe is what the instrumented reference calls wherever it can be mutated. One binary thus holds all mutants,
// and its environment picks one.
package probe

import (
	"cmp"
	"maps"
	"os"
	"slices"
	"strconv"
	"sync"
)

// Variable is the environment variable that holds the number of the mutant. Without it, the run is clean.
const Variable = "ROLLPROOF_MUTANT"

// ExitHung is the exit code of a mutant that has used up its steps.
const ExitHung = 3

// The reference's own package-level variables are mutated too, so this cannot wait for main.
var active, _ = strconv.Atoi(os.Getenv(Variable))

var (
	steps, stepLimit = 0, 1 << 20 // a step is a call of On

	cleanRun sync.Mutex // only a clean run has several cores
	reached  = map[int]bool{}
)

// On tells whether mutant id is the one to run. A clean run notes that the mutant would have changed something.
func On(id int) bool {
	if active == 0 {
		cleanRun.Lock()
		reached[id] = true
		steps++
		cleanRun.Unlock()
	} else if steps++; steps > stepLimit {
		os.Exit(ExitHung)
	}
	return id == active
}

// Start begins a case. Counting steps finds a hang sooner than a clock does, and alike on a busy machine.
func Start(limit int) {
	steps, stepLimit, reached = 0, limit, map[int]bool{}
}

// Trace gives the probes that the case has reached, and its steps.
func Trace() ([]int, int) {
	return slices.Collect(maps.Keys(reached)), steps
}

type number interface {
	~int | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float64
}

// Nudge gives n, but one more in mutant up and one less in mutant down.
func Nudge[T number](up, down int, n T) T {
	switch {
	case On(up):
		return n + 1
	case On(down):
		return n - 1
	}
	return n
}

// Negate gives n, but -n in mutant id.
func Negate[T number](id int, n T) T {
	if n != 0 && On(id) {
		return -n
	}
	return n
}

// Compare is cmp.Compare, but gives tie for equal values in mutant id.
func Compare[T cmp.Ordered](id, tie int, a, b T) int {
	if a == b && On(id) {
		return tie
	}
	return cmp.Compare(a, b)
}
