package ops

import (
	"testing"

	"github.com/go-json-experiment/json/jsontext"
)

func TestAnOutputThatCannotBeWrittenIsNoRefusal(t *testing.T) {
	op := Op{
		refusals: []refusal{{kind: "anything"}},
		call:     typed[struct{}, string]{answer: func(struct{}) (string, error) { return "\xff", nil }},
	}
	if answer := op.Answer(jsontext.Value("{}")); answer.Error != Internal || answer.Out != nil {
		t.Errorf("got %+v, want the error %q", answer, Internal)
	}
}
