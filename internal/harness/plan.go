package harness

import (
	"iter"

	"github.com/rollproof/rollproof/internal/vectorfile"
)

// A plan is the selected cases. They are read in the background, so that the adapter can start on the first file.
type plan struct {
	head batch // holds no cases
	done chan struct{}
	err  error
}

// A batch is the selected cases of one operation.
type batch struct {
	op       SelectedOp
	first    int // the number of its first case, counting through the plan from 1
	cases    []vectorfile.Case
	outcomes []outcome // each is written by the one job that has the case

	next      *batch // nil after the last
	nextKnown chan struct{}
}

// An outcome has no status while its case has not been answered.
type outcome struct {
	status  Status
	failure *Failure
}

// loadPlan calls failed if the cases do not load.
func loadPlan(selection *Selection, failed func()) *plan {
	p := &plan{head: batch{first: 1, nextKnown: make(chan struct{})}, done: make(chan struct{})}
	go func() {
		defer close(p.done)
		last := &p.head
		p.err = selection.Each(func(op SelectedOp, cases []vectorfile.Case) {
			last.next = &batch{
				op: op, first: last.first + len(last.cases), cases: cases,
				outcomes: make([]outcome, len(cases)), nextKnown: make(chan struct{}),
			}
			close(last.nextKnown)
			last = last.next
		})
		close(last.nextKnown)
		if p.err != nil {
			failed()
		}
	}()
	return p
}

// batches gives each batch as soon as it has been read.
func (p *plan) batches() iter.Seq[*batch] {
	return func(yield func(*batch) bool) {
		for b := &p.head; ; b = b.next {
			if <-b.nextKnown; b.next == nil || !yield(b.next) {
				return
			}
		}
	}
}

func (p *plan) wait() error {
	<-p.done
	return p.err
}
