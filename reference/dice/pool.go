// Package dice is the dice language of tilttek/dice 0.3.1: it parses an expression, writes its canonical form, and
// rolls it to a result whose JSON is the original's to the byte.
//
// [Parse] reads an expression, or [Table.Parse] for a game with its own dice and limits. [Pool.Roll] gives a [Result],
// which has the totals, the dice and a line for a chat window. [ReadResult] gives the same from a result's JSON.
//
// Section numbers in the comments are those of docs/spec/dice.md.
package dice

// A Pool is a parsed expression: one or more instructions. It never changes, so it can be rolled concurrently.
type Pool struct {
	instructions []instruction
	canonical    string
	table        Table
	limits       Limits
	namedDice    []*dice
}

type instruction struct {
	expr       expr
	start, end int // its part of the canonical form
}

// An expr is a node of the syntax tree.
type expr interface {
	// appendTo appends its canonical form (section 4).
	appendTo(dst []byte) []byte
	// cost is what it counts against the limits that are checked before rolling (section 3).
	cost() cost
	// roll rolls it (section 5). Call it through roller.roll.
	roll(r *roller) Node
}

// Parse reads an expression at the default table.
// Its error is an [*Error] that matches [ErrInvalid] or [ErrLimit].
func Parse(expression string) (*Pool, error) {
	return Table{}.Parse(expression)
}

// Canonical returns the one spelling of the pool that goes into an opening.
func (p *Pool) Canonical() string {
	if p == nil {
		return ""
	}
	return p.canonical
}
