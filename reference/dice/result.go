package dice

// A Result is a rolled pool, one element an instruction (section 5). Its JSON is the original's (section 6).
type Result []Instruction

// An Instruction is one rolled instruction.
type Instruction struct {
	Expression string // canonical
	MergedInto int    // the number of the instruction that merged this one, or 0
	Detail     Node
}

// Total gives the output of an instruction that comes to a number and was not merged.
func (in *Instruction) Total() (int64, bool) {
	n, isNumber := in.Detail.Output().(Number)
	return int64(n), isNumber && in.MergedInto == 0
}

// A Node tells how one part of an expression was rolled. It is a [Constant], or a pointer to an [Operation],
// [Negation], [Function], [Reference], [Sentence], [List], [Branch] or [Set].
type Node interface {
	// Output is what the node comes to.
	Output() Output
	// MarshalJSON gives the node as it stands in the JSON of a result.
	MarshalJSON() ([]byte, error)

	appendJSON(dst []byte) []byte
}

type (
	// A Constant is a literal.
	Constant int64

	// An Operation is one of + - * / % ^.
	Operation struct {
		Operator    byte
		Value       int64
		Left, Right Node
	}

	// A Negation is a unary minus.
	Negation struct {
		Value   int64
		Operand Node
	}

	// A Function is one of floor, ceil, round, abs, min and max.
	Function struct {
		Name      string
		Value     int64
		Arguments []Node
	}

	// A Reference is $n or $n[k].
	Reference struct {
		Instruction int
		Index       *int64
		Value       Output
	}

	// A Sentence is quoted text with its placeholders filled in.
	Sentence struct {
		Text Text
	}

	// A List is the draws from a list, the rounds of a repeat, or the cases of a switch that held.
	List struct {
		Items  Items
		Joined bool    // the output is one text, made of the items
		Draws  []int64 // the index of each item drawn
		Rolls  []int64 // the number that drew each
		Count  Node    // nil for a literal
		Parts  []Node  // the rounds or the cases
	}

	// A Branch is an if or a switch.
	Branch struct {
		Matched []int64 // the indexes of the cases that held
		Default bool    // the else or default branch was rolled
		Subject Node
		Result  Node // nil when the subject is the result

		outcome Node
	}

	// A Set is dice, or anything else that is judged as dice are.
	Set struct {
		Notation     string
		Value        int64
		Dice         []Die
		Groups       [][]int64 // the occurrences, or the groups that reach a sum
		Parts        []Part
		Symbolic     bool // it is not numeric: its output is the labels of its dice
		GreedyGroups bool // there were too many dice to search for the best groups

		faces   span
		counted []*Die
	}
)

// A Part is an expression that a set had to roll first, such as its count.
type Part struct {
	Name string
	Node Node
}

// A Die is one die of a set.
type Die struct {
	Value    int64
	Rolls    []int64 // more than one after a compounding explosion
	Face     string  // the id of the face of a named die, or ""
	Look     string  // the label that look gave it, or ""
	Origin   Origin
	Critical Critical
	Kept     bool // it counts
	Rerolled bool
	Exploded bool
	Judged   bool // it was tested for success
	Success  bool
	Failure  bool

	faceLabel string
}

// Natural is the die's value before any floor, ceiling or transform.
func (d *Die) Natural() int64 {
	return sum(d.Rolls)
}

// An Origin is why a die was drawn.
type Origin uint8

// The origins.
const (
	Initial Origin = iota
	Reroll
	Explosion
)

// A Critical is the mark that cs or cf gives a die.
type Critical uint8

// The critical marks.
const (
	NotCritical Critical = iota
	CriticalSuccess
	CriticalFailure
)

// Output implements [Node].
func (c Constant) Output() Output { return Number(c) }

// Output implements [Node].
func (o *Operation) Output() Output { return Number(o.Value) }

// Output implements [Node].
func (n *Negation) Output() Output { return Number(n.Value) }

// Output implements [Node].
func (f *Function) Output() Output { return Number(f.Value) }

// Output implements [Node].
func (r *Reference) Output() Output { return r.Value }

// Output implements [Node].
func (s *Sentence) Output() Output { return s.Text }

// Output implements [Node].
func (s *Set) Output() Output {
	if s.Symbolic {
		return s.labels()
	}
	return Number(s.Value)
}

// Output implements [Node].
func (b *Branch) Output() Output { return outcomeOf(b).Output() }

// Output implements [Node].
func (l *List) Output() Output {
	if l.Joined {
		return Text(l.Items.appendSeparated(nil, ""))
	}
	return l.Items
}
