package compare

import (
	"context"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/rollproof/rollproof/internal/adapter"
)

// search asks round after round, while the next are being made.
func (c *comparison) search(ctx context.Context) error {
	if len(c.compared) == 0 {
		return nil
	}
	c.Progress.Began.Store(new(time.Now()))
	// With a worker on every thread, the pipes would wait their turn, and the adapter with them.
	cores := runtime.GOMAXPROCS(0)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores + 2))
	feeding, stop := context.WithCancel(ctx)
	rounds := make(chan []trial, roundsAhead)
	var feeder errgroup.Group
	feeder.Go(func() error {
		limit := c.Cases
		if limit > 0 {
			limit = max(limit, len(c.compared))
		}
		return source{newSchedule(c.compared), c.Seed, cores, c.Selection}.feed(feeding, limit, rounds)
	})
	for round := range rounds {
		c.eachSide(func(index int, _ *side) { c.ask(ctx, round, index) })
		if !c.tally(round) || c.timeIsUp(c.result.Cases) || c.broken() ||
			!slices.ContainsFunc(c.compared, (*comparedOp).alive) {
			break
		}
	}
	stop()
	return feeder.Wait()
}

// timeIsUp tells whether the search may end after so many inputs. It never does before each operation has had one.
func (c *comparison) timeIsUp(inputs int) bool { return inputs >= len(c.compared) && c.late() }

func (c *comparison) late() bool {
	return c.Time > 0 && time.Since(*c.Progress.Began.Load()) >= c.Time
}

func (op *comparedOp) alive() bool { return op.losses < adapter.MaxLosses }

// ask puts a round to one side.
func (c *comparison) ask(ctx context.Context, round []trial, side int) {
	requests := func(yield func(adapter.Request) bool) {
		for i := range round {
			if round[i].op.alive() && !yield(round[i].request()) {
				return
			}
		}
	}
	s := c.sides[side]
	wasLate := make([]bool, max(s.config.Jobs, 1)) // by job
	s.AskAll(ctx, requests, func(reply adapter.Reply) bool {
		t := &round[reply.ID-1-round[0].number]
		if reply.Fault != nil && reply.Fault.Kind == adapter.GivenUp {
			t.outcomes[side].givenUp = true
			return true
		}
		if t.enter(side, reply); t.outcomes[side].failure == nil {
			s.encoding.NotePass(reply.Answer)
		}
		if c.Record != nil && side == 0 && reply.Fault == nil {
			c.Record(t.op.Name, t.In, reply.Answer)
		}
		if side == len(c.sides)-1 {
			c.Progress.Answered.Add(1)
		}
		if reply.Fault != nil {
			return !c.FailFast && !c.late()
		}
		if c.FailFast && len(c.sides) == 1 && !t.agreed(1) {
			return false
		}
		// A job holds each reply back until the next is settled. So the first that comes late may be an early one
		// with a hang behind it, and that hang must not be missed.
		job := t.number % len(wasLate)
		goOn := !wasLate[job]
		wasLate[job] = c.timeIsUp(t.number + 1)
		return goOn
	})
}

// tally enters a round in order, up to its first input that is still open, and tells whether the search may go on.
// So the same seed and count give the same result, wherever the clock stopped each process.
func (c *comparison) tally(round []trial) bool {
	for i := range round {
		t := &round[i]
		outcomes := t.outcomes[:len(c.sides)]
		switch {
		case !t.op.alive() || slices.ContainsFunc(outcomes, func(o outcome) bool { return o.givenUp }):
			t.op.GivenUp++
		case slices.ContainsFunc(outcomes, func(o outcome) bool { return !o.answered }):
			return false
		case t.agreed(len(c.sides)):
			t.op.Agreed++
			if c.firstAgreed == nil {
				c.firstAgreed = new(*t)
			}
			if t.outcomes[0].failure != nil {
				c.bothWrong++
			}
		default:
			t.op.keep(*t)
		}
		if c.result.Cases++; c.FailFast && t.op.Disagreed > 0 {
			return false
		}
		if c.Cases > 0 && c.result.Cases >= c.Cases && c.result.Totals().Disagreed > 0 {
			return false // only a pass needs every operation tried
		}
	}
	return true
}
