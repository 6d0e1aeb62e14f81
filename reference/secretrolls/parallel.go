package secretrolls

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// batch is how many entries are worth handing to another core.
const batch = 32

// forEach calls do with every index below n, on all cores.
func forEach(n int, do func(index int)) {
	var taken atomic.Int64
	work := func() {
		for start := int(taken.Add(batch)) - batch; start < n; start = int(taken.Add(batch)) - batch {
			for i := start; i < min(start+batch, n); i++ {
				do(i)
			}
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0)-1, n/batch) {
		others.Go(work)
	}
	work()
	others.Wait()
}
