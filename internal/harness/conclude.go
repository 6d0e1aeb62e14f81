package harness

import (
	"errors"
	"slices"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// conclude makes the Result once the jobs have ended.
func (r *run) conclude(jobs []job, started, interrupted bool) (*Result, error) {
	result := &Result{
		Format:     ResultFormat,
		Adapter:    Identify(r.offer.hello, r.Adapter.Command),
		Vectors:    Vectors{r.Selection.set.Digest()},
		Invocation: r.Invocation,
		Filters:    r.Selection.Filters(),
		set:        r.Selection.set,
		Warnings:   r.offer.Warnings(),
	}
	for _, j := range jobs {
		result.NoteClient(j.client.Notes(), j.err)
	}
	if !started {
		result.Verdict = Unjudged
		if interrupted {
			result.Verdict = Interrupted
		}
		return result, nil
	}
	ran := r.tally(result)
	result.nameVersions(r.offer)
	result.Problems = append(result.Problems, r.listed.outOfDate(result)...)

	begun := slices.ContainsFunc(result.Operations, func(op Operation) bool { return r.offer.Begun(op.Profile) })
	switch fine := result.Counts.Fine() && len(result.Problems) == 0; {
	case interrupted:
		result.Verdict = Interrupted
	case !begun || fine && !ran:
		result.Verdict = Unjudged
		result.Problems = append(result.Problems, r.nothingRan())
	case fine:
		result.Verdict = Pass
	default:
		result.Verdict = Fail
	}
	return result, nil
}

// tally enters the cases, and tells whether any was put to the adapter. It walks them as a single job would have met
// them, and drops what other jobs learnt past the point where that one would have stopped.
func (r *run) tally(result *Result) (ran bool) {
	stopped := false
	var vectors []*vectorfile.Case
	for b := range r.plan.batches() {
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
			result.Cases = append(result.Cases, Case{ID: b.cases[i].ID, Op: b.op.Name, Status: status, Failure: o.failure})
			vectors = append(vectors, &b.cases[i])
		}
		result.Operations = append(result.Operations, operation)
	}
	result.Next = r.nextToWrite(result.Operations)
	result.diagnose(r.Selection.Suite(), vectors)
	return ran
}

// nextToWrite names the first operation that an unfinished port lacks, or offers without passing a single case, as a
// starter does.
func (r *run) nextToWrite(operations []Operation) string {
	lacking := slices.IndexFunc(operations, func(op Operation) bool { return !r.offer.Has(op.Name) })
	if lacking < 0 {
		return ""
	}
	if empty := slices.IndexFunc(operations[:lacking], func(op Operation) bool { return op.Counts.Failed == op.Counts.Total }); empty >= 0 {
		return operations[empty].Name
	}
	return operations[lacking].Name
}

func (r *run) nothingRan() protocol.Error {
	remark := protocol.Error{Message: "no case ran: the adapter offers none of the selected operations"}
	if len(r.offer.hello.Ops) == 0 {
		remark.Message = "no case ran: the adapter offers no operation"
	}
	for b := range r.plan.batches() {
		remark.Hint = `name each one that it serves in the "ops" of its reply to hello; the first to write is ` + b.op.Name +
			", which `conform explain " + b.op.Name + "` describes"
		break
	}
	return remark
}

// NoteClient enters what one job saw, unless another saw it too.
func (r *Result) NoteClient(notes adapter.Notes, err error) {
	if r.Stderr == "" {
		r.Stderr = notes.Stderr
	}
	r.Warnings = addNew(r.Warnings, NoteWarnings(notes)...)
	if problem, ok := ClientProblem(err); ok {
		r.Problems = addNew(r.Problems, problem)
	}
}

func addNew(remarks []protocol.Error, more ...protocol.Error) []protocol.Error {
	for _, remark := range more {
		if !slices.ContainsFunc(remarks, func(r protocol.Error) bool { return r.Message == remark.Message }) {
			remarks = append(remarks, remark)
		}
	}
	return remarks
}

// NoteWarnings words what a client noticed.
func NoteWarnings(notes adapter.Notes) []protocol.Error {
	var warnings []protocol.Error
	if notes.Banner != "" {
		warnings = append(warnings, protocol.Error{
			Message: "the adapter wrote on stdout before its reply to hello", Hint: adapter.Stray.Hint(), Stdout: notes.Banner,
		})
	}
	if notes.Lingered {
		warnings = append(warnings, protocol.Error{Message: "the adapter was killed at the end", Hint: "it should exit when its stdin closes"})
	}
	return warnings
}

// ClientProblem words an error of a client, unless that is nil or only the end of its context.
func ClientProblem(err error) (protocol.Error, bool) {
	failure, ok := errors.AsType[*adapter.ProcessError](err)
	if !ok {
		return protocol.Error{}, false
	}
	return protocol.Error{Message: failure.Detail, Hint: failure.Kind.Hint(), Stdout: failure.Stdout, Stderr: failure.Stderr}, true
}
