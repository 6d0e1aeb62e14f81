package profile

import (
	"iter"

	"github.com/go-json-experiment/json"
)

// A Case is one named scenario. It is an alias so that go vet lets the tables of other packages leave out the keys.
type Case = struct {
	Name    string // lower-case words joined by "-"; the id is OP/Name, and never changes
	Rule    string // the id of the one rule that it tests
	Comment string // what is particular to this case, if its name and its rule leave anything to say
	In      any    // the operation's typed input
	Want    Intent
}

// A Variant is one value for a field, which every operation that takes the field is asked about.
type Variant[T any] = struct {
	Name, Rule, Comment string
	Value               T
}

// VariantCases makes a case of each variant, with the input that build gives.
func VariantCases[T any](prefix string, variants []Variant[T], want Intent, build func(T) any) []Case {
	var made []Case
	for _, v := range variants {
		made = append(made, Case{prefix + v.Name, v.Rule, v.Comment, build(v.Value), want})
	}
	return made
}

// FirstWhere gives the least number from 0 up of which something holds.
func FirstWhere(holds func(n int64) bool) int64 {
	const mostTries = 100_000 // a case that was not found then misses its intent
	n := int64(0)
	for n < mostTries && !holds(n) {
		n++
	}
	return n
}

// Shorter yields those of the inputs that propose offers which are shorter than in, as JSON. An offer tells whether
// more are wanted.
func Shorter[In any](in In, propose func(in In, offer func(In) bool)) iter.Seq[In] {
	return func(yield func(In) bool) {
		own, _ := json.Marshal(in) // it came from JSON
		wanted := true
		propose(in, func(candidate In) bool {
			if text, err := json.Marshal(candidate); wanted && err == nil && len(text) < len(own) {
				wanted = yield(candidate)
			}
			return wanted
		})
	}
}
