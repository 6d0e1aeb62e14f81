package journalcases

import (
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
)

// The faults of one kind of entry.

func (f forge) closingAudits() []profile.Case {
	played := f.played
	return slices.Concat(
		citing("journal:commit-after-close",
			finds("commit-after-close", played("x c"), "2 commit_after_close"),
			finds("commit-after-close-twice", played("x c c"), "2 commit_after_close; 3 commit_after_close"),
			finds("commit-after-close-and-reveal", played("c x r1 c"), "4 commit_after_close")),
		citing("journal:second-close",
			finds("second-close", played("x x"), "2 second_close"),
			finds("third-close", played("x x x"), "2 second_close; 3 second_close"),
			finds("second-close-after-reveal", played("c x r1 x"), "4 second_close")),
		citing("journal:faulty-close-counts",
			finds("commit-after-faulty-close", played("x c").set(1, "scene", `"b"`), "1 wrong_scene wrong_hash; 2 commit_after_close"),
			finds("second-close-after-commit", played("x c x"), "2 commit_after_close; 3 second_close")))
}

func (f forge) rollIDAudits() []profile.Case {
	played := f.played
	first, second := f.rollIDOf(usualScene, 1), f.rollIDOf(usualScene, 2)
	return slices.Concat(
		citing("journal:wrong-roll-id",
			finds("wrong-roll-id", played("c").forged("roll", otherDigitAt(first, 32), 1), "1 wrong_roll_id"),
			finds("wrong-roll-id-of-other-scene", played("c").forged("roll", f.rollIDOf(`"b"`, 1), 1), "1 wrong_roll_id"),
			noting(finds("wrong-roll-id-counting-commits", played("c r1 c").forged("roll", second, 3), "3 wrong_roll_id"), "n counts entries of every kind")),
		citing("journal:roll-committed-twice",
			finds("wrong-roll-id-committed-before", played("c c").forged("roll", second, 1), "1 wrong_roll_id; 2 wrong_roll_id"),
			finds("wrong-roll-id-revealed-between", played("c r1 c").forged("roll", f.rollIDOf(usualScene, 3), 1, 2), "1 wrong_roll_id; 3 wrong_roll_id"),
			finds("wrong-roll-id-for-both-reasons", played("c c").forged("roll", first, 2), "2 wrong_roll_id")),
		citing("journal:faulty-commit-counts",
			finds("commit-after-close-revealed", played("x c r2"), "2 commit_after_close"),
			finds("wrong-roll-id-revealed", played("c r1").forged("roll", second, 1, 2), "1 wrong_roll_id"),
			finds("wrong-roll-id-revealed-by-right-id", played("c r1").forged("roll", second, 1), "1 wrong_roll_id; 2 reveal_uncommitted")),
		citing("journal:latest-commit",
			finds("latest-commit-revealed", played("c c r2").forged("roll", first, 2, 3), "2 wrong_roll_id"),
			finds("earlier-commit-revealed", played("c c r1").forged("roll", first, 2), "2 wrong_roll_id; 3 foreign_opening bad_opening"),
			noting(finds("same-commit-repeated", played("c r1").only(1, 1, 2).renumbered(), "2 wrong_roll_id; 3 foreign_opening"), "the two commits differ only in their n")))
}

func (f forge) revealAudits() []profile.Case {
	played := f.played
	one, twice, pair := played("c r1"), played("c r1 r1"), played("c c r1 r2")
	alone := one.only(2).renumbered()
	return slices.Concat(
		citing("journal:reveal-uncommitted",
			finds("reveal-uncommitted", alone, "1 reveal_uncommitted"),
			finds("reveal-before-commit", played("r2 c"), "1 reveal_uncommitted"),
			finds("reveal-uncommitted-then-more", played("r2 c x x"), "1 reveal_uncommitted; 4 second_close")),
		citing("journal:uncommitted-skips",
			finds("reveal-uncommitted-twice", one.only(2, 2).renumbered(), "1 reveal_uncommitted; 2 reveal_uncommitted"),
			finds("reveal-uncommitted-foreign-and-bad", alone.opened(1, alone.opening(1).With("scene", `"b"`).With("result", "[[]]")), "1 reveal_uncommitted")),
		citing("journal:second-reveal",
			finds("second-reveal", twice, "3 second_reveal"),
			finds("third-reveal", played("c r1 r1 r1"), "3 second_reveal; 4 second_reveal"),
			finds("second-reveal-later", played("c c r1 r2 x r1"), "6 second_reveal")),
		citing("journal:still-verified",
			finds("second-reveal-also-bad", twice.opened(3, twice.opening(3).With("context", `"b"`)), "3 second_reveal bad_opening")),
		citing("journal:faulty-reveal-counts",
			finds("second-reveal-after-bad-one", twice.forged("commitment", quotedZeros, 2), "2 bad_opening; 3 second_reveal"),
			finds("second-reveal-after-foreign-one", twice.opened(2, twice.opening(2).With("scene", `"b"`)), "2 foreign_opening bad_opening; 3 second_reveal"),
			finds("second-reveal-after-uncommitted-one", played("r2 c r2"), "1 reveal_uncommitted; 3 second_reveal"),
			finds("second-reveal-after-new-commit", played("c r1 c r3").forged("roll", f.rollIDOf(usualScene, 1), 3, 4), "3 wrong_roll_id; 4 second_reveal")),
		citing("journal:entry-roll",
			noting(finds("reveal-uncommitted-other-roll", one.forged("roll", f.rollIDOf(usualScene, 2), 2), "2 reveal_uncommitted"),
				"the opening's roll was committed, but the entry's was not"),
			holds("holds-opening-of-other-roll", one.opened(2, one.opening(2).With("roll", f.rollIDOf(usualScene, 2)), 1, 2)),
			holds("holds-two-openings-of-one-roll", pair.opened(4, pair.opening(4).With("roll", pair.entry(1).Get("roll")), 2, 4))))
}

func (f forge) foreignAudits() []profile.Case {
	d := f.played("c r1")
	honest := d.opening(2)
	with := func(key, value string) draft { return d.opened(2, honest.With(key, value), 1, 2) }
	return slices.Concat(
		citing("journal:foreign-scene",
			finds("foreign-scene", with("scene", `"b"`), "2 foreign_opening"),
			finds("foreign-scene-longer", with("scene", `"ab"`), "2 foreign_opening")),
		citing("journal:foreign-position",
			noting(finds("foreign-position", with("position", "2"), "2 foreign_opening"), "the opening has the position of the reveal"),
			finds("foreign-position-too-low", f.played("c c r2").opened(3, honest, 2, 3), "3 foreign_opening"),
			finds("foreign-position-past-32-bits", with("position", "4294967297"), "2 foreign_opening"),
			finds("foreign-for-both-reasons", d.opened(2, f.honestOpening(`"b"`, 7, plainCommit("1")), 1, 2), "2 foreign_opening")),
		citing("journal:still-verified",
			finds("foreign-position-and-bad", d.opened(2, honest.With("position", "2")), "2 foreign_opening bad_opening"),
			finds("foreign-and-bad", d.opened(2, honest.With("scene", `"b"`)), "2 foreign_opening bad_opening")))
}

func (f forge) openingAudits() []profile.Case {
	d, pair := f.played("c r1"), f.played("c c r1 r2")
	other := f.openingOf("2")
	unparsable := func(position int) rawjson.Object { return f.honestOpening(usualScene, position, plainCommit("1d")) }
	honest := func(expression string) draft { return f.draftOf(scriptRolling("c r1", expression)) }
	return slices.Concat(
		citing("journal:bad-opening",
			finds("bad-opening", d.opened(2, other), "2 bad_opening"),
			finds("bad-opening-then-good-one", pair.opened(3, other), "3 bad_opening")),
		citing("journal:reveal-rolled-again",
			finds("bad-opening-of-no-roll", d.opened(2, d.opening(2).With("result", "[[]]"), 1, 2), "2 bad_opening"),
			finds("bad-opening-of-false-result", d.opened(2, d.opening(2).With("result", other.Get("result")), 1, 2), "2 bad_opening")),
		citing("journal:committed-commitment",
			noting(finds("bad-opening-with-own-commitment", d.opened(2, other, 2), "2 bad_opening"), "both reasons for bad_opening are one problem"),
			finds("bad-opening-of-another-commit", pair.opened(4, pair.opening(3), 4), "4 foreign_opening bad_opening")),
		citing("journal:reveal-commitment",
			finds("bad-entry-commitment", d.forged("commitment", otherDigitAt(d.entry(1).Get("commitment"), 64), 2), "2 bad_opening"),
			finds("bad-opening-committed-later", d.opened(2, other, 1), "2 bad_opening")),
		citing("opening:failed-roll",
			finds("same-bad-expression-twice", pair.opened(3, unparsable(1), 1, 3).opened(4, unparsable(2), 2, 4), "3 bad_opening; 4 bad_opening")),
		citing("opening:long-canonical-form", finds("canonical-form-of-257", honest(sentenceOfLength(257)), "2 bad_opening")),
		citing("opening:item-as-range", finds("item-reads-back-as-range", honest(rangeLookalike), "2 bad_opening")))
}

// claimAudits reveal openings that are also verified alone, since a port may verify in a journal by other code.
func (f forge) claimAudits() []profile.Case {
	d := f.played("c r1")
	var all []profile.Case
	for _, c := range slices.Concat(f.commonClaims(), f.twinClaims()) {
		list := "2 bad_opening"
		if c.valid {
			list = noFault
		}
		all = append(all,
			citing(c.rule, noting(finds("verified-"+c.name, d.opened(2, c.opening, 1, 2), list), c.comment))...)
	}
	return all
}
