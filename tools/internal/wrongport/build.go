// Package wrongport makes a real wrong port of a pitfall, by building the Go adapter with the pitfall's patch laid over
// the reference. It needs the source tree and the go command.
package wrongport

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/tools/internal/overlay"
)

const module = "github.com/rollproof/rollproof"

// A Tree is the folder of this module's source.
type Tree string

// FindTree gives the source tree that the working directory is in.
func FindTree() (Tree, error) {
	dir, err := exec.Command("go", "list", "-m", "-f", "{{if .Main}}{{.Dir}}{{end}}", module).Output()
	if dir = bytes.TrimSpace(dir); err != nil || len(dir) == 0 {
		return "", errors.New("building wrong ports needs the go command, and rollproof's source tree as the working directory")
	}
	return Tree(dir), nil
}

// Build writes an adapter that makes the mistakes of the pitfalls to the path program. The tree is left as it is.
func (t Tree) Build(ctx context.Context, program string, mistakes ...*profile.Pitfall) error {
	var patches []string
	for _, p := range mistakes {
		patches = append(patches, p.Patch)
	}
	source := os.DirFS(string(t))
	files, err := apply(source, strings.Join(patches, "\n"))
	if err != nil {
		return err
	}
	if err := keepAnswersOnly(source, files); err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "overlay")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	texts := map[string][]byte{}
	for path, text := range files {
		texts[filepath.Join(string(t), path)] = []byte(text)
	}
	list, err := overlay.Write(dir, texts)
	if err != nil {
		return err
	}
	if program, err = filepath.Abs(program); err != nil {
		return err
	}
	// Hundreds are built, and each runs once: optimising them would cost more than it saves.
	build := exec.CommandContext(ctx, "go", "build", "-overlay", list, "-o", program, "-trimpath", "-buildvcs=false",
		"-gcflags="+module+"/...=-N -l -dwarf=false -c=1", "-ldflags=-s -w", "./adapters/go")
	build.Dir, build.Env = string(t), append(os.Environ(), "GOGC=off", "GOMAXPROCS=1")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, bytes.TrimSpace(output))
	}
	return nil
}

// notForAnswers matches the lines of a profile.go that bring in its cases, its features and its published files.
var notForAnswers = regexp.MustCompile(`(?m)^\s*(Inputs:.*|\w+: +(features|published)\..*|".*(cases|/features|/published)")\n`)

// keepAnswersOnly adds each profile to files without the packages that an adapter does not need. They import the
// reference, so that each patch would have them compiled again, which is most of a build.
func keepAnswersOnly(source fs.FS, files map[string]string) error {
	paths, _ := fs.Glob(source, "internal/profiles/*/profile.go") // the pattern is well formed
	for _, path := range paths {
		text, err := fs.ReadFile(source, path)
		if err != nil {
			return err
		}
		files[path] = notForAnswers.ReplaceAllString(string(text), "")
	}
	return nil
}
