// Package testtools finds the programs that some tests need besides Go.
package testtools

import (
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
