package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/rollproof/rollproof/internal/testtools/fake"
	"github.com/rollproof/rollproof/schema"
)

// The test binary runs itself as conform, and as the adapter.
func TestMain(m *testing.M) {
	fake.Main()
	switch {
	case os.Getenv("CONFORM_TEST_CHILD") == "":
		testscript.Main(m, map[string]func(){"conform": main, "quirky": func() { fake.ServeQuirks(os.Args[1:]) }})
	case len(os.Args) > 2 && os.Args[1] == "young":
		youngPort(os.Args[2])
	default:
		main()
	}
}

func writeVectors(t *testing.T) string {
	t.Helper()
	set, err := fake.Vectors()
	dir := filepath.Join(t.TempDir(), "my vectors")
	if err == nil {
		err = set.Write(dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func conformCommand(args ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = append(os.Environ(), "CONFORM_TEST_CHILD=1", "GORACE=atexit_sleep_ms=0")
	return cmd
}

type ending struct {
	status         int
	stdout, stderr string
}

func conform(t *testing.T, args ...string) ending {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := conformCommand(args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return ending{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

func (e ending) expect(t *testing.T, status int, texts ...string) {
	t.Helper()
	missing := slices.DeleteFunc(slices.Clone(texts), func(text string) bool {
		return strings.Contains(e.stdout+e.stderr, text)
	})
	if e.status != status || len(missing) > 0 {
		t.Errorf("status %d, want %d; missing %q in:\n%s", e.status, status, missing, e.stderr)
	}
}

// runFake runs the fake adapter, with the JSON report on stdout.
func runFake(t *testing.T, vectors string, flags []string, scripts ...string) ending {
	t.Helper()
	e := conform(t, slices.Concat([]string{"run", "--vectors", vectors, "--json", "-"}, flags,
		[]string{"--", os.Args[0], "fake"}, scripts)...)
	if err := schema.Validate(schema.Report, []byte(e.stdout)); err != nil {
		t.Fatalf("the report: %v\n%s", err, e.stderr)
	}
	return e
}
