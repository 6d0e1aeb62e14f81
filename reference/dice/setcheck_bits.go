package dice

import "math"

// Trying a test of fifty terms on each of a thousand faces would cost many times the roll. So it is tried on 64 faces
// at once: in a word, bit i tells whether the test matches the number base+i.

const wordBits = 64

// matchesEachFace tries a test on every face.
func matchesEachFace(t test, faces span) bool {
	for base := faces.low; base <= faces.high; base += wordBits {
		if faces.word(base)&^t.word(base) != 0 {
			return false
		}
	}
	return true
}

func (s span) word(base int64) uint64 {
	return bitsBelow(s.high+1-base) &^ bitsBelow(s.low-base)
}

func bitsBelow(n int64) uint64 {
	return 1<<max(n, 0) - 1
}

func (c comparison) word(base int64) uint64 {
	numbers, negated := c.span()
	return numbers.word(base) ^ negated
}

// span gives the numbers that match, or for != those that do not, together with a word of ones.
func (c comparison) span() (numbers span, negated uint64) {
	const far = 1 << 40 // beyond every face that is tried
	numbers = span{c.n, c.n}
	switch c.sign {
	case "<":
		numbers = span{-far, c.n - 1}
	case "<=":
		numbers.low = -far
	case ">":
		numbers = span{c.n + 1, far}
	case ">=":
		numbers.high = far
	case "!=":
		negated = math.MaxUint64
	}
	return numbers, negated
}

func (r remainder) word(base int64) uint64 {
	remainders, negated := r.comparison.span()
	remainders = span{max(remainders.low, 0), min(remainders.high, r.divisor-1)}
	// The word starts in the middle of one period and goes on into the next. The rest repeats those.
	start := modulo(base, r.divisor)
	word := remainders.word(start) | remainders.word(start-r.divisor)
	for period := r.divisor; period < wordBits; period *= 2 {
		word |= word << period
	}
	return word ^ negated
}

func (c *combination) word(base int64) uint64 {
	left, right := c.left.word(base), c.right.word(base)
	switch c.operator {
	case '&':
		return left & right
	case '|':
		return left | right
	}
	return left ^ right
}
