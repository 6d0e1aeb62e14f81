package fieldcases

import (
	"slices"
	"strings"
	"sync"

	"github.com/rollproof/rollproof/internal/profile/rawjson"
)

// The longest roller and context, in bytes.
const (
	MaxRoller  = 320
	MaxContext = 1024
)

// Rules that values of several fields cite.
const (
	noConversion = "field:no-conversion"
	lineFeed     = "field:line-feed"
	ascii        = "field:ascii"
	inBytes      = "field:length-in-bytes"
)

// Opening lists values of the fields of an opening.
var Opening = sync.OnceValue(func() []Value {
	return slices.Concat(Hex("roll", 32), Scene(), position(), expression(), rounding(), Hex("seed", 64), result(),
		note("context", MaxContext), of("context", bad("missing", "opening:keys", rawjson.Absent)))
})

// Entry lists values of the fields of an entry.
var Entry = sync.OnceValue(func() []Value {
	return slices.Concat(Scene(), position(), kind(), Hex("roll", 32), Hex("commitment", 64), note("roller", MaxRoller),
		moment(), Hex("previous", 64), Hex("hash", 64))
})

// Script lists values of the fields that a script of journal.build gives.
func Script() []Value {
	return slices.Concat(Scene(), note("roller", MaxRoller), note("context", MaxContext), moment(),
		Lookalikes("scene"), Lookalikes("roller"), Lookalikes("context"), unnormalised("roller"),
		unnormalised("context"))
}

// MoreOfOpening goes on where [Opening] ends.
func MoreOfOpening() []Value {
	return slices.Concat(twoLines("scene", "a"), twoLines("roll", Zeros[:32]), twoLines("seed", Zeros),
		Lookalikes("scene"), Lookalikes("context"), unnormalised("context"), resultTraps(), minusZero())
}

// MoreOfEntry goes on where [Entry] ends.
func MoreOfEntry() []Value {
	return slices.Concat(calendar(), twoLines("scene", "a"), twoLines("hash", Zeros), twoLines("at", Moment),
		Lookalikes("scene"), Lookalikes("roller"), unnormalised("roller"), kindTraps(), minusZero())
}

func twoLines(key, line string) []Value {
	return of(key,
		bad("two-lines", lineFeed, rawjson.Quoted(line+"\n"+line)).noting("Ruby's ^ and $ match at every line"))
}

// Hex lists values of a field of so many hex digits.
func Hex(key string, digits int) []Value {
	own, whole, quoted := "field:"+key, strings.Repeat("ab", digits/2), rawjson.Quoted
	ending := func(end string) string { return quoted(whole[len(end):] + end) }
	return of(key,
		good("every-digit", own, quoted(strings.Repeat("0123456789abcdef", digits/16))),
		bad("upper-case", "field:lower-case-hex", ending("aB")),
		bad("not-hex", own, ending("g")),
		bad("0x", own, quoted("0x"+whole[2:])),
		bad("empty", own, `""`),
		bad("digit-short", own, quoted(whole[1:])),
		bad("byte-short", own, quoted(whole[2:])),
		bad("digit-long", own, quoted(whole+"a")),
		bad("byte-long", own, quoted(whole+"ab")),
		bad("line-feed-after", lineFeed, quoted(whole+"\n")),
		bad("line-feed-last", own, ending("\n")),
		bad("space-before", own, quoted(" "+whole)),
		bad("arabic-digit", ascii, quoted(whole[1:]+"\u0661")),
		bad("null", own, "null"),
		bad("missing", own, rawjson.Absent),
		bad("in-list", noConversion, rawjson.List(quoted(whole))))
}

// Scene lists values of a scene.
func Scene() []Value {
	const length, characters = "field:scene-length", "field:scene-characters"
	return of("scene",
		good("every-kind-of-character", characters, `"-AZaz09._:"`),
		good("digits", "field:lookalikes", `"12"`),
		good("128-characters", length, rawjson.Quoted(strings.Repeat("s", 128))),
		bad("empty", length, `""`),
		bad("129-characters", length, rawjson.Quoted(strings.Repeat("s", 129))),
		bad("space", characters, `"a b"`),
		bad("space-before", characters, `" a"`),
		bad("line-feed-after", lineFeed, `"a\n"`),
		bad("slash", characters, `"a/b"`),
		bad("comma", characters, `"a,b"`),
		bad("semicolon", characters, `"a;"`),
		bad("at-sign", characters, `"@"`),
		bad("bracket", characters, `"["`),
		bad("backtick", characters, "\"`\""),
		bad("brace", characters, `"{"`),
		bad("accent", ascii, "\"\u00e9\""),
		bad("arabic-digit", ascii, "\"\u0661\""),
		bad("kelvin-sign", ascii, "\"\u212a\"").noting("a pattern that ignores case may take U+212A for k"),
		bad("null", length, "null"),
		bad("missing", length, rawjson.Absent),
		bad("number", noConversion, "12"))
}

func position() []Value {
	const least, spelling, large = "field:position", "field:position-type", "field:position-large"
	return of("position",
		good("10000", large, "10000"),
		good("past-32-bits", large, "4294967297"),
		good("past-2-53", large, "9007199254740993"),
		good("largest", large, "9223372036854775807"),
		bad("zero", least, "0"),
		bad("negative", least, "-1"),
		bad("past-int64", large, "9223372036854775808"),
		bad("null", spelling, "null"),
		bad("missing", spelling, rawjson.Absent),
		bad("double", spelling, "1.0"),
		bad("fraction", spelling, "1.5"),
		bad("exponent", spelling, "1e0"),
		bad("string", spelling, `"1"`),
		bad("true", spelling, "true"))
}

func minusZero() []Value {
	return of("position", bad("minus-zero", "field:position", "-0"))
}

// note lists values of a roller or a context.
func note(key string, limit int) []Value {
	const free, low, high = "field:free-text", "field:controls", "field:high-controls"
	length := "field:" + key + "-length"
	sized := func(char string, size int) string { return rawjson.Quoted(TextOfBytes(char, size)) }
	return of(key,
		good("one-byte", length, `"0"`),
		good("longest", length, `"\"`+strings.Repeat("a", limit-1)+`"`).noting("bytes are counted once escapes are read"),
		good("longest-astral", length, sized("\U0001f3b2", limit)),
		bad("empty", length, `""`),
		bad("too-long", length, sized("a", limit+1)),
		bad("too-long-in-bytes", inBytes, sized("\u9ab0", limit+1)),
		bad("number", noConversion, "1"),
		bad("false", noConversion, "false"),
		bad("empty-list", noConversion, "[]"),
		good("blank", free, `" "`),
		good("next-to-controls", free, "\" ~\u00a0\""),
		good("escapes", free, `"\/<&>'\"\\\u00e9"`),
		good("separators", free, "\"\u2028\u2029\""),
		good("invisible", free, "\"\ufeff\u00ad\u200d\u202e\ue000\ufffd\uffff\u0100e\u0301\""),
		bad("nul", low, `"a\u0000"`),
		bad("tab", low, `"a\tb"`),
		bad("line-feed-after", low, `"a\n"`),
		bad("carriage-return", low, `"a\rb"`),
		bad("last-c0", low, `"\u001fa"`),
		bad("delete", high, "\"a\x7f\""),
		bad("first-c1", high, "\"a\u0080\""),
		bad("last-c1", high, `"a\u009f"`),
		bad("lone-surrogate", "json:lone-surrogate", `"\ud800"`))
}

func expression() []Value {
	const length, unparsed = "field:expression-length", "field:expression-unparsed"
	return of("expression",
		good("not-dice", unparsed, `"?"`),
		good("not-canonical", unparsed, `" D6\n"`),
		good("controls", unparsed, `"\u0000\u007f"`),
		good("4096-bytes", length, rawjson.Quoted(TextOfBytes("a", 4096))),
		bad("empty", length, `""`),
		bad("4097-bytes", inBytes, rawjson.Quoted(TextOfBytes("\u00e9", 4097))),
		bad("null", length, "null"),
		bad("missing", "opening:keys", rawjson.Absent),
		bad("number", noConversion, "1"))
}

func rounding() []Value {
	const own = "field:rounding"
	return of("rounding",
		good("unknown", own, `"Up"`),
		good("empty", own, `""`),
		good("controls", own, `"\b\n"`),
		bad("null", own, "null"),
		bad("missing", "opening:keys", rawjson.Absent),
		bad("number", own, "1"))
}

func result() []Value {
	const list, items, hashed = "field:result", "field:result-items", "hash:commitment-result"
	return of("result",
		good("empty-list-item", "field:result-any-item", "[[]]"),
		good("any-items", "field:result-any-item", `[{"a":null},[1,"b"]]`),
		bad("empty", list, "[]"),
		bad("number-item", items, "[1]"),
		bad("null-item", items, "[null]"),
		bad("string-item", items, `["a"]`),
		bad("bad-last-item", items, "[[],[],true]"),
		bad("bad-first-item", items, "[0,[]]"),
		bad("object", list, `{"a":[]}`),
		good("empty-object-item", "json:empty-object", "[{}]"),
		good("object-as-list", "json:object-as-list", `{"0":{"0":1},"1":[]}`),
		good("object-as-list-after-merging", "json:list-after-merging", `{"0":1,"0":[]}`),
		bad("empty-object", list, "{}"),
		bad("object-from-one", "json:object-not-list", `{"1":[]}`),
		bad("object-out-of-order", "json:object-not-list", `{"1":[],"0":[]}`),
		bad("object-as-list-bad-item", items, `{"0":1}`),
		good("numbers", hashed, "[[1.0,-0,-0.0,1e17,1E-5,9007199254740993,9223372036854775808]]"),
		good("keys", hashed, `[{"b":1, "2":2, "1":3, "b":4}]`),
		good("strings", hashed, "[[\"\\/<\\u00e9\u2028\\u0008\\u001F\"]]"),
		good("overflow-replaced", "json:overflow-reads", `[{"a":1e999,"a":1}]`),
		bad("null", list, "null"),
		bad("missing", "opening:keys", rawjson.Absent),
		bad("string", list, `"[[]]"`))
}

func kind() []Value {
	const own = "entry:kind"
	return of("kind",
		bad("unknown", own, `"opened"`),
		bad("capital", own, `"Closed"`),
		bad("cut-short", own, `"close"`),
		bad("empty", own, `""`),
		bad("line-feed-after", own, `"closed\n"`),
		bad("name-of-a-method", own, `"constructor"`),
		bad("null", own, "null"),
		bad("missing", own, rawjson.Absent),
		bad("number", own, "2"),
		bad("in-list", own, `["closed"]`))
}
