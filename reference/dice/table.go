package dice

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"
)

// A Table is what an application sets up before it rolls: its limits and its named dice. Both change what a roll
// gives, so whoever checks a roll needs the same table.
//
// The zero Table is the original's default: [DefaultLimits], and no named dice. Make any other with [NewTable] or
// [ReadTable]. A Table can be copied, and used concurrently.
type Table struct {
	// AmbiguousSuccesses selects the canonical form of tilttek/dice up to 0.3.0, which writes 1d10>=4!p as
	// 1d10!p>=4, although that reads back as another roll. It is for checking old rolls, and is not in the JSON.
	AmbiguousSuccesses bool

	limits Limits // as given: 0 keeps the default
	dice   *namedDice
}

// A NamedDie is a die that an expression calls by its name, as in 2d{boon}. It has two faces or more. Either all of
// them have a value or none has, and the die is then symbolic: it gives labels in place of a total.
type NamedDie struct {
	Name  string // a lower-case letter, and up to 31 more letters, digits, _ and -
	Faces []Face
}

// A Face is one side of a named die.
type Face struct {
	ID    string // as a die's name, but it can also start with a digit
	Label string
	Value *int64
}

type namedDice struct {
	inOrder []NamedDie
	byName  map[string]*declaredDie
}

// A declaredDie is a named die that has been checked.
type declaredDie struct {
	faces    []Face
	symbolic bool
	values   span // the least and the greatest value of a face
}

var (
	namePattern   = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,31}$`)
	faceIDPattern = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,31}$`)
)

// NewTable makes a table. A limit of 0 keeps its default.
func NewTable(limits Limits, dice ...NamedDie) (Table, error) {
	for _, key := range limitKeys {
		if limits.get(key) < 0 {
			return Table{}, fmt.Errorf("the limit %q is below 1", key)
		}
	}
	if len(dice) == 0 {
		return Table{limits: limits}, nil
	}
	named := &namedDice{inOrder: cloneDice(dice), byName: map[string]*declaredDie{}}
	for _, die := range named.inOrder {
		if named.byName[die.Name] != nil {
			return Table{}, fmt.Errorf("two dice have the name %q", die.Name)
		}
		declared, err := die.declare()
		if err != nil {
			return Table{}, fmt.Errorf("the die %.40q: %w", die.Name, err)
		}
		named.byName[die.Name] = declared
	}
	return Table{limits: limits, dice: named}, nil
}

func (d NamedDie) declare() (*declaredDie, error) {
	if !namePattern.MatchString(d.Name) {
		return nil, errors.New("a name is a lower-case letter and up to 31 lower-case letters, digits, _ and -")
	}
	if len(d.Faces) < 2 {
		return nil, errors.New("a die needs two faces or more")
	}
	first := d.Faces[0]
	die := &declaredDie{faces: d.Faces, symbolic: first.Value == nil, values: span{first.value(), first.value()}}
	taken := map[string]bool{}
	for _, face := range d.Faces {
		switch {
		case !faceIDPattern.MatchString(face.ID):
			return nil, fmt.Errorf("the id %.40q is not 1 to 32 lower-case letters, digits, _ and -, "+
				"starting with a letter or a digit", face.ID)
		case taken[face.ID]:
			return nil, fmt.Errorf("two faces have the id %q", face.ID)
		case trim(face.Label) == "":
			return nil, fmt.Errorf("the face %q has no label", face.ID)
		case !utf8.ValidString(face.Label):
			return nil, fmt.Errorf("the label of the face %q is not UTF-8", face.ID)
		case (face.Value == nil) != die.symbolic:
			return nil, fmt.Errorf("of the faces %q and %q only one has a value: give one to all or to none",
				first.ID, face.ID)
		}
		taken[face.ID] = true
		die.values = die.values.including(face.value())
	}
	return die, nil
}

// value is 0 on a symbolic die.
func (f Face) value() int64 {
	if f.Value == nil {
		return 0
	}
	return *f.Value
}

func cloneDice(dice []NamedDie) []NamedDie {
	dice = slices.Clone(dice)
	for i := range dice {
		dice[i].Faces = slices.Clone(dice[i].Faces)
		for j, face := range dice[i].Faces {
			if face.Value != nil {
				dice[i].Faces[j].Value = new(*face.Value)
			}
		}
	}
	return dice
}

// Limits returns the limits in force, defaults included.
func (t Table) Limits() Limits {
	given, usual := t.limits, DefaultLimits()
	return Limits{
		Characters:   cmp.Or(given.Characters, usual.Characters),
		Instructions: cmp.Or(given.Instructions, usual.Instructions),
		Sides:        cmp.Or(given.Sides, usual.Sides),
		Dice:         cmp.Or(given.Dice, usual.Dice),
		Explosions:   cmp.Or(given.Explosions, usual.Explosions),
		Rerolls:      cmp.Or(given.Rerolls, usual.Rerolls),
		Repetitions:  cmp.Or(given.Repetitions, usual.Repetitions),
		Sentence:     cmp.Or(given.Sentence, usual.Sentence),
	}
}

// Dice returns a copy of the named dice, in the order given.
func (t Table) Dice() []NamedDie {
	if t.dice == nil {
		return nil
	}
	return cloneDice(t.dice.inOrder)
}

// Parse reads an expression into a pool that rolls at this table. Its error is an [*Error] that matches [ErrInvalid]
// or [ErrLimit]. As in the original, a named die that the table lacks is only noticed by [Pool.Roll].
func (t Table) Parse(expression string) (*Pool, error) {
	return t.parse(expression, t.Limits())
}

// die gives the die of that name, or nil.
func (t Table) die(name string) *declaredDie {
	if t.dice == nil {
		return nil
	}
	return t.dice.byName[name]
}
