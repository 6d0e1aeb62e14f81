package dice

import (
	"fmt"
	"math"
)

// Limits bound what an expression may ask for. Counts run across all the instructions of a pool.
// However high they are, an expression has at most 65,536 characters, and a roll stops at [MaxResultBytes] or after
// about a second's worth of steps.
type Limits struct {
	Characters   int32 // code points of an expression
	Instructions int32
	Sides        int64
	Dice         int32
	Explosions   int32
	Rerolls      int32
	Repetitions  int32
	Sentence     int32 // code points of a sentence, once filled in
}

// DefaultLimits returns the original's defaults.
func DefaultLimits() Limits {
	return Limits{
		Characters:   256,
		Instructions: 10,
		Sides:        1000,
		Dice:         100,
		Explosions:   100,
		Rerolls:      100,
		Repetitions:  100,
		Sentence:     4096,
	}
}

// Parse is [Table.Parse] at a table with no named dice and exactly these limits, of which 0 allows nothing.
func (l Limits) Parse(expression string) (*Pool, error) {
	return Table{}.parse(expression, l)
}

// limitKeys are the limits by the names that the original and a table's JSON give them.
var limitKeys = []string{"length", "expressions", "sides", "dice", "explosions", "rerolls", "repetitions", "text"}

// field gives any limit but that of sides, which alone can be reached past 32 bits.
func (l *Limits) field(key string) (limit *int32, counts string) {
	switch key {
	case "length":
		return &l.Characters, "characters"
	case "expressions":
		return &l.Instructions, "instructions"
	case "dice":
		return &l.Dice, key
	case "explosions":
		return &l.Explosions, key
	case "rerolls":
		return &l.Rerolls, key
	case "repetitions":
		return &l.Repetitions, key
	case "text":
		return &l.Sentence, "characters in a sentence"
	}
	return nil, "sides on a die"
}

func (l *Limits) get(key string) int64 {
	if limit, _ := l.field(key); limit != nil {
		return int64(*limit)
	}
	return l.Sides
}

func (l *Limits) set(key string, n int64) {
	if limit, _ := l.field(key); limit != nil {
		*limit = int32(min(n, math.MaxInt32))
	} else {
		l.Sides = n
	}
}

func (l *Limits) check(key string, amount int64) {
	if limit := l.get(key); amount > limit {
		_, counts := l.field(key)
		panic(&Error{Kind: ErrLimit, Reason: fmt.Sprintf("more than %d %s", limit, counts), Limit: key})
	}
}

// A cost is what an expression is known to need before it is rolled (section 3).
type cost struct {
	dice        int64
	repetitions int64
	sides       int64 // of its largest die
}

// saturated is above every limit on a count, and small enough to multiply by any literal.
const saturated = math.MaxUint32

func addSaturating(a, b int64) int64 {
	return min(a+b, saturated)
}

func (c cost) plus(other cost) cost {
	return cost{
		dice:        addSaturating(c.dice, other.dice),
		repetitions: addSaturating(c.repetitions, other.repetitions),
		sides:       max(c.sides, other.sides),
	}
}

// costOf adds up the costs of those that are not nil.
func costOf(exprs ...expr) cost {
	var sum cost
	for _, x := range exprs {
		if x != nil {
			sum = sum.plus(x.cost())
		}
	}
	return sum
}

func (l *Limits) checkBeforeRolling(instructions []instruction) {
	l.check("expressions", int64(len(instructions)))
	var total cost
	for _, in := range instructions {
		total = total.plus(in.expr.cost())
	}
	l.check("sides", total.sides)
	l.check("dice", total.dice)
	l.check("repetitions", total.repetitions)
}
