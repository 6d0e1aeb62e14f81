package secretrolls

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"time"
)

var (
	// ErrClosed is the error of a commit or a closing after the scene was closed.
	ErrClosed = errors.New("the scene is closed")
	// ErrFull is the error of a roll for whose reveal the journal has no room. Go on in a new scene.
	ErrFull = errors.New("the journal is full")

	errNotHidden = errors.New("the opening is not that of a roll which this journal still hides")
)

// A Writer keeps a journal as an honest game master does. Whatever it commits can be revealed, the scene can always
// be closed, and the export holds after every call. A call that fails changes nothing.
//
// Get one from [NewWriter]. It is not safe for concurrent use.
type Writer struct {
	rules   Rules
	journal *Journal
	ledger  *ledger
	room    room
	seeds   map[[sha256.Size]byte]bool // the hashes of those in use
}

// NewWriter goes on from a journal, which must hold. For a new scene, pass one with only Scene set.
//
// After a restart, also pass the openings that were kept; those that the journal has revealed or never committed are
// passed over. A withheld roll can be revealed without that, but the writer cannot tell that its seed is given again,
// and has to guess its size: it then commits no opening over 32 KiB, and nothing beside more than 700 such rolls.
func (r Rules) NewWriter(journal Journal, hidden ...*Opening) (*Writer, error) {
	if err := sceneRule.check("scene", journal.Scene); err != nil {
		return nil, err
	}
	export := journal.JSON()
	own, err := ReadJournal(export)
	if err != nil {
		return nil, fmt.Errorf("the journal does not read: %w", err)
	}
	if problems := r.Problems(own); problems != nil {
		return nil, fmt.Errorf("the journal does not hold: %v", problems[0])
	}
	w := &Writer{r, own, newLedger(len(own.Entries)), newRoom(len(export)), map[[sha256.Size]byte]bool{}}
	for i := range own.Entries {
		w.note(&own.Entries[i])
	}
	for _, o := range hidden {
		if reveal, err := w.revealOf(o); err == nil {
			w.noteHidden(&reveal)
		}
	}
	return w, nil
}

// Journal gives a copy of the journal so far, which is public.
func (w *Writer) Journal() *Journal {
	return w.journal.clone()
}

// Commit rolls in secret and adds the commitment to the journal. Store the opening in private before you publish the
// journal: without it the roll can never be revealed.
//
// It refuses a seed that is in use, a roll that would not verify, and with [ErrFull] one that could not be revealed.
func (w *Writer) Commit(roll Roll, at time.Time) (*Opening, error) {
	if err := w.checkOpen(); err != nil {
		return nil, err
	}
	if roll.Seed == (Seed{}) {
		roll.Seed = NewSeed()
	}
	if w.seeds[sha256.Sum256(roll.Seed[:])] {
		return nil, errors.New("another roll has the same seed, so revealing one would reveal both: leave Seed out")
	}
	o, err := w.rules.NewOpening(w.journal.Scene, int64(len(w.journal.Entries)+1), roll)
	if err != nil {
		return nil, err
	}
	commit := Entry{Kind: Committed, Roll: o.Roll, Commitment: w.rules.Commitment(o), Roller: roll.Roller}
	reveal := Entry{Kind: Revealed, Roll: o.Roll, Commitment: commit.Commitment, Opening: o}
	if err := w.tryOut(reveal); err != nil {
		return nil, err
	}
	if err := w.room.check(w.journal, commit, reveal); err != nil {
		return nil, err
	}
	if err := w.add(commit, at); err != nil {
		return nil, err
	}
	w.noteHidden(&reveal)
	return o, nil
}

// Reveal publishes the opening of a committed roll. The scene may be closed.
func (w *Writer) Reveal(o *Opening, at time.Time) error {
	reveal, err := w.revealOf(o)
	if err != nil {
		return err
	}
	// Another program may have committed it.
	if err := w.tryOut(reveal); err != nil {
		return err
	}
	return w.add(reveal, at)
}

// Close ends the scene, after which nothing can be committed.
func (w *Writer) Close(at time.Time) error {
	if err := w.checkOpen(); err != nil {
		return err
	}
	return w.add(Entry{Kind: Closed}, at)
}

var errNoWriter = errors.New("a Writer must come from NewWriter")

func (w *Writer) checkOpen() error {
	switch {
	case w.ledger == nil:
		return errNoWriter
	case w.ledger.closed:
		return ErrClosed
	}
	return nil
}

// revealOf starts the entry that reveals a withheld roll.
func (w *Writer) revealOf(o *Opening) (Entry, error) {
	if w.ledger == nil {
		return Entry{}, errNoWriter
	}
	if o == nil {
		return Entry{}, errNotHidden
	}
	roll := w.ledger.rolls[o.Roll]
	if roll == nil || !roll.withheld() || roll.commitment != w.rules.Commitment(o) ||
		o.Scene != w.journal.Scene || o.Position != int64(roll.committedAt) {
		return Entry{}, errNotHidden
	}
	return Entry{Kind: Revealed, Roll: o.Roll, Commitment: roll.commitment, Opening: new(*o)}, nil
}

// tryOut does what a player will: it reads a reveal from an export, where it nests deepest, and verifies it.
func (w *Writer) tryOut(reveal Entry) error {
	trial := Journal{Scene: w.journal.Scene, Entries: []Entry{atItsLongest(reveal, w.journal.Scene)}}
	read, err := ReadJournal(trial.JSON())
	if err != nil {
		return fmt.Errorf("a journal that reveals this roll would not read: %w", err)
	}
	if err := w.rules.Verify(read.Entries[0].Opening, reveal.Commitment); err != nil {
		return fmt.Errorf("this roll would not verify: %w", err)
	}
	return nil
}

func (w *Writer) add(e Entry, at time.Time) error {
	grown := *w.journal
	if err := w.rules.Append(&grown, e, at); err != nil {
		return err
	}
	added := &grown.Entries[len(grown.Entries)-1]
	if err := w.room.take(added); err != nil {
		return err
	}
	*w.journal = grown
	w.note(added)
	return nil
}

// note follows an entry of the journal.
func (w *Writer) note(e *Entry) {
	w.ledger.record(e)
	w.room.note(e)
	if e.Opening != nil {
		w.seeds[sha256.Sum256(e.Opening.Seed[:])] = true
	}
}

// noteHidden follows the reveal that a withheld roll will have.
func (w *Writer) noteHidden(reveal *Entry) {
	w.seeds[sha256.Sum256(reveal.Opening.Seed[:])] = true
	w.room.keep(reveal.Roll, sizeOf(atItsLongest(*reveal, w.journal.Scene)))
}
