package compare

import (
	"context"
	"slices"
	"sync"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/protocol"
)

// A side is one adapter.
type side struct {
	*adapter.Connection
	name     string
	config   adapter.Config
	offer    harness.Offer
	encoding harness.EncodingCheck
	problems []protocol.Error // beside those of the Connection
}

// eachSide does work for all sides at once.
func (c *comparison) eachSide(work func(index int, s *side)) {
	var group sync.WaitGroup
	for i, s := range c.sides {
		group.Go(func() { work(i, s) })
	}
	group.Wait()
}

func (c *comparison) connect(ctx context.Context) error {
	for i, config := range c.Adapters {
		c.sides = append(c.sides, &side{name: []string{First, Second}[i], config: config})
	}
	hellos := make([]adapter.Hello, len(c.sides))
	c.eachSide(func(i int, s *side) {
		s.Connection = adapter.Connect(ctx, s.config)
		hellos[i] = s.Hello()
	})
	err := c.settleVersions(hellos...)
	for _, s := range c.sides {
		s.offer = c.Selection.Offer(s.Hello())
	}
	return err
}

// judgeExit lets the adapter end by itself. It gets an input that it has answered before, since a search that runs out
// of time kills its process.
func (s *side) judgeExit(ctx context.Context, answered *trial) {
	s.Finish(ctx, slices.Values([]adapter.Request{answered.request()}), func(reply adapter.Reply) bool {
		if reply.Fault != nil {
			s.problems = append(s.problems, reply.Fault.Problem())
		}
		return true
	})
}

// checkEncodings tells where a side's finds come of the encoding of its stdout.
func (c *comparison) checkEncodings() {
	for i, s := range c.sides {
		var failures []*harness.Failure
		for _, op := range c.compared {
			for _, b := range op.buckets {
				for _, t := range b.samples {
					if failure := t.outcomes[i].failure; failure != nil {
						failures = append(failures, failure)
					}
				}
			}
		}
		if problem, found := s.encoding.Problem(failures); found {
			s.problems = append(s.problems, problem)
		}
	}
}

// report enters what was noticed of the side. With named, each remark says which side it is about.
func (s *side) report(result *Result, named bool) {
	notes := s.Notes()
	warnings, problems := slices.Concat(s.offer.Warnings(), notes.Warnings), slices.Concat(notes.Problems, s.problems)
	if named {
		for _, remarks := range [][]protocol.Error{warnings, problems} {
			for i := range remarks {
				remarks[i].Message = s.name + ": " + remarks[i].Message
			}
		}
	}
	result.Warnings = append(result.Warnings, warnings...)
	result.Problems = append(result.Problems, problems...)
	result.Stderr += notes.Stderr
}
