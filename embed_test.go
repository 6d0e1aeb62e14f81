package rollproof_test

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"testing"

	"github.com/rollproof/rollproof"
	"github.com/rollproof/rollproof/internal/generate"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

func TestVectorsAreWhatTheSourceGives(t *testing.T) {
	set, err := generate.Set(profiles.All.Newest(), generate.Standard)
	if err != nil {
		t.Fatal(err)
	}
	if report, err := generate.Check("vectors", set); err != nil {
		t.Errorf("%v; run go run ./cmd/genvectors\n%s", err, report)
	}
}

// Making an older version's cases also holds them to their intents and schemas.
func TestEveryVersionGivesItsFrozenAnswers(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("internal/profiles/frozen.txt")
	frozen, parseErr := generate.ParseFrozen(string(text))
	older, makeErr := generate.Older(profiles.All)
	if err := errors.Join(err, parseErr, makeErr); err != nil {
		t.Fatal(err)
	}
	for _, set := range append(older, load(t)) {
		if report, err := frozen.Guard(set); err != nil {
			t.Errorf("%v\n%s", err, report)
		}
		if slices.ContainsFunc(set.Suite, frozen.Lacks) {
			t.Fatal("a version or an operation has no frozen answers; run go run ./cmd/genvectors")
		}
	}
}

func TestVectorsAreListedAndSmall(t *testing.T) {
	listed := map[string]bool{"manifest.json": true}
	for _, file := range load(t).Manifest.Files() {
		listed[file.Path] = true
	}
	total := 0
	err := fs.WalkDir(rollproof.Vectors(), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if !listed[path] {
			t.Errorf("the manifest does not list %s", path)
		}
		text, err := fs.ReadFile(rollproof.Vectors(), path)
		total += len(text)
		return err
	})
	if err != nil || total >= 16_000_000 {
		t.Errorf("the vectors have %d bytes, and must stay under 16 MB: %v", total, err)
	}
}

func TestEveryOperationHasVectors(t *testing.T) {
	set := load(t)
	for _, op := range profiles.All.Newest().Ops() {
		if cases, err := set.Cases(op.Name); err != nil || len(cases) == 0 {
			t.Errorf("%s has no vectors; it needs Inputs in its profile (%v)", op.Name, err)
		}
	}
}

func BenchmarkAllCases(b *testing.B) {
	for b.Loop() {
		set := load(b)
		for _, file := range set.Manifest.Files() {
			if _, err := set.Cases(file.Op); err != nil {
				b.Fatal(err)
			}
		}
	}
}

func load(t testing.TB) *vectorfile.Set {
	set, err := vectorfile.Load(rollproof.Vectors(), profiles.All)
	if err != nil {
		t.Fatal(err)
	}
	return set
}
