package secretrolls

import (
	"strings"
	"sync"

	"github.com/rollproof/rollproof/reference/dice"
)

// What makes a check of thousands of entries fast. No rule depends on this file.

// batchSize is how many entries are worth a goroutine.
const batchSize = 256

// forEach calls do with every index below n, on all cores.
func forEach(n int, do func(index int)) {
	var batches sync.WaitGroup
	doBatch := func(start int) {
		for i := start; i < min(start+batchSize, n); i++ {
			do(i)
		}
	}
	for start := batchSize; start < n; start += batchSize {
		batches.Go(func() { doBatch(start) })
	}
	doBatch(0)
	batches.Wait()
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// withBytes passes what appendTo writes to use, which must not keep it.
func withBytes[T any](appendTo func([]byte) []byte, use func([]byte) T) T {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	*buffer = appendTo((*buffer)[:0])
	return use(*buffer)
}

// remembering suits a journal, which rolls the same few expressions again and again. Cores can share it.
func remembering(parse diceParser) diceParser {
	var pools sync.Map
	return func(expression string) (*dice.Pool, error) {
		if pool, known := pools.Load(expression); known {
			return pool.(*dice.Pool), nil
		}
		expression = strings.Clone(expression) // or it would keep the text around it in memory
		pool, err := parse(expression)
		if err == nil {
			pools.Store(expression, pool)
		}
		return pool, err
	}
}
