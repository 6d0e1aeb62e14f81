// Package testtools has what the tests of several packages need.
package testtools

import (
	"flag"
	"os"
	"os/exec"
	"testing"
)

// Need gives the path of a program. Without it the test is skipped, or fails when CI is set.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	switch {
	case err != nil && os.Getenv("CI") != "":
		t.Fatal(err)
	case err != nil:
		t.Skip(err)
	}
	return path
}

// KeepFuzzersExploring is for TestMain. By default the fuzzer spends up to a minute on minimising each new input.
func KeepFuzzersExploring() {
	if err := flag.Set("test.fuzzminimizetime", "20x"); err != nil {
		panic(err)
	}
}
