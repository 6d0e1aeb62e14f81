package adapter

import (
	"context"
	"slices"
	"time"
)

// leastRetraceTimeout leaves a new process time for its first answer.
const leastRetraceTimeout = 250 * time.Millisecond

// blame fails one request with the loss of the process. That is the first one waiting, unless its reply was lost with
// the process: Node, for one, queues what a full pipe does not take.
func (v *conversation) blame(ctx context.Context, fault Fault) {
	var replies []Reply
	if len(v.ledger.waiting) > 1 && len(v.ledger.doubts) == 0 && !v.halted {
		replies = v.client.retrace(ctx, v.ledger.waiting)
	}
	if len(replies) < 2 || replies[len(replies)-1].Fault.Detail != fault.Detail {
		v.ledger.blameFirst(fault)
		return
	}
	v.ledger.strays = nil
	for _, reply := range replies {
		v.ledger.settle(reply)
	}
}

// retrace puts requests to a new process one at a time, and gives the replies up to the one that loses it.
// It gives none if the loss does not repeat.
func (c *Client) retrace(ctx context.Context, requests []Request) []Reply {
	again := NewClient(c.config)
	defer again.Close()
	if _, err := again.Start(ctx); err != nil {
		return nil
	}
	// The first request has had its whole timeout, so a hang in it is not sat out twice.
	timeout := c.config.Timeout
	again.SetTimeout(min(timeout, max(timeout/10, leastRetraceTimeout)))
	var replies []Reply
	size := 0
	keep := func(reply Reply) bool {
		replies, size = append(replies, reply), size+len(reply.Answer.Out)+len(reply.Answer.Message)
		return true
	}
	// Replies that were lost took less than a timeout together.
	for start := time.Now(); len(replies) < len(requests) && time.Since(start) < timeout && size < maxLine; {
		if again.AskAll(ctx, slices.Values(requests[len(replies):][:1]), keep) != nil {
			return nil
		}
		if replies[len(replies)-1].Fault.Lost() {
			return replies
		}
		again.SetTimeout(timeout)
	}
	return nil
}
