package secretrolls

import (
	"errors"
	"slices"
)

var errOtherCommitment = errors.New("the entry carries another commitment than the one that was committed")

// Problems checks the chain, the order of the entries and every revealed roll, on all cores.
// It lists the faults in entry order. A journal with none holds.
func (r Rules) Problems(j *Journal) []Problem {
	c, pasts := r.checker(j.Scene), newLedger(len(j.Entries)).recordAll(j.Entries)
	found := make([][]Problem, len(j.Entries))
	forEach(len(j.Entries), func(i int) { found[i] = c.problemsOf(&j.Entries[i], pasts[i]) })
	return slices.Concat(found...)
}

// A checker judges the entries of one scene, each by itself and its past.
type checker struct {
	Rules
	scene string
	parse diceParser
}

func (r Rules) checker(scene string) *checker {
	return &checker{r, scene, remembering(r.Parse)}
}

func (c *checker) problemsOf(e *Entry, before past) (problems []Problem) {
	n := before.entries + 1
	report := func(fault Fault, found bool) {
		if found {
			problems = append(problems, Problem{Entry: n, Fault: fault})
		}
	}
	report(WrongScene, e.Scene != c.scene)
	report(WrongPosition, e.Position != int64(n))
	report(BrokenChain, e.Previous != before.head)
	report(WrongHash, !c.entryHash(e).is(e.Hash))
	switch {
	case e.Kind == Committed:
		report(CommitAfterClose, before.closed)
		report(WrongRollID, before.committedAt != 0 || e.Roll != c.RollID(c.scene, int64(n)))
	case e.Kind == Closed:
		report(SecondClose, before.closed)
	case before.committedAt == 0:
		report(RevealUncommitted, true)
	case e.Opening == nil: // no entry that was read, but one that was made in Go
		report(BadOpening, true)
	default:
		report(SecondReveal, before.revealed)
		report(ForeignOpening, e.Opening.Scene != c.scene || e.Opening.Position != int64(before.committedAt))
		if err := c.opens(e, before.commitment); err != nil {
			problems = append(problems, Problem{n, BadOpening, err})
		}
	}
	return problems
}

func (c *checker) opens(e *Entry, committed string) error {
	if e.Commitment != committed {
		return errOtherCommitment
	}
	return c.verify(e.Opening, committed, c.parse)
}
