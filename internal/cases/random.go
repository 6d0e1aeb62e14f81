package cases

import (
	"encoding/hex"
	"math/rand/v2"
)

func pick[T any](r *rand.Rand, choices ...T) T {
	return choices[r.IntN(len(choices))]
}

func oneIn(r *rand.Rand, n int) bool {
	return r.IntN(n) == 0
}

// between draws from low to high, both included.
func between(r *rand.Rand, low, high int) int {
	return low + r.IntN(high-low+1)
}

func randomHex(r *rand.Rand, bytes int) string {
	raw := make([]byte, bytes)
	for i := range raw {
		raw[i] = byte(r.Uint32())
	}
	return hex.EncodeToString(raw)
}
