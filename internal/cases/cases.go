// Package cases says what to ask an implementation: named scenarios and seeded random inputs, one file a topic.
// It never holds an expected value that goes into a vector. Those come from the reference alone.
package cases

import (
	"crypto/sha256"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// A Case is one named scenario.
type Case struct {
	Name    string // lower-case words joined by "-"; the id is OP/Name, and never changes
	Comment string // what the case is for, in words that help the porter who fails it
	In      any    // the operation's typed input, from package ops
	Want    Intent
}

// A Topic is all that is asked of one operation. Its parts are functions, so that a run that needs none pays for none.
type Topic struct {
	Op    string
	Named func() []Case

	// Random makes one typed input from r alone, the same on every platform. Most are valid and go deep. One that is
	// out of scope is thrown away by the caller.
	Random      func(r *rand.Rand) any
	RandomCount int // how many random cases the standard vector set has
	Weight      int // its share of a comparison's inputs, by how much there is to find; 0 counts as 1

	// Shrink is optional. It yields smaller inputs that shrinking the JSON value by its structure would not find, such
	// as a journal with one entry less and its chain hashed again.
	Shrink func(in jsontext.Value) iter.Seq[any]
}

// Find returns the topic of an operation, or nil.
func Find(op string) *Topic {
	topics := slices.Concat(
		diceTopics(),
		gfsTopics(),
		ultimateTopics(),
		secretRollTopics(),
	)
	if i := slices.IndexFunc(topics, func(t Topic) bool { return t.Op == op }); i >= 0 {
		return withWitnesses(topics[i])
	}
	return nil
}

// Source gives the random source of input number index of an operation. Every input has its own, so that adding a case
// changes no other.
func Source(seed uint64, op string, index int) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%d %s %d", seed, op, index))))
}
