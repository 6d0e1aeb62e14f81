package wrongport

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rollproof/rollproof"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/pitfalls"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

func standardSet(t *testing.T) *vectorfile.Set {
	t.Helper()
	set, err := vectorfile.Load(rollproof.Vectors())
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestEveryPatchApplies(t *testing.T) {
	for _, p := range pitfalls.All() {
		if files, err := apply(os.DirFS("../.."), p.Patch); err != nil || len(files) == 0 {
			t.Errorf("%s: %v\nmend its patch in internal/pitfalls/catalogue, and run: go run ./cmd/genvectors fingerprint %[1]s", p.Name, err)
		}
	}
}

func TestTableIsFresh(t *testing.T) {
	keys, err := KeysOf(standardSet(t))
	if err != nil {
		t.Fatal(err)
	}
	stamps, all := pitfalls.Committed().Stamps, pitfalls.All()
	var stale []string
	for _, p := range all {
		if stamps[p.Name] != keys.Stamp(p) {
			stale = append(stale, p.Name)
		}
	}
	if len(stale) > 0 || len(stamps) != len(all) {
		if len(stale) > 10 {
			stale = nil
		}
		t.Errorf("pitfalls or cases have changed since %s was written; run: go run ./cmd/genvectors fingerprint %s",
			pitfalls.TablePath, strings.Join(stale, " "))
	}
}

func TestPatches(t *testing.T) {
	source := fstest.MapFS{"a.go": {Data: []byte("package a\n\nvar x, y = 1, 1\n")}}
	for patch, want := range map[string]string{
		"@ a.go\n-x,\n+z,\n\n-y\n+w":           "var z, w = 1, 1",
		"@ a.go\nimport \"os\"\n+var _ = os.A": "package a\nimport \"os\"\n\nvar x, y = 1, 1\n\nvar _ = os.A",
		"@ a.go\n-1\n+2":                       "2 times",
		"@ a.go\n-3\n+2":                       "0 times",
		"@ a.go\n+2\n-1":                       "does not belong",
		"@ b.go\n-1\n+2":                       "does not exist",
	} {
		files, err := apply(source, patch)
		got := files["a.go"]
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", patch, got, want)
		}
	}
}

func TestTwoPitfallsAtOnce(t *testing.T) {
	tree, err := FindTree()
	if err != nil {
		t.Fatal(err)
	}
	pairs := [][]string{{"gfs-dice-rounded", "gfs-nonce-32-bits"}}
	if os.Getenv("CI") != "" { // each takes seconds
		pairs = append(pairs, [][]string{
			{"gfs-key-decoded", "gfs-keys-sorted-by-code-point"},
			{"gfs-client-length-in-bytes", "gfs-cursor-unchecked"},
			{"json-line-separators-raw", "json-slash-escaped"},
			{"dice-remainder-truncates", "dice-unstable-sort"},
			{"int-no-rejection", "seed-colon-separator"},
			{"journal-no-broken-chain", "journal-no-second-close"},
			{"field-c1-controls-accepted", "opening-key-order-ignored"},
		}...)
	}
	for _, pair := range pairs {
		result, err := tree.Run(t.Context(), standardSet(t), pitfalls.Find(pair[0]), pitfalls.Find(pair[1]))
		if err != nil {
			t.Fatal(err)
		}
		if named := slices.Sorted(slices.Values(namedIn(result))); !slices.Equal(named, pair) {
			t.Errorf("a port with %q is diagnosed as %q", pair, named)
		}
	}
}

func TestAPitfallMustBeCaughtWhereItSays(t *testing.T) {
	p, failed := pitfalls.Find("gfs-key-decoded"), harness.Counts{Total: 1, Failed: 1}
	for want, operations := range map[string][]harness.Operation{
		"no case catches it":         {{Name: "gfs.digest", Counts: harness.Counts{Total: 1, Passed: 1}}},
		"but does in gfs.game":       {{Name: "gfs.game", Counts: failed}},
		"but does in gfs.commitment": {{Name: "gfs.commitment", Counts: failed}, {Name: "gfs.digest", Counts: failed}},
	} {
		if err := CheckCaught(p, &harness.Result{Operations: operations}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
