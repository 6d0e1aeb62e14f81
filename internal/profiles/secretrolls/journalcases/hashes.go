package journalcases

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/fieldcases"
)

// The cases of roll.id, roll.commitment and journal.hash. Each operation has one of the rule that they share, which
// therefore fails whole only when all three are wrong.
const sharedHashRule = "hash:labelled-list"

func (f forge) rollIDCases() []profile.Case {
	id := func(name, scene string, position int64) profile.Case {
		want := f.labelledHash(rawjson.Quoted(scene), strconv.FormatInt(position, 10))[1:33]
		in := calls.RollIDIn{Scene: scene, Position: position}
		return profile.Case{Name: name, In: in, Want: profile.Gives(calls.RollIDOut{Roll: want})}
	}
	all := slices.Concat(
		citing(sharedHashRule, id("first", "a", 1)),
		citing("hash:roll-id", id("second", "a", 2), id("longer-scene", "cave", 7)),
		citing("hash:roll-id-scene",
			id("scene-upper-case", "A", 1),
			id("scene-every-kind-of-character", "-AZaz09._:", 1),
			id("scene-digits", "12", 3),
			id("scene-like-a-double", "01.0e1", 1),
			id("scene-128-characters", strings.Repeat("s", 128), 1)),
		citing("hash:roll-id-position",
			id("position-10000", "a", 10_000),
			id("position-ten-million", "a", 1e7),
			id("position-past-32-bits", "a", 1<<32+1),
			id("position-below-2-53", "a", 1<<53-1)),
		citing("hash:leading-zeros", id("leading-zeros", "a", f.positionOfZeros(usualScene))))
	for _, value := range fieldcases.Lookalikes("scene") {
		all = append(all,
			citing("hash:roll-id-scene", noting(id(value.ID(), rawjson.TextIn(value.JSON), 1), value.Comment))...)
	}
	return all
}

// asWritten is the reading of an object that is spelt plainly.
func asWritten(name, rule, comment string, o rawjson.Object) reading {
	return reading{name, rule, comment, o.String(), o, true}
}

func (f forge) commitmentCases() []profile.Case {
	small := f.openingOf("1").With("result", `[{"a":7}]`)
	readings := []reading{
		asWritten("honest", sharedHashRule, "", f.openingOf("1")),
		asWritten("small", "hash:commitment", "", small),
		asWritten("honest-die", "hash:commitment", "", f.openingOf("1d6")),
		asWritten("small-with-context", "hash:commitment-context", "", small.With("context", `"b"`)),
		asWritten("honest-with-context", "hash:commitment-context", "", f.openingOf("1d6").With("context", `"a trap"`)),
		asWritten("leading-zeros", "hash:leading-zeros", "the roll and the commitment start with a zero byte", f.draftOf(f.scriptWithZeros()).opening(2)),
	}
	var all []profile.Case
	for _, s := range append(readings, f.loneOpeningReadings()...) {
		want := profile.Refused("invalid_opening")
		if s.reads {
			want = profile.Gives(calls.CommitmentOut{Commitment: rawjson.TextIn(f.commitmentOf(s.fields))})
		}
		all = append(all, profile.Case{s.name, s.rule, s.comment, calls.RollCommitmentIn{Opening: s.text}, want})
	}
	return all
}

func (f forge) entryHashCases() []profile.Case {
	d := f.played("c r1 x").forged("roller", `"b"`, 1)
	at := func(n int, moment string) rawjson.Object {
		return f.hashedAgain(d.entry(n).With("at", rawjson.Quoted(moment)))
	}
	readings := []reading{
		asWritten("closed", sharedHashRule, "", d.entry(3)),
		asWritten("committed", "hash:entry", "", d.entry(1)),
		asWritten("committed-in-milliseconds", "hash:entry", "", at(1, inMilliseconds)),
		asWritten("at-one-microsecond-past", "hash:entry-microseconds", "", at(3, "2026-01-02T03:04:05.123001Z")),
		asWritten("at-last-microsecond", "hash:entry-microseconds", "", at(3, "2026-01-02T03:04:05.999999Z")),
		asWritten("at-whole-second", "hash:entry-time-zeros", "", at(3, "2026-01-02T03:04:05.000000Z")),
		asWritten("revealed", "hash:entry-opening", "", d.entry(2)),
		asWritten("revealed-small", "hash:entry-opening", "", d.opened(2, d.opening(2).With("result", `[{"a":7}]`), 2).entry(2)),
		asWritten("wrong-hash-claimed", "hash:entry-computed", "", d.entry(3).With("hash", quotedZeros)),
		asWritten("wrong-hash-claimed-by-commit", "hash:entry-computed", "", d.entry(1).With("hash", d.entry(3).Get("hash"))),
		asWritten("leading-zeros", "hash:leading-zeros", zerosNote, f.draftOf(f.scriptWithZeros()).entry(2)),
	}
	var all []profile.Case
	for _, s := range slices.Concat(readings, f.entryReadings(0), documentReadings(d.entry(3), "entry:object")) {
		want := profile.Refused("invalid_entry")
		if s.reads {
			want = profile.Gives(calls.HashOut{Hash: rawjson.TextIn(f.entryHashOf(s.fields))})
		}
		all = append(all, profile.Case{s.name, s.rule, s.comment, calls.JournalHashIn{Entry: s.text}, want})
	}
	return all
}
