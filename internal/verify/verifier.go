package verify

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/rollproof/rollproof/internal/cli/textfile"
	"github.com/rollproof/rollproof/internal/protocol"
)

// Options are what the player knows from elsewhere, and wants to see.
type Options struct {
	Values   Values            // of the [Fields]
	Versions map[string]string // by profile, as the profile spells them; otherwise each version is tried
	Rolls    bool              // list each roll of a journal or a history
	Progress func(Progress)    // may be nil; it is called often, on the goroutine that calls Check
}

// Progress is a moment of long work.
type Progress struct {
	Unit        string // what is counted: "bytes" or "links"
	Done, Total int64  // a Total of 0 is not known
}

// A Verifier checks files, one at a time, against one set of options.
type Verifier struct {
	options  Options
	fields   []*Field
	shapes   []knownShape
	given    map[string][]*given
	profiles map[string]bool // those of the files so far
}

// New refuses a value that its field does not take.
func New(schemes []*Scheme, options Options) (*Verifier, error) {
	v := &Verifier{options: options, fields: Fields(schemes), given: map[string][]*given{}, profiles: map[string]bool{}}
	values, err := cleanValues(v.fields, options.Values)
	for name := range values {
		for _, value := range values[name] {
			v.given[name] = append(v.given[name], &given{value: value})
		}
	}
	for _, scheme := range schemes {
		for i := range scheme.Shapes {
			v.shapes = append(v.shapes, knownShape{&scheme.Shapes[i], scheme.Profile})
		}
	}
	return v, err
}

// Check gives the verdict on one file. It may be UTF-8, or UTF-16 with a byte-order mark. The size serves progress and
// speed: it is the number of bytes if r stands at the start of a file, and otherwise 0.
func (v *Verifier) Check(name string, r io.Reader, size int64) *Verdict {
	c := &check{Verifier: v, size: size}
	verdict, err := c.run(r)
	if err != nil {
		verdict = Unread(name, err)
	}
	verdict.File = name
	if c.shape.Shape != nil {
		verdict.Kind = c.shape.Kind
	}
	return verdict
}

// Unused refuses a value that no file so far was checked against, since a pass would then claim too much.
func (v *Verifier) Unused() error {
	for _, field := range v.fields {
		for _, g := range v.given[field.Name] {
			if g.used.Load() {
				continue
			}
			flag := "--" + field.Name
			if !field.IsFile {
				flag += " " + Shorten(g.value)
			}
			if slices.ContainsFunc(v.given[field.Name], func(other *given) bool { return other.used.Load() }) {
				return protocol.Error{
					Message: fmt.Sprintf("no file has the %s given as %s", field.Label, flag),
					Hint: "if you noted it for one of these files, that file was cut short or written anew; " +
						"otherwise add the file that it is for",
				}
			}
			return protocol.Error{
				Message: "no file was checked against " + flag,
				Hint: fmt.Sprintf("--%s is %s; leave it out, or add the file that it is for",
					field.Name, field.Help),
			}
		}
	}
	for _, profile := range slices.Sorted(maps.Keys(v.options.Versions)) {
		if !v.profiles[profile] {
			return fmt.Errorf("--spec names a version of %s, and no file is of that profile", profile)
		}
	}
	return nil
}

// A check is the work on one file.
type check struct {
	*Verifier
	size  int64
	shape knownShape
}

func (c *check) run(r io.Reader) (*Verdict, error) {
	text := bufio.NewReaderSize(textfile.Decode(r), chunkSize)
	shape, announced := c.announcedShape(text)
	if !announced {
		return c.items(newStream(text))
	}
	t := c.begin(shape, false)
	// Reading by offset leaves the place in r as it is.
	if file, ok := r.(io.ReaderAt); ok && c.size > 0 && shape.Quick != nil {
		if found := new(Finding); shape.Quick(io.NewSectionReader(file, 0, c.size), t.file, found) {
			return t.only(found)
		}
	}
	return c.whole(t, text)
}

// begin notes the shape of the file, and gives the tally for its items.
func (c *check) begin(shape knownShape, isList bool) *tally {
	c.shape, c.profiles[shape.profile] = shape, true
	return newTally(shape, isList, &File{
		Version:   c.options.Versions[shape.profile],
		IsHistory: isList && !shape.Parts,
		Rolls:     c.options.Rolls,
		given:     c.given,
		progress:  c.options.Progress,
	})
}
