package compare

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/rollproof/rollproof/internal/adapter"
)

// search asks round after round, while the next are being made.
func (c *comparison) search(ctx context.Context) error {
	if len(c.subjects) == 0 {
		return nil
	}
	c.Progress.Began.Store(new(time.Now()))
	// With a worker on every thread, the pipes would wait their turn, and the adapter with them.
	cores := runtime.GOMAXPROCS(0)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores + 2))
	feeding, stop := context.WithCancel(ctx)
	rounds := make(chan []trial, 1)
	var feeder errgroup.Group
	feeder.Go(func() error { return newSource(c.Seed, cores, c.subjects).feed(feeding, c.Cases, rounds) })
	for round := range rounds {
		c.eachSide(func(index int, s *side) {
			var group sync.WaitGroup
			for n := range s.jobs {
				group.Go(func() { s.jobs[n].err = c.ask(ctx, round, index, n) })
			}
			group.Wait()
		})
		if !c.tally(round) || c.late() || c.broken() || !slices.ContainsFunc(c.subjects, (*subject).alive) {
			break
		}
	}
	stop()
	return feeder.Wait()
}

func (c *comparison) late() bool {
	return c.Time > 0 && time.Since(*c.Progress.Began.Load()) >= c.Time
}

func (s *subject) alive() bool { return s.losses < adapter.MaxLosses }

// ask puts one job's share of a round to its process.
func (c *comparison) ask(ctx context.Context, round []trial, side, job int) error {
	requests := func(yield func(adapter.Request) bool) {
		for i := job; i < len(round); i += c.Jobs {
			if round[i].subject.alive() && !yield(round[i].request()) {
				return
			}
		}
	}
	wasLate := false
	return c.sides[side].jobs[job].client.AskAll(ctx, requests, func(reply adapter.Reply) bool {
		t := &round[reply.ID-1-round[0].number]
		if reply.Fault != nil && reply.Fault.Kind == adapter.GivenUp {
			t.outcomes[side].givenUp = true
			return true
		}
		t.enter(side, reply)
		if c.Record != nil && side == 0 && reply.Fault == nil {
			c.Record(t.subject.Name, t.In, reply.Answer)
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
		// A client holds each reply back until the next is settled. So the first that comes late may be an early one
		// with a hang behind it, and that hang must not be missed.
		goOn := !wasLate
		wasLate = c.late()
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
		case !t.subject.alive() || slices.ContainsFunc(outcomes, func(o outcome) bool { return o.givenUp }):
			t.subject.GivenUp++
		case slices.ContainsFunc(outcomes, func(o outcome) bool { return !o.answered }):
			return false
		case t.agreed(len(c.sides)):
			t.subject.Agreed++
			c.calm = t
			if t.outcomes[0].failure != nil {
				c.bothOff++
			}
		default:
			t.subject.keep(*t)
		}
		if c.result.Cases++; c.FailFast && t.subject.Disagreed > 0 {
			return false
		}
	}
	return true
}
