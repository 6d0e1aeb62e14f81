package journalcases

import (
	"slices"
)

func phpStrings() []rewrite {
	const (
		raw       = "only quotes, backslashes, characters below U+0020, U+2028 and U+2029 are escaped"
		short     = `\" \\ \b \f \n \r and \t are written in their short form`
		control   = `other characters below U+0020 are written \u00xx, in lower case`
		separator = `U+2028 and U+2029 are written \u2028 and \u2029`
		read      = "an escape is read, and its character is then written like any other"
		unpaired  = "an unpaired surrogate escape is an error, and is neither kept nor repaired"
	)
	return []rewrite{
		{"string-empty", "the empty string is a value", `""`, unchanged},
		{"string-of-digits", "a string stays a string, whatever it holds", `["1","1.0","null"]`, unchanged},
		{"string-spaces", "white space inside a string is kept", `" a, b: c "`, unchanged},
		{"string-slash", raw, `"a/b"`, unchanged},
		{"string-html", raw, `"<a>&'="`, unchanged},
		{"string-printable-ascii", raw, "\" !#$%&'()*+,-./09:;<=>?@AZ[]^_`az{|}~\"", unchanged},
		{"string-delete", raw, "\"\x7f\"", unchanged},
		{"string-c1-controls", raw, "\"\u0080\u0085\u009f\"", unchanged},
		{"string-two-bytes", raw, "\"\u00e9\u00a0\u00ad\u07ff\"", unchanged},
		{"string-three-bytes", raw, "\"\u0800\u9ab0\ud7ff\ue000\"", unchanged},
		{"string-four-bytes", raw, "\"\U00010000\U0001f3b2\U0010ffff\"", unchanged},
		{"string-byte-order-mark", raw, "\"\ufeffa\"", unchanged},
		{"string-replacement-character", "U+FFFD is a character like any other, and no sign of bad UTF-8", "\"\ufffd\"", unchanged},
		{"string-noncharacters", raw, "\"\ufffe\uffff\ufdd0\"", unchanged},
		{"string-near-separators", raw, "\"\u2027\u202a\u2068\u20a8\u3028\U00012028\"", unchanged},
		{"string-not-normalised", "text is never normalised", "\"e\u0301\u212b\ufb01\"", unchanged},
		{"string-quote", short, `"\"\u0022"`, `"\"\""`},
		{"string-backslash", short, `"\u005c\\"`, `"\\\\"`},
		{"string-backspace", short, `"\b\u0008"`, `"\b\b"`},
		{"string-form-feed", short, `"\f\u000c"`, `"\f\f"`},
		{"string-line-feed", short, `"\n\u000a"`, `"\n\n"`},
		{"string-carriage-return", short, `"\r\u000d"`, `"\r\r"`},
		{"string-tab", short, `"\t\u0009"`, `"\t\t"`},
		{"string-nul", control, `"a\u0000b"`, unchanged},
		{"string-vertical-tab", control, `"\u000B"`, `"\u000b"`},
		{"string-last-control", control, `"\u001F\u0020"`, `"\u001f "`},
		{"string-other-controls", control, `"\u0001\u0007\u000e\u000f\u0010\u0019\u001a\u001b\u001e"`, unchanged},
		{"string-line-separator", separator, "\"a\u2028b\"", `"a\u2028b"`},
		{"string-paragraph-separator", separator, "\"\u2029\"", `"\u2029"`},
		{"string-separators-repeated", separator, "\"\u2028\\u2029\\u2028\u2029\"", `"\u2028\u2029\u2028\u2029"`},
		{"string-escaped-slash", read, `"\/"`, `"/"`},
		{"string-escaped-ascii", read, `"\u0041\u003c\u007f"`, "\"A<\x7f\""},
		{"string-escaped-either-case", read, `"\u00e9\u00E9\uabcd\uABCD\uFffd"`, "\"\u00e9\u00e9\uabcd\uabcd\ufffd\""},
		{"string-escape-takes-four-digits", read, `"\u00411"`, `"A1"`},
		{"string-escaped-near-surrogates", read, `"\ud7ff\ue000"`, "\"\ud7ff\ue000\""},
		{"string-surrogate-pair", read, `"\ud83c\uDFB2"`, "\"\U0001f3b2\""},
		{"string-surrogate-pair-extremes", read, `"\ud800\udc00\udbff\udfff"`, "\"\U00010000\U0010ffff\""},
		{"string-backslash-before-u", "an escaped backslash starts no escape", `"\\u2028\\ud800\\u003c\\u0008\\/"`, unchanged},
		{"key-escapes", "a key is written by the same rules as any string", "{\"\\/\\u00e9<\u2028\\u0008\\\"\":1}", "{\"/\u00e9<\\u2028\\b\\\"\":1}"},
		{"surrogate-high-alone", unpaired, `"\ud800"`, notJSON},
		{"surrogate-last-high-alone", unpaired, `"\uDBFF"`, notJSON},
		{"surrogate-low-alone", unpaired, `"\udc00"`, notJSON},
		{"surrogate-last-low-alone", unpaired, `"\udfff"`, notJSON},
		{"surrogate-high-then-text", unpaired, `"\ud83cabdfb2"`, notJSON},
		{"surrogate-high-then-escape", unpaired, `"\ud83c\u0041"`, notJSON},
		{"surrogate-high-then-high", unpaired, `"\ud83c\udbff"`, notJSON},
		{"surrogate-high-then-e000", unpaired, `"\ud83c\ue000"`, notJSON},
		{"surrogate-low-then-low", unpaired, `"\udc00\udc00"`, notJSON},
		{"surrogates-reversed", unpaired, `"\udfb2\ud83c"`, notJSON},
		{"surrogate-in-key", unpaired, `{"\ud800":1}`, notJSON},
		{"surrogate-replaced", "an unpaired surrogate is an error even in a value that a repeated key replaces", `{"a":"\ud800","a":1}`, notJSON},
	}
}

// A sample is a named piece of text.
type sample struct{ name, text string }

// refusedTexts makes a row of each text that one rule refuses.
func refusedTexts(prefix, rule string, samples []sample) []rewrite {
	rows := make([]rewrite, len(samples))
	for i, s := range samples {
		rows[i] = rewrite{prefix + "-" + s.name, rule, s.text, notJSON}
	}
	return rows
}

func phpSyntax() []rewrite {
	accepted := []rewrite{
		{"space-dropped", "no white space is written, not even a last line feed", " { \"a\" : [ 1 , 2 ] , \"b\" : [ ] }\n", `{"a":[1,2],"b":[]}`},
		{"space-all-four", "space, tab, line feed and carriage return are white space", "\t\r\n [\t1\r,\n2 ]\t\r\n ", "[1,2]"},
	}
	return slices.Concat(accepted,
		refusedTexts("document", "a document is exactly one value", []sample{
			{"empty", ""}, {"blank", " \n"}, {"two-values", "1 2"}, {"two-lists", "[][]"}, {"two-lines", "{}\n{}"},
			{"trailing-text", `"a"x`}, {"trailing-comma", "1,"}, {"trailing-bracket", "[]]"}, {"trailing-brace", "{}}"},
			{"trailing-nul", "1\x00"},
		}),
		refusedTexts("space", "only space, tab, line feed and carriage return may stand between tokens", []sample{
			{"byte-order-mark", "\ufeff{}"}, {"form-feed", "\f1"}, {"vertical-tab", "[1,\v2]"}, {"no-break", "1\u00a0"},
			{"line-separator", "\u20281"}, {"unit-separator", "1\x1f"}, {"block-comment", "[/**/]"}, {"line-comment", "1//a"},
		}),
		refusedTexts("literal", "the only words are true, false and null, in lower case", []sample{
			{"nan", "NaN"}, {"infinity", "[Infinity]"}, {"minus-infinity", "-Infinity"}, {"nan-replaced", `{"a":NaN,"a":1}`},
			{"undefined", "undefined"}, {"capital-true", "True"}, {"upper-case-null", "NULL"}, {"cut-short", "tru"},
			{"misspelt-true", "trux"}, {"misspelt-false", "falsy"}, {"misspelt-null", "nill"}, {"too-long", "nulll"},
		}),
		refusedTexts("number", "a number is an optional minus, ASCII digits with no leading zero, an optional fraction and an optional exponent", []sample{
			{"leading-zero", "01"}, {"two-zeros", "[00]"}, {"negative-leading-zero", "-01"}, {"fraction-leading-zero", "01.5"},
			{"plus", "+1"}, {"minus-alone", "-"}, {"two-minuses", "--1"}, {"space-after-minus", "- 1"}, {"no-whole-part", ".5"},
			{"negative-no-whole-part", "-.5"}, {"no-fraction", "1."}, {"point-before-exponent", "1.e2"}, {"two-points", "1.2.3"},
			{"no-exponent", "1e"}, {"only-exponent-sign", "[1e+]"}, {"two-exponent-signs", "1e+-2"}, {"fraction-in-exponent", "1e2.5"},
			{"hex", "0x10"}, {"underscore", "1_000"}, {"suffix", "1.0f"}, {"arabic-digit", "1\u0661"}, {"slash", "1/"}, {"colon", "1:"},
		}),
		refusedTexts("string", `a string stands in double quotes, and its escapes are \" \\ \/ \b \f \n \r \t and \u with four hex digits`, []sample{
			{"single-quotes", "'a'"}, {"unclosed", `"a`}, {"unclosed-after-escape", `"a\"`}, {"ends-in-backslash", `"\`},
			{"escape-x", `"\x41"`}, {"escape-apostrophe", `"\'"`}, {"escape-v", `"\v"`}, {"escape-zero", `"\0"`},
			{"escape-upper-case-u", `"\U0041"`}, {"escape-three-digits", `"\u041"`}, {"escape-cut-short", `"\u004`},
			{"escape-not-hex", `"\u004g"`}, {"escape-signed", `"\u+041"`}, {"escape-spaced", `"\u 041"`}, {"escape-braces", `"\u{41}"`},
			{"escape-underscore", `"\u0_41"`}, {"escape-0x", `"\u0x41"`}, {"surrogate-cut-short", `"\ud83c\udf`},
		}),
		refusedTexts("string-raw", "a character below U+0020 must be escaped in a string", []sample{
			{"tab", "\"\t\""}, {"line-feed", "\"a\nb\""}, {"nul", "\"\x00\""}, {"last-control", "\"\x1f\""},
			{"control-after-escape", "\"\\n\x1f\""}, {"control-in-key", "{\"\x01\":1}"},
		}),
		refusedTexts("list", "a list is values with one comma between them, in square brackets", []sample{
			{"trailing-comma", "[1,]"}, {"leading-comma", "[,1]"}, {"two-commas", "[1,,2]"}, {"no-comma", "[1 2]"},
			{"unclosed", "[1"}, {"only-opened", "["}, {"closed-by-brace", "[1}"}, {"empty-closed-by-brace", "[}"}, {"with-colon", `["a":1]`},
		}),
		refusedTexts("object", "an object is members with one comma between them, each a string, a colon and a value", []sample{
			{"trailing-comma", `{"a":1,}`}, {"only-comma", "{,}"}, {"no-comma", `{"a":1 "b":2}`}, {"no-colon", `{"a" 1}`},
			{"comma-for-colon", `{"a",1}`}, {"no-value", `{"a":}`}, {"only-key", `{"a"}`}, {"bare-key", "{a:1}"}, {"number-key", "{0:1}"},
			{"key-unopened", `{a":1}`}, {"unclosed", `{"a":1`}, {"only-opened", "{"}, {"closed-by-bracket", `{"a":1]`}, {"empty-closed-by-bracket", "{]"},
		}),
	)
}

func badUTF8() []sample {
	return []sample{
		{"ff", "\xff"}, {"latin-1", "caf\xe9"}, {"lone-continuation", "\x80"}, {"two-bytes-cut", "\xc3"},
		{"three-bytes-cut", "\xe2\x80"}, {"four-bytes-cut", "\xf0\x9f\x8e"}, {"bad-continuation", "\xc3("},
		{"overlong-nul", "\xc0\x80"}, {"overlong-two-bytes", "\xc1\xbf"}, {"overlong-three-bytes", "\xe0\x9f\xbf"},
		{"overlong-four-bytes", "\xf0\x8f\xbf\xbf"}, {"surrogate", "\xed\xa0\x80"}, {"surrogate-pair", "\xed\xa0\xbc\xed\xbe\xb2"},
		{"past-10ffff", "\xf4\x90\x80\x80"}, {"five-bytes", "\xf8\x88\x80\x80\x80"},
	}
}

func phpBytes() []rewrite {
	samples := []sample{
		{"in-key", "{\"\xff\":1}"}, {"after-escape", "\"\\n\xff\""}, {"after-value", "1\xff"},
		{"replaced", "{\"a\":\"\xff\",\"a\":1}"}, {"utf-16", "\xff\xfe[\x00]\x00"},
	}
	for _, bad := range badUTF8() {
		samples = append(samples, sample{bad.name, `"` + bad.text + `"`})
	}
	return refusedTexts("utf8", "bytes that are not UTF-8 are an error, and are neither dropped nor repaired", samples)
}

func phpReplacedValues() []rewrite {
	return []rewrite{
		{"lowest-bad-byte-replaced", "the byte 80 is not ASCII, and is refused even in a value that a repeated key replaces", "{\"a\":\"\x80\",\"a\":1}", notJSON},
	}
}
