package journalcases

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/fieldcases"
)

// The faults that any kind of entry can have, and what tampering with whole entries leads to.

// Times, as JSON, on each side of the usual one.
const earlier, later = `"1999-01-01T00:00:00.000000Z"`, `"2026-01-02T03:04:05.678902Z"`

func (f forge) placeAudits() []profile.Case {
	played := f.played
	moved := played("c r1").forged("scene", `"b"`, 2)
	return slices.Concat(
		citing("journal:wrong-scene",
			finds("wrong-scene", played("x").forged("scene", `"b"`, 1), "1 wrong_scene"),
			finds("wrong-scene-of-second-entry", played("c x").forged("scene", `"b"`, 2), "2 wrong_scene")),
		citing("journal:wrong-position",
			finds("wrong-position", played("x").forged("position", "2", 1), "1 wrong_position"),
			finds("wrong-position-too-low", played("c x").forged("position", "1", 2), "2 wrong_position"),
			finds("wrong-position-of-reveal", played("c r1").forged("position", "3", 2), "2 wrong_position")),
		citing("journal:by-journal-scene",
			noting(finds("wrong-scene-of-commit", played("c x").forged("scene", `"b"`, 1), "1 wrong_scene"), "the roll is still the id of the journal's scene"),
			noting(finds("wrong-scene-of-reveal", moved, "2 wrong_scene"), "the opening still has the journal's scene"),
			finds("wrong-scene-of-reveal-and-opening", moved.opened(2, moved.opening(2).With("scene", `"b"`), 1, 2), "2 wrong_scene foreign_opening"),
			finds("wrong-scene-of-journal", played("c r1 x").ofScene(`"b"`), "1 wrong_scene wrong_roll_id; 2 wrong_scene foreign_opening; 3 wrong_scene")),
		citing("journal:by-place",
			noting(finds("wrong-position-of-commit", played("c r1").forged("position", "5", 1), "1 wrong_position"), "the roll and the opening are still those of n"),
			noting(finds("wrong-position-all-shifted", played("c c r2").only(2, 3).chained(), "1 wrong_position wrong_roll_id; 2 wrong_position foreign_opening"),
				"the roll and the opening are those of the stated position")))
}

func (f forge) chainAudits() []profile.Case {
	played := f.played
	d := played("c r1 x")
	first := d.entry(1).Get("hash")
	miswritten := d.set(1, "hash", otherDigitAt(first, 64))
	commit := played("c x")
	return slices.Concat(
		citing("journal:broken-chain",
			noting(finds("broken-chain", d.linked(2, otherDigitAt(first, 64)), "2 broken_chain"), "the entries after a break are judged from there"),
			finds("broken-chain-starts-again", played("c c").linked(2, quotedZeros), "2 broken_chain"),
			finds("broken-chain-skips-an-entry", d.linked(3, first), "3 broken_chain"),
			noting(finds("changed-and-hashed-alone", commit.put(1, f.hashedAgain(commit.entry(1).With("at", later))), "2 broken_chain"),
				"an entry that is hashed again breaks the chain at the next one")),
		citing("journal:broken-chain-start",
			finds("broken-chain-at-start", commit.linked(1, otherDigitAt(quotedZeros, 64)), "1 broken_chain"),
			finds("broken-chain-of-only-entry", played("x").linked(1, first), "1 broken_chain")),
		citing("journal:chain-as-written",
			finds("chain-follows-written-hash", miswritten.linked(2, miswritten.entry(1).Get("hash")), "1 wrong_hash"),
			finds("chain-follows-computed-hash", miswritten, "1 wrong_hash; 2 broken_chain")))
}

func (f forge) hashAudits() []profile.Case {
	closing, commit, reveal := f.played("x"), f.played("c x"), f.played("c r1")
	hash := closing.entry(1).Get("hash")
	return slices.Concat(
		citing("journal:wrong-hash",
			finds("wrong-hash-first-digit", closing.set(1, "hash", otherDigitAt(hash, 1)), "1 wrong_hash"),
			finds("wrong-hash-last-digit", closing.set(1, "hash", otherDigitAt(hash, 64)), "1 wrong_hash"),
			finds("changed-time", commit.set(1, "at", later), "1 wrong_hash"),
			finds("changed-time-of-reveal", reveal.set(2, "at", later), "2 wrong_hash"),
			finds("changed-roller", commit.set(1, "roller", `"b"`), "1 wrong_hash")),
		citing("journal:every-fault",
			finds("changed-scene", closing.set(1, "scene", `"b"`), "1 wrong_scene wrong_hash"),
			finds("changed-position", closing.set(1, "position", "2"), "1 wrong_position wrong_hash"),
			finds("changed-previous", commit.set(2, "previous", hash), "2 broken_chain wrong_hash"),
			finds("changed-roll", commit.set(1, "roll", f.rollIDOf(usualScene, 2)), "1 wrong_hash wrong_roll_id"),
			finds("changed-opening", reveal.set(2, "opening", reveal.opening(2).With("context", `"b"`).String()), "2 wrong_hash bad_opening")),
		citing("journal:faulty-commit-counts",
			finds("changed-commitment", reveal.set(1, "commitment", hash), "1 wrong_hash; 2 bad_opening")))
}

func (f forge) tamperingAudits() []profile.Case {
	d := f.played("c c r1 x")
	return citing("journal:as-listed",
		finds("removed-first", d.only(2, 3, 4), "1 wrong_position broken_chain wrong_roll_id; 2 wrong_position reveal_uncommitted; 3 wrong_position"),
		finds("removed-reveal", d.only(1, 2, 4), "3 wrong_position broken_chain"),
		finds("removed-reveal-chained", d.only(1, 2, 4).chained(), "3 wrong_position"),
		noting(holds("removed-reveal-renumbered", d.only(1, 2, 4).renumbered()), "a last reveal goes without a trace"),
		finds("removed-commit-renumbered", f.played("c c r2").only(2, 3).renumbered(), "1 wrong_roll_id; 2 foreign_opening"),
		finds("moved-commits", d.only(2, 1, 3), "1 wrong_position broken_chain wrong_roll_id; 2 wrong_position broken_chain wrong_roll_id; 3 broken_chain foreign_opening"),
		finds("moved-closing", d.only(1, 2, 4, 3), "3 wrong_position broken_chain; 4 wrong_position broken_chain"),
		finds("moved-closing-chained", d.only(1, 2, 4, 3).chained(), "3 wrong_position; 4 wrong_position"),
		finds("moved-commits-renumbered", d.only(2, 1, 3).renumbered(), "1 wrong_roll_id; 2 wrong_roll_id; 3 foreign_opening"),
		finds("moved-reveal-renumbered", d.only(1, 3, 2).renumbered(), "3 wrong_roll_id"),
		finds("repeated-commit", d.only(1, 1), "2 wrong_position broken_chain wrong_roll_id"),
		finds("repeated-reveal", f.played("c r1").only(1, 2, 2), "3 wrong_position broken_chain second_reveal"),
		finds("repeated-closing", f.played("x").only(1, 1), "2 wrong_position broken_chain second_close"),
		finds("repeated-reveal-chained", f.played("c r1").only(1, 2, 2).chained(), "3 wrong_position second_reveal"))
}

func (f forge) orderAudits() []profile.Case {
	const all = "wrong_scene wrong_position broken_chain wrong_hash"
	const closings = 34 // more than one batch, for a port that checks in parallel
	played := f.played
	spoilt := func(d draft, n int) draft {
		return d.set(n, "scene", `"b"`).set(n, "position", "9").set(n, "previous",
			rawjson.Quoted(fieldcases.CountingHex))
	}
	inEach := func(from, to int, faults string) (list string) {
		for n := from; n <= to; n++ {
			list += fmt.Sprintf("%d %s; ", n, faults)
		}
		return list
	}
	twice := played("c r1 r1")
	foreign := twice.opened(3, twice.opening(3).With("position", "3"))
	long := played(strings.Repeat("c ", 10)).set(2, "roller", `"b"`).set(10, "roller", `"b"`)
	longer := played(strings.Repeat("c ", 68)+"r1 x").set(33, "roller", `"b"`).set(70, "hash", quotedZeros)
	return slices.Concat(
		citing("journal:every-entry",
			noting(finds("faults-by-entry", played("x x c").forged("scene", `"b"`, 3), "2 second_close; 3 wrong_scene commit_after_close"), "problems are not listed fault by fault"),
			noting(finds("faults-past-entry-9", long, "2 wrong_hash; 10 wrong_hash"), "as text, 10 would sort before 2"),
			finds("faults-in-a-long-journal", longer, "33 wrong_hash; 70 wrong_hash"),
			finds("many-faults", played("x").only(1, 1, 1, 1, 1), inEach(2, 5, "wrong_position broken_chain second_close")),
			finds("fault-in-every-entry", played(strings.Repeat("x ", closings)), inEach(2, closings, "second_close"))),
		citing("journal:fault-order",
			finds("all-faults-of-a-commit", spoilt(played("x c").set(2, "roll", f.rollIDOf(usualScene, 1)), 2), "2 "+all+" commit_after_close wrong_roll_id"),
			finds("all-faults-of-a-reveal", spoilt(foreign, 3), "3 "+all+" second_reveal foreign_opening bad_opening"),
			finds("all-faults-of-an-uncommitted-reveal", spoilt(twice.only(2), 1), "1 "+all+" reveal_uncommitted"),
			finds("all-faults-of-a-closing", spoilt(played("x x"), 2), "2 "+all+" second_close")))
}

func (f forge) exactStringAudits() []profile.Case {
	inScene := func(scene, steps string) draft {
		script := scriptOf(steps)
		script.Scene = scene
		return f.draftOf(script)
	}
	closed := func(name, scene, other string) profile.Case {
		return finds(name, inScene(scene, "x").forged("scene", rawjson.Quoted(other), 1), "1 wrong_scene")
	}
	opened := func(name, scene, other string) profile.Case {
		d := inScene(scene, "c r1")
		return finds(name, d.opened(2, d.opening(2).With("scene", rawjson.Quoted(other)), 1, 2), "2 foreign_opening")
	}
	const guid = "6F9619FF-8B86-D011-B42D-00C04FC964FF"
	return citing("journal:exact-strings",
		closed("wrong-scene-in-case", "a", "A"),
		closed("wrong-scene-same-number", "10", "1e1"),
		closed("wrong-scene-same-time", "2026-01-01T00:00:00.10Z", "2026-01-01T00:00:00.1Z"),
		closed("wrong-scene-same-guid", guid, strings.ToLower(guid)),
		finds("scene-leading-zero", inScene("1", "c").forged("scene", `"01"`, 1), "1 wrong_scene"),
		opened("foreign-scene-in-case", "a", "A"),
		opened("opening-scene-leading-zero", "1", "01"),
		opened("foreign-scene-same-time", "2026-01-01T00:00:00.10Z", "2026-01-01T00:00:00.1Z"),
		noting(finds("previous-same-number", f.played("x").linked(1, rawjson.Quoted("0e"+fieldcases.Zeros[2:])), "1 broken_chain"),
			"PHP's == finds 0e0… equal to 000…"))
}
