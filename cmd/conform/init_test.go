package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rollproof/rollproof/internal/generate"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/testtools"
)

// shell runs a line in dir as a user would, with the test binary for conform. Stderr is mixed into stdout.
func shell(t *testing.T, dir, line string) ending {
	t.Helper()
	cmd := exec.Command(testtools.Need(t, "sh"), "-c", line)
	bin := t.TempDir()
	if self, err := os.Executable(); err != nil || os.Symlink(self, filepath.Join(bin, "conform")) != nil {
		t.Fatal("cannot link the test binary as conform")
	}
	var output bytes.Buffer
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &output, &output
	cmd.Env = conformCommand().Env
	cmd.Env = append(cmd.Env, "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"), "LC_ALL=C", "PYTHONUTF8=0")
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return ending{status: cmd.ProcessState.ExitCode(), stderr: output.String()}
}

func putFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}

func fileText(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestInitCopiesTheVectorsOfItsProfile(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	conform(t, "init", "python", dir, "--profile", "ultimate").expect(t, statusOK, "vectors, the cases")
	recipe := generate.Standard
	recipe.Profiles = []string{"ultimate"}
	generated, err := generate.Set(profiles.All.Newest(), recipe)
	if err != nil {
		t.Fatal(err)
	}
	conform(t, "init", "php", dir, "--profile", "gfs").expect(t, statusOK, "vectors, which was there")
	if report, err := generate.Check(filepath.Join(dir, "vectors"), generated); err != nil {
		t.Errorf("they are not what genvectors writes: %v\n%s", err, report)
	}
}

func TestInitWritesNothingWhenItRefuses(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	mine := filepath.Join(dir, "operations.go")
	putFile(t, mine, "mine")
	for message, args := range map[string][]string{
		"operations.go already exists":            {"go", dir},
		"did you mean python?":                    {"pyhton", dir},
		"the languages are python, node, php, go": {"cobol", dir},
		"did you mean ultimate?":                  {"php", dir, "--profile", "ultimat"},
		"init takes a language and a folder":      {"php"},
		"as in: conform init python my-port":      {"php", ""},
		mine:                                      {"php", mine},
	} {
		conform(t, append([]string{"init"}, args...)...).expect(t, statusUnjudged, message)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 || fileText(t, mine) != "mine" {
		t.Errorf("the folder has changed: %v", entries)
	}
}
