package dice

import (
	"fmt"
	"strconv"
)

const (
	maxNumber = 1_000_000_000
	maxOpen   = 32 // parentheses, unary minus signs, groups and branches, counted together
)

// A parser is a cursor over tokens, with the context that section 2 asks about.
type parser struct {
	input  string
	tokens []token
	pos    int

	ambiguousSuccesses bool // see [Table]

	instruction int          // the number of the one being read
	open        int          // see maxOpen
	inBranch    bool         // %1 and %2 have a subject to speak of
	afterSet    bool         // a bare @ has a set to refer to
	merged      map[int]bool // the instructions that an m[] has merged so far
	namedDice   []*dice
}

// kindAt looks ahead by that many tokens.
func (p *parser) kindAt(ahead int) byte {
	return p.tokenAt(ahead).kind
}

func (p *parser) tokenAt(ahead int) token {
	return p.tokens[min(p.pos+ahead, len(p.tokens)-1)]
}

func (p *parser) at(kind byte) bool {
	return p.tokens[p.pos].kind == kind
}

// touchesAt tells whether nothing stands between a token ahead and the one before it.
func (p *parser) touchesAt(ahead int) bool {
	return p.tokenAt(ahead-1).end == p.tokenAt(ahead).start
}

// text gives the next token as it is written.
func (p *parser) text() string {
	t := p.tokens[p.pos]
	return p.input[t.start:t.end]
}

// take consumes a token and returns its text.
func (p *parser) take() string {
	text := p.text()
	p.pos++
	return text
}

func (p *parser) accept(kind byte) bool {
	if !p.at(kind) {
		return false
	}
	p.pos++
	return true
}

func (p *parser) acceptTouching(kind byte) bool {
	return p.touchesAt(0) && p.accept(kind)
}

// acceptWord consumes tokens that spell word and touch each other.
func (p *parser) acceptWord(word string) bool {
	for i := range len(word) {
		if p.kindAt(i) != word[i] || (i > 0 && !p.touchesAt(i)) {
			return false
		}
	}
	p.pos += len(word)
	return true
}

// acceptPair consumes two tokens, which need not touch, or neither.
func (p *parser) acceptPair(first, second byte) bool {
	if !p.at(first) || p.kindAt(1) != second {
		return false
	}
	p.pos += 2
	return true
}

func (p *parser) expect(kind byte) {
	if !p.accept(kind) {
		p.failExpecting(strconv.QuoteRune(rune(kind)))
	}
}

func (p *parser) fail(reason string) {
	failInvalid(int(p.tokens[p.pos].start), reason)
}

func (p *parser) failExpecting(what string) {
	found := "the end"
	if !p.at(tokenEnd) {
		found = strconv.Quote(p.text())
	}
	p.fail(fmt.Sprintf("expected %s but found %s", what, found))
}

// enter opens a level of nesting, and leave closes it.
func (p *parser) enter() {
	p.open++
	p.checkAtMost(p.open, maxOpen, "more than %d parentheses, minus signs, groups and branches are open")
}

func (p *parser) leave() {
	p.open--
}

// checkAtMost takes a reason that has a %d for the limit.
func (p *parser) checkAtMost(amount, limit int, reason string) {
	if amount > limit {
		p.fail(fmt.Sprintf(reason, limit))
	}
}

// tryNumber consumes a number, if one is next and is not too large.
func (p *parser) tryNumber() (int64, bool) {
	n := parseDigits(p.text())
	return n, n <= maxNumber && p.accept(tokenNumber)
}

// parseDigits gives the largest int64 for a number beyond it.
func parseDigits(digits string) int64 {
	n, _ := strconv.ParseInt(digits, 10, 64)
	return n
}

func (p *parser) number() int64 {
	return p.required(p.tryNumber())
}

// positive reads a number that section 2 does not allow to be 0.
func (p *parser) positive(what string) int64 {
	n := p.number()
	if n == 0 {
		p.fail(what + " cannot be 0")
	}
	return n
}

func (p *parser) trySigned() (int64, bool) {
	negative := p.accept('-')
	n, ok := p.tryNumber()
	if negative {
		n = -n
	}
	return n, ok
}

func (p *parser) signed() int64 {
	return p.required(p.trySigned())
}

func (p *parser) required(n int64, ok bool) int64 {
	if !ok {
		p.failExpecting(fmt.Sprintf("a number up to %d", maxNumber))
	}
	return n
}

// checkEarlier checks the number by which an instruction refers to another.
func (p *parser) checkEarlier(n int64) int {
	if n < 1 || n >= int64(p.instruction) {
		p.fail(fmt.Sprintf("instruction %d does not come before instruction %d", n, p.instruction))
	}
	return int(n)
}

// separated reads one or more items with commas between them, and then the token that closes them.
func separated[T any](p *parser, closing byte, item func() T) []T {
	items := []T{item()}
	for p.accept(',') {
		items = append(items, item())
	}
	p.expect(closing)
	return items
}
