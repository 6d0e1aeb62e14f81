package secretrolls

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/rollproof/rollproof/reference/dice"
)

// A Writer keeps a journal as an honest game master does. It is not safe for concurrent use.
type Writer struct {
	journal Journal
	ledger  *ledger
}

// NewWriter goes on from a journal. For a new scene, pass one with only Scene set.
func NewWriter(journal Journal) (*Writer, error) {
	if err := sceneRule.check("scene", journal.Scene); err != nil {
		return nil, err
	}
	journal.Entries = slices.Clip(journal.Entries)
	w := &Writer{journal, newLedger(len(journal.Entries))}
	for i := range journal.Entries {
		w.ledger.record(&journal.Entries[i], i+1)
	}
	return w, nil
}

// Journal gives the journal so far, which is public.
func (w *Writer) Journal() *Journal {
	return &Journal{Scene: w.journal.Scene, Entries: slices.Clip(w.journal.Entries)}
}

// A Roll is what a game master asks for.
type Roll struct {
	Pool     *dice.Pool
	Rounding dice.Rounding
	Seed     Seed   // see NewSeed
	Roller   string // public at once; optional
	Context  string // hidden until the roll is revealed; optional
}

// Commit rolls in secret and adds the commitment to the journal. Keep the opening private until it is revealed.
//
// As in the original, a few long expressions roll but never verify. Call [Opening.Verify] to know at once.
func (w *Writer) Commit(roll Roll, at time.Time) (*Opening, error) {
	if err := errors.Join(w.checkOpen(), rollerRule.checkOptional("roller", roll.Roller), contextRule.checkOptional("context", roll.Context)); err != nil {
		return nil, err
	}
	scene, position := w.journal.Scene, int64(len(w.journal.Entries)+1)
	o := &Opening{
		Roll: RollID(scene, position), Scene: scene, Position: position,
		Expression: roll.Pool.Canonical(), Rounding: string(roll.Rounding), Seed: roll.Seed, Context: roll.Context,
	}
	result, err := o.roll(roll.Pool, dice.MaxResultBytes)
	if err != nil {
		return nil, err
	}
	o.Result = string(result.AppendJSON(nil))
	if err := w.add(Entry{Kind: Committed, Roll: o.Roll, Commitment: o.Commitment(), Roller: roll.Roller}, at); err != nil {
		return nil, err
	}
	return o, nil
}

// Reveal publishes the opening of a committed roll. The scene may be closed.
func (w *Writer) Reveal(o *Opening, at time.Time) error {
	before, commitment := w.ledger.pastOf(o.Roll), o.Commitment()
	if before.committedAt == 0 || before.revealed || w.journal.Entries[before.committedAt-1].Commitment != commitment {
		return errors.New("the opening is not that of a roll which this journal still hides")
	}
	return w.add(Entry{Kind: Revealed, Roll: o.Roll, Commitment: commitment, Opening: new(*o)}, at)
}

// Close ends the scene, after which nothing can be committed.
func (w *Writer) Close(at time.Time) error {
	if err := w.checkOpen(); err != nil {
		return err
	}
	return w.add(Entry{Kind: Closed}, at)
}

func (w *Writer) checkOpen() error {
	if w.ledger.closed {
		return errors.New("the scene is closed")
	}
	return nil
}

func (w *Writer) add(e Entry, at time.Time) error {
	n := len(w.journal.Entries) + 1
	if n > MaxEntries {
		return fmt.Errorf("a journal has at most %d entries", MaxEntries)
	}
	e.Scene, e.Position, e.At, e.Previous = w.journal.Scene, int64(n), at.UTC().Format(timeLayout), w.journal.Head()
	if err := timeRule.check("at", e.At); err != nil {
		return err
	}
	e.Hash = e.ComputedHash()
	w.journal.Entries = append(w.journal.Entries, e)
	w.ledger.record(&e, n)
	return nil
}

func (r rule) check(field, text string) error {
	if !r.allows(text) {
		return fmt.Errorf("%s %w", field, mustBe(r.says))
	}
	return nil
}

func (r rule) checkOptional(field, text string) error {
	if text == "" {
		return nil
	}
	return r.check(field, text)
}
