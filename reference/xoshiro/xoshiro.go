// Package xoshiro is PHP's Random\Engine\Xoshiro256StarStar, with the ranges of Random\Randomizer::getInt.
package xoshiro

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/bits"

	"github.com/rollproof/rollproof/reference/internal/hide"
)

// maxRejections is how many words in a row PHP rejects for one draw before it gives up.
const maxRejections = 51

// The reasons for which PHP refuses a state or a draw.
var (
	ErrZeroState  = errors.New("the state is all zeros")
	ErrEmptyRange = errors.New("max is below min")
	ErrGaveUp     = errors.New("51 words in a row were rejected")
)

// A Generator is one xoshiro256** stream. It is not safe for concurrent use.
type Generator struct {
	s [4]uint64
}

// New reads state as four little-endian words, with no mixing or warm-up.
func New(state [32]byte) (*Generator, error) {
	if state == [32]byte{} {
		return nil, ErrZeroState
	}
	g := new(Generator)
	for i := range g.s {
		g.s[i] = binary.LittleEndian.Uint64(state[8*i:])
	}
	return g, nil
}

// Format prints [hidden], whatever the verb: the state gives every roll that is still to come.
func (Generator) Format(f fmt.State, _ rune) { fmt.Fprint(f, hide.Text) }

// Uint64 returns the next word.
func (g *Generator) Uint64() uint64 {
	s := &g.s
	word := bits.RotateLeft64(s[1]*5, 7) * 9
	shifted := s[1] << 17
	s[2] ^= s[0]
	s[3] ^= s[1]
	s[1] ^= s[2]
	s[0] ^= s[3]
	s[2] ^= shifted
	s[3] = bits.RotateLeft64(s[3], 45)
	return word
}

// Int draws a number from low to high, both included. A range of one value still uses a word.
func (g *Generator) Int(low, high int64) (int64, error) {
	if high < low {
		return 0, ErrEmptyRange
	}
	span := uint64(high) - uint64(low)
	if span == math.MaxUint64 {
		return low + int64(g.Uint64()), nil
	}
	// A range that fits 32 bits takes the low half of a word and throws the high half away.
	mask := uint64(math.MaxUint64)
	if span <= math.MaxUint32 {
		mask = math.MaxUint32
	}
	size := span + 1
	// Words past the last whole multiple of size would favour the low numbers.
	lastFair := mask - (mask-span)%size
	for range maxRejections {
		if word := g.Uint64() & mask; word <= lastFair {
			return low + int64(word%size), nil
		}
	}
	return 0, ErrGaveUp
}
