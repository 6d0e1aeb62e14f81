package profile

import (
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// Typed is all that is known of one operation. [Define] makes of it the [Op] that the machinery takes.
type Typed[In, Out any] struct {
	Name     string
	Needs    []*Op  // the operations that it is built on, so that their faults show here too
	Notes    string // the shortest statement of its rules, and the trap in them
	Kind     Kind
	Refusals []Refusal

	Answer   func(In) (Out, error)
	Scope    func(in In, refused error) error // optional: why no port is asked in; refused is Answer's error
	Explain  func(In) []protocol.Step         // optional
	Features func(In) []string                // optional: those that an input needs, in teaching order

	// ScopeOfAnswer is optional. It takes the place of Scope for an input that was not refused, where the output spares
	// doing the work again.
	ScopeOfAnswer func(In, Out) error

	Inputs Inputs[In]
}

// A Kind is the sort of output that an operation gives. It tells how much a wrong one says of its cause.
type Kind int

// The kinds.
const (
	Value   Kind = iota // a text or numbers, which two mistakes may get wrong in the same way
	Hash                // holds a hash or random words, which no two mistakes share by chance
	Verdict             // what a check found, of which few are possible
)

// A Refusal gives the protocol's name to the errors that match Cause. A nil Cause matches any error.
type Refusal struct {
	Kind  string
	Cause error
}

// ErrMalformed is the cause of the error for an input that does not fit its operation.
var ErrMalformed = errors.New("the input does not fit the operation")

// Inputs is what an operation is asked. Its parts are functions, so that a run that needs none pays for none.
// It holds no expected value that goes into a vector: those come from the reference alone.
type Inputs[In any] struct {
	Named  func() []Case
	Random []Generator[In]

	// Shrink is optional. It yields smaller inputs that shrinking the JSON value by its structure would not find, such
	// as a journal with one entry less and its chain hashed again.
	Shrink func(In) iter.Seq[In]
}

// A Generator makes random inputs of one sort. Once released, its draws stay as they are, since they have ids.
type Generator[In any] struct {
	Name string // its cases are OP/random-NAME-000 and so on, or OP/random-000 if this is empty

	// Make draws from r alone, the same on every platform. An input that is out of scope is drawn again.
	Make func(r *rand.Rand) In

	InSet  int // how many of its inputs the standard vector set has
	Weight int // its share of a comparison's inputs, by how much there is to find; 0 counts as 1
	Few    int // if not 0, its inputs are costly, and a comparison sends only so many
}

// Define erases the types of an operation.
func Define[In, Out any](t Typed[In, Out]) *Op {
	op := &Op{Name: t.Name, Needs: t.Needs, Notes: t.Notes, Kind: t.Kind, refusals: t.Refusals, caller: t}
	for _, g := range t.Inputs.Random {
		op.Samplers = append(op.Samplers, Sampler{
			Name: g.Name, InSet: g.InSet, Weight: max(g.Weight, 1), Few: g.Few,
			once: func(r *rand.Rand) (Sample, error) { return t.sample(g.Make(r)) },
		})
	}
	return op
}

func (t Typed[In, Out]) sample(in In) (sample Sample, err error) {
	if sample.In, err = protocol.Marshal(in); err != nil {
		return sample, err
	}
	sample.Answer, err = t.expectTyped(in)
	return sample, err
}

func decode[In any](raw jsontext.Value) (in In, err error) {
	if err := json.Unmarshal(raw, &in); err != nil {
		return in, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	return in, nil
}

func (t Typed[In, Out]) answer(raw jsontext.Value) protocol.Answer {
	in, err := decode[In](raw)
	if err != nil {
		return t.refusal(err)
	}
	return t.onTheWire(t.Answer(in))
}

func (t Typed[In, Out]) expect(raw jsontext.Value) (protocol.Answer, error) {
	in, err := decode[In](raw)
	if err != nil {
		return protocol.Answer{}, t.outOfScope(err)
	}
	return t.expectTyped(in)
}

func (t Typed[In, Out]) expectTyped(in In) (protocol.Answer, error) {
	out, refused := t.Answer(in)
	if errors.Is(refused, ErrMalformed) {
		return protocol.Answer{}, t.outOfScope(refused)
	}
	var reason error
	if refused == nil && t.ScopeOfAnswer != nil {
		reason = t.ScopeOfAnswer(in, out)
	} else if t.Scope != nil {
		reason = t.Scope(in, refused)
	}
	if reason != nil {
		return protocol.Answer{}, t.outOfScope(reason)
	}
	return t.onTheWire(out, refused), nil
}

func (t Typed[In, Out]) outOfScope(reason error) error {
	return fmt.Errorf("out of scope for %s: %w", t.Name, reason)
}

func (t Typed[In, Out]) onTheWire(out Out, refused error) protocol.Answer {
	if refused != nil {
		return t.refusal(refused)
	}
	raw, err := json.Marshal(out)
	if err != nil {
		return protocol.Answer{Error: protocol.Internal, Message: "the output cannot be written as JSON: " +
			err.Error()}
	}
	return protocol.Answer{Out: raw}
}

func (t Typed[In, Out]) refusal(err error) protocol.Answer {
	if !errors.Is(err, ErrMalformed) {
		for _, r := range t.Refusals {
			if r.Cause == nil || errors.Is(err, r.Cause) {
				return protocol.Answer{Error: r.Kind, Message: err.Error()}
			}
		}
	}
	return protocol.Answer{Error: protocol.InvalidArgument, Message: err.Error()}
}

// applied gives what an optional part of an operation makes of an input, and nothing if that does not read.
func applied[In, Result any](part func(In) Result, raw jsontext.Value) (none Result) {
	if part == nil {
		return none
	}
	in, err := decode[In](raw)
	if err != nil {
		return none
	}
	return part(in)
}

func (t Typed[In, Out]) steps(raw jsontext.Value) []protocol.Step { return applied(t.Explain, raw) }
func (t Typed[In, Out]) features(raw jsontext.Value) []string     { return applied(t.Features, raw) }

func (t Typed[In, Out]) named() []Case {
	if t.Inputs.Named == nil {
		return nil
	}
	return t.Inputs.Named()
}

func (t Typed[In, Out]) smaller(raw jsontext.Value) iter.Seq[jsontext.Value] {
	return func(yield func(jsontext.Value) bool) {
		candidates := applied(t.Inputs.Shrink, raw)
		if candidates == nil {
			return
		}
		for candidate := range candidates {
			if text, err := protocol.Marshal(candidate); err == nil && !yield(text) {
				return
			}
		}
	}
}
