package dice

import "math"

// Limits bound what an expression may ask for. Counts run across all the instructions of a pool.
type Limits struct {
	Characters   int32 // code points of an expression
	Instructions int32
	Sides        int32
	Dice         int32
	Explosions   int32
	Rerolls      int32
	Repetitions  int32
	Sentence     int32 // code points of a sentence, once filled in
}

// DefaultLimits returns the original's defaults, under which journals are checked.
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

// A cost is what an expression is known to need before it is rolled (section 3).
type cost struct {
	dice        int64
	repetitions int64
	sides       int64 // of its largest die
}

// saturated is above every limit, and small enough to multiply by any literal.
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

func (l Limits) checkBeforeRolling(instructions []instruction) {
	checkLimit(int64(len(instructions)), l.Instructions, "instructions")
	var total cost
	for _, in := range instructions {
		total = total.plus(in.expr.cost())
	}
	checkLimit(total.sides, l.Sides, "sides on a die")
	checkLimit(total.dice, l.Dice, "dice")
	checkLimit(total.repetitions, l.Repetitions, "repetitions")
}
