package profile

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// maxDraws is how often one random input may be out of scope before its generator counts as broken.
const maxDraws = 100

// A Sampler is a [Generator] whose inputs are JSON.
type Sampler struct {
	Name               string
	InSet, Weight, Few int

	once func(r *rand.Rand) (Sample, error)
}

// A Sample is a random input, with the reference's answer.
type Sample struct {
	In     jsontext.Value
	Answer protocol.Answer
}

// Draw gives the first input from r that is in scope.
// Generators keep to the schemas by themselves, as a test checks: validating each input would slow a comparison.
func (s Sampler) Draw(r *rand.Rand) (sample Sample, err error) {
	for range maxDraws {
		if sample, err = s.once(r); err == nil {
			return sample, nil
		}
	}
	return Sample{}, fmt.Errorf("none of %d draws was in scope; the last: %w", maxDraws, err)
}

// Source gives the random source of input number index of a series. Every input has its own, so that adding a case
// changes no other.
func Source(seed uint64, series string, index int) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%d %s %d", seed, series, index))))
}
