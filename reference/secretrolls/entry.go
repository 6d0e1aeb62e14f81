package secretrolls

import "github.com/rollproof/rollproof/reference/phpjson"

// A Kind is what an entry does.
type Kind string

// The kinds of entry.
const (
	Committed Kind = "committed"
	Revealed  Kind = "revealed"
	Closed    Kind = "closed"
)

// An Entry is one link of a journal's chain. A text field that is null is "".
type Entry struct {
	Scene      string
	Position   int64
	Kind       Kind
	Roll       string   // not in a closed entry
	Commitment string   // not in a closed entry
	Roller     string   // only in a committed entry, and optional
	Opening    *Opening // only in a revealed entry
	At         string   // see ParseTime
	Previous   string
	Hash       string // as written, which need not be ComputedHash

	// UnknownKeys are the keys that reading ignored. No hash covers them.
	UnknownKeys []string
}

var entryKeys = []string{
	"scene", "position", "kind", "roll", "commitment", "roller", "opening", "at", "previous", "hash",
}

// ReadEntry reads the JSON of one entry. Its error is a [*FieldError] or a [*phpjson.SyntaxError].
func ReadEntry(text string) (*Entry, error) {
	return read(text, phpjson.Parse, (*Entry).read)
}

func (e *Entry) read(object phpjson.Value) *FieldError {
	var f fields
	f.load(object, entryKeys)
	e.Scene = f.text("scene", sceneRule)
	e.Position = f.position()
	e.Kind = Kind(f.text("kind", kindRule))
	if e.Kind == Closed {
		f.null("roll")
		f.null("commitment")
	} else {
		e.Roll = f.text("roll", rollRule)
		e.Commitment = f.text("commitment", hashRule)
	}
	if e.Kind == Committed {
		e.Roller = f.nullable("roller", rollerRule)
	} else {
		f.null("roller")
	}
	if e.Kind == Revealed {
		e.Opening = new(Opening)
		f.fail("opening", e.Opening.read(f.value("opening")))
	} else {
		f.null("opening")
	}
	e.At = f.text("at", timeRule)
	e.Previous = f.text("previous", hashRule)
	e.Hash = f.text("hash", hashRule)
	e.UnknownKeys = f.unknown
	return f.err
}

func (e *Entry) appendJSON(dst []byte) []byte {
	w := startObject(dst)
	e.writeHashed(&w)
	w.text("hash", e.Hash)
	return w.end()
}

func (e *Entry) writeHashed(w *fieldWriter) {
	w.text("scene", e.Scene)
	w.number("position", e.Position)
	w.text("kind", string(e.Kind))
	w.nullable("roll", e.Roll)
	w.nullable("commitment", e.Commitment)
	w.nullable("roller", e.Roller)
	if e.Opening == nil {
		w.json("opening", "null")
	} else {
		w.dst = e.Opening.appendJSON(w.key("opening"))
	}
	w.text("at", e.At)
	w.text("previous", e.Previous)
}
