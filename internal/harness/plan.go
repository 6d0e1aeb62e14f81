package harness

import (
	"sync"

	"github.com/rollproof/rollproof/internal/vectorfile"
)

// A batch is the selected cases of one operation.
type batch struct {
	op       SelectedOp
	first    int               // the number of its first case, counting through all batches from 1
	read     func() error      // reads the cases, unless that is done
	cases    []vectorfile.Case // once read has returned
	outcomes []outcome         // one a case; each is written by the one job that has the case
}

// An outcome has no status while its case has not been answered.
type outcome struct {
	status  Status
	failure *Failure
}

// loadBatches plans the run in the background, and gives a function that waits for the plan.
// It calls failed if there is none.
func loadBatches(selection *Selection, failed func()) (wait func() ([]*batch, error)) {
	wait = sync.OnceValues(selection.batches)
	go func() {
		if _, err := wait(); err != nil {
			failed()
		}
	}()
	return wait
}

// batches reads the files only if a filter must see their cases. Otherwise the manifest has the counts, so a file can
// be read while the adapter answers an earlier one, and not at all if the adapter is not held to it.
func (s *Selection) batches() (batches []*batch, err error) {
	first := 1
	add := func(op SelectedOp, count int) *batch {
		b := &batch{op: op, first: first, outcomes: make([]outcome, count)}
		batches, first = append(batches, b), first+count
		return b
	}
	if len(s.only)+len(s.skip)+len(s.filters.Features) > 0 {
		err = s.Each(func(op SelectedOp, cases []vectorfile.Case) {
			b := add(op, len(cases))
			b.cases, b.read = cases, func() error { return nil }
		})
		return batches, err
	}
	for _, op := range s.ops {
		if op.InSet > 0 {
			b := add(op, op.InSet)
			b.read = sync.OnceValue(func() (err error) {
				b.cases, err = s.set.Cases(op.Name)
				return err
			})
		}
	}
	return batches, nil
}

// readOwed reads the cases of the profiles that the adapter is held to, in the order in which they are sent.
func (r *run) readOwed() error {
	for _, b := range r.batches {
		if r.offer.Owes(b.op.Profile) {
			if err := b.read(); err != nil {
				return err
			}
		}
	}
	return nil
}
