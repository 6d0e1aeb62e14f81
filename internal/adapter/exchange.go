package adapter

import (
	"context"
	"iter"
	"slices"
)

// batchSize is about how many bytes of requests go in one write.
const batchSize = 32 << 10

// An exchange is one stream of requests on its way through as many processes as it takes.
type exchange struct {
	*client
	keep   bool // the process outlives the exchange
	each   func(Reply) bool
	halted bool           // no more replies are wanted
	losses map[string]int // by operation

	pull    func() (Request, bool)
	backlog []Request // left over from a lost process
	staged  []Request // next to be sent
	wire    []byte    // staged, as lines
}

func (c *client) exchange(ctx context.Context, requests iter.Seq[Request], each func(Reply) bool, keep bool) {
	pull, stop := iter.Pull(requests)
	defer stop()
	x := &exchange{client: c, keep: keep, each: each, pull: pull, losses: map[string]int{}}
	for !c.broken && !x.halted && ctx.Err() == nil {
		if x.stage(); len(x.staged) == 0 && (keep || c.process == nil) {
			return
		}
		if c.process == nil {
			if c.start(ctx); c.process == nil {
				return
			}
		}
		x.converse(ctx)
		x.backlog = slices.Concat(c.ledger.waiting, x.staged, x.backlog)
		c.ledger.waiting, x.staged, x.wire = nil, nil, nil
	}
}

func (x *exchange) deliver(reply Reply) {
	switch fault := reply.Fault; {
	case fault == nil:
		x.answered = true
	case fault.Lost():
		x.losses[reply.Op]++
	case fault.Fix != "" && !x.answered && x.witness != nil:
		x.abandon(*fault) // every other reply would be the same
		x.misconfigured, x.halted = true, true
	}
	x.halted = x.halted || !x.each(reply)
}

// stage readies the next batch, unless one is ready. It leaves none only when there are no more requests.
func (x *exchange) stage() {
	if len(x.staged) > 0 {
		return
	}
	for len(x.wire) < batchSize && !x.halted {
		request, ok := x.nextRequest()
		switch {
		case !ok:
			return
		case x.losses[request.Op] >= MaxLosses:
			x.deliver(Reply{Request: request, Fault: &Fault{Kind: GivenUp, Detail: "not put to the adapter"}})
		default:
			if x.wire == nil && x.witness != nil {
				x.wire = make([]byte, 0, batchSize+batchSize/4)
			}
			x.staged, x.wire = append(x.staged, request), appendRequest(x.wire, request)
		}
	}
}

func (x *exchange) nextRequest() (Request, bool) {
	if len(x.backlog) == 0 {
		return x.pull()
	}
	request := x.backlog[0]
	x.backlog = x.backlog[1:]
	return request, true
}
