package journalcases

import (
	"fmt"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/rawjson"
)

// The faults that any kind of entry can have, and what tampering with whole entries leads to.

func honestAudits() []audit {
	const cut = "nothing marks the end of a journal, so entries cut off the end leave one that holds"
	return []audit{
		{"holds-empty", "a journal may have no entries", played(""), noFault},
		{"holds-closed", "a scene may be closed without a roll; the first previous is 64 zeros", played("x"), noFault},
		{"holds-unrevealed", "a roll need not be revealed, nor the scene closed", played("c"), noFault},
		{"holds-closed-unrevealed", "a scene may be closed with a roll unrevealed", played("c x"), noFault},
		{"holds-whole-scene", "a roll is committed and revealed, and the scene closed", played("c r1 x"), noFault},
		{"holds-reveal-after-closing", "reveals may follow the closing", played("c c x r1 r2"), noFault},
		{"holds-reveals-out-of-order", "rolls may be revealed in any order", played("c c r2 r1"), noFault},
		{"holds-commit-after-reveal", "a roll's id comes from n, which counts entries of every kind", played("c r1 c r3"), noFault},
		{"holds-time-going-back", "times are never compared", played("c r1").forged("at", `"1999-01-01T00:00:00.000000Z"`, 2), noFault},
		{"holds-same-commitment-twice", "two rolls may have one commitment", played("c c").forged("commitment", rawjson.Quoted(zeros64), 1, 2), noFault},
		{"holds-end-cut-off", cut, played("c c r1 r2 x").only(1, 2, 3), noFault},
	}
}

func sceneAudits() []audit {
	const rule, exact = "wrong_scene: an entry's scene is not the journal's", "wrong_scene: scenes are compared as exact strings"
	moved := played("c r1").forged("scene", `"b"`, 2)
	return []audit{
		{"wrong-scene", rule, played("x").forged("scene", `"b"`, 1), "1 wrong_scene"},
		{"wrong-scene-in-case", exact, played("x").forged("scene", `"A"`, 1), "1 wrong_scene"},
		{"wrong-scene-same-number", exact, draft{`"10"`, played("x").forged("scene", `"1e1"`, 1).entries}, "1 wrong_scene"},
		{"wrong-scene-of-commit", rule + "; its roll is still the id of the journal's scene", played("c x").forged("scene", `"b"`, 1), "1 wrong_scene"},
		{"wrong-scene-of-reveal", rule + "; its opening is compared with the journal's scene, not the entry's", moved, "2 wrong_scene"},
		{"wrong-scene-of-reveal-and-opening", rule + ", and an opening that agrees with that entry is foreign", moved.opened(2, moved.opening(2).With("scene", `"b"`), 1, 2), "2 wrong_scene foreign_opening"},
		{"wrong-scene-of-journal", "ids and openings are judged by the journal's scene, not by the entries'", draft{`"b"`, played("c r1 x").entries}, "1 wrong_scene wrong_roll_id; 2 wrong_scene foreign_opening; 3 wrong_scene"},
	}
}

func positionAudits() []audit {
	const rule = "wrong_position: an entry's position is not n, its place counting from 1"
	second := played("c c r2").only(2, 3).chained()
	return []audit{
		{"wrong-position", rule, played("x").forged("position", "2", 1), "1 wrong_position"},
		{"wrong-position-too-low", rule, played("c x").forged("position", "1", 2), "2 wrong_position"},
		{"wrong-position-of-reveal", rule, played("c r1").forged("position", "3", 2), "2 wrong_position"},
		{"wrong-position-of-commit", rule + "; the roll's id and the opening's position go by n", played("c r1").forged("position", "5", 1), "1 wrong_position"},
		{"wrong-position-all-shifted", rule + "; ids and openings that agree with the stated position are wrong too", second, "1 wrong_position wrong_roll_id; 2 wrong_position foreign_opening"},
	}
}

func chainAudits() []audit {
	const rule = "broken_chain: previous is not the hash as written in the entry before"
	d := played("c r1 x")
	first := d.entry(1).Get("hash")
	miswritten := d.set(1, "hash", otherDigitAt(first, 64))
	return []audit{
		{"broken-chain-at-start", "broken_chain: the first previous is 64 zeros", played("c x").linked(1, otherDigitAt(rawjson.Quoted(zeros64), 64)), "1 broken_chain"},
		{"broken-chain", rule + "; the entries after a break are judged from there", d.linked(2, otherDigitAt(first, 64)), "2 broken_chain"},
		{"broken-chain-starts-again", rule + ", even if it is 64 zeros", played("c c").linked(2, rawjson.Quoted(zeros64)), "2 broken_chain"},
		{"broken-chain-skips-an-entry", rule + ", even if it is an earlier one's", d.linked(3, first), "3 broken_chain"},
		{"chain-follows-written-hash", "previous is compared with the hash as written, even a wrong one", miswritten.linked(2, miswritten.entry(1).Get("hash")), "1 wrong_hash"},
		{"chain-follows-computed-hash", rule + ", even if it is the computed one", miswritten, "1 wrong_hash; 2 broken_chain"},
	}
}

func hashAudits() []audit {
	const rule = "wrong_hash: hash is not the computed one, which covers "
	const later = `"2026-01-02T03:04:05.678902Z"`
	closing, commit, reveal := played("x"), played("c x"), played("c r1")
	hash := closing.entry(1).Get("hash")
	return []audit{
		{"wrong-hash-first-digit", rule + "every field", closing.set(1, "hash", otherDigitAt(hash, 1)), "1 wrong_hash"},
		{"wrong-hash-last-digit", rule + "every field", closing.set(1, "hash", otherDigitAt(hash, 64)), "1 wrong_hash"},
		{"changed-time", rule + "at, to the microsecond", commit.set(1, "at", later), "1 wrong_hash"},
		{"changed-time-of-reveal", rule + "at, to the microsecond", reveal.set(2, "at", later), "2 wrong_hash"},
		{"changed-roller", rule + "the roller", commit.set(1, "roller", `"b"`), "1 wrong_hash"},
		{"changed-scene", rule + "the entry's own scene", closing.set(1, "scene", `"b"`), "1 wrong_scene wrong_hash"},
		{"changed-position", rule + "the entry's own position", closing.set(1, "position", "2"), "1 wrong_position wrong_hash"},
		{"changed-previous", rule + "the entry's own previous", commit.set(2, "previous", hash), "2 broken_chain wrong_hash"},
		{"changed-roll", rule + "the roll", commit.set(1, "roll", rollIDOf(usualScene, 2)), "1 wrong_hash wrong_roll_id"},
		{"changed-commitment", rule + "the commitment; the faulty commit still counts", reveal.set(1, "commitment", hash), "1 wrong_hash; 2 bad_opening"},
		{"changed-opening", rule + "the opening", reveal.set(2, "opening", reveal.opening(2).With("context", `"b"`).String()), "2 wrong_hash bad_opening"},
		{"changed-and-hashed-alone", "an entry that is hashed again breaks the chain at the next one", commit.put(1, hashedAgain(commit.entry(1).With("at", later))), "2 broken_chain"},
		{"changed-and-chained", "a time or a roller leaves no trace once the whole chain is hashed again", reveal.set(1, "at", later).forged("roller", `"b"`, 1), noFault},
	}
}

func tamperingAudits() []audit {
	const crude, chained = "every entry is judged by its place and by the entry before: ", "hashing the chain again mends only the chain: "
	const renumbered = "with positions and chain made again, only ids and order can tell: "
	d := played("c c r1 x")
	return []audit{
		{"removed-first", crude + "the first is gone", d.only(2, 3, 4), "1 wrong_position broken_chain wrong_roll_id; 2 wrong_position reveal_uncommitted; 3 wrong_position"},
		{"removed-reveal", crude + "the reveal is gone", d.only(1, 2, 4), "3 wrong_position broken_chain"},
		{"removed-reveal-chained", chained + "the reveal is gone", d.only(1, 2, 4).chained(), "3 wrong_position"},
		{"removed-reveal-renumbered", renumbered + "a last reveal goes without a trace", d.only(1, 2, 4).renumbered(), noFault},
		{"removed-commit-renumbered", renumbered + "the first commit is gone", played("c c r2").only(2, 3).renumbered(), "1 wrong_roll_id; 2 foreign_opening"},
		{"moved-commits", crude + "two commits changed places", d.only(2, 1, 3), "1 wrong_position broken_chain wrong_roll_id; 2 wrong_position broken_chain wrong_roll_id; 3 broken_chain foreign_opening"},
		{"moved-closing", crude + "entries are never sorted by position", d.only(1, 2, 4, 3), "3 wrong_position broken_chain; 4 wrong_position broken_chain"},
		{"moved-closing-chained", chained + "the closing came earlier", d.only(1, 2, 4, 3).chained(), "3 wrong_position; 4 wrong_position"},
		{"moved-commits-renumbered", renumbered + "two commits changed places", d.only(2, 1, 3).renumbered(), "1 wrong_roll_id; 2 wrong_roll_id; 3 foreign_opening"},
		{"moved-reveal-renumbered", renumbered + "a reveal came before a commit", d.only(1, 3, 2).renumbered(), "3 wrong_roll_id"},
		{"repeated-commit", crude + "a commit is there twice", d.only(1, 1), "2 wrong_position broken_chain wrong_roll_id"},
		{"repeated-reveal", crude + "a reveal is there twice", played("c r1").only(1, 2, 2), "3 wrong_position broken_chain second_reveal"},
		{"repeated-closing", crude + "the closing is there twice", played("x").only(1, 1), "2 wrong_position broken_chain second_close"},
		{"repeated-reveal-chained", chained + "a reveal is there twice", played("c r1").only(1, 2, 2).chained(), "3 wrong_position second_reveal"},
	}
}

func orderAudits() []audit {
	const all, order = "wrong_scene wrong_position broken_chain wrong_hash", "all faults of an entry are reported, in the order of the spec's table"
	spoilt := func(d draft, n int) draft {
		return d.set(n, "scene", `"b"`).set(n, "position", "9").set(n, "previous", rawjson.Quoted(countingHex))
	}
	twice := played("c r1 r1")
	foreign := twice.opened(3, twice.opening(3).With("position", "3"))
	long := played(strings.Repeat("c ", 10)).set(2, "roller", `"b"`).set(10, "roller", `"b"`)
	longer := played(strings.Repeat("c ", 68)+"r1 x").set(33, "roller", `"b"`).set(70, "hash", rawjson.Quoted(zeros64))
	return []audit{
		{"all-faults-of-a-commit", order, spoilt(played("x c").set(2, "roll", rollIDOf(usualScene, 1)), 2), "2 " + all + " commit_after_close wrong_roll_id"},
		{"all-faults-of-a-reveal", order, spoilt(foreign, 3), "3 " + all + " second_reveal foreign_opening bad_opening"},
		{"all-faults-of-an-uncommitted-reveal", order, spoilt(twice.only(2), 1), "1 " + all + " reveal_uncommitted"},
		{"all-faults-of-a-closing", order, spoilt(played("x x"), 2), "2 " + all + " second_close"},
		{"faults-by-entry", "problems are listed entry by entry, not fault by fault", played("x x c").forged("scene", `"b"`, 3), "2 second_close; 3 wrong_scene commit_after_close"},
		{"faults-past-entry-9", "problems are listed in the order of their entries, and checking never stops early", long, "2 wrong_hash; 10 wrong_hash"},
		{"faults-in-a-long-journal", "every entry of a long journal is checked, to the last", longer, "33 wrong_hash; 70 wrong_hash"},
		{"many-faults", "every problem is reported, however many there are", played("x").only(1, 1, 1, 1, 1), "2 wrong_position broken_chain second_close; 3 wrong_position broken_chain second_close; 4 wrong_position broken_chain second_close; 5 wrong_position broken_chain second_close"},
	}
}

func recurringFaultAudits() []audit {
	const entries = 34 // the reference checks in batches of 32
	var secondClosings []string
	for n := 2; n <= entries; n++ {
		secondClosings = append(secondClosings, fmt.Sprint(n, " second_close"))
	}
	unparsable := func(position int) rawjson.Object { return honestOpening(usualScene, position, plainCommit("1d")) }
	return []audit{
		{"fault-in-every-entry", "every entry of a long journal is checked, and the problems stay in entry order",
			played(strings.Repeat("x ", entries)), strings.Join(secondClosings, "; ")},
		{"same-bad-expression-twice", "an expression that does not parse is a bad opening each time that it is revealed",
			played("c c r1 r2").opened(3, unparsable(1), 1, 3).opened(4, unparsable(2), 2, 4), "3 bad_opening; 4 bad_opening"},
	}
}

func exactStringAudits() []audit {
	const exact = "scenes are compared as exact strings, even when they are the same number"
	script := scriptOf("c r1")
	script.Scene = "1"
	d := draftOf(script)
	return []audit{
		{"scene-leading-zero", exact, d.only(1).forged("scene", `"01"`, 1), "1 wrong_scene"},
		{"opening-scene-leading-zero", exact, d.opened(2, d.opening(2).With("scene", `"01"`), 1, 2), "2 foreign_opening"},
		{"previous-same-number", "hashes are compared as exact strings, though PHP's == finds 0e0… equal to 000…",
			played("x").linked(1, rawjson.Quoted("0e"+zeros64[2:])), "1 broken_chain"},
	}
}
