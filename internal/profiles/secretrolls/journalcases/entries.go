package journalcases

import (
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
)

// firstEntries gives an entry of each kind that is first in its journal.
func firstEntries() (committed, revealed, closed rawjson.Object) {
	return played("c").entry(1), played("c r1").only(2).renumbered().entry(1), played("x").entry(1)
}

// entryReadings are the rules for reading an entry that stands inside that many containers.
func entryReadings(around int) []reading {
	committed, revealed, closed := firstEntries()
	all := slices.Concat(entryKeyReadings(), entryKindReadings(), unknownKeyReadings(closed, around), oddKeyReadings())
	for _, rule := range append(entryRules(), entryPatternRules()...) {
		entry := closed
		if closed.Get(rule.key) == "null" {
			entry = committed
		}
		if entry = entry.With(rule.key, rule.value); rule.key != "hash" {
			entry = hashedAgain(entry)
		}
		all = append(all, reading{rule.id(), rule.comment, entry.String(), entry, rule.reads})
	}
	for _, s := range append(openingReadings(), depthReadings(around+1)...) {
		entry := hashedAgain(revealed.With("opening", s.fields.String()))
		all = append(all, reading{"opening-" + s.name, "in an entry too, " + s.comment, entry.With("opening", s.text).String(), entry, s.reads})
	}
	return all
}

func entryKeyReadings() []reading {
	const (
		free     = "in an entry key order is free, and the hash takes the fields in their fixed order"
		missing  = "in an entry a missing key counts as null"
		repeated = "a repeated key takes its last value"
		object   = "an entry is an object"
	)
	committed, revealed, closed := firstEntries()
	return []reading{
		{"keys-reversed", free, committed.Reversed().String(), committed, true},
		{"keys-reversed-around-opening", free, revealed.Reversed().String(), revealed, true},
		{"spaced", "white space changes nothing", closed.Spaced(), closed, true},
		{"escapes", "escapes in keys and values are read before any rule applies", closed.With("kind", `"\u0063losed"`).Renamed("at", `\u0061t`).String(), closed, true},
		{"nulls-left-out-of-commit", missing, committed.WithoutNulls().String(), committed, true},
		{"nulls-left-out-of-reveal", missing, revealed.WithoutNulls().String(), revealed, true},
		{"nulls-left-out-of-closing", missing, closed.WithoutNulls().String(), closed, true},
		{"key-repeated", repeated, closed.With("position", `"x"`).Plus("position", "1").String(), closed, true},
		{"key-repeated-as-null", repeated + ", even null", committed.With("roller", `"b"`).Plus("roller", "null").String(), committed, true},
		{"key-repeated-last-bad", repeated, closed.Plus("position", "0").String(), closed, false},
		{"key-in-other-case", "keys are matched with their case, so this entry has no at", closed.Renamed("at", "At").String(), closed, false},
		{"list-of-values", object, rawjson.List(closed.Values()...), closed, false},
		{"empty-object", "an entry without keys has no scene", "{}", closed, false},
		{"null", object, "null", closed, false},
		{"number", object, "1", closed, false},
		{"in-a-string", object + ", not a string that holds one", rawjson.Quoted(closed.String()), closed, false},
	}
}

// entryKindReadings each give one kind of entry a field that it must not have, or take away one that it must.
func entryKindReadings() []reading {
	committed, revealed, closed := firstEntries()
	var all []reading
	add := func(kind, comment string, entry rawjson.Object, key string, values ...sample) {
		for _, value := range values {
			fields := hashedAgain(entry.With(key, value.text))
			all = append(all, reading{kind + "-" + value.name, comment, fields.String(), fields, false})
		}
	}
	const commit = "a committed entry has a roll, a commitment and no opening"
	const reveal = "a revealed entry has a roll, a commitment, an opening and no roller"
	const closing = "in a closed entry roll, commitment, roller and opening are all null"
	opening := revealed.Get("opening")
	add("commit", commit, committed, "opening", sample{"with-opening", opening}, sample{"with-empty-opening", "[]"}, sample{"with-false-opening", "false"})
	add("reveal", reveal, revealed, "roll", sample{"without-roll", "null"}, sample{"with-bad-roll", `"ab"`})
	add("reveal", reveal, revealed, "commitment", sample{"without-commitment", "null"}, sample{"with-bad-commitment", `"ab"`})
	add("reveal", reveal, revealed, "opening", sample{"without-opening", rawjson.Absent})
	add("reveal", reveal, revealed, "roller", sample{"with-roller", `"b"`}, sample{"with-empty-roller", `""`})
	add("closing", closing, closed, "roll", sample{"with-roll", committed.Get("roll")}, sample{"with-empty-roll", `""`})
	add("closing", closing, closed, "commitment", sample{"with-commitment", committed.Get("commitment")}, sample{"with-zero-commitment", "0"})
	add("closing", closing, closed, "roller", sample{"with-roller", `"b"`}, sample{"with-false-roller", "false"})
	add("closing", closing, closed, "opening", sample{"with-opening", opening}, sample{"with-empty-opening", "{}"})
	add("closing", closing, committed, "kind", sample{"with-roll-and-commitment", `"closed"`})
	add("commit", commit, closed, "kind", sample{"without-roll-and-commitment", `"committed"`})
	add("commit", "kind is exactly committed, revealed or closed", committed, "kind", sample{"of-unknown-kind", `"commit"`})
	add("reveal", "kind is exactly committed, revealed or closed", revealed, "kind", sample{"of-unknown-kind", `"reveal"`})
	return all
}

// unknownKeyReadings add a key to an entry or a journal that stands inside that many containers.
func unknownKeyReadings(o rawjson.Object, around int) []reading {
	const ignored, strict = "unknown keys are ignored, and no hash covers them", "the value of an unknown key must still be JSON that reads"
	with := func(name, comment, key, value string, reads bool) reading {
		return reading{"unknown-key" + name, comment, o.Plus(key, value).String(), o, reads}
	}
	return []reading{
		with("", ignored, "note", `{"scene":"b"}`, true),
		with("-in-other-case", "keys are matched with their case; "+ignored, "Scene", `"b"`, true),
		with("-proto", ignored, "__proto__", `{"scene":"b"}`, true),
		with("-with-escapes", ignored, `scene\"\n`, `"b"`, true),
		with("-zero", ignored, "0", "1", true),
		with("-overflow", "a number beyond a double reads, and under an unknown key it is never written", "note", "1e999", true),
		with("-deepest", "63 containers may nest, counted from the top of the whole text", "note", rawjson.Nested(62-around, "[", ""), true),
		with("-too-deep", strict+": a 64th container does not", "note", rawjson.Nested(63-around, "[", ""), false),
		with("-lone-surrogate", strict, "note", `"\ud800"`, false),
		with("-nan", strict, "note", "NaN", false),
	}
}

func entryCases() []profile.Case {
	const rule = "the hash is HASH([LABEL, scene, position, kind, roll, commitment, roller, opening, at, previous]), nulls included"
	d := played("c r1 x").forged("roller", `"b"`, 1)
	claimed := d.entry(3).With("hash", rawjson.Quoted(zeros64))
	readings := []reading{
		{"committed", rule, d.entry(1).String(), d.entry(1), true},
		{"revealed", rule + ", with the opening as an object and not as a list or a commitment", d.entry(2).String(), d.entry(2), true},
		{"closed", rule, d.entry(3).String(), d.entry(3), true},
		{"wrong-hash-claimed", "the hash is computed, whatever the entry claims", claimed.String(), claimed, true},
	}
	var all []profile.Case
	for _, s := range slices.Concat(readings, entryReadings(0), documentReadings(d.entry(3))) {
		want := profile.Refused("invalid_entry")
		if s.reads {
			want = profile.Gives(calls.HashOut{Hash: rawjson.TextIn(entryHashOf(s.fields))})
		}
		all = append(all, profile.Case{s.name, "", s.comment, calls.JournalHashIn{Entry: s.text}, want})
	}
	return all
}

func oddKeyReadings() []reading {
	const ignored = "an unknown key is ignored, however it is spelt"
	closed := played("x").entry(1)
	first := func(key string) string { return append(rawjson.Object{{key, "1"}}, closed...).String() }
	return []reading{
		{"unknown-key-empty", ignored, first(""), closed, true},
		{"unknown-first-key-with-escapes", ignored, first(`\"\n`), closed, true},
	}
}
