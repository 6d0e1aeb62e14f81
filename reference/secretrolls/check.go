package secretrolls

import (
	"errors"
	"slices"
)

var errOtherCommitment = errors.New("the entry carries another commitment than the one that was committed")

// Problems checks the chain, the order of the entries and every revealed roll, on all cores.
// It lists the faults in entry order. A journal with none holds.
func (j *Journal) Problems() []Problem {
	pasts := make([]past, len(j.Entries))
	l := newLedger(len(j.Entries))
	for i := range j.Entries {
		pasts[i] = l.record(&j.Entries[i], i+1)
	}
	found := make([][]Problem, len(j.Entries))
	parse := rememberingParser()
	forEach(len(j.Entries), func(i int) { found[i] = j.problemsOf(i+1, pasts[i], parse) })
	return slices.Concat(found...)
}

func (j *Journal) problemsOf(n int, before past, parse parser) (problems []Problem) {
	report := func(fault Fault, found bool) {
		if found {
			problems = append(problems, Problem{Entry: n, Fault: fault})
		}
	}
	e := &j.Entries[n-1]
	report(WrongScene, e.Scene != j.Scene)
	report(WrongPosition, e.Position != int64(n))
	report(BrokenChain, e.Previous != j.hashBefore(n-1))
	report(WrongHash, !hashOf(e.AppendPreimage).is(e.Hash))
	switch {
	case e.Kind == Committed:
		report(CommitAfterClose, before.closed)
		report(WrongRollID, before.committedAt != 0 || e.Roll != RollID(j.Scene, int64(n)))
	case e.Kind == Closed:
		report(SecondClose, before.closed)
	case before.committedAt == 0:
		report(RevealUncommitted, true)
	default:
		report(SecondReveal, before.revealed)
		report(ForeignOpening, e.Opening.Scene != j.Scene || e.Opening.Position != int64(before.committedAt))
		if err := e.opens(j.Entries[before.committedAt-1].Commitment, parse); err != nil {
			problems = append(problems, Problem{n, BadOpening, err})
		}
	}
	return problems
}

func (e *Entry) opens(committed string, parse parser) error {
	if e.Commitment != committed {
		return errOtherCommitment
	}
	return e.Opening.verify(committed, parse)
}

// A past is what the entries before one have done to the scene and to its roll. Faulty entries count too.
type past struct {
	committedAt int // the number of the latest entry to commit the roll, or 0
	revealed    bool
	closed      bool
}

// A ledger follows the entries of a journal in order.
type ledger struct {
	rolls  map[string]past
	closed bool
}

func newLedger(entries int) *ledger {
	return &ledger{rolls: make(map[string]past, entries/2)}
}

func (l *ledger) pastOf(roll string) past {
	p := l.rolls[roll]
	p.closed = l.closed
	return p
}

// record notes entry n, and returns what came before it.
func (l *ledger) record(e *Entry, n int) past {
	before := l.pastOf(e.Roll)
	switch e.Kind {
	case Committed:
		l.rolls[e.Roll] = past{committedAt: n, revealed: before.revealed}
	case Revealed:
		l.rolls[e.Roll] = past{committedAt: before.committedAt, revealed: true}
	case Closed:
		l.closed = true
	}
	return before
}
