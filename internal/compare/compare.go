// Package compare puts fresh inputs to an adapter and to the reference, or to two adapters, and shrinks those on which
// they disagree. It prints nothing: a comparison gives one Result.
package compare

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/protocol"
)

// How long a comparison searches, and then shrinks, unless told otherwise.
const (
	DefaultTime       = 10 * time.Second
	DefaultShrinkTime = 20 * time.Second
)

// Options say what to compare, and for how long.
type Options struct {
	Selection  *harness.Selection
	Adapters   []adapter.Config // one or two
	Seed       uint64
	Cases      int           // 0 for no limit
	Time       time.Duration // of the search; 0 for no limit
	ShrinkTime time.Duration
	Jobs       int // processes of each adapter, at least 1
	FailFast   bool
	Unfold     bool      // shrink even the finds that an earlier operation accounts for
	Progress   *Progress // kept up to date
	SaveTo     string    // the folder for [Save], which is checked before the search

	// Record is optional. It gets each fresh input with the first adapter's answer, on any goroutine.
	Record func(op string, in jsontext.Value, answer protocol.Answer)
}

// Progress may be read while a comparison goes on.
type Progress struct {
	Began            atomic.Pointer[time.Time] // when the adapters had answered hello
	Answered         atomic.Int64              // inputs, by the last adapter
	Shrunk, ToShrink atomic.Int64
}

type comparison struct {
	Options
	result   *Result
	sides    []*side
	subjects []*subject // the operations that are compared, in porting order
	calm     *trial     // the latest input on which the sides agreed
	bothOff  int        // inputs on which two adapters agreed against the reference
}

// Run compares. Whatever the adapters do, and if ctx ends, it gives a Result. An error means that the filters or the
// generators are at fault.
func Run(ctx context.Context, options Options) (*Result, error) {
	selected, err := selectedOps(options.Selection)
	if err != nil {
		return nil, err
	}
	c := &comparison{Options: options, result: &Result{Format: resultFormat, Seed: options.Seed}}
	for i, config := range c.Adapters {
		c.sides = append(c.sides, newSide([]string{First, Second}[i], config, c.Jobs))
	}
	if err = c.start(ctx); err == nil && !c.broken() {
		c.plan(selected)
		if err = c.search(ctx); err == nil {
			c.finish(ctx)
		}
	}
	c.eachSide(func(_ int, s *side) { s.close() })
	c.describe()
	c.nameVersions()
	c.conclude(ctx.Err() != nil)
	return c.result, err
}

func (c *comparison) finish(ctx context.Context) {
	switch {
	case c.result.Totals().Disagreed > 0:
		c.result.Disagreements = c.reduce(ctx)
	case c.calm != nil && ctx.Err() == nil && !c.broken():
		c.eachSide(func(_ int, s *side) { s.hearOut(ctx, c.calm) })
	}
}

// broken tells whether an adapter could not be started.
func (c *comparison) broken() bool {
	return slices.ContainsFunc(c.sides, func(s *side) bool { return s.failed() })
}

// describe enters the adapters, and what was noticed beside the disagreements.
func (c *comparison) describe() {
	r := c.result
	r.Adapter = c.sides[0].identity
	if len(c.sides) > 1 {
		r.Versus = &c.sides[1].identity
	}
	for _, s := range c.sides {
		s.report(r, len(c.sides) > 1)
	}
	if c.bothOff > 0 {
		r.Warnings = append(r.Warnings, protocol.Error{
			Message: fmt.Sprintf("on %d inputs the two adapters agree with each other, and not with the reference", c.bothOff),
			Hint:    "compare one of them without --versus to see those",
		})
	}
	if r.Cases > 0 && r.Cases < len(c.subjects) && r.Totals().Disagreed == 0 {
		r.Warnings = append(r.Warnings, protocol.Error{
			Message: fmt.Sprintf("%d of the operations got no input", len(c.subjects)-r.Cases), Hint: "raise --cases or --time",
		})
	}
}

func (c *comparison) conclude(interrupted bool) {
	r, total := c.result, c.result.Totals()
	missing := slices.ContainsFunc(r.Operations, func(op *Operation) bool { return op.NotImplementedBy != nil })
	begun := slices.ContainsFunc(r.Operations, func(op *Operation) bool { return c.allBegan(op.Profile) })
	switch {
	case interrupted:
		r.Verdict = harness.Interrupted
	case !begun || !missing && total.Agreed+total.Disagreed == 0:
		r.Verdict = harness.Unjudged
		if len(r.Problems) == 0 {
			r.Problems = append(r.Problems, c.nothingCompared())
		}
	case missing || total.Disagreed+total.GivenUp+len(r.Problems) > 0:
		r.Verdict = harness.Fail
	default:
		r.Verdict = harness.Pass
	}
}

func (c *comparison) nothingCompared() protocol.Error {
	remark := protocol.Error{
		Message: "nothing was compared: the adapter offers none of the selected operations",
		Hint:    `an adapter names each operation that it serves in the "ops" of its reply to hello`,
	}
	if len(c.sides) > 1 {
		remark.Message = "nothing was compared: the adapters share none of the selected operations"
	}
	return remark
}
