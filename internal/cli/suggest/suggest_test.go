package suggest_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/internal/cli/suggest"
)

func TestOneSlipFindsTheName(t *testing.T) {
	names := []string{"compare", "verify", "explain", "secret-rolls", "ultimate"}
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom(names).Draw(t, "name")
		i := rapid.IntRange(0, len(name)-2).Draw(t, "place")
		dropped, added, swapped := name[:i]+name[i+1:], name[:i]+"q"+name[i:],
			name[:i]+name[i+1:i+2]+name[i:i+1]+name[i+2:]
		for _, typed := range []string{dropped, added, swapped, strings.ToUpper(name), name[:3]} {
			if got := suggest.Nearest(typed, names); got != name {
				t.Fatalf("%q gives %q, want %q", typed, got, name)
			}
		}
	})
	if got := suggest.Hint("banana", names, "none"); got != "none" {
		t.Errorf("a word like no name gives %q", got)
	}
}
