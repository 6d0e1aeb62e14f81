package journalcases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/fieldcases"
)

// A reading is the text of an opening or an entry, with the fields that a reader should find in it, or that a lax
// one would.
type reading struct {
	name, rule, comment, text string
	fields                    rawjson.Object
	reads                     bool
}

func readingOf(value fieldcases.Value, text string, fields rawjson.Object) reading {
	return reading{value.ID(), value.Rule, value.Comment, text, fields, value.Reads}
}

// openingReadings are the rules for reading an opening, wherever it stands.
func (f forge) openingReadings() []reading {
	const (
		keys   = "opening:keys"
		ninth  = "opening:no-other-keys"
		order  = "opening:key-order"
		merged = "field:after-reading"
	)
	o := f.openingOf("1")
	all := []reading{
		{"spaced", "json:white-space", "", o.Spaced(), o, true},
		{"escapes", merged, "", o.With("scene", `"\u0061"`).Renamed("seed", `\u0073eed`).String(), o, true},
		{"key-repeated", "json:repeated-key-place", "", o.With("scene", "0").Plus("scene", usualScene).String(), o, true},
		{"key-repeated-overflow", "json:overflow-reads", "", o.With("position", "1e999").Plus("position", "1").String(), o, true},
		{"key-repeated-last-bad", merged, "", o.Plus("position", "0").String(), o, false},
		{"key-repeated-first-too-early", "json:repeated-key-place", "context keeps its first place, before roll", slices.Concat(o[7:], o).String(), o, false},
		{"key-unknown", ninth, "", o.Plus("note", "null").String(), o, false},
		{"key-unknown-first", ninth, "", slices.Concat(rawjson.Object{{"note", "1"}}, o).String(), o, false},
		{"key-type-first", ninth, "Json.NET takes $type for metadata, and drops it", slices.Concat(rawjson.Object{{"$type", `"a"`}}, o).String(), o, false},
		{"key-proto", ninth, "assigning to __proto__ in JavaScript adds no key", o.Plus("__proto__", "null").String(), o, false},
		{"key-renamed", keys, "", o.Renamed("context", "note").String(), o, false},
		{"key-in-other-case", "field:key-case", "", o.Renamed("seed", "Seed").String(), o, false},
		{"key-with-long-s", "field:key-case", "U+017F folds to s", o.Renamed("seed", "\u017feed").String(), o, false},
		{"keys-first-two-swapped", order, "", o.Swapped(0, 1).String(), o, false},
		{"keys-middle-two-swapped", order, "", o.Swapped(3, 4).String(), o, false},
		{"keys-last-two-swapped", order, "", o.Swapped(6, 7).String(), o, false},
		{"list-of-values", keys, "", rawjson.List(o.Values()...), o, false},
		{"empty-object", keys, "", "{}", o, false},
		{"null", keys, "", "null", o, false},
		{"in-a-string", keys, "", rawjson.Quoted(o.String()), o, false},
	}
	for _, value := range slices.Concat(fieldcases.Opening(), fieldcases.MoreOfOpening()) {
		fields := o.With(value.Key, value.JSON)
		text := fields.String()
		if value.JSON == rawjson.Absent {
			fields = o.With(value.Key, "null")
		}
		all = append(all, readingOf(value, text, fields))
	}
	return all
}

// documentReadings are the ways in which the text around a good object can fail. objectRule asks for an object.
func documentReadings(o rawjson.Object, objectRule string) []reading {
	text := o.String()
	return []reading{
		{"text-empty", "json:empty-document", "", "", o, false},
		{"text-cut-short", "json:object-syntax", "", text[:len(text)-1], o, false},
		{"text-trailing-comma", "json:trailing-comma", "", text[:len(text)-1] + ",}", o, false},
		{"text-after-the-end", "json:one-value", "", text + "{}", o, false},
		{"text-byte-order-mark", "json:byte-order-mark", "", "\ufeff" + text, o, false},
		{"text-in-a-list", objectRule, "", rawjson.List(text), o, false},
	}
}

// depthReadings nest a result to the limit and one past it, in an opening that stands inside that many containers.
func (f forge) depthReadings(around int) []reading {
	o := f.openingOf("1")
	fits, over := o.With("result", rawjson.Nested(62-around, "[", "")),
		o.With("result", rawjson.Nested(63-around, "[", ""))
	return []reading{
		{"result-deepest", "field:depth", "63 containers nest", fits.String(), fits, true},
		{"result-too-deep", "field:depth", "64 containers nest", over.String(), over, false},
	}
}

func (f forge) loneOpeningReadings() []reading {
	return slices.Concat(f.openingReadings(), documentReadings(f.openingOf("1"), "opening:keys"), f.depthReadings(0))
}

// firstEntries gives an entry of each kind that is first in its journal.
func (f forge) firstEntries() (committed, revealed, closed rawjson.Object) {
	return f.played("c").entry(1), f.played("c r1").only(2).renumbered().entry(1), f.played("x").entry(1)
}

// entryReadings are the rules for reading an entry that stands inside that many containers.
func (f forge) entryReadings(around int) []reading {
	committed, revealed, closed := f.firstEntries()
	all := slices.Concat(f.entryKeyReadings(), f.entryKindReadings(),
		unknownKeyReadings(closed, around, "entry:unknown-keys"))
	for _, value := range slices.Concat(fieldcases.Entry(), fieldcases.MoreOfEntry()) {
		entry := closed
		if closed.Get(value.Key) == "null" {
			entry = committed
		}
		if entry = entry.With(value.Key, value.JSON); value.Key != "hash" {
			entry = f.hashedAgain(entry)
		}
		all = append(all, readingOf(value, entry.String(), entry))
	}
	for _, s := range append(f.openingReadings(), f.depthReadings(around+1)...) {
		entry := f.hashedAgain(revealed.With("opening", s.fields.String()))
		all = append(all,
			reading{"opening-" + s.name, s.rule, s.comment, entry.With("opening", s.text).String(), entry, s.reads})
	}
	return all
}

func (f forge) entryKeyReadings() []reading {
	const (
		order   = "entry:key-order"
		missing = "entry:missing-keys"
		unknown = "entry:unknown-keys"
		object  = "entry:object"
	)
	committed, revealed, closed := f.firstEntries()
	first := func(key string) string { return append(rawjson.Object{{key, "1"}}, closed...).String() }
	return []reading{
		{"keys-reversed", order, "", committed.Reversed().String(), committed, true},
		{"keys-reversed-around-opening", order, "", revealed.Reversed().String(), revealed, true},
		{"spaced", "json:white-space", "", closed.Spaced(), closed, true},
		{"escapes", "field:after-reading", "", closed.With("kind", `"\u0063losed"`).Renamed("at", `\u0061t`).String(), closed, true},
		{"nulls-left-out-of-commit", missing, "", committed.WithoutNulls().String(), committed, true},
		{"nulls-left-out-of-reveal", missing, "", revealed.WithoutNulls().String(), revealed, true},
		{"nulls-left-out-of-closing", missing, "", closed.WithoutNulls().String(), closed, true},
		{"key-repeated", "json:repeated-key", "", closed.With("position", `"x"`).Plus("position", "1").String(), closed, true},
		{"key-repeated-as-null", "json:repeated-key", "", committed.With("roller", `"b"`).Plus("roller", "null").String(), committed, true},
		{"key-repeated-last-bad", "field:after-reading", "", closed.Plus("position", "0").String(), closed, false},
		{"key-in-other-case", "field:key-case", "this entry has no at", closed.Renamed("at", "At").String(), closed, false},
		{"key-with-kelvin-sign", "field:key-case", "U+212A folds to k", closed.Renamed("kind", "\u212aind").String(), closed, false},
		{"list-of-values", object, "", rawjson.List(closed.Values()...), closed, false},
		{"empty-object", object, "{} is the empty list", "{}", closed, false},
		{"null", object, "", "null", closed, false},
		{"number", object, "", "1", closed, false},
		{"in-a-string", object, "", rawjson.Quoted(closed.String()), closed, false},
		{"unknown-key-empty", unknown, "", first(""), closed, true},
		{"unknown-first-key-with-escapes", unknown, "", first(`\"\n`), closed, true},
	}
}

// entryKindReadings each give one kind of entry a field that it must not have, or take away one that it must.
func (f forge) entryKindReadings() []reading {
	const commit, reveal, closing, notNull = "entry:committed", "entry:revealed", "entry:closed", "entry:not-null"
	committed, revealed, closed := f.firstEntries()
	opening := revealed.Get("opening")
	with := func(name, rule string, entry rawjson.Object, key, value string) reading {
		fields := f.hashedAgain(entry.With(key, value))
		return reading{name, rule, "", fields.String(), fields, false}
	}
	return []reading{
		with("commit-with-opening", commit, committed, "opening", opening),
		with("commit-with-empty-opening", notNull, committed, "opening", "[]"),
		with("commit-with-false-opening", notNull, committed, "opening", "false"),
		with("commit-with-number-opening", commit, committed, "opening", "1"),
		with("commit-without-roll-and-commitment", commit, closed, "kind", `"committed"`),
		with("reveal-without-roll", reveal, revealed, "roll", "null"),
		with("reveal-with-bad-roll", "field:roll", revealed, "roll", `"ab"`),
		with("reveal-without-commitment", reveal, revealed, "commitment", "null"),
		with("reveal-with-bad-commitment", "field:commitment", revealed, "commitment", `"ab"`),
		with("reveal-without-opening", reveal, revealed, "opening", rawjson.Absent),
		with("reveal-with-roller", reveal, revealed, "roller", `"b"`),
		with("reveal-with-empty-roller", notNull, revealed, "roller", `""`),
		with("closing-with-roll", closing, closed, "roll", committed.Get("roll")),
		with("closing-with-empty-roll", notNull, closed, "roll", `""`),
		with("closing-with-commitment", closing, closed, "commitment", committed.Get("commitment")),
		with("closing-with-zero-commitment", notNull, closed, "commitment", "0"),
		with("closing-with-roller", closing, closed, "roller", `"b"`),
		with("closing-with-false-roller", notNull, closed, "roller", "false"),
		with("closing-with-opening", closing, closed, "opening", opening),
		with("closing-with-empty-opening", notNull, closed, "opening", "{}"),
		with("closing-with-roll-and-commitment", closing, committed, "kind", `"closed"`),
		with("commit-of-unknown-kind", "entry:kind", committed, "kind", `"commit"`),
		with("reveal-of-unknown-kind", "entry:kind", revealed, "kind", `"reveal"`),
	}
}

// unknownKeyReadings add a key to an entry or a journal that stands inside that many containers. ignored is its rule
// for such keys.
func unknownKeyReadings(o rawjson.Object, around int, ignored string) []reading {
	with := func(name, rule, key, value string, reads bool) reading {
		return reading{"unknown-key" + name, rule, "", o.Plus(key, value).String(), o, reads}
	}
	first := func(name, key, value string) reading {
		text := append(rawjson.Object{{key, value}}, o...).String()
		return reading{"unknown-key" + name, ignored, "Json.NET takes this key for metadata", text, o, true}
	}
	return []reading{
		with("", ignored, "note", `{"scene":"b"}`, true),
		with("-in-other-case", "field:key-case", "Scene", `"b"`, true),
		with("-proto", ignored, "__proto__", `{"scene":"b"}`, true),
		with("-with-escapes", ignored, `scene\"\n`, `"b"`, true),
		with("-zero", ignored, "0", "1", true),
		first("-type", "$type", `"b"`),
		first("-ref", "$ref", `"1"`),
		first("-id", "$id", "[]"),
		with("-overflow", "json:overflow-reads", "note", "1e999", true),
		with("-long-integer", "json:long-digits", "note", strings.Repeat("9", 4400), true),
		with("-deepest", "field:depth", "note", rawjson.Nested(62-around, "[", ""), true),
		with("-too-deep", "field:depth", "note", rawjson.Nested(63-around, "[", ""), false),
		with("-lone-surrogate", "json:lone-surrogate", "note", `"\ud800"`, false),
		with("-nan", "json:no-nan", "note", "NaN", false),
	}
}
