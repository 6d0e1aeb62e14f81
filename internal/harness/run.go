package harness

import (
	"bytes"
	"context"
	"iter"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// Options say what to run, and how.
type Options struct {
	Selection  *Selection
	Adapter    adapter.Config
	Known      Known
	Jobs       int // adapter processes, at least 1
	FailFast   bool
	Invocation []string  // for Result.Invocation
	Progress   *Progress // kept up to date
}

// Progress may be read while a run goes on.
type Progress struct {
	Started     atomic.Bool // the adapter has answered hello
	Done, Total atomic.Int64
}

// A run is the state that the loader and the jobs share.
type run struct {
	Options
	listed *listing // the known failures, held against the set
	plan   *plan
	offer  Offer
	stopAt atomic.Int64 // under FailFast, the number of the earliest case that is known to end the run
}

// Run puts the selected cases to the adapter. Whatever the adapter does, and if ctx ends, it gives a Result.
// An error means that the vectors or the filters are at fault.
func Run(ctx context.Context, options Options) (*Result, error) {
	listed, err := options.Known.against(options.Selection.set, ctx.Done())
	if err != nil {
		return nil, err
	}
	r := &run{Options: options, listed: listed}
	r.stopAt.Store(math.MaxInt64)
	jobsCtx, abandon := context.WithCancel(ctx)
	defer abandon()
	r.plan = loadPlan(r.Selection, abandon)

	jobs := make([]job, r.Jobs)
	for i := range jobs {
		jobs[i] = job{run: r, index: i, client: adapter.NewClient(r.Adapter)}
	}
	hello, err := jobs[0].client.Start(jobsCtx)
	if err := r.follow(hello, abandon, ctx.Done()); err != nil {
		jobs[0].client.Close()
		return nil, err
	}
	if jobs[0].err = err; err == nil {
		r.Progress.Started.Store(true)
		var group sync.WaitGroup
		group.Go(r.countCases)
		for i := range jobs {
			group.Go(func() { jobs[i].work(jobsCtx) })
		}
		group.Wait()
	}
	if err := r.plan.wait(); err != nil {
		return nil, err
	}
	return r.conclude(jobs, err == nil, ctx.Err() != nil)
}

// follow takes up the versions that the adapter declares, which may call for other cases.
func (r *run) follow(hello adapter.Hello, abandon func(), stop <-chan struct{}) error {
	selection, err := r.Selection.Following(hello)
	if err == nil && selection != r.Selection {
		r.Selection, r.plan = selection, loadPlan(selection, abandon)
		r.listed, err = r.Known.against(selection.set, stop)
	}
	r.offer = r.Selection.Offer(hello)
	return err
}

func (r *run) countCases() {
	for b := range r.plan.batches() {
		if r.offer.Has(b.op.Name) {
			r.Progress.Total.Add(int64(len(b.cases)))
		}
	}
}

// A job is one adapter process's share of the cases: every n-th.
type job struct {
	*run
	index  int
	client *adapter.Client
	asked  []*batch
	err    error
}

func (j *job) work(ctx context.Context) {
	defer j.client.Close()
	j.err = j.client.Stream(ctx, j.requests(), j.record)
}

// requests have their case's number as id, so that what an adapter writes does not depend on the number of jobs.
func (j *job) requests() iter.Seq[adapter.Request] {
	return func(yield func(adapter.Request) bool) {
		for b := range j.plan.batches() {
			if !j.offer.Has(b.op.Name) {
				j.skip(b)
				continue
			}
			j.asked = append(j.asked, b)
			for i := range b.cases {
				number := b.first + i
				if int64(number) > j.stopAt.Load() {
					return
				}
				if number%j.Jobs == j.index && !yield(adapter.Request{ID: number, Op: b.op.Name, In: b.cases[i].In}) {
					return
				}
			}
		}
	}
}

// skip passes over an operation that the adapter lacks.
func (j *job) skip(b *batch) {
	if j.FailFast && j.offer.Owes(b.op.Profile) {
		for i := range b.cases {
			j.noteStatus(b, i, NotImplemented)
		}
	}
}

func (j *job) record(reply adapter.Reply) bool {
	j.Progress.Done.Add(1)
	if reply.Fault != nil && reply.Fault.Kind == adapter.GivenUp {
		return true // conclude decides where an operation was given up
	}
	b := j.asked[slices.IndexFunc(j.asked, func(b *batch) bool { return b.op.Name == reply.Op })]
	i := reply.ID - b.first
	outcome := outcome{status: Passed, failure: JudgeReply(&b.cases[i], reply)}
	if outcome.failure != nil {
		outcome.status = Failed
	}
	b.outcomes[i] = outcome
	j.noteStatus(b, i, outcome.status)
	return int64(reply.ID) < j.stopAt.Load()
}

// noteStatus brings the end of the run forward to a case that FailFast stops at.
func (r *run) noteStatus(b *batch, i int, status Status) {
	if !r.FailFast || r.listed.apply(b.cases[i].ID, status).Fine() {
		return
	}
	if status == Passed && r.Jobs > 1 {
		return // with the other jobs' losses, the case may turn out to be given up, and so a known failure after all
	}
	for number, old := int64(b.first+i), r.stopAt.Load(); number < old && !r.stopAt.CompareAndSwap(old, number); {
		old = r.stopAt.Load()
	}
}

const (
	maxKeptMessage = 2 << 10
	maxKeptSurplus = 16 << 10 // by which a kept out may pass a few times the expected one
)

// JudgeReply holds a reply to a case. It gives nil for a pass.
func JudgeReply(c *vectorfile.Case, reply adapter.Reply) *Failure {
	expected := protocol.Answer{Out: c.Out, Error: c.Error}
	var differences []Difference
	if reply.Fault == nil {
		if differences = Judge(expected, reply.Answer); differences == nil {
			return nil
		}
	}
	actual := protocol.Answer{
		Error:   safetext.Clip(reply.Answer.Error, maxName),
		Message: safetext.Clip(reply.Answer.Message, maxKeptMessage),
	}
	if len(reply.Answer.Out) <= 4*len(c.Out)+maxKeptSurplus {
		actual.Out = bytes.Clone(reply.Answer.Out) // it is a part of a larger buffer
	}
	return &Failure{Comment: c.Comment, In: c.In, Expected: expected, Actual: actual, Differences: differences, Fault: reply.Fault}
}
