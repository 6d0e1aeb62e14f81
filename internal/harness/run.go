package harness

import (
	"context"
	"math"
	"sort"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/rollproof/rollproof/internal/adapter"
)

// Options say what to run, and how.
type Options struct {
	Selection  *Selection
	Adapter    adapter.Config
	Known      Known
	FailFast   bool
	Invocation []string  // for Result.Invocation
	Progress   *Progress // kept up to date
}

// Progress may be read while a run goes on.
type Progress struct {
	Started     atomic.Bool // the adapter has answered hello
	Done, Total atomic.Int64
}

// A run is the state that the jobs share.
type run struct {
	Options
	connection *adapter.Connection
	offer      Offer
	listed     *listing // the known failures, held against the set
	batches    []*batch // in porting order
	encoding   EncodingCheck
	stopAt     atomic.Int64 // under FailFast, the number of the earliest case that is known to end the run
}

// Run puts the selected cases to the adapter. Whatever the adapter does, and if ctx ends, it gives a Result.
// An error means that the vectors or the filters are at fault.
func Run(ctx context.Context, options Options) (*Result, error) {
	r := &run{Options: options}
	r.stopAt.Store(math.MaxInt64)

	// The filters are applied while the adapter starts, so a bad one does not wait for a slow start.
	starting, abandon := context.WithCancel(ctx)
	defer abandon()
	loaded := loadBatches(r.Selection, abandon)
	r.connection = adapter.Connect(starting, r.Adapter)
	defer r.connection.Close()
	if err := r.prepare(ctx, loaded); err != nil {
		return nil, err
	}
	if r.connection.Usable() {
		r.Progress.Started.Store(true)
		var reading errgroup.Group
		reading.Go(r.readOwed)
		r.connection.Finish(ctx, r.requests, r.record)
		if err := reading.Wait(); err != nil {
			return nil, err
		}
	}
	return r.conclude(ctx), nil
}

// prepare takes up the versions that the adapter declares, which may call for other cases than those that are loaded.
func (r *run) prepare(ctx context.Context, loaded func() ([]*batch, error)) error {
	selection, err := r.Selection.Following(r.connection.Hello())
	if err != nil {
		return err
	}
	if selection != r.Selection {
		r.Selection, loaded = selection, loadBatches(selection, func() {})
	}
	if r.batches, err = loaded(); err != nil {
		return err
	}
	r.offer = selection.Offer(r.connection.Hello())
	if r.listed, err = r.Known.against(selection.set, ctx.Done()); err != nil {
		return err
	}
	for _, b := range r.batches {
		if r.offer.Has(b.op.Name) {
			r.Progress.Total.Add(int64(len(b.outcomes)))
		} else if r.FailFast && r.offer.Owes(b.op.Profile) {
			if err := b.read(); err != nil {
				return err
			}
			for i := range b.cases {
				r.noteStatus(b, i, NotImplemented)
			}
		}
	}
	return nil
}

// requests have their case's number as id, so that what an adapter writes does not depend on the number of jobs.
func (r *run) requests(yield func(adapter.Request) bool) {
	for _, b := range r.batches {
		if !r.offer.Has(b.op.Name) {
			continue
		}
		if b.read() != nil {
			return // readOwed meets the same error
		}
		for i := range b.cases {
			request := adapter.Request{ID: b.first + i, Op: b.op.Name, In: b.cases[i].In}
			if int64(request.ID) > r.stopAt.Load() || !yield(request) {
				return
			}
		}
	}
}

func (r *run) record(reply adapter.Reply) bool {
	r.Progress.Done.Add(1)
	if reply.Fault != nil && reply.Fault.Kind == adapter.GivenUp {
		return true // tally decides where an operation was given up
	}
	b := r.batches[sort.Search(len(r.batches), func(i int) bool { return r.batches[i].first > reply.ID })-1]
	i := reply.ID - b.first
	outcome := outcome{status: Failed, failure: JudgeReply(&b.cases[i], reply)}
	if outcome.failure == nil {
		outcome.status = Passed
		r.encoding.NotePass(reply.Answer)
	}
	b.outcomes[i] = outcome
	r.noteStatus(b, i, outcome.status)
	return int64(reply.ID) < r.stopAt.Load()
}

// noteStatus brings the end of the run forward to a case that FailFast stops at.
func (r *run) noteStatus(b *batch, i int, status Status) {
	if !r.FailFast || r.listed.apply(b.cases[i].ID, status).Fine() {
		return
	}
	if status == Passed && r.Adapter.Jobs > 1 {
		return // with the other jobs' losses, the case may turn out to be given up, and so a known failure after all
	}
	for number, old := int64(b.first+i), r.stopAt.Load(); number < old && !r.stopAt.CompareAndSwap(old, number); {
		old = r.stopAt.Load()
	}
}
