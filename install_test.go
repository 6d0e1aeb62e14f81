package rollproof_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"testing/fstest"
)

func TestInstalledCommandsWorkFromAnyFolder(t *testing.T) {
	bin, elsewhere := t.TempDir(), t.TempDir()
	install := exec.Command("go", "install", "./cmd/...")
	install.Env = append(os.Environ(), "GOBIN="+bin)
	if output, err := install.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	conform := filepath.Join(bin, "conform")
	for want, words := range map[string][]string{
		`^conform \S+\nvectors [0-9a-f]{64}\n`:    {conform, "--version"},
		`^genvectors \S+\nvectors [0-9a-f]{64}\n`: {filepath.Join(bin, "genvectors"), "--version"},
		`PASS`:             {conform, "run", "--profile", "ultimate", "--", conform, "serve"},
		`adapter\.py`:      {conform, "init", "python", "port"},
		`Adapter protocol`: {conform, "help", "protocol"},
		`wrote .*cases`:    {filepath.Join(bin, "genvectors"), "--out", "set"},
		`decoded from hex`: {conform, "explain", "gfs-key-decoded"},
	} {
		cmd := exec.Command(words[0], words[1:]...)
		cmd.Dir = elsewhere
		if output, err := cmd.CombinedOutput(); err != nil || !regexp.MustCompile(want).Match(output) {
			t.Errorf("%v: %v, and no %s in:\n%s", words, err, want, output)
		}
	}
}

func TestAnotherModuleCanImportTheReference(t *testing.T) {
	root, err := os.Getwd()
	sums, sumsErr := os.ReadFile("go.sum")
	if err != nil || sumsErr != nil {
		t.Fatal(err, sumsErr)
	}
	dir := t.TempDir()
	err = os.CopyFS(dir, fstest.MapFS{
		"go.mod": {Data: fmt.Appendf(nil, "module user\ngo 1.26.0\nrequire %[1]s v0.0.0\nreplace %[1]s => %q\n", "github.com/rollproof/rollproof", root)},
		"go.sum": {Data: sums},
		"main.go": {Data: []byte(`package main
			import "github.com/rollproof/rollproof/reference/dice"
			func main() { pool, _ := dice.Parse("d20 adv"); print(pool.Canonical()) }`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	run := exec.Command("go", "run", "-mod=mod", ".")
	run.Dir = dir
	if output, err := run.CombinedOutput(); err != nil || !bytes.HasSuffix(output, []byte("2d20kh1")) {
		t.Errorf("%v:\n%s", err, output)
	}
}
