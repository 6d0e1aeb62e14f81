package gfscases

import (
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
)

// badJSON does not read, whether it stands alone or as a member.
func badJSON() []profile.Variant[string] {
	return []profile.Variant[string]{
		{"nan", "jsjson:words", "NaN is not JSON, though Python reads it", `NaN`},
		{"infinity", "jsjson:words", "Infinity is not JSON, though Python reads it", `[Infinity]`},
		{"minus-infinity", "jsjson:words", "-Infinity is not JSON, even under a key that is repeated", `{"a":-Infinity,"a":1}`},
		{"capital-literal", "jsjson:words", "literals are in lower case, though PHP reads TRUE", `TRUE`},
		{"cut-literal", "jsjson:words", "", `nul`},
		{"leading-zero", "jsjson:number-syntax", "", `01`},
		{"negative-leading-zero", "jsjson:number-syntax", "", `-01`},
		{"plus-sign", "jsjson:number-syntax", "", `+1`},
		{"lone-minus", "jsjson:number-syntax", "", `-`},
		{"point-last", "jsjson:number-syntax", "", `1.`},
		{"point-first", "jsjson:number-syntax", "", `.5`},
		{"empty-exponent", "jsjson:number-syntax", "", `1e+`},
		{"hex-number", "jsjson:number-syntax", "", `0x10`},
		{"underscore", "jsjson:number-syntax", "", `1_000`},
		{"unicode-digit", "jsjson:number-syntax", "", "1\u0661"},
		{"list-trailing-comma", "jsjson:punctuation", "", `[1,]`},
		{"object-trailing-comma", "jsjson:punctuation", "", `{"a":1,}`},
		{"missing-comma", "jsjson:punctuation", "", `[1 2]`},
		{"missing-colon", "jsjson:punctuation", "", `{"a" 1}`},
		{"missing-value", "jsjson:punctuation", "", `{"a":}`},
		{"bare-key", "jsjson:punctuation", "", `{a:1}`},
		{"number-key", "jsjson:punctuation", "", `{1:1}`},
		{"unclosed-list", "jsjson:invalid", "", `[1`},
		{"wrong-bracket", "jsjson:punctuation", "", `[1}`},
		{"single-quotes", "jsjson:punctuation", "", `'a'`},
		{"unclosed-string", "jsjson:invalid", "", `"a`},
		{"comment", "jsjson:white-space", "", `[1/**/]`},
		{"raw-tab", "jsjson:raw-controls", "", "\"\t\""},
		{"raw-line-feed", "jsjson:raw-controls", "", "\"\n\""},
		{"raw-last-control", "jsjson:raw-controls", "", "\"\x1f\""},
		{"unknown-escape", "jsjson:escape-syntax", "", `"\'"`},
		{"x-escape", "jsjson:escape-syntax", "", `"\x41"`},
		{"short-u-escape", "jsjson:escape-syntax", "", `"\u41"`},
		{"signed-u-escape", "jsjson:escape-syntax", `the digits of \u have no sign, though number parsers take one`, `"\u+041"`},
		{"bad-escape-after-surrogate", "jsjson:escape-syntax", "", `"\ud800\udcxx"`},
		{"form-feed-space", "jsjson:white-space", "", "[\f1]"},
		{"no-break-space", "jsjson:white-space", "", "[\u00a01]"},
	}
}

// badlyFramed puts before or after a good text what may not stand there.
func badlyFramed(good string) []profile.Variant[string] {
	return []profile.Variant[string]{
		{"empty-text", "jsjson:invalid", "", ""},
		{"blank-text", "jsjson:invalid", "", " \n"},
		{"byte-order-mark", "jsjson:white-space", "", "\ufeff" + good},
		{"second-value", "jsjson:one-value", "nothing may follow the value, though stream decoders stop before it", good + " {}"},
		{"extra-brace", "jsjson:one-value", "", good + "}"},
		{"trailing-nul", "jsjson:one-value", "text does not end at U+0000", good + "\x00"},
		{"trailing-vertical-tab", "jsjson:white-space", "a vertical tab is not white space, though trim() takes it", good + "\v"},
		{"cut-short", "jsjson:invalid", "", good[:len(good)-1]},
	}
}

// unwritable reads, but holds a number beyond a double.
func unwritable(rule string) []profile.Variant[string] {
	return []profile.Variant[string]{
		{"beyond-a-double", rule, "", `1e400`},
		{"beyond-a-double-negative", rule, "", `[0,-1e400]`},
		{"just-beyond-a-double", rule, "the number rounds up past the largest double", `{"a":1.7976931348623159e308}`},
		{"integer-beyond-a-double", rule, "", "1" + strings.Repeat("0", 309)},
		{"long-number-beyond-a-double", rule, "the number is 1e310", "1" + strings.Repeat("0", 900) + "e-590"},
	}
}
