package journalcases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/fieldcases"
)

// What reads as a journal.

// readingCase is the case of a journal's text, which has these problems if it reads.
func readingCase(prefix string, s reading, text, list string) profile.Case {
	want := profile.Refused("invalid_journal")
	if s.reads {
		want = problems(list)
	}
	return profile.Case{prefix + s.name, s.rule, s.comment, calls.NewDocument(text), want}
}

func (f forge) journalReadingCases() []profile.Case {
	const list, object = "journal:entries", "journal:object"
	empty, two := f.played("").object(), f.played("c x")
	first, second := two.texts()[0], two.texts()[1]
	journal := func(name, rule, text string, reads bool) reading {
		return reading{name: name, rule: rule, text: text, reads: reads}
	}
	entries := func(name, rule, value string, reads bool) reading {
		return journal("entries-"+name, rule, empty.With("entries", value).String(), reads)
	}
	sum := func(terms int) string { return f.draftOf(scriptRolling("c r1", sumOfOnes(terms))).String() }
	readings := slices.Concat(unknownKeyReadings(empty, 0, "journal:unknown-keys"), documentReadings(empty, object),
		[]reading{
			entries("empty-object", "json:empty-object", "{}", true),
			entries("object-as-list", "json:object-as-list", rawjson.ListAsObject(first, second), true),
			entries("object-as-list-after-merging", "json:list-after-merging", rawjson.Object{{"0", "1"}, {"1", second}, {"0", first}}.String(), true),
			entries("object-from-one", list, rawjson.Object{{"1", first}}.String(), false),
			entries("object-out-of-order", list, rawjson.Object{{"1", second}, {"0", first}}.String(), false),
			entries("one-entry-bare", list, first, false),
			entries("null", list, "null", false),
			entries("missing", list, rawjson.Absent, false),
			entries("string", list, `""`, false),
			entries("number", list, "0", false),
			entries("last-does-not-read", "journal:unreadable-entry", rawjson.List(second, first, "{}"), false),
			entries("first-does-not-read", "journal:unreadable-entry", rawjson.List(two.entry(1).With("at", "null").String(), second), false),
			journal("keys-reversed", object, two.object().Reversed().String(), true),
			journal("spaced", "json:white-space", two.object().Spaced(), true),
			journal("entries-repeated", "json:repeated-key", empty.With("entries", rawjson.List(second, "1")).Plus("entries", rawjson.List(first)).String(), true),
			journal("scene-repeated", "json:repeated-key", two.object().With("scene", `"b"`).Plus("scene", usualScene).String(), true),
			journal("key-in-other-case", "field:key-case", empty.Renamed("entries", "Entries").String(), false),
			journal("key-with-long-s", "field:key-case", empty.Renamed("scene", "\u017fcene").String(), false),
			journal("list-of-values", object, rawjson.List(empty.Values()...), false),
			journal("empty-object", object, "{}", false),
			journal("null", object, "null", false),
			journal("bad-utf8", "json:utf-8", empty.Plus("note", "\"\xff\"").String(), false),
			journal("bad-utf8-in-roller", "json:utf-8", strings.Replace(two.forged("roller", "\"\ufffd\"", 1).String(), "\ufffd", "\xe9", 1), false),
			journal("sum-of-57-terms", "field:depth", sum(57), true),
			journal("sum-of-58-terms", "field:depth", sum(58), false),
		})
	for _, value := range slices.Concat(fieldcases.Scene(), fieldcases.Lookalikes("scene")) {
		readings = append(readings, readingOf(value, empty.With("scene", value.JSON).String(), nil))
	}
	var all []profile.Case
	for _, s := range readings {
		all = append(all, readingCase("journal-", s, s.text, noFault))
	}
	return all
}

// entryReadingCases put each spelling of an entry alone in a journal.
func (f forge) entryReadingCases() []profile.Case {
	var all []profile.Case
	for _, s := range f.entryReadings(2) {
		text := f.played("").object().With("entries", rawjson.List(s.text)).String()
		all = append(all, readingCase("entry-", s, text, f.faultsOfFirst(s.fields)))
	}
	return all
}

// faultsOfFirst names the faults that an unusual value brings to the only entry of a journal.
func (f forge) faultsOfFirst(entry rawjson.Object) string {
	list := []string{"1"}
	for _, check := range []struct {
		fault string
		found bool
	}{
		{"wrong_scene", entry.Get("scene") != usualScene},
		{"wrong_position", entry.Get("position") != "1"},
		{"broken_chain", entry.Get("previous") != quotedZeros},
		{"wrong_hash", entry.Get("hash") != f.entryHashOf(entry)},
		{"wrong_roll_id", entry.Get("kind") == `"committed"` && entry.Get("roll") != f.rollIDOf(usualScene, 1)},
		{"reveal_uncommitted", entry.Get("kind") == `"revealed"`},
	} {
		if check.found {
			list = append(list, check.fault)
		}
	}
	return strings.Join(list, " ")
}
