package published_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rollproof/rollproof/internal/published"
)

func FuzzCheck(f *testing.F) {
	files, _ := filepath.Glob("../../cmd/conform/testdata/published/*.json")
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		v := published.Check("file", text, published.Options{Rolls: true})
		if (v.Status == published.Holds) != (v.Error == "" && len(v.Faults) == 0) {
			t.Fatalf("%s, with the error %q and the faults %v", v.Status, v.Error, v.Faults)
		}
	})
}
