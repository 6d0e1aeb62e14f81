package profile

import (
	"fmt"
	"iter"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// An Op is one operation of the protocol: a [Typed] that takes and gives JSON.
type Op struct {
	Name     string
	Needs    []*Op
	Notes    string
	Kind     Kind
	Samplers []Sampler

	refusals []Refusal
	caller   caller
}

// A caller is a [Typed] of any types.
type caller interface {
	answer(in jsontext.Value) protocol.Answer
	expect(in jsontext.Value) (protocol.Answer, error)
	steps(in jsontext.Value) []protocol.Step
	features(in jsontext.Value) []string
	smaller(in jsontext.Value) iter.Seq[jsontext.Value]
	named() []Case
}

// Answer gives the reference's answer to in.
func (op *Op) Answer(in jsontext.Value) protocol.Answer { return op.caller.answer(in) }

// Expect gives the answer that every port owes to in, or says why in is out of scope as docs/spec/protocol.md defines
// it. It takes for granted that in fits the operation's schema.
func (op *Op) Expect(in jsontext.Value) (protocol.Answer, error) { return op.caller.expect(in) }

// A Validator checks an input against its operation's schema. Package schema has it; this package leaves it out, so
// that an adapter or a page need not carry the schemas.
type Validator func(op string, in []byte) error

// Admit is [Op.Expect] for an input that may not fit its schema.
func (op *Op) Admit(in jsontext.Value, fits Validator) (protocol.Answer, error) {
	if err := fits(op.Name, in); err != nil {
		return protocol.Answer{}, fmt.Errorf("the input does not fit its schema: %w", err)
	}
	return op.Expect(in)
}

// Explain gives the intermediate values of the reference's answer to in, such as the exact bytes that it hashes.
func (op *Op) Explain(in jsontext.Value) []protocol.Step { return op.caller.steps(in) }

// Features names those that a port needs in order to answer in, in teaching order.
func (op *Op) Features(in jsontext.Value) []string { return op.caller.features(in) }

// Smaller yields the smaller inputs that only the operation knows how to make.
func (op *Op) Smaller(in jsontext.Value) iter.Seq[jsontext.Value] { return op.caller.smaller(in) }

// Named makes the operation's named cases.
func (op *Op) Named() []Case { return op.caller.named() }

// Errors lists the kinds of error with which the operation may refuse an input that is in scope.
func (op *Op) Errors() []string {
	kinds := make([]string, len(op.refusals))
	for i, r := range op.refusals {
		kinds[i] = r.Kind
	}
	return kinds
}

// BuiltOn tells whether op needs the named operation, directly or not.
func (op *Op) BuiltOn(name string) bool {
	return slices.ContainsFunc(op.Needs, func(need *Op) bool { return need.Name == name || need.BuiltOn(name) })
}
