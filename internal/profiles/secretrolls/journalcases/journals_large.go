package journalcases

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// Journals at the limits of their size.

func (f forge) sizeCases() []profile.Case {
	// The smallest entry that reads is repeated, so that a port without the limit answers with problems.
	tooMany := f.played("")
	tooMany.entries = slices.Repeat([]rawjson.Object{f.played("x").entry(1).WithoutNulls()}, secretrolls.MaxEntries+1)
	return slices.Concat(
		citing("journal:largest", holds("journal-of-9999-entries", f.hiddenRolls(secretrolls.MaxEntries))),
		citing("journal:too-large", profile.Case{
			Name: "journal-of-10000-entries", In: calls.NewDocument(tooMany.String()),
			Want: profile.Refused("invalid_journal"),
		}))
}

// hiddenRolls gives a journal of that many commits. Nothing is revealed, so they can share one commitment.
func (f forge) hiddenRolls(count int) draft {
	d := f.played("c")
	commit := d.entry(1).WithoutNulls()
	d.entries = make([]rawjson.Object, count)
	for i := range d.entries {
		d.entries[i] = commit.With("position", strconv.Itoa(i+1)).With("roll", f.rollIDOf(usualScene, i+1))
	}
	return d.chained()
}

// journalOfBytes pads an honest journal to exactly that size. It has fewer characters than bytes, so that a port which
// counts those takes one that is too large.
func (f forge) journalOfBytes(size int) func(*rand.Rand) calls.Document {
	return func(r *rand.Rand) calls.Document {
		script := scriptRolling("c r1 x", "1d20")
		script.Steps[0].Seed, script.Steps[0].Roller = draw.Hex(r, 32), new("Zo\u00e9")
		text := f.draftOf(script).String()
		return calls.NewDocument(text[:1] + strings.Repeat(" ", size-len(text)) + text[1:])
	}
}

// longFaultyJournal has its one spoilt entry near the end, where a port that checks a page or a batch at a time may
// never look. The vectors have no room for one.
func (f forge) longFaultyJournal(r *rand.Rand) calls.Document {
	d := f.hiddenRolls(300 + r.IntN(2000))
	late := len(d.entries) - 1 - r.IntN(3)
	d.entries[late] = d.entries[late].With("position", "1")
	return calls.NewDocument(d.String())
}
