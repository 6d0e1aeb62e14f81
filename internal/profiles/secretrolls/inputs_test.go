package secretrolls

import (
	"slices"
	"testing"

	"github.com/rollproof/rollproof/internal/profile"
)

func TestRandomRollsFailInEveryWay(t *testing.T) {
	op := Profile.Newest().Op("dice.roll")
	unseen := op.Errors()
	for i := 0; i < 4000 && len(unseen) > 0; i++ {
		sample, _ := op.Samplers[0].Draw(profile.Source(1, op.Name, i))
		unseen = slices.DeleteFunc(unseen, func(kind string) bool { return kind == sample.Answer.Error })
	}
	if len(unseen) > 0 {
		t.Errorf("no input fails as %v", unseen)
	}
}
