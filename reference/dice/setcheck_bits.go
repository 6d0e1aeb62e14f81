package dice

import "math"

// Trying a test of fifty terms on each of a thousand faces would cost many times the roll. So each term marks all the
// faces that it matches at once, a bit for each, and & | ^ work on whole words.

const wordBits = 64

// A faceSet has a bit for each number from some base up, lowest bit first.
type faceSet [(maxFacesTried + wordBits - 1) / wordBits]uint64

// matchesEachFace tries a test on every face.
func matchesEachFace(t test, faces span) bool {
	matching, all := t.matchesFrom(faces.low), faces.matchesFrom(faces.low)
	for i := range all {
		if all[i]&^matching[i] != 0 {
			return false
		}
	}
	return true
}

func (s span) matchesFrom(base int64) (set faceSet) {
	for i := range set {
		set[i] = s.word(base + int64(i)*wordBits)
	}
	return set
}

// word tells which of the 64 numbers from base up are in the span.
func (s span) word(base int64) uint64 {
	return bitsBelow(s.high+1-base) &^ bitsBelow(s.low-base)
}

func bitsBelow(n int64) uint64 {
	return 1<<max(n, 0) - 1
}

func (c comparison) matchesFrom(base int64) faceSet {
	set := c.span().matchesFrom(base)
	set.invertIf(c.sign == "!=")
	return set
}

// span gives the numbers that match, or for != those that do not.
func (c comparison) span() span {
	const far = 1 << 40 // beyond every face that is tried
	switch c.sign {
	case "<":
		return span{-far, c.n - 1}
	case "<=":
		return span{-far, c.n}
	case ">":
		return span{c.n + 1, far}
	case ">=":
		return span{c.n, far}
	}
	return span{c.n, c.n}
}

func (set *faceSet) invertIf(invert bool) {
	for i := 0; invert && i < len(set); i++ {
		set[i] ^= math.MaxUint64
	}
}

func (r remainder) matchesFrom(base int64) (set faceSet) {
	wanted := r.comparison.span()
	wanted.high = min(wanted.high, r.divisor-1)
	// From a multiple of the divisor on, a word looks like this.
	periods := wanted.word(0)
	for length := r.divisor; length < wordBits; length *= 2 {
		periods |= periods << length
	}
	start, step := modulo(base, r.divisor), wordBits%r.divisor
	for i := range set {
		set[i] = wanted.word(start) | periods<<(r.divisor-start)
		if start += step; start >= r.divisor {
			start -= r.divisor
		}
	}
	set.invertIf(r.comparison.sign == "!=")
	return set
}

func (c *combination) matchesFrom(base int64) faceSet {
	set, right := c.left.matchesFrom(base), c.right.matchesFrom(base)
	for i := range set {
		switch c.operator {
		case '&':
			set[i] &= right[i]
		case '|':
			set[i] |= right[i]
		default:
			set[i] ^= right[i]
		}
	}
	return set
}
