// Package ops is the one table of operations. A row ties a name in the protocol to its typed input and output and to
// the reference call that answers it. The generator, the Go adapter, explain and compare all read this table.
package ops

import (
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// An Op is one operation of the protocol.
type Op struct {
	Name  string
	Needs []string // the operations that it is built on, so that their faults show here too
	Notes string   // the shortest statement of its rule, and the trap in it

	refusals []refusal
	call     caller
}

// An Answer is what an implementation says to one input: Out, or the kind of Error.
type Answer struct {
	Out     jsontext.Value `json:"out,omitzero"`
	Error   string         `json:"error,omitzero"`
	Message string         `json:"message,omitzero"` // for people, never compared
}

// A Step is one intermediate value on the reference's way to an answer.
type Step struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// Error kinds that are not one operation's own.
const (
	InvalidArgument = "invalid_argument"
	Internal        = "internal" // the implementation threw something unexpected; it never passes
)

// A refusal gives the protocol's name to the errors that match cause. A nil cause matches any error.
type refusal struct {
	kind  string
	cause error
}

// Errors lists the kinds of error with which the operation may refuse an input that is in scope.
func (op *Op) Errors() []string {
	kinds := make([]string, len(op.refusals))
	for i, r := range op.refusals {
		kinds[i] = r.kind
	}
	return kinds
}

// Answer gives the reference's answer to in.
func (op *Op) Answer(in jsontext.Value) Answer {
	out, _, err := op.call.run(in)
	return op.answerOf(out, err)
}

// Expect gives the answer that every port owes to in, or says why in is out of scope as docs/spec/protocol.md defines
// it. Whether in fits the operation's schema is package schema's to say.
func (op *Op) Expect(in jsontext.Value) (Answer, error) {
	out, inScope, err := op.call.run(in)
	if reason := inScope(); reason != nil {
		return Answer{}, fmt.Errorf("out of scope for %s: %w", op.Name, reason)
	}
	return op.answerOf(out, err), nil
}

// Explain gives the intermediate values of the reference's answer to in, such as the exact bytes that it hashes.
func (op *Op) Explain(in jsontext.Value) []Step {
	return op.call.steps(in)
}

func (op *Op) answerOf(out jsontext.Value, err error) Answer {
	if err == nil {
		return Answer{Out: out}
	}
	if errors.Is(err, errUnwritable) {
		return Answer{Error: Internal, Message: err.Error()}
	}
	if !errors.Is(err, errMalformed) {
		for _, r := range op.refusals {
			if r.cause == nil || errors.Is(err, r.cause) {
				return Answer{Error: r.kind, Message: err.Error()}
			}
		}
	}
	return Answer{Error: InvalidArgument, Message: err.Error()}
}

// A caller is a [typed] with its types erased.
type caller interface {
	// run answers in. A call of inScope then tells why in is out of scope, if it is.
	run(in jsontext.Value) (out jsontext.Value, inScope func() error, err error)
	steps(in jsontext.Value) []Step
}

// typed holds the functions of a row.
type typed[In, Out any] struct {
	answer  func(In) (Out, error)
	scope   func(in In, refused error) error // optional; refused is what answer said to in
	explain func(In) []Step                  // optional
}

var (
	errMalformed  = errors.New("the input does not fit the operation")
	errUnwritable = errors.New("the output cannot be written as JSON")
)

func decode[In any](raw jsontext.Value) (In, error) {
	var in In
	if err := json.Unmarshal(raw, &in); err != nil {
		return in, fmt.Errorf("%w: %w", errMalformed, err)
	}
	return in, nil
}

func encode(answer any) (jsontext.Value, error) {
	out, err := json.Marshal(answer)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errUnwritable, err)
	}
	return out, nil
}

func (t typed[In, Out]) run(raw jsontext.Value) (out jsontext.Value, inScope func() error, err error) {
	in, err := decode[In](raw)
	if err == nil {
		var answer Out
		if answer, err = t.answer(in); err == nil {
			out, err = encode(answer)
		}
	}
	return out, func() error { return t.outOfScope(in, err) }, err
}

func (t typed[In, Out]) outOfScope(in In, refused error) error {
	if errors.Is(refused, errMalformed) {
		return refused
	}
	if t.scope == nil {
		return nil
	}
	return t.scope(in, refused)
}

func (t typed[In, Out]) steps(raw jsontext.Value) []Step {
	in, err := decode[In](raw)
	if err != nil || t.explain == nil {
		return nil
	}
	return t.explain(in)
}
