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
	name     string
	config   adapter.Config
	identity harness.Adapter
	offer    harness.Offer
	jobs     []job
}

// A job is one process of a side.
type job struct {
	client *adapter.Client
	err    error // that ended it
}

func newSide(name string, config adapter.Config, jobs int) *side {
	s := &side{name: name, config: config, jobs: make([]job, jobs)}
	for i := range s.jobs {
		s.jobs[i].client = adapter.NewClient(config)
	}
	return s
}

// eachSide does work for all sides at once.
func (c *comparison) eachSide(work func(index int, s *side)) {
	var group sync.WaitGroup
	for i, s := range c.sides {
		group.Go(func() { work(i, s) })
	}
	group.Wait()
}

func (c *comparison) start(ctx context.Context) error {
	hellos := make([]adapter.Hello, len(c.sides))
	c.eachSide(func(i int, s *side) { hellos[i], s.jobs[0].err = s.jobs[0].client.Start(ctx) })
	err := c.settleVersions(hellos...)
	for i, s := range c.sides {
		s.identity, s.offer = harness.Identify(hellos[i], s.config.Command), c.Selection.Offer(hellos[i])
	}
	return err
}

func (s *side) failed() bool {
	return slices.ContainsFunc(s.jobs, func(j job) bool { return j.err != nil })
}

// hearOut closes the adapter's stdin after one more input, so that its last words are judged too.
func (s *side) hearOut(ctx context.Context, t *trial) {
	j := &s.jobs[0]
	var fault *adapter.Fault
	j.err = j.client.Stream(ctx, slices.Values([]adapter.Request{t.request()}), func(reply adapter.Reply) bool {
		fault = reply.Fault
		return true
	})
	if fault != nil {
		j.err = &adapter.ProcessError{Fault: *fault}
	}
}

func (s *side) close() {
	for _, j := range s.jobs {
		j.client.Close()
	}
}

// report enters what the jobs noticed. With named, each remark says which side it is about.
func (s *side) report(result *Result, named bool) {
	own := harness.Result{Warnings: s.offer.Warnings()}
	for _, j := range s.jobs {
		own.NoteClient(j.client.Notes(), j.err)
	}
	for _, remarks := range [][]protocol.Error{own.Warnings, own.Problems} {
		for i := range remarks {
			if named {
				remarks[i].Message = s.name + ": " + remarks[i].Message
			}
		}
	}
	result.Warnings = append(result.Warnings, own.Warnings...)
	result.Problems = append(result.Problems, own.Problems...)
	result.Stderr += own.Stderr
}
