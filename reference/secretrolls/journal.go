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
	// Reshaped is false if the export certainly repeats no key. No hash covers the earlier values of one.
	Reshaped bool
}

var journalKeys = []string{"scene", "entries"}

// ReadJournal reads an export. It checks the form of each field and no hash: call [Journal.Problems] next.
// Its error is a [*FieldError], a [*phpjson.SyntaxError] or [ErrTooLarge].
func ReadJournal(text string) (*Journal, error) {
	if len(text) > MaxJournalSize {
		return nil, ErrTooLarge
	}
	return read(text, (*Journal).read)
}

func (j *Journal) read(object phpjson.Value) *FieldError {
	var f fields
	f.load(object, journalKeys)
	j.Scene = f.text("scene", sceneRule)
	j.UnknownKeys, j.Reshaped = f.unknown, object.Reshaped()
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
	return j.hashBefore(len(j.Entries))
}

// hashBefore gives what the entry at an index must carry as previous.
func (j *Journal) hashBefore(index int) string {
	if index == 0 {
		return Genesis
	}
	return j.Entries[index-1].Hash
}
