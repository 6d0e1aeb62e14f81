package journalcases

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
)

func rollIDCases() []profile.Case {
	const rule = `the first 32 hex digits of the SHA-256 of ["tilttek-secret-rolls/1",scene,position], with "/" unescaped and no spaces`
	const text, integer = "the scene is hashed as a string, as it is", "the position is hashed as a plain integer"
	var all []profile.Case
	for _, row := range []struct {
		name, comment, scene string
		position             int64
	}{
		{"first", rule, "a", 1},
		{"second", rule, "a", 2},
		{"scene-upper-case", text, "A", 1},
		{"scene-every-kind-of-character", text, "-AZaz09._:", 1},
		{"scene-digits", text, "12", 3},
		{"scene-like-a-double", text, "01.0e1", 1},
		{"scene-128-characters", text, strings.Repeat("s", 128), 1},
		{"position-10000", "an id has no limit on its position", "a", 10_000},
		{"position-ten-million", integer, "a", 1e7},
		{"position-past-32-bits", integer, "a", 1<<32 + 1},
		{"position-below-2-53", integer, "a", 1<<53 - 1},
	} {
		want := labelledHash(rawjson.Quoted(row.scene), strconv.FormatInt(row.position, 10))[1:33]
		all = append(all, profile.Case{row.name, "", row.comment, calls.RollIDIn{Scene: row.scene, Position: row.position}, profile.Gives(calls.RollIDOut{Roll: want})})
	}
	position := 1
	for !strings.HasPrefix(rollIDOf(usualScene, position), `"00`) {
		position++
	}
	return append(all, profile.Case{
		"leading-zeros", "", "an id keeps its leading zeros", calls.RollIDIn{Scene: "a", Position: int64(position)},
		profile.Satisfies("leading zeros", func(out calls.RollIDOut) bool { return strings.HasPrefix(out.Roll, "00") }),
	})
}

// A reading is the text of an opening or an entry, with the fields that a reader should, or a lax one would, find in it.
type reading struct {
	name, comment, text string
	fields              rawjson.Object
	reads               bool
}

// openingReadings are the rules for reading an opening, wherever it stands.
func openingReadings() []reading {
	o := openingOf("1")
	const keys = "an opening has exactly the keys roll, scene, position, expression, rounding, seed, result, context, in that order"
	const repeated = "a repeated key keeps its first place and takes its last value, before the keys of an opening are judged"
	all := []reading{
		{"spaced", "white space changes nothing", o.Spaced(), o, true},
		{"escapes", "escapes in keys and values are read before any rule applies", o.With("scene", `"\u0061"`).Renamed("seed", `\u0073eed`).String(), o, true},
		{"key-repeated", repeated, o.With("scene", "0").Plus("scene", usualScene).String(), o, true},
		{"key-repeated-overflow", "a number beyond a double does no harm once a repeated key replaces it", o.With("position", "1e999").Plus("position", "1").String(), o, true},
		{"key-repeated-last-bad", repeated, o.Plus("position", "0").String(), o, false},
		{"key-repeated-first-too-early", repeated, slices.Concat(o[7:], o).String(), o, false},
		{"key-unknown", keys, o.Plus("note", "null").String(), o, false},
		{"key-unknown-first", keys, slices.Concat(rawjson.Object{{"note", "1"}}, o).String(), o, false},
		{"key-renamed", keys, o.Renamed("context", "note").String(), o, false},
		{"key-in-other-case", keys, o.Renamed("seed", "Seed").String(), o, false},
		{"keys-first-two-swapped", keys, o.Swapped(0, 1).String(), o, false},
		{"keys-middle-two-swapped", keys, o.Swapped(3, 4).String(), o, false},
		{"keys-last-two-swapped", keys, o.Swapped(6, 7).String(), o, false},
		{"list-of-values", keys, rawjson.List(o.Values()...), o, false},
		{"empty-object", keys, "{}", o, false},
		{"null", keys, "null", o, false},
		{"in-a-string", "an opening is an object, not a string that holds one", rawjson.Quoted(o.String()), o, false},
	}
	for _, rule := range append(openingRules(), openingPatternRules()...) {
		fields := o.With(rule.key, rule.value)
		text := fields.String()
		if rule.value == rawjson.Absent {
			fields = o.With(rule.key, "null")
		}
		all = append(all, reading{rule.id(), rule.comment, text, fields, rule.reads})
	}
	return all
}

// documentReadings are the ways in which the text around a good object can fail to be JSON.
func documentReadings(o rawjson.Object) []reading {
	const rule = "the text is read as strict JSON, and what is not JSON does not read"
	text := o.String()
	return []reading{
		{"text-empty", rule, "", o, false},
		{"text-cut-short", rule, text[:len(text)-1], o, false},
		{"text-trailing-comma", rule, text[:len(text)-1] + ",}", o, false},
		{"text-after-the-end", rule, text + "{}", o, false},
		{"text-byte-order-mark", rule, "\ufeff" + text, o, false},
		{"text-in-a-list", "the value at the top is an object", rawjson.List(text), o, false},
	}
}

// depthReadings nest a result to the limit and one past it, in an opening that stands inside that many containers.
func depthReadings(around int) []reading {
	const rule = "63 containers may nest, counted from the top of the whole text and not from the result"
	o := openingOf("1")
	fits, over := o.With("result", rawjson.Nested(62-around, "[", "")), o.With("result", rawjson.Nested(63-around, "[", ""))
	return []reading{{"result-deepest", rule, fits.String(), fits, true}, {"result-too-deep", rule, over.String(), over, false}}
}

func loneOpeningReadings() []reading {
	return slices.Concat(openingReadings(), documentReadings(openingOf("1")), depthReadings(0))
}

func rollCommitmentCases() []profile.Case {
	const rule = "the commitment is HASH([LABEL, the eight values in order]), with the result as a value and not as text"
	plain, full := openingOf("1"), openingOf("1d6").With("context", `"a trap"`)
	readings := []reading{{"honest", rule, plain.String(), plain, true}, {"honest-with-context", rule, full.String(), full, true}}
	var all []profile.Case
	for _, s := range append(readings, loneOpeningReadings()...) {
		want := profile.Refused("invalid_opening")
		if s.reads {
			want = profile.Gives(calls.CommitmentOut{Commitment: rawjson.TextIn(commitmentOf(s.fields))})
		}
		all = append(all, profile.Case{s.name, "", s.comment, calls.RollCommitmentIn{Opening: s.text}, want})
	}
	return all
}
