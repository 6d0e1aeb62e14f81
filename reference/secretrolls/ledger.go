package secretrolls

import "strings"

// A past is what the entries before one have done to the scene and to its roll. Faulty entries count too.
type past struct {
	scenePast
	rollPast
}

type scenePast struct {
	entries int
	head    string // the hash of the latest entry as it is written, or Genesis
	closed  bool
}

type rollPast struct {
	committedAt int    // the number of the latest entry to commit the roll, or 0
	commitment  string // of that entry
	revealed    bool
}

func (p rollPast) withheld() bool {
	return p.committedAt != 0 && !p.revealed
}

// A ledger follows the entries of a journal in order.
type ledger struct {
	scenePast
	rolls map[string]*rollPast
}

func newLedger(entries int) *ledger {
	return &ledger{scenePast{head: Genesis}, make(map[string]*rollPast, entries/2)}
}

// record notes the next entry, and returns what came before it.
// What it keeps of a roll is cloned, so that the text around it can be let go.
func (l *ledger) record(e *Entry) past {
	roll := l.rolls[e.Roll]
	if roll == nil {
		roll = new(rollPast)
		l.rolls[strings.Clone(e.Roll)] = roll
	}
	before := past{l.scenePast, *roll}
	l.entries++
	l.head = e.Hash
	switch e.Kind {
	case Committed:
		roll.committedAt, roll.commitment = l.entries, strings.Clone(e.Commitment)
	case Revealed:
		roll.revealed = true
	case Closed:
		l.closed = true
	}
	return before
}

func (l *ledger) recordAll(entries []Entry) []past {
	pasts := make([]past, len(entries))
	for i := range entries {
		pasts[i] = l.record(&entries[i])
	}
	return pasts
}
