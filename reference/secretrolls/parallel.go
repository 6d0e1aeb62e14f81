package secretrolls

import (
	"slices"
	"sync"
)

// batchSize is how many entries are worth a goroutine.
const batchSize = 256

// forEach calls do with every index below n, on all cores.
func forEach(n int, do func(index int)) {
	indexes := make([]int, n)
	for i := range indexes {
		indexes[i] = i
	}
	var batches sync.WaitGroup
	for batch := range slices.Chunk(indexes, batchSize) {
		batches.Go(func() {
			for _, i := range batch {
				do(i)
			}
		})
	}
	batches.Wait()
}
