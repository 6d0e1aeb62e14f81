package verify

import (
	"fmt"
	"io"
	"slices"
)

// A Scheme is what one profile knows of the files that its players get, and of the values that they type.
type Scheme struct {
	Profile     string
	Shapes      []Shape
	Calculators []Calculator
}

// A Shape is one kind of thing that gets published.
type Shape struct {
	Kind string // for programs, such as "gfs_record"
	Name string // with its article, such as "a GFS record"
	Noun string // for one item of a history, such as "record"
	// Keys tell the shape from all others: an object has every key of one of these sets.
	Keys [][]string
	// Fields are what a player can give beside such a file.
	Fields []*Field
	// Parts says that the items of a list are the parts of one thing, and no history.
	Parts bool
	// AlwaysRolls says that the roll of a single thing is shown even if the player has not asked for rolls.
	AlwaysRolls bool
	// Begin gives the checker for the items of one file.
	Begin func(*File) Checker

	// Whole, if set, checks a file that is one such thing, which may be far larger than an item. It must notice
	// repeated keys itself, and answers those and all else that is not one JSON value with a [JSONError].
	Whole    func(text string, file *File, found *Finding) error
	WholeKey string // the key that announces it
	MaxWhole int    // in bytes, without white space
	// Quick, if set, is tried before Whole on a file that can be read twice. It gives false unless it has said all.
	Quick func(r io.ReadSeeker, file *File, found *Finding) bool
}

// A Checker checks the items of one file. An error of either method makes the file unreadable.
type Checker interface {
	// Check judges one item alone. It is called on several goroutines at once.
	Check(item Object, found *Finding) error
	// Finish reports what only all the items together show, and may correct the counts.
	Finish(whole *Finding, counts *History) error
}

// A Finding is what a checker says of one item, or of the whole file.
type Finding struct {
	Faults    []Fault
	Notes     []string // a note that many items have is shown once
	Uncovered []string // JSON Pointers from the item
	Signed    []string
	Inputs    []Input // those that many items of a history share; the others belong in the Roll
	Version   string
	Journal   *Journal

	// Identity is the same for two items only if they tell of the same roll. If empty, repeats are not looked for.
	Identity string
	// Describe is called only for what is shown, so that a long history pays nothing for it.
	Describe func() Description
	// Follow is called with the number of each item, in the order of the file and on one goroutine.
	Follow func(item int) error

	claims []claim
}

// A Description is how an item is shown.
type Description struct {
	Label   string // tells it from the others of a history, such as "keno, nonce 46"
	Subject string
	Rolls   []Roll
}

// Fail reports a fault that is proved.
func (f *Finding) Fail(code, format string, args ...any) {
	f.Faults = append(f.Faults, Fault{Code: code, Message: fmt.Sprintf(format, args...)})
}

// Postpone reports something that could not be checked.
func (f *Finding) Postpone(code, format string, args ...any) {
	f.Faults = append(f.Faults, Fault{Code: code, Message: fmt.Sprintf(format, args...), Pending: true})
}

// Note adds a note, unless it is there.
func (f *Finding) Note(note string) {
	if !slices.Contains(f.Notes, note) {
		f.Notes = append(f.Notes, note)
	}
}

// Claim says what the item has for a field that can differ between the items of an honest history. If the player gave
// that field, some item must have the value given, and [Field.PicksOne] says what becomes of the others.
func (f *Finding) Claim(field *Field, value string) {
	f.claims = append(f.claims, claim{field, value})
}

// Require fails the item unless it has, for a field that the player gave, one of the values given.
func (f *Finding) Require(file *File, field *Field, value string) {
	if file.Has(field) && !file.Match(field, value) {
		file.Take(field)
		f.Fail(field.faultCode(), "It has another %s than the one given as --%s: %s.",
			field.Label, field.Name, Shorten(value))
	}
}
