package harness

import (
	"context"
	"fmt"
	"slices"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// conclude makes the Result once the jobs have ended.
func (r *run) conclude(ctx context.Context) *Result {
	notes := r.connection.Notes()
	result := &Result{
		Format:     ResultFormat,
		Verdict:    Unjudged,
		Adapter:    Identify(r.offer.hello, r.Adapter.Command),
		Vectors:    Vectors{r.Selection.set.Digest()},
		Invocation: r.Invocation,
		Filters:    r.Selection.Filters(),
		set:        r.Selection.set,
		Problems:   notes.Problems,
		Warnings:   append(r.offer.Warnings(), notes.Warnings...),
		Stderr:     notes.Stderr,
	}
	if r.connection.Usable() {
		vectors, ran := r.tally(result)
		r.checkEncoding(result)
		result.Next = r.nextToWrite(result.Operations)
		result.diagnose(r.Selection.Suite(), vectors)
		result.nameVersions(r.offer)
		r.checkState(ctx, result)
		result.Problems = append(result.Problems, r.listed.outOfDate(result)...)
		r.giveVerdict(result, ran)
	}
	if ctx.Err() != nil {
		result.Verdict = Interrupted
	}
	return result
}

func (r *run) giveVerdict(result *Result, ran bool) {
	switch fine := result.Counts.Fine() && len(result.Problems) == 0; {
	case !r.offer.Any() || len(result.Operations) == 0 || fine && !ran:
		result.Problems = append(result.Problems, r.nothingRan())
	case fine:
		result.Verdict = Pass
	default:
		result.Verdict = Fail
	}
}

// checkEncoding fails no run by itself: where the spoilt answers are known failures, it only warns.
func (r *run) checkEncoding(result *Result) {
	var failures []*Failure
	for _, c := range result.Cases {
		if c.Failure != nil {
			failures = append(failures, c.Failure)
		}
	}
	problem, found := r.encoding.Problem(failures)
	if !found {
		return
	}
	spoilt := 0
	for _, f := range failures {
		if f.blameEncoding(); f.misencoded {
			spoilt++
		}
	}
	problem.Message += fmt.Sprintf("; that explains %d of the failures", spoilt)
	if result.Counts.Failed > 0 {
		result.Problems = append(result.Problems, problem)
	} else {
		result.Warnings = append(result.Warnings, problem)
	}
}

// tally enters the cases, gives their vectors, and tells whether any was put to the adapter. It walks them as a single
// job would have met them, and drops what other jobs learnt past the point where that one would have stopped.
func (r *run) tally(result *Result) (vectors []*vectorfile.Case, ran bool) {
	stopped := false
	for _, b := range r.batches {
		if !r.offer.Owes(b.op.Profile) {
			result.LeftOut = slices.Compact(append(result.LeftOut, b.op.Profile))
			continue
		}
		operation := Operation{Name: b.op.Name, Profile: b.op.Profile, NotSelected: b.op.InSet - len(b.cases)}
		offered, losses := r.offer.Has(b.op.Name), 0
		operation.offered = offered
		for i, o := range b.outcomes {
			switch {
			case !offered:
				o = outcome{status: NotImplemented}
			case !stopped && losses == adapter.MaxLosses:
				o = outcome{status: GivenUp}
			case stopped || o.status == "":
				o = outcome{status: NotRun}
			case o.failure != nil && o.failure.Fault.Lost():
				losses++
			}
			ran = ran || o.status == Passed || o.status == Failed
			status := r.listed.apply(b.cases[i].ID, o.status)
			stopped = stopped || r.FailFast && !status.Fine() && status != NotRun
			operation.Counts.Add(status)
			result.Counts.Add(status)
			c := Case{ID: b.cases[i].ID, Op: b.op.Name, Status: status, Failure: o.failure}
			result.Cases = append(result.Cases, c)
			vectors = append(vectors, &b.cases[i])
		}
		result.Operations = append(result.Operations, operation)
	}
	return vectors, ran
}

// nextToWrite names the first operation that an unfinished port lacks, or offers without passing a single case, as a
// starter does.
func (r *run) nextToWrite(operations []Operation) string {
	lacking := slices.IndexFunc(operations, func(op Operation) bool { return !r.offer.Has(op.Name) })
	if lacking < 0 {
		return ""
	}
	passesNone := func(op Operation) bool { return op.Counts.Failed == op.Counts.Total }
	if empty := slices.IndexFunc(operations[:lacking], passesNone); empty >= 0 {
		return operations[empty].Name
	}
	return operations[lacking].Name
}

func (r *run) nothingRan() protocol.Error {
	remark := protocol.Error{Message: "no case ran: the adapter offers none of the selected operations"}
	if len(r.offer.hello.Ops) == 0 {
		remark.Message = "no case ran: the adapter offers no operation"
	}
	if len(r.batches) > 0 {
		first := r.batches[0].op.Name
		remark.Hint = `name each one that it serves in the "ops" of its reply to hello; ` +
			"the first to write is " + first + ", which `conform explain " + first + "` describes"
	}
	return remark
}
