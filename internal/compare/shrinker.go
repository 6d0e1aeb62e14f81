package compare

import (
	"context"
	"iter"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/shrink"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/schema"
)

// While a hang is shrunk, a reply gets leastPatience and ten times what an ordinary one takes.
const leastPatience = 200 * time.Millisecond

// maxShrinkable is the size of an input above which a smaller one is not looked for: its size is what it tests.
const maxShrinkable = 1 << 20

// A find is a disagreement after shrinking.
type find struct {
	trial
	shrinking Shrinking
	foundSize int
}

type shrinker struct {
	*comparison
	patience time.Duration
}

// newShrinker starts afresh, so that a find which needs the inputs before it is seen not to repeat.
func (c *comparison) newShrinker(ctx context.Context, end time.Time) shrinker {
	s := shrinker{c, leastPatience}
	c.eachSide(func(_ int, s *side) { s.Close() })
	ctx, cancel := context.WithDeadline(ctx, end)
	defer cancel()
	if c.firstAgreed != nil && s.put(ctx, *c.firstAgreed, 0) != nil {
		began := time.Now()
		if again := s.put(ctx, *c.firstAgreed, 0); again != nil && !again.hung() {
			s.patience += 10 * time.Since(began)
		}
	}
	return s
}

// shrink takes about the time allowed, and then one timeout to confirm a hang.
func (s shrinker) shrink(ctx context.Context, found trial, allowed time.Duration) *find {
	defer s.Progress.Shrunk.Add(1)
	f := &find{found, CutShort, len(found.In)}
	if len(found.In) > maxShrinkable {
		f.shrinking = TooLarge
		return f
	}
	limited, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	patience := s.patience
	if !found.hung() {
		patience *= 20
	}
	want, best := found.symptom(), found
	holds := func(same func(symptom) bool) func(string) bool {
		return func(in string) bool {
			t := s.try(limited, found, in, patience)
			if t == nil || t.agreed(len(s.sides)) || !same(t.symptom()) {
				return false
			}
			best = *t
			return true
		}
	}
	sameKind := holds(func(got symptom) bool { return got.kind == want.kind })
	if !sameKind(string(found.In)) {
		if limited.Err() == nil && !s.broken() {
			f.shrinking = DidNotRepeat
		}
		return f
	}
	// Keeping the whole symptom first stops the input from sliding to another fault that it also has.
	special := specialMove(found.op.reference)
	if want.mark != "" {
		shrink.Smallest(limited, string(best.In), special, holds(func(got symptom) bool { return got == want }))
	}
	shrink.Smallest(limited, string(best.In), special, sameKind)
	if limited.Err() == nil && !s.broken() {
		f.shrinking = Shrunk
	}
	if !found.hung() {
		f.trial = best
	} else if confirmed := s.put(ctx, best, 0); confirmed != nil && confirmed.symptom().kind == want.kind {
		f.trial = *confirmed
	} else {
		f.shrinking = CutShort // the smaller input was only slow
	}
	return f
}

// try puts a variant of an input to the sides. It gives nil if the variant is out of scope, or the reference's answer
// is of another kind.
func (s shrinker) try(ctx context.Context, found trial, in string, patience time.Duration) *trial {
	answer, err := found.op.reference.Admit(jsontext.Value(in), schema.ValidateInput)
	if err != nil || answer.Error != found.Error {
		return nil
	}
	found.Case = vectorfile.Case{In: jsontext.Value(in), Out: answer.Out, Error: answer.Error}
	return s.put(ctx, found, patience)
}

// put gives nil if a side could not be asked. A patience of 0 is the whole timeout.
func (s shrinker) put(ctx context.Context, t trial, patience time.Duration) *trial {
	faulty := t.suffered(func(*adapter.Fault) bool { return true })
	for i, side := range s.sides {
		ask := side.Ask
		if faulty {
			ask = side.Probe
		}
		reply, ok := ask(ctx, t.op.Name, t.In, patience)
		if !ok {
			return nil
		}
		t.enter(i, reply)
	}
	return &t
}

func specialMove(op *profile.Op) shrink.Move {
	return func(in string) iter.Seq[string] {
		return func(yield func(string) bool) {
			for smaller := range op.Smaller(jsontext.Value(in)) {
				if !yield(string(smaller)) {
					return
				}
			}
		}
	}
}
