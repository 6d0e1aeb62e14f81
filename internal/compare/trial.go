package compare

import (
	"slices"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// A trial is one input, with the reference's answer and what each side made of it.
type trial struct {
	vectorfile.Case
	op       *comparedOp
	number   int
	outcomes [2]outcome
}

type outcome struct {
	answered, givenUp bool
	failure           *harness.Failure // nil when the side said what the reference does
}

func (t *trial) request() adapter.Request {
	return adapter.Request{ID: t.number + 1, Op: t.op.Name, In: t.In}
}

func (t *trial) enter(side int, reply adapter.Reply) {
	t.outcomes[side] = outcome{answered: true, failure: harness.JudgeReply(&t.Case, reply)}
}

// agreed tells whether the one side agrees with the reference, or the two with each other.
func (t *trial) agreed(sides int) bool {
	first, second := t.outcomes[0].failure, t.outcomes[1].failure
	if sides == 1 || first == nil || second == nil {
		return first == nil && second == nil
	}
	// A fault, or an answer too large to keep, leaves neither out nor error.
	answered := first.Actual.Out != nil || first.Actual.Error != ""
	return answered && first.Fault == nil && second.Fault == nil && harness.Judge(first.Actual, second.Actual) == nil
}

// suffered tells whether a side has a fault that matches.
func (t *trial) suffered(matches func(*adapter.Fault) bool) bool {
	for _, o := range t.outcomes {
		if o.failure != nil && o.failure.Fault != nil && matches(o.failure.Fault) {
			return true
		}
	}
	return false
}

func (t *trial) hung() bool {
	return t.suffered(func(f *adapter.Fault) bool { return f.Kind == adapter.Hang })
}

func (t *trial) reply(side int) Reply {
	if f := t.outcomes[side].failure; f != nil {
		return Reply{f.Actual, f.Fault, f.Differences}
	}
	return Reply{Answer: protocol.Answer{Out: t.Out, Error: t.Error}}
}

func (f *find) example(sides int) Example {
	e := Example{
		In: f.In, Expected: protocol.Answer{Out: f.Out, Error: f.Error}, Actual: f.reply(0),
		Shrinking: f.shrinking, Case: f.number, FoundSize: f.foundSize,
	}
	if cause := f.cause(); slices.Contains(cause[:], wrongOut) {
		e.Steps = f.op.reference.Explain(f.In)
	}
	if sides > 1 {
		e.Versus, e.SidesWith = new(f.reply(1)), Neither
		if f.outcomes[0].failure == nil {
			e.SidesWith = First
		} else if f.outcomes[1].failure == nil {
			e.SidesWith = Second
		}
	}
	return e
}
