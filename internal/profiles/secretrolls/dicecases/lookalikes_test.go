package dicecases

import (
	"testing"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
)

// A text can only be changed unasked once it reaches a result.
func TestNineInTenLookalikesRoll(t *testing.T) {
	const inputs = 500
	refused := 0
	for i := range inputs {
		if _, err := (calls.Under{}).DiceRoll(randomLookalikeRoll(profile.Source(1, "lookalike", i))); err != nil {
			refused++
		}
	}
	if refused > inputs/10 {
		t.Errorf("%d of %d inputs are refused", refused, inputs)
	}
}
