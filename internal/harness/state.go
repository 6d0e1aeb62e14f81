package harness

import (
	"context"
	"slices"
	"time"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/protocol"
)

// checkState puts the first failure that has no known cause to a new process. If it passes there, the cases that
// failed are innocent, and so are their rules.
func (r *run) checkState(ctx context.Context, result *Result) {
	i := slices.IndexFunc(result.Cases, func(c Case) bool { return c.Status == Failed && c.Failure.Pitfalls == nil })
	if i < 0 || result.Counts.Total == 1 {
		return
	}
	c := result.Cases[i]
	var patience time.Duration
	if c.Failure.Fault != nil && c.Failure.Fault.Kind == adapter.Hang {
		patience = r.Adapter.ShortTimeout()
	}
	ask := r.connection.Ask
	if c.Failure.Fault != nil {
		ask = r.connection.Probe
	}
	reply, ok := ask(ctx, c.Op, c.Failure.In, patience)
	if !ok || reply.Fault != nil || !protocol.Same(c.Failure.Expected, reply.Answer) {
		return
	}
	result.KeepsState = c.ID
	result.Problems = append(result.Problems, protocol.Error{
		Message: "the adapter keeps state between requests: " +
			c.ID + " failed in this run, and passes alone in a new process",
		Hint: "look for a generator, a buffer or a cache that outlives a request, or for chance in an answer; " +
			"the cases that failed may be innocent",
	})
	result.Findings = slices.DeleteFunc(result.Findings, func(f Finding) bool { return f.Pitfall == "" })
	result.NotBegun = nil
	for _, c := range result.Cases {
		if c.Failure != nil {
			c.Failure.NotBegun = nil
		}
	}
	for _, op := range result.Operations {
		for i := range op.Features {
			op.Features[i].NotBegun = false
		}
	}
}
