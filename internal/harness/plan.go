package harness

import (
	"sync"

	"github.com/rollproof/rollproof/internal/vectorfile"
)

// A batch is the selected cases of one operation.
type batch struct {
	op       SelectedOp
	first    int // the number of its first case, counting through all batches from 1
	cases    []vectorfile.Case
	outcomes []outcome // each is written by the one job that has the case
}

// An outcome has no status while its case has not been answered.
type outcome struct {
	status  Status
	failure *Failure
}

// loadBatches reads the cases in the background, and gives a function that waits for them.
// It calls failed if they do not load.
func loadBatches(selection *Selection, failed func()) (wait func() ([]*batch, error)) {
	wait = sync.OnceValues(func() (batches []*batch, err error) {
		first := 1
		err = selection.Each(func(op SelectedOp, cases []vectorfile.Case) {
			batches = append(batches, &batch{op, first, cases, make([]outcome, len(cases))})
			first += len(cases)
		})
		return batches, err
	})
	go func() {
		if _, err := wait(); err != nil {
			failed()
		}
	}()
	return wait
}
