package dice

// A test holds or does not hold of one number.
type test interface {
	writable
	matches(n int64) bool
	// matchesFrom is matches for a thousand numbers at once.
	matchesFrom(base int64) faceSet
}

// A scope says what a condition looks at.
type scope string

const (
	noScope    scope = ""    // a die's value, or the number of a branch's subject
	scopeDie   scope = "die" // a die's natural
	scopeAll   scope = "all"
	scopeAny   scope = "any"
	scopeTotal scope = "total"
)

type condition struct {
	scope scope
	test  test
}

// perDie tells whether the condition judges each die alone.
func (c condition) perDie() bool {
	return c.scope == noScope || c.scope == scopeDie
}

func (c condition) matchesDie(die *Die) bool {
	if c.scope == scopeDie {
		return c.test.matches(die.Natural())
	}
	return c.test.matches(die.Value)
}

// matchesTogether judges values under all (true of none), any or total.
func (c condition) matchesTogether(values []int64) bool {
	if c.scope == scopeTotal {
		return c.test.matches(sum(values))
	}
	matching := 0
	for _, value := range values {
		if c.test.matches(value) {
			matching++
		}
	}
	if c.scope == scopeAll {
		return matching == len(values)
	}
	return matching > 0
}

func (c condition) appendTo(dst []byte) []byte {
	if c.scope != noScope {
		dst = append(append(dst, c.scope...), ':')
	}
	return c.test.appendTo(dst)
}

type comparison struct {
	sign string
	n    int64
}

func (c comparison) matches(n int64) bool {
	switch c.sign {
	case "<":
		return n < c.n
	case "<=":
		return n <= c.n
	case ">":
		return n > c.n
	case ">=":
		return n >= c.n
	case "!=":
		return n != c.n
	}
	return n == c.n
}

func (c comparison) appendTo(dst []byte) []byte {
	if c.sign == "=" {
		return appendNumber(dst, "", c.n)
	}
	return c.appendWithSign(dst)
}

func (c comparison) appendWithSign(dst []byte) []byte {
	return appendNumber(dst, c.sign, c.n)
}

// A span is the numbers from low to high, both included.
type span struct {
	low, high int64
}

func (s span) matches(n int64) bool { return s.low <= n && n <= s.high }
func (s span) size() int64          { return s.high - s.low + 1 }

func (s span) including(n int64) span {
	return span{min(s.low, n), max(s.high, n)}
}

func (s span) appendTo(dst []byte) []byte {
	return appendNumber(appendNumber(dst, "", s.low), "..", s.high)
}

type remainder struct {
	divisor    int64
	comparison comparison
}

func (r remainder) matches(n int64) bool {
	return r.comparison.matches(modulo(n, r.divisor))
}

func (r remainder) appendTo(dst []byte) []byte {
	return r.comparison.appendWithSign(appendNumber(dst, "%", r.divisor))
}

// A combination joins two tests by &, | or ^ (exclusive or).
type combination struct {
	operator    byte
	left, right test
}

func (c *combination) matches(n int64) bool {
	switch c.operator {
	case '&':
		return c.left.matches(n) && c.right.matches(n)
	case '|':
		return c.left.matches(n) || c.right.matches(n)
	}
	return c.left.matches(n) != c.right.matches(n)
}

// appendTo writes only the parentheses that are needed: & binds tighter than | and ^, and all group to the left.
func (c *combination) appendTo(dst []byte) []byte {
	tight := c.operator == '&'
	_, rightCombined := c.right.(*combination)
	dst = append(appendGrouped(dst, c.left, tight && isAlternative(c.left)), c.operator)
	return appendGrouped(dst, c.right, (tight && rightCombined) || isAlternative(c.right))
}

// isAlternative tells whether t joins two tests by | or ^.
func isAlternative(t test) bool {
	c, combined := t.(*combination)
	return combined && c.operator != '&'
}
