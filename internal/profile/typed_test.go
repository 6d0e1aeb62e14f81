package profile

import (
	"testing"

	"github.com/rollproof/rollproof/internal/protocol"
)

func TestAnOutputThatCannotBeWrittenIsNoRefusal(t *testing.T) {
	op := Define(Typed[struct{}, string]{
		Refusals: []Refusal{{Kind: "anything"}},
		Answer:   func(struct{}) (string, error) { return "\xff", nil },
	})
	if answer := op.Answer([]byte("{}")); answer.Error != protocol.Internal || answer.Out != nil {
		t.Errorf("got %+v, want the error %q", answer, protocol.Internal)
	}
}
