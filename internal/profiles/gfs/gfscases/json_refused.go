package gfscases

import (
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
)

// gfsBadJSON does not read, whether it stands alone or as a member.
func gfsBadJSON() []profile.Variant[string] {
	return []profile.Variant[string]{
		{"nan", "", "NaN is not JSON, though Python reads it", `NaN`},
		{"infinity", "", "Infinity is not JSON, though Python reads it", `[Infinity]`},
		{"minus-infinity", "", "-Infinity is not JSON, even under a key that is repeated", `{"a":-Infinity,"a":1}`},
		{"capital-literal", "", "literals are in lower case, though PHP reads TRUE", `TRUE`},
		{"cut-literal", "", "a literal is spelled in full", `nul`},
		{"leading-zero", "", "a number has no leading zero", `01`},
		{"negative-leading-zero", "", "a negative number has no leading zero", `-01`},
		{"plus-sign", "", "a number has no plus sign", `+1`},
		{"lone-minus", "", "a minus needs a digit", `-`},
		{"point-last", "", "a point needs a digit after it", `1.`},
		{"point-first", "", "a point needs a digit before it", `.5`},
		{"empty-exponent", "", "an exponent needs a digit", `1e+`},
		{"hex-number", "", "numbers are decimal", `0x10`},
		{"underscore", "", "numbers have no separators", `1_000`},
		{"unicode-digit", "", "digits are ASCII", "1\u0661"},
		{"list-trailing-comma", "", "a list has no trailing comma", `[1,]`},
		{"object-trailing-comma", "", "an object has no trailing comma", `{"a":1,}`},
		{"missing-comma", "", "items need a comma between them", `[1 2]`},
		{"missing-colon", "", "a key needs a colon after it", `{"a" 1}`},
		{"missing-value", "", "a key needs a value", `{"a":}`},
		{"bare-key", "", "keys are quoted", `{a:1}`},
		{"number-key", "", "keys are strings", `{1:1}`},
		{"unclosed-list", "", "a list must be closed", `[1`},
		{"wrong-bracket", "", "a list is not closed by a brace", `[1}`},
		{"single-quotes", "", "strings take double quotes", `'a'`},
		{"unclosed-string", "", "a string must be closed", `"a`},
		{"comment", "", "JSON has no comments", `[1/**/]`},
		{"raw-tab", "", "a tab in a string must be escaped", "\"\t\""},
		{"raw-line-feed", "", "a line feed in a string must be escaped", "\"\n\""},
		{"raw-last-control", "", "U+001F in a string must be escaped", "\"\x1f\""},
		{"unknown-escape", "", `\' is no escape of JSON`, `"\'"`},
		{"x-escape", "", `\x is no escape of JSON`, `"\x41"`},
		{"short-u-escape", "", `\u takes four digits`, `"\u41"`},
		{"signed-u-escape", "", `the digits of \u have no sign, though number parsers take one`, `"\u+041"`},
		{"bad-escape-after-surrogate", "", "the escape after a high surrogate is checked too", `"\ud800\udcxx"`},
		{"form-feed-space", "", "a form feed is not white space", "[\f1]"},
		{"no-break-space", "", "U+00A0 is not white space", "[\u00a01]"},
	}
}

// gfsBadlyFramed puts before or after a good text what may not stand there.
func gfsBadlyFramed(good string) []profile.Variant[string] {
	return []profile.Variant[string]{
		{"empty-text", "", "empty text is not JSON", ""},
		{"blank-text", "", "white space alone is not JSON", " \n"},
		{"byte-order-mark", "", "JSON.parse does not skip a byte-order mark", "\ufeff" + good},
		{"second-value", "", "nothing may follow the value, though stream decoders stop before it", good + " {}"},
		{"extra-brace", "", "a stray brace after the value is an error", good + "}"},
		{"trailing-nul", "", "text does not end at U+0000", good + "\x00"},
		{"trailing-vertical-tab", "", "a vertical tab is not white space, though trim() takes it", good + "\v"},
		{"cut-short", "", "text that ends too soon is not completed", good[:len(good)-1]},
	}
}

// gfsUnwritable reads, but holds a number beyond a double.
func gfsUnwritable() []profile.Variant[string] {
	return []profile.Variant[string]{
		{"beyond-a-double", "", "an infinity cannot be written, not even as null", `1e400`},
		{"beyond-a-double-negative", "", "a negative infinity cannot be written, inside a list too", `[0,-1e400]`},
		{"just-beyond-a-double", "", "what rounds up past the largest double cannot be written", `{"a":1.7976931348623159e308}`},
		{"integer-beyond-a-double", "", "an integer of 310 digits is beyond a double too", "1" + strings.Repeat("0", 309)},
	}
}
