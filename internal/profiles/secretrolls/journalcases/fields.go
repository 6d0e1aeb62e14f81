package journalcases

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/rollproof/rollproof/internal/profile/rawjson"
)

// A fieldRule is one value of a field, on one side of the field's rule. Every operation that reads the field gets it,
// since a port may check the field in one place and not in another.
type fieldRule struct {
	key, name, comment string
	value              string // JSON text, or absent
	reads              bool
}

func (f fieldRule) id() string {
	return f.key + "-" + f.name
}

func fieldRules(key, comment string, good, bad []sample) []fieldRule {
	var rules []fieldRule
	for i, s := range slices.Concat(good, bad) {
		rules = append(rules, fieldRule{key, s.name, comment, s.text, i < len(good)})
	}
	return rules
}

// required refuses a field that is null, missing, or of a type that a lax reader would convert.
func required(key, what string, others ...sample) []fieldRule {
	return fieldRules(key, key+" must be there, and be "+what, nil, append([]sample{{"null", "null"}, {"missing", rawjson.Absent}}, others...))
}

// The rules are made once for random inputs, which only read them.
var keptOpeningRules, keptEntryRules = sync.OnceValue(openingRules), sync.OnceValue(entryRules)

func openingRules() []fieldRule {
	return slices.Concat(hexRules("roll", 32), sceneRules(), positionRules(), expressionRules(), roundingRules(),
		hexRules("seed", 64), resultRules(), textRules("context", 1024),
		fieldRules("context", "an opening has all eight keys, even a context that is null", nil, []sample{{"missing", rawjson.Absent}}))
}

func entryRules() []fieldRule {
	return slices.Concat(sceneRules(), positionRules(), kindRules(), hexRules("roll", 32), hexRules("commitment", 64),
		textRules("roller", 320), momentRules(), hexRules("previous", 64), hexRules("hash", 64))
}

func hexRules(key string, digits int) []fieldRule {
	ending := func(end string) string {
		return `"` + strings.Repeat("ab", digits/2)[len(rawjson.TextIn(`"`+end+`"`)):] + end + `"`
	}
	whole := strings.Repeat("ab", digits/2)
	return slices.Concat(
		fieldRules(key, fmt.Sprintf("%s is exactly %d lower-case hex digits, with nothing around them", key, digits), []sample{
			{"every-digit", rawjson.Quoted(strings.Repeat("0123456789abcdef", digits/16))},
		}, []sample{
			{"upper-case", ending("aB")}, {"not-hex", ending("g")}, {"0x", `"0x` + whole[2:] + `"`}, {"empty", `""`},
			{"digit-short", rawjson.Quoted(whole[1:])}, {"byte-short", rawjson.Quoted(whole[2:])}, {"digit-long", rawjson.Quoted(whole + "a")},
			{"byte-long", rawjson.Quoted(whole + "ab")}, {"line-feed-after", rawjson.Quoted(whole + "\n")}, {"line-feed-last", ending(`\n`)},
			{"space-before", rawjson.Quoted(" " + whole)}, {"arabic-digit", rawjson.Quoted(whole[1:] + "\u0661")},
		}),
		required(key, "a string", sample{"in-list", rawjson.List(ending("ab"))}))
}

func sceneRules() []fieldRule {
	return slices.Concat(
		fieldRules("scene", "a scene is 1 to 128 of A-Z a-z 0-9 . _ : - and nothing else", []sample{
			{"every-kind-of-character", `"-AZaz09._:"`}, {"digits", `"12"`}, {"128-characters", rawjson.Quoted(strings.Repeat("s", 128))},
		}, []sample{
			{"empty", `""`}, {"129-characters", rawjson.Quoted(strings.Repeat("s", 129))}, {"space", `"a b"`}, {"space-before", `" a"`},
			{"line-feed-after", `"a\n"`}, {"slash", `"a/b"`}, {"comma", `"a,b"`}, {"semicolon", `"a;"`}, {"at-sign", `"@"`},
			{"bracket", `"["`}, {"backtick", "\"`\""}, {"brace", `"{"`}, {"accent", "\"\u00e9\""}, {"arabic-digit", "\"\u0661\""},
			{"kelvin-sign", "\"\u212a\""},
		}),
		required("scene", "a string", sample{"number", "12"}))
}

func positionRules() []fieldRule {
	return slices.Concat(
		fieldRules("position", "a position is any int64 from 1 up, and is hashed exactly", []sample{
			{"10000", "10000"}, {"past-32-bits", "4294967297"}, {"past-2-53", "9007199254740993"}, {"largest", "9223372036854775807"},
		}, []sample{
			{"zero", "0"}, {"negative", "-1"}, {"past-int64", "9223372036854775808"},
		}),
		required("position", "an integer, with no fraction or exponent", []sample{
			{"double", "1.0"}, {"fraction", "1.5"}, {"exponent", "1e0"}, {"string", `"1"`}, {"true", "true"},
		}...))
}

func textRules(key string, limit int) []fieldRule {
	sized := func(char string, size int) string { return rawjson.Quoted(textOfBytes(char, size)) }
	return slices.Concat(
		fieldRules(key, fmt.Sprintf("%s is null or 1 to %d bytes of UTF-8, counted once escapes are read", key, limit), []sample{
			{"one-byte", `"0"`}, {"longest", `"\"` + strings.Repeat("a", limit-1) + `"`}, {"longest-astral", sized("\U0001f3b2", limit)},
		}, []sample{
			{"empty", `""`}, {"too-long", sized("a", limit+1)}, {"too-long-in-bytes", sized("\u9ab0", limit+1)},
			{"number", "1"}, {"false", "false"}, {"empty-list", "[]"},
		}),
		fieldRules(key, key+" may hold any character but U+0000-001F and U+007F-009F, and is hashed as canonical JSON, untrimmed", []sample{
			{"blank", `" "`}, {"next-to-controls", "\" ~\u00a0\""}, {"escapes", `"\/<&>'\"\\\u00e9"`},
			{"separators", "\"\u2028\u2029\""}, {"invisible", "\"\ufeff\u00ad\u200d\u202e\ue000\ufffd\uffff\u0100e\u0301\""},
		}, []sample{
			{"nul", `"a\u0000"`}, {"tab", `"a\tb"`}, {"line-feed-after", `"a\n"`}, {"carriage-return", `"a\rb"`}, {"last-c0", `"\u001fa"`},
			{"delete", "\"a\x7f\""}, {"first-c1", "\"a\u0080\""}, {"last-c1", `"a\u009f"`}, {"lone-surrogate", `"\ud800"`},
		}))
}

func expressionRules() []fieldRule {
	return slices.Concat(
		fieldRules("expression", "on reading, an expression is any string of 1 to 4,096 bytes, and is hashed as it is", []sample{
			{"not-dice", `"?"`}, {"not-canonical", `" D6\n"`}, {"controls", `"\u0000\u007f"`}, {"4096-bytes", rawjson.Quoted(textOfBytes("a", 4096))},
		}, []sample{
			{"empty", `""`}, {"4097-bytes", rawjson.Quoted(textOfBytes("\u00e9", 4097))},
		}),
		required("expression", "a string", sample{"number", "1"}))
}

func roundingRules() []fieldRule {
	return slices.Concat(
		fieldRules("rounding", "on reading, rounding is any string", []sample{{"unknown", `"Up"`}, {"empty", `""`}, {"controls", `"\b\n"`}}, nil),
		required("rounding", "a string", sample{"number", "1"}))
}

func resultRules() []fieldRule {
	return slices.Concat(
		fieldRules("result", "a result is a non-empty list whose items are lists or objects, and is not otherwise checked on reading", []sample{
			{"empty-list-item", "[[]]"}, {"any-items", `[{"a":null},[1,"b"]]`},
		}, []sample{
			{"empty", "[]"}, {"number-item", "[1]"}, {"null-item", "[null]"}, {"string-item", `["a"]`}, {"bad-last-item", "[[],[],true]"},
			{"bad-first-item", "[0,[]]"}, {"object", `{"a":[]}`},
		}),
		fieldRules("result", `an object whose keys are "0", "1", … in order is a list, and is hashed as one; {} is the empty list`, []sample{
			{"empty-object-item", "[{}]"}, {"object-as-list", `{"0":{"0":1},"1":[]}`}, {"object-as-list-after-merging", `{"0":1,"0":[]}`},
		}, []sample{
			{"empty-object", "{}"}, {"object-from-one", `{"1":[]}`}, {"object-out-of-order", `{"1":[],"0":[]}`}, {"object-as-list-bad-item", `{"0":1}`},
		}),
		fieldRules("result", "a result is hashed as its canonical JSON, whatever it holds", []sample{
			{"numbers", "[[1.0,-0,-0.0,1e17,1E-5,9007199254740993,9223372036854775808]]"},
			{"keys", `[{"b":1, "2":2, "1":3, "b":4}]`}, {"strings", "[[\"\\/<\\u00e9\u2028\\u0008\\u001F\"]]"},
			{"overflow-replaced", `[{"a":1e999,"a":1}]`},
		}, nil),
		required("result", "a list", sample{"string", `"[[]]"`}))
}

func kindRules() []fieldRule {
	return slices.Concat(
		fieldRules("kind", "kind is exactly committed, revealed or closed", nil, []sample{
			{"unknown", `"opened"`}, {"capital", `"Closed"`}, {"cut-short", `"close"`}, {"empty", `""`}, {"line-feed-after", `"closed\n"`},
			{"name-of-a-method", `"constructor"`},
		}),
		required("kind", "a string", sample{"number", "2"}, sample{"in-list", `["closed"]`}))
}

func entryPatternRules() []fieldRule {
	return slices.Concat(calendarRules(), secondLineRules("scene", "a"), secondLineRules("hash", zeros64), secondLineRules("at", usualMoment))
}

func openingPatternRules() []fieldRule {
	return slices.Concat(secondLineRules("scene", "a"), secondLineRules("roll", zeros64[:32]), secondLineRules("seed", zeros64))
}

func secondLineRules(key, good string) []fieldRule {
	return fieldRules(key, "the rule binds the whole of "+key+", though Ruby's ^ and $ match at every line", nil,
		[]sample{{"two-lines", rawjson.Quoted(good + "\n" + good)}})
}
