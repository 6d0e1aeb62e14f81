package journalcases

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
)

// noFault is the list of problems of a journal that holds.
const noFault = ""

// finds states all the problems of a journal, as "2 wrong_hash; 3 broken_chain wrong_hash".
func finds(problems string) profile.Intent {
	var out calls.JournalCheckOut
	entry := 0
	for word := range strings.FieldsSeq(strings.ReplaceAll(problems, ";", "")) {
		if n, err := strconv.Atoi(word); err == nil {
			entry = n
		} else {
			out.Problems = append(out.Problems, calls.JournalProblem{Entry: entry, Fault: word})
		}
	}
	return profile.Gives(out)
}

// An audit is a journal that reads, and its problems.
type audit struct {
	name, comment string
	journal       draft
	problems      string
}

func journalCases() []profile.Case {
	var all []profile.Case
	for _, a := range slices.Concat(honestAudits(), sceneAudits(), positionAudits(), chainAudits(), hashAudits(), closingAudits(),
		rollIDAudits(), revealAudits(), foreignAudits(), openingAudits(), tamperingAudits(), orderAudits(), recurringFaultAudits(), exactStringAudits()) {
		all = append(all, profile.Case{a.name, "", a.comment, calls.NewDocument(a.journal.String()), finds(a.problems)})
	}
	return slices.Concat(all, journalReadingCases(), entryReadingCases(), []profile.Case{tooManyEntries()})
}

func readsAs(name, comment, text string, reads bool, problems string) profile.Case {
	if !reads {
		return profile.Case{name, "", comment, calls.NewDocument(text), profile.Refused("invalid_journal")}
	}
	return profile.Case{name, "", comment, calls.NewDocument(text), finds(problems)}
}

func journalReadingCases() []profile.Case {
	const list = `entries is a list, and so is an object whose keys are "0", "1", … in order`
	const whole = "one entry that does not read refuses the whole journal, whatever else is wrong"
	empty, two := played("").object(), played("c x")
	first, second := two.texts()[0], two.texts()[1]
	entries := func(name, comment, value string, reads bool) reading {
		return reading{name: "entries-" + name, comment: comment, text: empty.With("entries", value).String(), reads: reads}
	}
	journal := func(name, comment, text string, reads bool) reading {
		return reading{name: name, comment: comment, text: text, reads: reads}
	}
	readings := slices.Concat(unknownKeyReadings(empty, 0), documentReadings(empty), []reading{
		entries("empty-object", "{} is the empty list", "{}", true),
		entries("object-as-list", list, rawjson.ListAsObject(first, second), true),
		entries("object-as-list-after-merging", list+", once repeated keys are merged", rawjson.Object{{"0", "1"}, {"1", second}, {"0", first}}.String(), true),
		entries("object-from-one", list, rawjson.Object{{"1", first}}.String(), false),
		entries("object-out-of-order", list, rawjson.Object{{"1", second}, {"0", first}}.String(), false),
		entries("one-entry-bare", list, first, false),
		entries("null", "entries is a list, and null is not an empty one", "null", false),
		entries("missing", "a missing key counts as null, which is no list", rawjson.Absent, false),
		entries("string", list, `""`, false),
		entries("number", list, "0", false),
		entries("last-does-not-read", whole, rawjson.List(second, first, "{}"), false),
		journal("keys-reversed", "in a journal key order is free", two.object().Reversed().String(), true),
		journal("spaced", "white space changes nothing", two.object().Spaced(), true),
		journal("entries-repeated", "a repeated key takes its last value", empty.With("entries", rawjson.List(second, "1")).Plus("entries", rawjson.List(first)).String(), true),
		journal("scene-repeated", "a repeated key takes its last value", two.object().With("scene", `"b"`).Plus("scene", usualScene).String(), true),
		journal("key-in-other-case", "keys are matched with their case, so this journal has no entries", empty.Renamed("entries", "Entries").String(), false),
		journal("list-of-values", "a journal is an object", rawjson.List(empty.Values()...), false),
		journal("empty-object", "a journal without keys has no scene", "{}", false),
		journal("null", "a journal is an object", "null", false),
		journal("bad-utf8", "bytes that are not UTF-8 do not read, even under an unknown key", empty.Plus("note", "\"\xff\"").String(), false),
		journal("bad-utf8-in-roller", "bytes that are not UTF-8 are never repaired", strings.Replace(two.forged("roller", "\"\ufffd\"", 1).String(), "\ufffd", "\xe9", 1), false),
		journal("sum-of-57-terms", "the result of a sum of 57 terms nests the export 63 deep, which reads", draftOf(scriptRolling("c r1", sumOfOnes(57))).String(), true),
		journal("sum-of-58-terms", "the result of a sum of 58 terms nests the export 64 deep, so an honest journal does not read", draftOf(scriptRolling("c r1", sumOfOnes(58))).String(), false),
	})
	for _, rule := range sceneRules() {
		readings = append(readings, journal(rule.id(), rule.comment, empty.With("scene", rule.value).String(), rule.reads))
	}
	var all []profile.Case
	for _, s := range readings {
		all = append(all, readsAs("journal-"+s.name, s.comment, s.text, s.reads, noFault))
	}
	return all
}

// entryReadingCases put each spelling of an entry alone in a journal.
func entryReadingCases() []profile.Case {
	var all []profile.Case
	for _, s := range entryReadings(2) {
		text := played("").object().With("entries", rawjson.List(s.text)).String()
		all = append(all, readsAs("entry-"+s.name, s.comment, text, s.reads, faultsOfFirst(s.fields)))
	}
	return all
}

// faultsOfFirst names the faults that an unusual value brings to the only entry of a journal.
func faultsOfFirst(entry rawjson.Object) string {
	problems := []string{"1"}
	for _, check := range []struct {
		fault string
		found bool
	}{
		{"wrong_scene", entry.Get("scene") != usualScene},
		{"wrong_position", entry.Get("position") != "1"},
		{"broken_chain", entry.Get("previous") != rawjson.Quoted(zeros64)},
		{"wrong_hash", entry.Get("hash") != entryHashOf(entry)},
		{"wrong_roll_id", entry.Get("kind") == `"committed"` && entry.Get("roll") != rollIDOf(usualScene, 1)},
		{"reveal_uncommitted", entry.Get("kind") == `"revealed"`},
	} {
		if check.found {
			problems = append(problems, check.fault)
		}
	}
	return strings.Join(problems, " ")
}

// tooManyEntries repeats the smallest entry that reads, so that a port without the limit answers with problems.
func tooManyEntries() profile.Case {
	entry := played("x").entry(1).WithoutNulls()
	journal := draft{usualScene, slices.Repeat([]rawjson.Object{entry}, 10_000)}
	return readsAs("journal-of-10000-entries", "more than 9,999 entries do not read, even if each of them does", journal.String(), false, noFault)
}
