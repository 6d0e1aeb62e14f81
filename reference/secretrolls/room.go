package secretrolls

import "fmt"

// A writer that goes on after a restart may not know how long the reveals of withheld rolls will be. So every writer
// keeps to a bound that the next one can count on: the withheld rolls pass usualReveal by at most largeReveals in all.
const (
	usualReveal  = 33 << 10 // an opening of 32 KiB in its entry
	largeReveals = 8 << 20
)

// room is the account of a journal's entries and bytes, with those that are kept for reveals.
type room struct {
	written int            // the bytes of the export
	unseen  int            // withheld rolls whose openings the writer has not seen
	kept    map[string]int // for each other withheld roll, the bytes of its reveal
	total   int            // the sum of kept
	large   int            // by how much those pass usualReveal
}

func newRoom(written int) room {
	return room{written: written, kept: map[string]int{}}
}

// check says whether a new roll, its reveal, all other reveals and the closing fit into a journal.
func (r *room) check(j *Journal, commit, reveal Entry) error {
	size := func(e Entry) int { return sizeOf(atItsLongest(e, j.Scene)) }
	revealSize := size(reveal)
	bytes := r.written + r.total + size(commit) + revealSize + size(Entry{Kind: Closed})
	switch {
	case len(j.Entries)+r.unseen+len(r.kept)+3 > MaxEntries:
		return fmt.Errorf("%w: with every reveal and the closing it would pass %d entries", ErrFull, MaxEntries)
	case bytes > MaxJournalSize:
		return fmt.Errorf("%w: with every reveal and the closing it would pass %d MiB", ErrFull, MaxJournalSize>>20)
	case r.large+excess(revealSize) > largeReveals:
		return fmt.Errorf("%w: large results of more than %d MiB would be withheld at once", ErrFull, largeReveals>>20)
	case r.unseen > 0 && (excess(revealSize) > 0 || bytes+r.unseen*usualReveal+largeReveals > MaxJournalSize):
		return fmt.Errorf("%w for all that the writer knows: pass NewWriter the openings of the %d withheld rolls",
			ErrFull, r.unseen)
	}
	return nil
}

// take counts an entry that is being added. Only in a journal from another program can it find no room.
func (r *room) take(e *Entry) error {
	written := r.written + sizeOf(*e)
	if written > MaxJournalSize {
		return fmt.Errorf("%w: it would pass %d MiB", ErrFull, MaxJournalSize>>20)
	}
	r.written = written
	return nil
}

// note follows which rolls are withheld.
func (r *room) note(e *Entry) {
	size, seen := r.kept[e.Roll]
	switch {
	case e.Kind == Committed:
		r.unseen++
	case e.Kind == Revealed && !seen:
		r.unseen--
	case e.Kind == Revealed:
		delete(r.kept, e.Roll)
		r.total, r.large = r.total-size, r.large-excess(size)
	}
}

// keep notes the size of a withheld roll's reveal.
func (r *room) keep(roll string, size int) {
	if _, seen := r.kept[roll]; !seen {
		r.unseen--
		r.kept[roll] = size
		r.total, r.large = r.total+size, r.large+excess(size)
	}
}

func excess(revealSize int) int {
	return max(0, revealSize-usualReveal)
}

// sizeOf gives the bytes that an entry adds to an export, at the most.
func sizeOf(e Entry) int {
	return len(",") + withBytes(e.appendJSON, func(text []byte) int { return len(text) })
}

// atItsLongest fills in an entry whose place is not known yet.
func atItsLongest(e Entry, scene string) Entry {
	e.Scene, e.Position, e.At, e.Previous, e.Hash = scene, MaxEntries, timeLayout, Genesis, Genesis
	return e
}
