package journalcases

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
)

// A rewrite is a document and its canonical JSON.
type rewrite struct{ name, comment, text, want string }

const (
	notJSON   = ""          // the want of a document that is refused
	unchanged = "unchanged" // the want of one that is canonical already
)

func phpJSONCases() []profile.Case {
	var all []profile.Case
	for _, row := range slices.Concat(phpIntegers(), phpDoubles(), phpStrings(), phpObjects(), phpDepths(), phpSyntax(), phpBytes(), phpReplacedValues(), phpForeignDigitKeys()) {
		want := profile.Gives(calls.TextOut{Text: row.want})
		switch row.want {
		case notJSON:
			want = profile.Refused("invalid_json")
		case unchanged:
			want = profile.Gives(calls.TextOut{Text: row.text})
		}
		all = append(all, profile.Case{row.name, "", row.comment, calls.NewDocument(row.text), want})
	}
	return all
}

func randomPHPJSON(r *rand.Rand) calls.Document {
	text := draw.JSONText(r)
	if draw.OneIn(r, 25) {
		// Right after a quote, the bytes stand inside a string.
		at := strings.IndexByte(text, '"') + 1
		text = text[:at] + draw.Pick(r, badUTF8()...).text + text[at:]
	}
	return calls.NewDocument(text)
}

func phpIntegers() []rewrite {
	const exact = "an integer that fits int64 stays exact, and never passes through a double"
	const beyond = "an integer that does not fit int64 becomes the nearest double"
	return []rewrite{
		{"integer", "any value may stand at the top, and an integer has no point", "7", unchanged},
		{"integer-zero", "0 is an integer", "0", unchanged},
		{"integer-negative", "a negative integer keeps its sign", "-12", unchanged},
		{"integer-minus-zero", "-0 is the integer 0", "-0", "0"},
		{"integer-minus-zero-in-list", "-0 is the integer 0, wherever it stands", `[-0,{"a":-0}]`, `[0,{"a":0}]`},
		{"integer-past-32-bits", exact, "[2147483648,-2147483649,4294967296]", unchanged},
		{"integer-past-2-53", exact, "[9007199254740993,-9007199254740993]", unchanged},
		{"integer-19-digits", exact, "1000000000000000000", unchanged},
		{"integer-largest", exact, "9223372036854775807", unchanged},
		{"integer-smallest", exact, "-9223372036854775808", unchanged},
		{"integer-above-largest", beyond, "9223372036854775808", "9.223372036854776e+18"},
		{"integer-below-smallest", beyond, "-9223372036854775809", "-9.223372036854776e+18"},
		{"integer-largest-unsigned", beyond, "18446744073709551615", "1.8446744073709552e+19"},
		{"integer-wraps-to-one", beyond, "18446744073709551617", "1.8446744073709552e+19"},
		{"integer-21-digits", beyond, "100000000000000000000", "1.0e+20"},
		{"integer-40-digits", beyond, strings.Repeat("1234567890", 4), "1.2345678901234568e+39"},
		{"integer-beyond-a-double", "an integer beyond a double reads, but cannot be written", "1" + strings.Repeat("0", 309), notJSON},
	}
}

func phpDoubles() []rewrite {
	const (
		point    = "a number with a fraction or an exponent is a double, written with at least one digit after the point"
		plain    = "a double whose decimal exponent is -4 to 16 is written plainly, padded with zeros"
		exponent = "outside the exponents -4 to 16 a double is written d.de+x or d.de-x, with no zero before x"
		shortest = "a double takes the shortest digits that read back to it"
		nearest  = "a number reads as the nearest double, a tie going to the even one"
		signed   = "a double keeps the sign of zero"
		beyond   = "a number beyond a double reads, and fails only if it is written"
	)
	return []rewrite{
		{"double-whole", point, "1.0", unchanged},
		{"double-whole-negative", point, "-3.0", unchanged},
		{"double-zero", point, "0.0", unchanged},
		{"double-from-exponent", point, "1e2", "100.0"},
		{"double-from-upper-case-exponent", point, "1E2", "100.0"},
		{"double-exponent-spellings", point, "[1e0,1e+2,1e-0,1e002,25E-1,0e999]", "[1.0,100.0,1.0,100.0,2.5,0.0]"},
		{"double-minus-zero", signed, "-0.0", unchanged},
		{"double-minus-zero-from-exponent", signed, "-0e0", "-0.0"},
		{"double-fraction", plain, "[0.5,-0.25,12.75,100.001]", unchanged},
		{"double-exponent-minus-4", plain, "1e-4", "0.0001"},
		{"double-exponent-minus-4-digits", plain, "-1.25e-4", "-0.000125"},
		{"double-exponent-6", plain, "[1e6,1e7,12345678.5]", "[1000000.0,10000000.0,12345678.5]"},
		{"double-exponent-15", plain, "1e15", "1000000000000000.0"},
		{"double-exponent-16", plain, "1e16", "10000000000000000.0"},
		{"double-exponent-16-digits", plain, "-1.2345678901234568e16", "-12345678901234568.0"},
		{"double-padded-with-zeros", "the shortest digits are padded with zeros, not with the double's exact digits", "99999999999999984.0", "99999999999999980.0"},
		{"double-exponent-minus-5", exponent, "0.00001", "1.0e-5"},
		{"double-just-below-exponent-minus-4", exponent, "0.00009999999999999999", "9.999999999999999e-5"},
		{"double-exponent-minus-7", exponent, "-2.5e-7", unchanged},
		{"double-exponent-minus-10", exponent, "1e-10", "1.0e-10"},
		{"double-exponent-17", exponent, "1e17", "1.0e+17"},
		{"double-exponent-17-digits", exponent, "-15e16", "-1.5e+17"},
		{"double-rounds-up-to-exponent-17", exponent, "99999999999999999.0", "1.0e+17"},
		{"double-exponent-21", exponent, "1e21", "1.0e+21"},
		{"double-exponent-100", exponent, "[1e100,1e-100]", "[1.0e+100,1.0e-100]"},
		{"double-trailing-zeros", shortest, "1.500", "1.5"},
		{"double-one-tenth", shortest, "0.10000000000000001", "0.1"},
		{"double-17-digits", shortest, "0.30000000000000004", unchanged},
		{"double-16-digits", shortest, "0.3333333333333333333", "0.3333333333333333"},
		{"double-1e23", shortest, "[1e23,2e23]", "[1.0e+23,2.0e+23]"},
		{"double-largest", shortest, "1.7976931348623157e308", "1.7976931348623157e+308"},
		{"double-smallest-normal", shortest, "2.2250738585072014e-308", unchanged},
		{"double-smallest", shortest, "4.9e-324", "5.0e-324"},
		{"double-tie", nearest, "[9007199254740993.0,9007199254740995.0]", "[9007199254740992.0,9007199254740996.0]"},
		{"double-just-past-a-tie", nearest, "9007199254740993.00000000000000000001", "9007199254740994.0"},
		{"double-rounds-to-largest", nearest, "1.7976931348623158e308", "1.7976931348623157e+308"},
		{"double-underflow", "a number too small for a double is zero, with its sign", "[1e-400,-1e-400]", "[0.0,-0.0]"},
		{"double-huge-exponent-of-zero", nearest, "[0e99999999999999999999,1e-99999999999999999999]", "[0.0,0.0]"},
		{"double-overflow", beyond, "1e400", notJSON},
		{"double-just-overflows", beyond, "1.7976931348623159e308", notJSON},
		{"double-overflow-in-list", beyond, "[1,-1e400]", notJSON},
		{"double-overflow-in-object", beyond, `{"a":1e400,"b":1}`, notJSON},
		{"double-overflow-in-object-as-list", beyond, `{"0":1e400}`, notJSON},
		{"double-overflow-replaced", beyond, `{"a":1e400,"a":1}`, `{"a":1}`},
	}
}

func phpObjects() []rewrite {
	const (
		order    = "keys keep their order, whatever they look like"
		repeated = "a repeated key keeps its first place and takes its last value"
		distinct = "keys are the same only when their characters are"
		list     = `an object whose keys are exactly "0", "1", … in that order is a list`
		empty    = "PHP has one type for objects and lists, so {} is written []"
	)
	return []rewrite{
		{"literals", "true, false and null are written as they are", "[true,false,null]", unchanged},
		{"null", "null at the top is a value, not an error", "null", unchanged},
		{"false", "false at the top is a value, not an error", "false", unchanged},
		{"list-empty", "an empty list is [], never null", "[]", unchanged},
		{"list-order", "a list keeps its order and its repeats", `[2,1,2,[[],"a"]]`, unchanged},
		{"object-empty", empty, "{}", "[]"},
		{"object-empty-inside", empty, `{"a":{},"b":[{ }]}`, `{"a":[],"b":[[]]}`},
		{"object-null-member", "a member whose value is null or empty is written like any other", `{"a":null,"b":"","c":0,"d":false}`, unchanged},
		{"keys-unsorted", order, `{"b":1,"a":{"z":1,"y":2},"c":3}`, unchanged},
		{"keys-integer-after-text", order, `{"a":1,"5":2}`, unchanged},
		{"keys-integers-descending", order, `{"10":1,"2":2,"-1":3}`, unchanged},
		{"keys-many", order, `{"k":0,"j":0,"i":0,"h":0,"g":0,"f":0,"e":0,"d":0,"c":0,"b":0,"a":0}`, unchanged},
		{"key-empty", "the empty string is a key like any other", `{"":1}`, unchanged},
		{"key-proto", "__proto__ is a key like any other", `{"__proto__":{"a":1},"constructor":2,"toJSON":3}`, unchanged},
		{"key-starts-with-nul", "a key may start with U+0000", `{"\u0000a":1}`, unchanged},
		{"key-repeated", repeated, `{"a":1,"a":2}`, `{"a":2}`},
		{"key-repeated-keeps-place", repeated, `{"a":1,"b":2,"a":3}`, `{"a":3,"b":2}`},
		{"key-repeated-thrice", repeated, `{"b":0,"a":1,"a":2,"c":3,"a":null}`, `{"b":0,"a":null,"c":3}`},
		{"key-repeated-not-merged", repeated, `{"a":{"x":1},"a":{"y":2}}`, `{"a":{"y":2}}`},
		{"key-repeated-escaped", "keys are compared once their escapes are read", `{"a":1,"\u0061":2}`, `{"a":2}`},
		{"key-repeated-among-many", repeated, "{" + countedKeys("k", 70) + `,"k0":1,"k69":2}`, `{"k0":1` + strings.TrimSuffix(countedKeys("k", 70)[6:], "0") + "2}"},
		{"key-same-in-two-objects", "each object has its own keys", `{"a":{"a":1,"b":2},"b":{"a":3}}`, unchanged},
		{"keys-differ-in-case", distinct, `{"a":1,"A":2}`, unchanged},
		{"keys-differ-in-normal-form", distinct, "{\"\u00e9\":1,\"e\u0301\":2}", unchanged},
		{"keys-equal-as-numbers", distinct, `{"1":1,"01":2,"1.0":3,"+1":4}`, unchanged},
		{"object-as-list", list, `{"0":"a"}`, `["a"]`},
		{"object-as-list-of-three", list, `{"0":"a","1":"b","2":"c"}`, `["a","b","c"]`},
		{"object-as-list-of-twelve", list, "{" + countedKeys("", 12) + "}", "[0" + strings.Repeat(",0", 11) + "]"},
		{"object-as-list-inside", list, `{"a":[{"0":{"0":1}}]}`, `{"a":[[[1]]]}`},
		{"object-as-list-escaped-key", list, `{"\u0030":1}`, "[1]"},
		{"object-as-list-after-merging", "repeated keys are merged before an object is judged to be a list", `{"0":1,"1":2,"0":3}`, "[3,2]"},
		{"object-from-one", list, `{"1":"a"}`, unchanged},
		{"object-out-of-order", list, `{"1":"b","0":"a"}`, unchanged},
		{"object-out-of-order-inside", list, `{"0":1,"2":2,"1":3,"3":4}`, unchanged},
		{"object-with-gap", list, `{"0":"a","2":"b"}`, unchanged},
		{"object-with-other-key", list, `{"0":1,"1":2,"a":3}`, unchanged},
		{"object-zero-misspelt", list, `[{"00":1},{"-0":1},{"+0":1},{"0.0":1},{" 0":1},{"0\n":1}]`, unchanged},
		{"object-one-misspelt", list, `{"0":1,"01":2}`, unchanged},
	}
}

// countedKeys writes the members "prefix0":0, "prefix1":0, …
func countedKeys(prefix string, count int) string {
	return rawjson.MembersByIndex(prefix, slices.Repeat([]string{"0"}, count))
}

func phpDepths() []rewrite {
	const rule = "63 containers may nest, and opening a 64th is an error"
	return []rewrite{
		{"depth-63-lists", rule, rawjson.Nested(63, "[", ""), unchanged},
		{"depth-63-lists-around-a-value", "a value that is no container adds no depth", rawjson.Nested(63, "[", "1"), unchanged},
		{"depth-63-objects", rule, rawjson.Nested(63, `{"a":`, "1"), unchanged},
		{"depth-63-twice", "depth counts the containers that are open, not those that were", "[" + rawjson.Nested(62, "[", "") + "," + rawjson.Nested(62, "[", "") + "]", unchanged},
		{"depth-many-siblings", "a closed container, empty or not, no longer counts", "[" + strings.Repeat(`[],{},[0],{"a":0},`, 64) + "0]", "[" + strings.Repeat(`[],[],[0],{"a":0},`, 64) + "0]"},
		{"depth-brackets-in-string", "brackets in a string open nothing", `"\"` + strings.Repeat("[{", 64) + `"`, unchanged},
		{"depth-64-lists", rule, rawjson.Nested(64, "[", ""), notJSON},
		{"depth-64-objects", rule, rawjson.Nested(64, `{"a":`, "1"), notJSON},
		{"depth-64-ends-in-empty-object", rule, rawjson.Nested(63, "[", "{}"), notJSON},
		{"depth-64-mixed", "lists and objects count together toward the 63 that may nest", rawjson.Nested(32, "[", rawjson.Nested(32, `{"a":`, "1")), notJSON},
		{"depth-64-replaced", "a 64th container is an error even in a value that a repeated key replaces", `{"a":` + rawjson.Nested(63, "[", "") + `,"a":1}`, notJSON},
		{"depth-5000", "deep nesting is refused, and does not overflow the stack", strings.Repeat("[", 5000), notJSON},
	}
}

func phpForeignDigitKeys() []rewrite {
	const rule = `only the keys "0", "1", … in ASCII make a list, though a parser of integers takes other digits`
	return []rewrite{
		{"key-arabic-zero", rule, "{\"\u0660\":1}", unchanged},
		{"key-full-width-one", rule, "{\"0\":1,\"\uff11\":2}", unchanged},
	}
}
