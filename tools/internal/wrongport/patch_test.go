package wrongport

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rollproof/rollproof/internal/profiles"
)

func TestEveryPatchApplies(t *testing.T) {
	for _, p := range profiles.All.Newest().Pitfalls() {
		if files, err := apply(os.DirFS("../../.."), p.Patch); err != nil || len(files) == 0 {
			t.Errorf("%s: %v\nmend its patch in its profile's folder, and run: go run ./tools/fingerprint", p.Name, err)
		}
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
