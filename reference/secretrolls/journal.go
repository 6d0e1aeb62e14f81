package secretrolls

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/rollproof/rollproof/reference/phpjson"
)

const (
	// MaxJournalSize is the length in bytes of the longest export that reads.
	MaxJournalSize = 32 << 20
	// MaxEntries is the most entries that a journal can have.
	MaxEntries = 9999
	// Genesis stands for the previous hash in the first entry.
	Genesis = "0000000000000000000000000000000000000000000000000000000000000000"
)

// ErrTooLarge is the error of an export that passes [MaxJournalSize].
var ErrTooLarge = errors.New("a journal is at most 32 MiB")

// A Journal is the public record of one scene.
type Journal struct {
	Scene   string
	Entries []Entry

	// UnknownKeys are the keys beside scene and entries, which reading ignored. No hash covers them.
	UnknownKeys []string
}

var journalKeys = []string{"scene", "entries"}

// ReadJournal reads an export as the original does. It checks the form of each field and no hash: call
// [Journal.Problems] next. Its error is a [*FieldError], a [*phpjson.SyntaxError] or [ErrTooLarge].
func ReadJournal(export string) (*Journal, error) {
	return readJournal(export, phpjson.Parse)
}

// ReadPublished is [ReadJournal] for an export that someone else wrote: it also gives a [*phpjson.RepeatedKeyError].
// No hash covers the earlier values of a repeated key, so a person could read another roll than the one checked.
func ReadPublished(export string) (*Journal, error) {
	return readJournal(export, phpjson.ParseUnique)
}

func readJournal(export string, parse jsonParser) (*Journal, error) {
	if len(export) > MaxJournalSize {
		return nil, ErrTooLarge
	}
	return read(export, parse, (*Journal).read)
}

func (j *Journal) read(object phpjson.Value) *FieldError {
	var f fields
	f.load(object, journalKeys)
	j.Scene = f.text("scene", sceneRule)
	j.UnknownKeys = f.unknown
	f.require("entries", f.value("entries").Kind() == phpjson.List, "a list")
	f.fail("entries", j.readEntries(f.value("entries")))
	return f.err
}

func (j *Journal) readEntries(list phpjson.Value) *FieldError {
	count := 0
	for range list.Items() {
		count++
	}
	if count > MaxEntries {
		return &FieldError{Err: mustBe(fmt.Sprintf("a list of at most %d entries, not %d", MaxEntries, count))}
	}
	items := slices.AppendSeq(make([]phpjson.Value, 0, count), list.Items())
	j.Entries = make([]Entry, len(items))
	errs := make([]*FieldError, len(items))
	forEach(len(items), func(i int) {
		if err := j.Entries[i].read(items[i]); err != nil {
			errs[i] = err.within("/" + strconv.Itoa(i))
		}
	})
	return cmp.Or(errs...)
}

// JSON gives the export.
func (j *Journal) JSON() string {
	w := startObject(nil)
	w.text("scene", j.Scene)
	w.dst = phpjson.AppendList(w.key("entries"), j.Entries, (*Entry).appendJSON)
	return string(w.end())
}

// Head gives the hash of the last entry as it is written, or [Genesis]. Entries that are cut off the end leave a
// journal that holds, so a player can only notice that by a head noted earlier.
func (j *Journal) Head() string {
	if len(j.Entries) == 0 {
		return Genesis
	}
	return j.Entries[len(j.Entries)-1].Hash
}

// A JournalRoll is one roll of a journal. It points into the journal's entries.
type JournalRoll struct {
	Commit *Entry // has the roller and the time
	Reveal *Entry // has the opening; nil while the roll is withheld
}

// Rolls lists the rolls in the order in which they were committed. It checks nothing: of a journal with problems, it
// leaves out a reveal that has no commit or is the second of its roll.
func (j *Journal) Rolls() []JournalRoll {
	var rolls []JournalRoll
	places := map[string]int{}
	for i := range j.Entries {
		e := &j.Entries[i]
		place, committed := places[e.Roll]
		switch {
		case e.Kind == Committed:
			places[e.Roll] = len(rolls)
			rolls = append(rolls, JournalRoll{Commit: e})
		case e.Kind == Revealed && committed && rolls[place].Reveal == nil:
			rolls[place].Reveal = e
		}
	}
	return rolls
}

// clone copies what the export holds, and shares nothing that can be changed.
func (j *Journal) clone() *Journal {
	entries := slices.Clone(j.Entries)
	for i, e := range entries {
		entries[i].UnknownKeys = nil
		if e.Opening != nil {
			entries[i].Opening = new(*e.Opening)
		}
	}
	return &Journal{Scene: j.Scene, Entries: entries}
}
