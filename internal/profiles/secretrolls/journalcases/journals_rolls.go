package journalcases

import (
	"github.com/rollproof/rollproof/internal/profile/rawjson"
)

// The faults of one kind of entry.

func closingAudits() []audit {
	const late, again = "commit_after_close: a closed entry came before", "second_close: a closed entry came before"
	return []audit{
		{"commit-after-close", late, played("x c"), "2 commit_after_close"},
		{"commit-after-close-twice", late + ", and each such commit is reported", played("x c c"), "2 commit_after_close; 3 commit_after_close"},
		{"commit-after-close-and-reveal", late + ", however long before", played("c x r1 c"), "4 commit_after_close"},
		{"commit-after-close-revealed", late + "; the commit still counts, so its reveal holds", played("x c r2"), "2 commit_after_close"},
		{"commit-after-faulty-close", late + ", even a faulty one", played("x c").set(1, "scene", `"b"`), "1 wrong_scene wrong_hash; 2 commit_after_close"},
		{"second-close", again, played("x x"), "2 second_close"},
		{"third-close", again + ", and the scene stays closed", played("x x x"), "2 second_close; 3 second_close"},
		{"second-close-after-reveal", again + ", however long before", played("c x r1 x"), "4 second_close"},
		{"second-close-after-commit", again + ", and a commit does not open the scene again", played("x c x"), "2 commit_after_close; 3 second_close"},
	}
}

func rollIDAudits() []audit {
	const rule = "wrong_roll_id: the roll is not the id of the journal's scene and n"
	const before = "wrong_roll_id: the roll was committed before"
	const latest = "the latest commit of a roll replaces an earlier one, "
	first, second := rollIDOf(usualScene, 1), rollIDOf(usualScene, 2)
	return []audit{
		{"wrong-roll-id", rule, played("c").forged("roll", otherDigitAt(first, 32), 1), "1 wrong_roll_id"},
		{"wrong-roll-id-of-other-scene", rule, played("c").forged("roll", rollIDOf(`"b"`, 1), 1), "1 wrong_roll_id"},
		{"wrong-roll-id-counting-commits", rule + ", where n counts entries of every kind", played("c r1 c").forged("roll", second, 3), "3 wrong_roll_id"},
		{"wrong-roll-id-committed-before", before + ", although it is the id of this entry", played("c c").forged("roll", second, 1), "1 wrong_roll_id; 2 wrong_roll_id"},
		{"wrong-roll-id-revealed-between", before + ", even if it has been revealed since", played("c r1 c").forged("roll", rollIDOf(usualScene, 3), 1, 2), "1 wrong_roll_id; 3 wrong_roll_id"},
		{"wrong-roll-id-for-both-reasons", before + " and is not this entry's id, which is one problem", played("c c").forged("roll", first, 2), "2 wrong_roll_id"},
		{"wrong-roll-id-revealed", "a commit with a wrong id still counts, under the id that it gives", played("c r1").forged("roll", second, 1, 2), "1 wrong_roll_id"},
		{"wrong-roll-id-revealed-by-right-id", "a commit counts only under the id that it gives", played("c r1").forged("roll", second, 1), "1 wrong_roll_id; 2 reveal_uncommitted"},
		{"latest-commit-revealed", latest + "so its opening holds", played("c c r2").forged("roll", first, 2, 3), "2 wrong_roll_id"},
		{"earlier-commit-revealed", latest + "both its commitment and its n", played("c c r1").forged("roll", first, 2), "2 wrong_roll_id; 3 foreign_opening bad_opening"},
		{"same-commit-repeated", latest + "even when their commitments are the same", played("c r1").only(1, 1, 2).renumbered(), "2 wrong_roll_id; 3 foreign_opening"},
	}
}

func revealAudits() []audit {
	const rule = "reveal_uncommitted: no entry before committed this entry's roll"
	const skipped = rule + "; second_reveal, foreign_opening and bad_opening are then skipped"
	const again = "second_reveal: an entry before revealed this roll"
	const apart = "an opening's roll is never compared with its entry's, "
	one, twice, pair := played("c r1"), played("c r1 r1"), played("c c r1 r2")
	alone := one.only(2).renumbered()
	sameRoll := pair.opened(4, pair.opening(4).With("roll", pair.entry(1).Get("roll")), 2, 4)
	return []audit{
		{"reveal-uncommitted", rule, alone, "1 reveal_uncommitted"},
		{"reveal-uncommitted-other-roll", rule + ", although its opening's roll and its commitment were", one.forged("roll", rollIDOf(usualScene, 2), 2), "2 reveal_uncommitted"},
		{"reveal-before-commit", rule + ", and a later commit does not help", played("r2 c"), "1 reveal_uncommitted"},
		{"reveal-uncommitted-twice", skipped, one.only(2, 2).renumbered(), "1 reveal_uncommitted; 2 reveal_uncommitted"},
		{"reveal-uncommitted-foreign-and-bad", skipped, alone.opened(1, alone.opening(1).With("scene", `"b"`).With("result", "[[]]")), "1 reveal_uncommitted"},
		{"reveal-uncommitted-then-more", rule + "; the chain and the checks go on from that entry", played("r2 c x x"), "1 reveal_uncommitted; 4 second_close"},
		{"second-reveal", again, twice, "3 second_reveal"},
		{"third-reveal", again, played("c r1 r1 r1"), "3 second_reveal; 4 second_reveal"},
		{"second-reveal-later", again + ", however long before", played("c c r1 r2 x r1"), "6 second_reveal"},
		{"second-reveal-after-bad-one", again + ", even with a bad opening", twice.forged("commitment", rawjson.Quoted(zeros64), 2), "2 bad_opening; 3 second_reveal"},
		{"second-reveal-after-foreign-one", again + ", even with a foreign opening", twice.opened(2, twice.opening(2).With("scene", `"b"`)), "2 foreign_opening bad_opening; 3 second_reveal"},
		{"second-reveal-after-uncommitted-one", again + ", even before it was committed", played("r2 c r2"), "1 reveal_uncommitted; 3 second_reveal"},
		{"second-reveal-after-new-commit", again + ", and committing it anew does not undo that", played("c r1 c r3").forged("roll", rollIDOf(usualScene, 1), 3, 4), "3 wrong_roll_id; 4 second_reveal"},
		{"second-reveal-also-bad", again + ", and its opening is still verified", twice.opened(3, twice.opening(3).With("context", `"b"`)), "3 second_reveal bad_opening"},
		{"holds-two-openings-of-one-roll", apart + "and reveals are counted by the entry's", sameRoll, noFault},
	}
}

func foreignAudits() []audit {
	const scene = "foreign_opening: the opening's scene is not the journal's"
	const position = "foreign_opening: the opening's position is not the n that committed the roll"
	d := played("c r1")
	honest := d.opening(2)
	with := func(key, value string) draft { return d.opened(2, honest.With(key, value), 1, 2) }
	return []audit{
		{"foreign-scene", scene, with("scene", `"b"`), "2 foreign_opening"},
		{"foreign-scene-in-case", scene, with("scene", `"A"`), "2 foreign_opening"},
		{"foreign-position", position + ", even if it is the reveal's own", with("position", "2"), "2 foreign_opening"},
		{"foreign-position-too-low", position, played("c c r2").opened(3, honest, 2, 3), "3 foreign_opening"},
		{"foreign-position-past-32-bits", position, with("position", "4294967297"), "2 foreign_opening"},
		{"foreign-for-both-reasons", scene + " and neither is its position, which is one problem", d.opened(2, honestOpening(`"b"`, 7, plainCommit("1")), 1, 2), "2 foreign_opening"},
		{"foreign-and-bad", scene + ", and it is still verified", d.opened(2, honest.With("scene", `"b"`)), "2 foreign_opening bad_opening"},
	}
}

func openingAudits() []audit {
	const entry = "bad_opening: the entry's commitment is not the committed one"
	const opening = "bad_opening: the opening does not verify against the committed commitment"
	d, pair := played("c r1"), played("c c r1 r2")
	other := openingOf("2")
	all := []audit{
		{"bad-entry-commitment", entry + ", although the opening verifies against that", d.forged("commitment", otherDigitAt(d.entry(1).Get("commitment"), 64), 2), "2 bad_opening"},
		{"bad-opening", opening + ", although the entry repeats that", d.opened(2, other), "2 bad_opening"},
		{"bad-opening-with-own-commitment", opening + ", only against the entry's; both reasons are one problem", d.opened(2, other, 2), "2 bad_opening"},
		{"bad-opening-committed-later", entry + ", although the opening verifies against that", d.opened(2, other, 1), "2 bad_opening"},
		{"bad-opening-of-another-commit", opening + " of this roll, only against another's", pair.opened(4, pair.opening(3), 4), "4 foreign_opening bad_opening"},
		{"bad-opening-then-good-one", "each roll is verified by itself", pair.opened(3, other), "3 bad_opening"},
		{"bad-opening-after-closing", opening + "; reveals after the closing are checked like any other", played("c x r1").opened(3, other), "3 bad_opening"},
		{"canonical-form-of-257", "a canonical form of more than 256 characters does not parse, so an honest journal has a bad opening", draftOf(scriptRolling("c r1", sentenceOfLength(257))), "2 bad_opening"},
		{"item-reads-back-as-range", "this item reads back as a range, so an honest journal has a bad opening", draftOf(scriptRolling("c r1", rangeLookalike)), "2 bad_opening"},
		{"holds-same-seed-and-expression", "each opening is rolled afresh, with its own roll as the client seed", draftOf(scriptRolling("c c r1 r2", "1d1000", "1d1000")), noFault},
	}
	halves := draftOf(scriptRolling("c c r1 r2", "5/2", "5/2"))
	all = append(all, audit{"holds-two-roundings", "each opening is rolled under its own rounding", halves.opened(4, rolledAgain(halves.opening(4).With("rounding", `"HalfOdd"`)), 2, 4), noFault})
	for _, c := range commonClaims() {
		a := audit{"verified-" + c.name, c.comment, d.opened(2, c.opening, 1, 2), noFault}
		if !c.valid {
			a.comment, a.problems = "bad_opening: "+c.comment, "2 bad_opening"
		}
		all = append(all, a)
	}
	return all
}
