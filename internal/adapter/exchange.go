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
	client *Client
	keep   bool // the process outlives the exchange
	ledger ledger
	each   func(Reply) bool
	halted bool // each wants no more
	losses map[string]int

	pull    func() (Request, bool)
	backlog []Request // left over from a lost process
	staged  []Request // next to be sent
	wire    []byte    // staged, as lines
}

func (c *Client) exchange(ctx context.Context, requests iter.Seq[Request], each func(Reply) bool, keep bool) error {
	pull, stop := iter.Pull(requests)
	defer stop()
	x := &exchange{client: c, keep: keep, each: each, pull: pull, losses: map[string]int{}}
	x.ledger.deliver = x.deliver
	for x.stage(); len(x.staged) > 0 && !x.halted; x.stage() {
		if c.process == nil {
			if _, err := c.Start(ctx); err != nil {
				return err
			}
		}
		if err := x.converse(ctx); err != nil {
			return err
		}
		x.backlog = slices.Concat(x.ledger.waiting, x.staged, x.backlog)
		x.ledger.waiting, x.staged, x.wire = nil, nil, nil
	}
	return nil
}

func (x *exchange) deliver(reply Reply) {
	if reply.Fault.Lost() {
		x.losses[reply.Op]++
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
			if x.wire == nil {
				x.wire = make([]byte, 0, batchSize+batchSize/4)
			}
			x.staged, x.wire = append(x.staged, request), appendRequest(x.wire, request)
			x.client.lastID = request.ID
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
