// Package draw makes the random values that the generators of all profiles share. Vectors are drawn with these
// functions, so what they draw never changes.
package draw

import (
	"encoding/hex"
	"math/rand/v2"
)

// Pick draws one of the choices.
func Pick[T any](r *rand.Rand, choices ...T) T {
	return choices[r.IntN(len(choices))]
}

// OneIn is true one time in n.
func OneIn(r *rand.Rand, n int) bool {
	return r.IntN(n) == 0
}

// Between draws from low to high, both included.
func Between(r *rand.Rand, low, high int) int {
	return low + r.IntN(high-low+1)
}

// Hex makes so many bytes, in lower-case hex.
func Hex(r *rand.Rand, bytes int) string {
	raw := make([]byte, bytes)
	for i := range raw {
		raw[i] = byte(r.Uint32())
	}
	return hex.EncodeToString(raw)
}
