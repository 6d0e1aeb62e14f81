package adapter

import (
	"context"
	"slices"
	"time"
)

// Requests are in flight together, so a stray line or a crash between two replies may be the work of either request.
// A second process tells which, by getting each request twice: what comes between those two replies is its own.

// leastRetraceTimeout leaves a new process time for its first answer.
const leastRetraceTimeout = 250 * time.Millisecond

// ShortTimeout is enough to see a hang once more, which has already been given the whole timeout.
func (c Config) ShortTimeout() time.Duration {
	return min(c.Timeout, max(c.Timeout/10, leastRetraceTimeout))
}

// askTwice gives the first reply, unless a fault follows it.
func (c *client) askTwice(ctx context.Context, request Request) (Reply, bool) {
	first, ok := c.ask(ctx, request)
	if !ok || first.Fault != nil {
		return first, ok
	}
	second, ok := c.ask(ctx, request)
	if second.Fault != nil {
		return Reply{Request: request, Fault: new(second.Fault.afterReply())}, ok
	}
	return first, ok
}

// strayTest gives the ledger's writesStray.
func (c *client) strayTest(ctx context.Context) func(Request) bool {
	if c.witness == nil {
		return func(Request) bool { return false }
	}
	tested, writes := 0, false // in a row of strays, each request is a suspect twice
	return func(request Request) bool {
		if request.ID != tested {
			// What comes before the first reply may be left over from the request before.
			reply, ok := c.witness.ask(ctx, request)
			if ok && !reply.Fault.Lost() {
				reply, _ = c.witness.ask(ctx, request)
			}
			tested, writes = request.ID, reply.Fault != nil && reply.Fault.Kind == Stray
		}
		return writes
	}
}

// blameLoss fails one request with the loss of the process. That is the first one waiting, unless the loss came just
// after the reply before, or replies were lost with the process: Node, for one, queues what a full pipe does not take.
func (v *conversation) blameLoss(ctx context.Context, fault Fault) {
	l := &v.ledger
	if v.witness == nil || len(l.doubts) > 0 || v.halted {
		l.blameFirst(fault)
		return
	}
	if len(l.strays) > 0 && l.held.Fault == nil && l.last.ID != 0 && l.writesStray(l.last) {
		l.failLast(strayFault(l.strays).afterReply())
		l.strays = nil
	}
	v.witness.close()
	defer v.witness.close()
	defer func() { v.witness.config = v.config }()
	if l.last.ID != 0 && !l.held.Fault.Lost() && v.losesAfterReply(ctx, l.last, fault) {
		fault.Stdout, l.strays = l.strays.String(), nil
		l.failLast(fault.afterReply())
		return
	}
	replies := v.retrace(ctx, l.waiting, fault)
	if replies == nil {
		l.blameFirst(fault)
		return
	}
	l.strays = nil
	for _, reply := range replies {
		l.settle(reply)
	}
}

// losesAfterReply tells whether a new process answers the request, and then is lost as in the fault.
func (c *client) losesAfterReply(ctx context.Context, request Request, fault Fault) bool {
	if c.witness.start(ctx); c.witness.process == nil {
		return false
	}
	began := time.Now()
	if first, ok := c.witness.ask(ctx, request); !ok || first.Fault.Lost() {
		return false
	}
	c.witness.config.Timeout = c.config.ShortTimeout() + 2*time.Since(began)
	second, ok := c.witness.ask(ctx, request)
	return ok && second.Fault.resembles(fault)
}

// retrace puts requests one at a time, and gives the replies up to a later one that loses the process as in the fault.
// It gives none if the loss is the first one's, or does not repeat.
func (c *client) retrace(ctx context.Context, requests []Request, fault Fault) []Reply {
	if len(requests) < 2 {
		return nil
	}
	c.witness.config.Timeout = c.config.ShortTimeout()
	var replies []Reply
	size, began := 0, time.Time{}
	for i, request := range requests {
		reply, ok := c.witness.ask(ctx, request)
		switch {
		case !ok, reply.Fault.Lost() && (i == 0 || !reply.Fault.resembles(fault)):
			return nil
		case reply.Fault.Lost():
			return c.placeLoss(ctx, replies, reply)
		case i == 0:
			c.witness.config.Timeout, began = c.config.Timeout, time.Now()
		}
		replies, size = append(replies, reply), size+len(reply.Answer.Out)+len(reply.Answer.Message)
		if time.Since(began) > c.config.Timeout || size > maxLine { // replies that were lost took less together
			return nil
		}
	}
	return nil
}

// placeLoss ends the replies with the loss, which is the last one's own if it came just after that.
func (c *client) placeLoss(ctx context.Context, replies []Reply, lost Reply) []Reply {
	last := &replies[len(replies)-1]
	if c.losesAfterReply(ctx, last.Request, *lost.Fault) {
		*last = Reply{Request: last.Request, Fault: new(lost.Fault.afterReply())}
		return replies
	}
	return slices.Concat(replies, []Reply{lost})
}
