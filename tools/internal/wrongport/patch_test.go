package wrongport

import (
	"os"
	"testing"

	"github.com/rollproof/rollproof/internal/profiles"
)

func TestEveryPatchApplies(t *testing.T) {
	for _, p := range profiles.All.Newest().Pitfalls() {
		if files, err := apply(os.DirFS("../../.."), p.Patch); err != nil || len(files) == 0 {
			t.Errorf("%s: %v", p.Name, err)
		}
	}
}
