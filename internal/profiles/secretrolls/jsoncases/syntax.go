package jsoncases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
)

// refusedTexts takes names and texts in turn.
func refusedTexts(rule string, namesAndTexts ...string) []profile.Case {
	var all []profile.Case
	for pair := range slices.Chunk(namesAndTexts, 2) {
		all = append(all, refused(pair[0], pair[1]))
	}
	return citing(rule, all...)
}

func syntax() []profile.Case {
	return slices.Concat(
		citing("json:white-space",
			becomes("space-dropped", " { \"a\" : [ 1 , 2 ] , \"b\" : [ ] }\n", `{"a":[1,2],"b":[]}`),
			becomes("space-all-four", "\t\r\n [\t1\r,\n2 ]\t\r\n ", "[1,2]")),
		refusedTexts("json:other-space",
			"space-form-feed", "\f1", "space-vertical-tab", "[1,\v2]", "space-no-break", "1\u00a0",
			"space-line-separator", "\u20281", "space-unit-separator", "1\x1f"),
		refusedTexts("json:byte-order-mark", "space-byte-order-mark", "\ufeff{}", "byte-order-mark-before-number", "\ufeff1"),
		refusedTexts("json:no-comments", "space-block-comment", "[/**/]", "space-line-comment", "1//a", "comment-before-value", "/**/1"),
		refusedTexts("json:empty-document", "document-empty", "", "document-blank", " \n"),
		refusedTexts("json:one-value",
			"document-two-values", "1 2", "document-two-lists", "[][]", "document-two-lines", "{}\n{}",
			"document-trailing-text", `"a"x`, "document-trailing-comma", "1,", "document-trailing-bracket", "[]]",
			"document-trailing-brace", "{}}", "document-trailing-nul", "1\x00",
			// A reader that stops after the first value takes these too.
			"literal-too-long", "nulll", "number-slash", "1/", "number-colon", "1:"),
		refusedTexts("json:words",
			"literal-undefined", "undefined", "literal-capital-true", "True", "literal-upper-case-null", "NULL",
			"literal-cut-short", "tru", "literal-misspelt-true", "trux", "literal-misspelt-false", "falsy",
			"literal-misspelt-null", "nill"),
		refusedTexts("json:no-nan",
			"literal-nan", "NaN", "literal-infinity", "[Infinity]", "literal-minus-infinity", "-Infinity",
			"literal-nan-replaced", `{"a":NaN,"a":1}`, "literal-infinity-replaced", `{"a":Infinity,"a":1}`),
		refusedTexts("json:number-syntax",
			"number-plus", "+1", "number-minus-alone", "-", "number-two-minuses", "--1", "number-space-after-minus", "- 1",
			"number-two-points", "1.2.3", "number-two-exponent-signs", "1e+-2", "number-fraction-in-exponent", "1e2.5",
			"number-hex", "0x10", "number-underscore", "1_000", "number-suffix", "1.0f", "number-arabic-digit", "1\u0661"),
		refusedTexts("json:leading-zero",
			"number-leading-zero", "01", "number-two-zeros", "[00]", "number-negative-leading-zero", "-01",
			"number-fraction-leading-zero", "01.5"),
		refusedTexts("json:number-digits",
			"number-no-whole-part", ".5", "number-negative-no-whole-part", "-.5", "number-no-fraction", "1.",
			"number-point-before-exponent", "1.e2", "number-no-exponent", "1e", "number-only-exponent-sign", "[1e+]"),
		stringSyntax(),
		refusedTexts("json:list-syntax",
			"list-leading-comma", "[,1]", "list-two-commas", "[1,,2]", "list-no-comma", "[1 2]", "list-unclosed", "[1",
			"list-only-opened", "[", "list-closed-by-brace", "[1}", "list-empty-closed-by-brace", "[}",
			"list-with-colon", `["a":1]`),
		refusedTexts("json:object-syntax",
			"object-only-comma", "{,}", "object-no-comma", `{"a":1 "b":2}`, "object-no-colon", `{"a" 1}`,
			"object-comma-for-colon", `{"a",1}`, "object-no-value", `{"a":}`, "object-only-key", `{"a"}`,
			"object-bare-key", "{a:1}", "object-number-key", "{0:1}", "object-key-unopened", `{a":1}`,
			"object-unclosed", `{"a":1`, "object-only-opened", "{", "object-closed-by-bracket", `{"a":1]`,
			"object-empty-closed-by-bracket", "{]"),
		refusedTexts("json:trailing-comma", "list-trailing-comma", "[1,]", "object-trailing-comma", `{"a":1,}`),
		refusedTexts("json:replaced-value-reads",
			"depth-64-replaced", `{"a":`+rawjson.Nested(63, "[", "")+`,"a":1}`,
			"surrogate-replaced", `{"a":"\ud800","a":1}`,
			"utf8-replaced", "{\"a\":\"\xff\",\"a\":1}",
			"lowest-bad-byte-replaced", "{\"a\":\"\x80\",\"a\":1}"))
}

func stringSyntax() []profile.Case {
	return slices.Concat(
		refusedTexts("json:string-syntax",
			"string-single-quotes", "'a'", "string-unclosed", `"a`, "string-unclosed-after-escape", `"a\"`,
			"string-ends-in-backslash", `"\`),
		refusedTexts("json:raw-control",
			"string-raw-tab", "\"\t\"", "string-raw-line-feed", "\"a\nb\"", "string-raw-nul", "\"\x00\"",
			"string-raw-last-control", "\"\x1f\"", "string-raw-control-after-escape", "\"\\n\x1f\"",
			"string-raw-control-in-key", "{\"\x01\":1}"),
		refusedTexts("json:unknown-escape",
			"string-escape-x", `"\x41"`, "string-escape-apostrophe", `"\'"`, "string-escape-v", `"\v"`,
			"string-escape-zero", `"\0"`, "string-escape-upper-case-u", `"\U0041"`),
		refusedTexts("json:escape-digits",
			"string-escape-three-digits", `"\u041"`, "string-escape-cut-short", `"\u004`, "string-escape-not-hex", `"\u004g"`,
			"string-escape-signed", `"\u+041"`, "string-escape-spaced", `"\u 041"`, "string-escape-braces", `"\u{41}"`,
			"string-escape-underscore", `"\u0_41"`, "string-escape-0x", `"\u0x41"`, "string-surrogate-cut-short", `"\ud83c\udf`),
		refusedTexts("json:lone-surrogate",
			"surrogate-high-alone", `"\ud800"`, "surrogate-last-high-alone", `"\uDBFF"`, "surrogate-low-alone", `"\udc00"`,
			"surrogate-last-low-alone", `"\udfff"`, "surrogate-high-then-text", `"\ud83cabdfb2"`,
			"surrogate-high-then-escape", `"\ud83c\u0041"`, "surrogate-high-then-high", `"\ud83c\udbff"`,
			"surrogate-high-then-e000", `"\ud83c\ue000"`, "surrogate-low-then-low", `"\udc00\udc00"`,
			"surrogates-reversed", `"\udfb2\ud83c"`, "surrogate-in-key", `{"\ud800":1}`),
		citing("json:unusual-characters",
			noting(becomes("string-escaped-near-surrogates", `"\ud7ff\ue000"`, "\"\ud7ff\ue000\""), "these two are no surrogates")))
}

var badBytes = []struct{ name, bytes string }{
	{"ff", "\xff"}, {"latin-1", "caf\xe9"}, {"lone-continuation", "\x80"}, {"two-bytes-cut", "\xc3"},
	{"three-bytes-cut", "\xe2\x80"}, {"four-bytes-cut", "\xf0\x9f\x8e"}, {"bad-continuation", "\xc3("},
	{"overlong-nul", "\xc0\x80"}, {"overlong-two-bytes", "\xc1\xbf"}, {"overlong-three-bytes", "\xe0\x9f\xbf"},
	{"overlong-four-bytes", "\xf0\x8f\xbf\xbf"}, {"surrogate", "\xed\xa0\x80"}, {"surrogate-pair", "\xed\xa0\xbc\xed\xbe\xb2"},
	{"past-10ffff", "\xf4\x90\x80\x80"}, {"five-bytes", "\xf8\x88\x80\x80\x80"},
}

func notUTF8() []profile.Case {
	texts := []string{
		"utf8-in-key", "{\"\xff\":1}", "utf8-after-escape", "\"\\n\xff\"", "utf8-after-value", "1\xff",
		"utf8-utf-16", "\xff\xfe[\x00]\x00",
	}
	for _, bad := range badBytes {
		texts = append(texts, "utf8-"+bad.name, `"`+bad.bytes+`"`)
	}
	return refusedTexts("json:utf-8", texts...)
}

func depths() []profile.Case {
	nested := rawjson.Nested
	return slices.Concat(
		citing("json:depth-63",
			stays("depth-63-lists", nested(63, "[", "")),
			noting(stays("depth-63-lists-around-a-value", nested(63, "[", "1")), "a value that is no container adds no depth"),
			stays("depth-63-objects", nested(63, `{"a":`, "1"))),
		citing("json:depth-64",
			refused("depth-64-lists", nested(64, "[", "")),
			refused("depth-64-objects", nested(64, `{"a":`, "1")),
			refused("depth-64-ends-in-empty-object", nested(63, "[", "{}")),
			noting(refused("depth-64-mixed", nested(32, "[", nested(32, `{"a":`, "1"))), "lists and objects count together"),
			noting(refused("depth-5000", strings.Repeat("[", 5000)), "the stack must not overflow")),
		citing("json:depth-counting",
			stays("depth-63-twice", "["+nested(62, "[", "")+","+nested(62, "[", "")+"]"),
			becomes("depth-many-siblings", "["+strings.Repeat(`[],{},[0],{"a":0},`, 64)+"0]", "["+strings.Repeat(`[],[],[0],{"a":0},`, 64)+"0]"),
			stays("depth-brackets-in-string", `"\"`+strings.Repeat("[{", 64)+`"`)))
}
