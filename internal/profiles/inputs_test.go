package profiles

import (
	"testing"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/schema"
)

func TestRandomInputsFitTheirSchemasAndMostAreAnswered(t *testing.T) {
	for _, op := range All.Newest().Ops() {
		for _, sampler := range op.Samplers {
			if sampler.Few > 0 {
				continue
			}
			inputs, answered := 60*max(sampler.Weight, 3), 0
			for i := range inputs {
				sample, err := sampler.Draw(profile.Source(1, "fit", i))
				if err == nil {
					err = schema.ValidateInput(op.Name, sample.In)
				}
				if err != nil {
					t.Fatalf("%s %s: %v", op.Name, sample.In, err)
				}
				if sample.Answer.Error == "" {
					answered++
				}
			}
			if answered < inputs*3/5 {
				t.Errorf("%s %s: only %d of %d inputs are answered", op.Name, sampler.Name, answered, inputs)
			}
		}
	}
}
