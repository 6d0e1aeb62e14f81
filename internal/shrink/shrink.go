// Package shrink makes a JSON value smaller for as long as it keeps a property.
package shrink

import (
	"cmp"
	"context"
	"hash/maphash"
	"iter"
	"slices"
)

// A Move yields variants of a JSON text, the boldest first.
type Move func(text string) iter.Seq[string]

// maxTries bounds the work by a count, so that the result does not depend on the machine's speed.
const maxTries = 20_000

// Smallest gives the smallest text that it finds for which holds is true, starting from one for which it is. Texts are
// compact JSON in pure ASCII. It tries special, which may be nil, ahead of the moves that suit any JSON. When ctx ends,
// it gives the best so far.
func Smallest(ctx context.Context, text string, special Move, holds func(string) bool) string {
	s := search{ctx: ctx, best: text, holds: holds, seed: maphash.MakeSeed(), tried: map[uint64]bool{}}
	for before := ""; before != s.best; {
		before = s.best
		for special != nil && s.advance(special, 0) >= 0 {
			continue
		}
		// A cut leaves the variants ahead of it much as they were, so a pass goes on from where it is.
		for skip := 0; skip >= 0; {
			length := len(s.best)
			// Any other change moves on, or the same small step down a number could be taken a billion times.
			if skip = s.advance(smallerInputs, skip); skip >= 0 && len(s.best) == length {
				skip++
			}
		}
	}
	return s.best
}

// Order puts the smaller text first: the shorter, and else the one with the plainer character where they part.
func Order(a, b string) int {
	if len(a) != len(b) {
		return cmp.Compare(len(a), len(b))
	}
	return slices.CompareFunc([]byte(a), []byte(b), func(x, y byte) int { return cmp.Compare(oddness(x), oddness(y)) })
}

// oddness puts digits and lower-case letters before all else.
func oddness(c byte) int {
	if '0' <= c && c <= '9' || 'a' <= c && c <= 'z' {
		return int(c)
	}
	return 256 + int(c)
}

type search struct {
	ctx   context.Context
	best  string
	holds func(string) bool
	seed  maphash.Seed
	tried map[uint64]bool
}

// advance takes the first variant after skip that is smaller and holds. It gives that one's place, or -1.
func (s *search) advance(move Move, skip int) int {
	place := -1
	for variant := range move(s.best) {
		if s.ctx.Err() != nil || len(s.tried) == maxTries {
			break
		}
		if place++; place < skip || Order(variant, s.best) >= 0 {
			continue
		}
		if key := maphash.String(s.seed, variant); !s.tried[key] {
			s.tried[key] = true
			if s.holds(variant) {
				s.best = variant
				return place
			}
		}
	}
	return -1
}
