package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestReportsSpareWhatTheCommandReads(t *testing.T) {
	t.Parallel()
	vectors, list := writeVectors(t), filepath.Join(t.TempDir(), "known.txt")
	if err := os.WriteFile(list, []byte("# none\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	manifest, cases := filepath.Join(vectors, "manifest.json"), filepath.Join(vectors, "secret-rolls", "roll.id.json")
	for _, args := range [][]string{
		{"run", "--known-failures", list, "--junit", list, "--", "port"},
		{"run", "--vectors", vectors, "--json", manifest, "--", "port"},
		{"run", "--vectors", vectors, "--write-known-failures", cases, "--", "port"},
		{"run", "--markdown", list, "--", "python3", list},
		{"compare", "--save", vectors, "--json", manifest, "--", "port"},
	} {
		conform(t, args...).expect(t, 2, "would overwrite", "which this command reads")
	}
	runFake(t, vectors, []string{"--known-failures", list}, "-") // which fails unless both still read
}

func TestReportToARedirectedStreamKeepsTheLog(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("streams have no paths")
	}
	for _, stream := range []string{"/dev/stderr", "/dev/fd/1"} {
		log, err := os.Create(filepath.Join(t.TempDir(), "log"))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { log.Close() })
		cmd := conformCommand("run", "--only", "roll.id/*", "--markdown", stream, "--", os.Args[0], "serve")
		cmd.Stdout, cmd.Stderr = log, log
		err = cmd.Run()
		if text, _ := os.ReadFile(log.Name()); err != nil || !strings.Contains(string(text), "## PASS") ||
			!strings.Contains(string(text), "\nPASS: ") {
			t.Errorf("%s: %v; the log has:\n%s", stream, err, text)
		}
	}
}
