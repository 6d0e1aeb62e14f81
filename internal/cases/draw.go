package cases

import (
	"fmt"
	"math/rand/v2"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/schema"
)

// maxDraws is how often one random input may be out of scope before its generator counts as broken.
const maxDraws = 100

// Draw gives the first random input from r that is in scope, with the reference's answer.
// Generators keep to the schemas by themselves, as a test checks: validating each input would slow a comparison.
func (t *Topic) Draw(op *ops.Op, r *rand.Rand) (c vectorfile.Case, err error) {
	for range maxDraws {
		var in jsontext.Value
		if in, err = vectorfile.Marshal(t.Random(r)); err != nil {
			continue
		}
		var answer ops.Answer
		if answer, err = op.Expect(in); err == nil {
			return vectorfile.Case{In: in, Out: answer.Out, Error: answer.Error}, nil
		}
	}
	return c, fmt.Errorf("none of %d draws was in scope; the last: %w", maxDraws, err)
}

// Admit gives the reference's answer to in, or says why in may not be put to an adapter.
func Admit(op *ops.Op, in jsontext.Value) (ops.Answer, error) {
	if err := schema.Validate(schema.Input(op.Name), in); err != nil {
		return ops.Answer{}, fmt.Errorf("the input does not fit its schema: %w", err)
	}
	return op.Expect(in)
}
