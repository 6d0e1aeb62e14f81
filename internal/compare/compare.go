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
	Cases      int           // 0 for no limit; more are sent if that leaves an operation untried
	Time       time.Duration // of the search; 0 for no limit
	ShrinkTime time.Duration
	FailFast   bool
	Unfold     bool      // shrink even the finds that an earlier operation accounts for
	Progress   *Progress // kept up to date
	SaveTo     string    // the folder for [Save], which is checked before the search

	RunInvocation []string // the words that start `conform run`, for the findings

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
	result      *Result
	sides       []*side
	compared    []*comparedOp // in porting order
	firstAgreed *trial        // an ordinary input, on which the sides agreed
	bothWrong   int           // inputs on which two adapters agreed against the reference
}

// Run compares. Whatever the adapters do, and if ctx ends, it gives a Result. An error means that the filters or the
// generators are at fault.
func Run(ctx context.Context, options Options) (*Result, error) {
	selected, err := selectedOps(options.Selection)
	if err != nil {
		return nil, err
	}
	c := &comparison{Options: options, result: &Result{Format: resultFormat, Seed: options.Seed}}
	c.result.Filters = c.Selection.Filters()
	if err = c.connect(ctx); err == nil && c.usable() {
		c.plan(selected)
		if err = c.search(ctx); err == nil && c.usable() {
			c.finish(ctx)
		}
	}
	c.eachSide(func(_ int, s *side) { s.Close() })
	c.describe()
	c.nameVersions()
	c.conclude(ctx.Err() != nil)
	return c.result, err
}

func (c *comparison) finish(ctx context.Context) {
	switch {
	case c.result.Totals().Disagreed > 0:
		c.checkEncodings()
		c.result.Disagreements = c.reduce(ctx)
		c.findRules(ctx)
	case c.firstAgreed != nil && ctx.Err() == nil && !c.broken():
		c.eachSide(func(_ int, s *side) { s.judgeExit(ctx, c.firstAgreed) })
	}
}

// usable tells whether every adapter speaks the protocol.
func (c *comparison) usable() bool {
	return !slices.ContainsFunc(c.sides, func(s *side) bool { return !s.Usable() })
}

// broken tells whether an adapter can be asked no more.
func (c *comparison) broken() bool { return slices.ContainsFunc(c.sides, (*side).Broken) }

// describe enters the adapters, and what was noticed beside the disagreements.
func (c *comparison) describe() {
	r := c.result
	r.Adapter = harness.Identify(c.sides[0].Hello(), c.sides[0].config.Command)
	if len(c.sides) > 1 {
		r.Versus = new(harness.Identify(c.sides[1].Hello(), c.sides[1].config.Command))
	}
	for _, s := range c.sides {
		s.report(r, len(c.sides) > 1)
	}
	if c.bothWrong > 0 {
		r.Warnings = append(r.Warnings, protocol.Error{
			Message: fmt.Sprintf(
				"on %d inputs the two adapters agree with each other, and not with the reference", c.bothWrong),
			Hint: "compare one of them without --versus to see those",
		})
	}
}

func (c *comparison) conclude(interrupted bool) {
	r, total := c.result, c.result.Totals()
	missing := slices.ContainsFunc(r.Operations, func(op *Operation) bool { return op.NotImplementedBy != nil })
	untried := slices.ContainsFunc(c.compared, func(op *comparedOp) bool { return op.Agreed+op.Disagreed == 0 })
	offersNothing := slices.ContainsFunc(c.sides, func(s *side) bool { return !s.offer.Any() })
	switch {
	case interrupted:
		r.Verdict = harness.Interrupted
	case !c.usable() || offersNothing || !missing && total.Agreed+total.Disagreed == 0:
		r.Verdict = harness.Unjudged
		if len(r.Problems) == 0 {
			r.Problems = append(r.Problems, c.nothingCompared())
		}
	case missing || untried || total.Disagreed+total.GivenUp+len(r.Problems) > 0:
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
