package dicecases

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/rollproof/rollproof/internal/profiles/secretrolls/features"
	"github.com/rollproof/rollproof/reference/dice"
)

func TestTheInputsOfAFeatureAreValidAndNeedNoOther(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, f := range features.All {
		for range 200 {
			expression := subsetOf(r, f.Name).using(f.Name)
			if got := features.Of(expression); !slices.Equal(got, append(slices.Clone(f.Needs), f.Name)) {
				t.Fatalf("%s: %q needs %v", f.Name, expression, got)
			}
			if _, err := dice.Parse(expression); err != nil {
				t.Fatalf("%s: %q: %v", f.Name, expression, err)
			}
		}
	}
}
