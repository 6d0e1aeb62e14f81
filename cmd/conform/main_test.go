package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/schema"
)

// The test binary runs itself as conform, and as the adapter.
func TestMain(m *testing.M) {
	switch {
	case os.Getenv("CONFORM_TEST_CHILD") == "":
		testscript.Main(m, map[string]func(){"conform": main, "quirky": func() { quirkyAdapter(os.Args[1:]) }})
	case len(os.Args) > 1 && os.Args[1] == "fake":
		fakeAdapter(os.Args[2:])
	case len(os.Args) > 2 && os.Args[1] == "young":
		youngPort(os.Args[2])
	case len(os.Args) > 1 && os.Args[1] == "quirky":
		quirkyAdapter(os.Args[2:])
	case len(os.Args) > 1 && os.Args[1] == "sleep":
		time.Sleep(time.Minute)
	default:
		main()
	}
}

// Cases 1 to 8 are of xoshiro.stream, and 9 to 12 of roll.id.
const lastOfFirstOp, lastCase = 8, 12

func testCase(n int) vectorfile.Case {
	c := vectorfile.Case{ID: fmt.Sprintf("roll.id/%d", n), Comment: "a test"}
	c.In, c.Out = fmt.Appendf(nil, `{"scene":"s","position":%d}`, n), fmt.Appendf(nil, `{"roll":"%032x"}`, n)
	if n <= lastOfFirstOp {
		c.ID = fmt.Sprintf("xoshiro.stream/%d", n)
		c.In, c.Out = fmt.Appendf(nil, `{"state":"%064x","count":%d}`, 1, n), fmt.Appendf(nil, `{"words":["%016x"]}`, n)
	}
	return c
}

func writeVectors(t *testing.T) string {
	t.Helper()
	var cases []vectorfile.Case
	for n := 1; n <= lastCase; n++ {
		cases = append(cases, testCase(n))
	}
	set, err := vectorfile.New(profiles.All.Newest(), nil,
		vectorfile.Contents{Op: "xoshiro.stream", Cases: cases[:lastOfFirstOp]},
		vectorfile.Contents{Op: "roll.id", Cases: cases[lastOfFirstOp:]})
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
	missing := slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return strings.Contains(e.stdout+e.stderr, text) })
	if e.status != status || len(missing) > 0 {
		t.Errorf("status %d, want %d; missing %q in:\n%s", e.status, status, missing, e.stderr)
	}
}

// runFake runs the fake adapter, with the JSON report on stdout.
func runFake(t *testing.T, vectors string, flags []string, fake ...string) (ending, harness.Result) {
	t.Helper()
	e := conform(t, slices.Concat([]string{"run", "--vectors", vectors, "--json", "-"}, flags, []string{"--", os.Args[0], "fake"}, fake)...)
	var result harness.Result
	err := schema.Validate(schema.Report, []byte(e.stdout))
	if err == nil {
		err = json.Unmarshal([]byte(e.stdout), &result)
	}
	if err != nil {
		t.Fatalf("the report: %v\n%s", err, e.stderr)
	}
	return e, result
}

// expectNotPassed checks which cases did not pass, by their numbers.
func expectNotPassed(t *testing.T, result harness.Result, want ...int) {
	t.Helper()
	var got []int
	for i, c := range result.Cases {
		if c.Status != harness.Passed {
			got = append(got, i+1)
		}
	}
	if !slices.Equal(got, want) || len(result.Cases) != lastCase {
		t.Errorf("of %d cases, %v did not pass, want %v", len(result.Cases), got, want)
	}
}
