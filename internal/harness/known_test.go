package harness

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/internal/vectorfile"
)

func knownOf(t testing.TB, text string) (Known, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "known.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadKnown(path)
}

func TestAListReadsTheSameWithAnyLineEnds(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		known, err := knownOf(t, strings.Join([]string{"# a", "a/b # c", "", " d/* "}, end))
		if diff := cmp.Diff([]knownLine{{"a/b", 2}, {"d/*", 4}}, known.lines,
			cmp.AllowUnexported(knownLine{})); err != nil || diff != "" {
			t.Errorf("%q: %v %s", end, err, diff)
		}
	}
}

func TestAListOfTooManyGlobsIsRefused(t *testing.T) {
	if _, err := knownOf(t, strings.Repeat("*a*\n", maxKnownGlobs+1)); err == nil ||
		!strings.Contains(err.Error(), fmt.Sprint(maxKnownGlobs)) {
		t.Errorf("got %v", err)
	}
}

func TestThePatternsShortcutsChangeNoMatch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, err := parsePattern(rapid.StringMatching(`[ab/*?\[\]\\]{1,6}`).Draw(t, "glob"), new(vectorfile.Set))
		id := rapid.StringMatching(`[ab/]{1,5}`).Draw(t, "id")
		if plain := (pattern{glob: p.glob}); err == nil && p.matchesText(id) != plain.matchesText(id) {
			t.Errorf("%q and %q", p.text, id)
		}
	})
}
