package secretrolls

import (
	"strings"
	"testing"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

func TestCasesFollowAVersionThatTheyWereNotWrittenFor(t *testing.T) {
	v := secretrolls.Newest()
	v.Name, v.Label, v.MaxClientSeed, v.CommitsToNonce = "other", "another label", 100, false
	for _, op := range operations(v) {
		if !op.BuiltOn("json.canonical") && !strings.HasPrefix(op.Name, "seed.") ||
			strings.HasPrefix(op.Name, "dice.") {
			continue
		}
		for _, c := range op.Named() {
			in, err := protocol.Marshal(c.In)
			if err == nil {
				err = c.Want(op.Answer(in))
			}
			if err != nil {
				t.Errorf("%s/%s: %.300v", op.Name, c.Name, err)
			}
		}
		if sound, checks := map[string]string{"roll.verify": "true", "journal.check": "[]"}[op.Name]; checks {
			expectSoundInputs(t, op, sound)
		}
	}
}

// expectSoundInputs asks that each generator in the set makes an input that has an opening, and holds.
func expectSoundInputs(t *testing.T, op *profile.Op, sound string) {
	t.Helper()
	for _, sampler := range op.Samplers {
		found := sampler.InSet == 0
		for i := 0; i < 100 && !found; i++ {
			sample, _ := sampler.Draw(profile.Source(1, op.Name, i))
			found = strings.Contains(string(sample.Answer.Out), sound) && strings.Contains(string(sample.In), "result")
		}
		if !found {
			t.Errorf("%s: no input of generator %q holds", op.Name, sampler.Name)
		}
	}
}
