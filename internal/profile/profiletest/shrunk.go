// Package profiletest holds what the tests of the profiles share.
package profiletest

import (
	"iter"
	"strings"

	"github.com/go-json-experiment/json"
)

// Shrunk takes the first smaller input that still shows something, until there is none.
func Shrunk[In any](shrink func(In) iter.Seq[In], in In, shows func(In) bool) In {
	for candidate := range shrink(in) {
		if shows(candidate) {
			return Shrunk(shrink, candidate, shows)
		}
	}
	return in
}

// Says gives a test of whether the answer to an input, as JSON, holds a text.
func Says[In, Out any](answer func(In) (Out, error), text string) func(In) bool {
	return func(in In) bool {
		out, err := answer(in)
		written, _ := json.Marshal(out)
		return err == nil && strings.Contains(string(written), text)
	}
}
