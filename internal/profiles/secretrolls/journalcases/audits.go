package journalcases

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
)

// noFault is the list of problems of a journal that holds.
const noFault = ""

// problems states all the problems of a journal, as "2 wrong_hash; 3 broken_chain wrong_hash".
func problems(list string) profile.Intent {
	var out calls.JournalCheckOut
	entry := 0
	for word := range strings.FieldsSeq(strings.ReplaceAll(list, ";", "")) {
		if n, err := strconv.Atoi(word); err == nil {
			entry = n
		} else {
			out.Problems = append(out.Problems, calls.JournalProblem{Entry: entry, Fault: word})
		}
	}
	return profile.Gives(out)
}

// finds is the case of a journal that reads, and has these problems.
func finds(name string, journal draft, list string) profile.Case {
	return profile.Case{Name: name, In: calls.NewDocument(journal.String()), Want: problems(list)}
}

func holds(name string, journal draft) profile.Case {
	return finds(name, journal, noFault)
}

func (f forge) checkCases() []profile.Case {
	return slices.Concat(f.honestAudits(), f.placeAudits(), f.chainAudits(), f.hashAudits(), f.closingAudits(),
		f.rollIDAudits(), f.revealAudits(), f.foreignAudits(), f.openingAudits(), f.claimAudits(), f.orderAudits(),
		f.exactStringAudits(), f.tamperingAudits(), f.journalReadingCases(), f.entryReadingCases(), f.sizeCases())
}

func (f forge) honestAudits() []profile.Case {
	played := f.played
	halves := f.draftOf(scriptRolling("c c r1 r2", "5/2", "5/2"))
	return slices.Concat(
		citing("journal:first-previous", holds("holds-closed", played("x"))),
		citing("journal:holds",
			holds("holds-empty", played("")),
			holds("holds-empty-of-another-scene", played("").ofScene(`"cave"`))),
		citing("journal:problem",
			finds("problem-of-first-entry", played("x").forged("scene", `"cave"`, 1), "1 wrong_scene"),
			finds("problem-of-second-entry", played("x x").forged("at", earlier, 2), "2 second_close")),
		citing("journal:unfinished",
			holds("holds-unrevealed", played("c")),
			holds("holds-closed-unrevealed", played("c x")),
			holds("holds-end-cut-off", played("c c r1 r2 x").only(1, 2, 3))),
		citing("journal:honest-reveal",
			holds("holds-revealed", played("c r1")),
			holds("holds-whole-scene", played("c r1 x"))),
		citing("journal:reveal-order",
			holds("holds-reveals-out-of-order", played("c c r2 r1")),
			holds("holds-reveals-in-order", played("c c r1 r2")),
			noting(holds("holds-commit-after-reveal", played("c r1 c r3")), "n counts entries of every kind")),
		citing("journal:reveal-after-close",
			holds("holds-one-reveal-after-closing", played("c x r1")),
			holds("holds-reveal-after-closing", played("c c x r1 r2")),
			finds("bad-opening-after-closing", played("c x r1").opened(3, f.openingOf("2")), "3 bad_opening")),
		citing("journal:nothing-else",
			holds("holds-time-going-back", played("c r1").forged("at", earlier, 2)),
			holds("holds-same-commitment-twice", played("c c").forged("commitment", quotedZeros, 1, 2)),
			noting(holds("changed-and-chained", played("c r1").set(1, "at", later).forged("roller", `"b"`, 1)),
				"a changed time or roller leaves no trace once the whole chain is hashed again")),
		citing("opening:stream",
			holds("holds-same-seed-and-expression", f.draftOf(scriptRolling("c c r1 r2", "1d1000", "1d1000")))),
		citing("opening:rounding",
			holds("holds-two-roundings", halves.opened(4, f.rolledAgain(halves.opening(4).With("rounding", `"HalfOdd"`)), 2, 4))),
		citing("hash:leading-zeros",
			noting(holds("holds-leading-zeros", f.draftOf(f.scriptWithZeros())), zerosNote)))
}
