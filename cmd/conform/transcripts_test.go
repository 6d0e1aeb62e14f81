package main

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/rollproof/rollproof/internal/profiles"
)

// TestTranscripts runs testdata/*.txtar. Beside conform, they have the programs that TestMain names.
func TestTranscripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir:  "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Setup: func(env *testscript.Env) error {
			testdata, err := filepath.Abs("testdata")
			env.Setenv("TESTDATA", testdata)
			env.Setenv("NEWEST", profiles.All[0].NewestVersion())
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return err
		},
	})
}

// exits STATUS COMMAND... runs a command that must fail with that status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}
