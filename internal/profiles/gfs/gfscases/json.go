package gfscases

import (
	"cmp"
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
)

// A gfsSpelling is JSON text and its canonical form, which is empty when that is the text itself.
type gfsSpelling struct{ name, comment, text, canonical string }

func gfsCanonicalCases() []profile.Case {
	text := func(text string) any { return calls.CanonicalIn{Text: text} }
	var made []profile.Case
	for _, s := range gfsSpellings() {
		made = append(made, profile.Case{s.name, "", s.comment, text(s.text), profile.Gives(calls.TextOut{Text: cmp.Or(s.canonical, s.text)})})
	}
	return slices.Concat(made,
		profile.VariantCases("", gfsBadJSON(), profile.Refused("invalid_json"), text),
		profile.VariantCases("", gfsBadlyFramed(`{}`), profile.Refused("invalid_json"), text),
		profile.VariantCases("", gfsUnwritable(), profile.Refused("invalid_json"), text),
		gfsNulKeyCases(),
	)
}

func gfsSpellings() []gfsSpelling {
	return slices.Concat(gfsStructures(), gfsKeys(), gfsNumbers(), gfsStrings())
}

func gfsStructures() []gfsSpelling {
	return []gfsSpelling{
		{"null", "any value may stand at the top, and null is not a failure to read", `null`, ""},
		{"false", "false at the top is not a failure to read", `false`, ""},
		{"literals", "booleans are not numbers", `[true,false,null,1,0]`, ""},
		{"white-space", "the four kinds of white space are read, and none is written", " {\t\"a\" :\r\n[ 1 , 2 ] , \"b\": 3}\n", `{"a":[1,2],"b":3}`},
		{"empty-object", "an empty object stays an object, unlike in PHP", `{}`, ""},
		{"empty-list", "an empty list is not null", `[]`, ""},
		{"empty-members", "null and empty members are kept", `{"a":null,"b":"","c":[],"d":{},"e":0,"f":false}`, ""},
		{"object-like-a-list", "an object with the keys 0 and 1 stays an object, unlike in PHP", `{"0":"a","1":"b"}`, ""},
		{"list-order", "lists are not sorted, and keep repeats", `[3,1,2,1,"b","a"]`, ""},
		{"deep-lists", "there is no limit on depth at 64 or 128, as many libraries have by default", rawjson.Nested(130, "[", "1"), ""},
		{"deep-objects", "objects nest past 64 and 128 too", rawjson.Nested(130, `{"a":`, "1"), ""},
	}
}

func gfsKeys() []gfsSpelling {
	return []gfsSpelling{
		{"keys-sorted", "keys are sorted", `{"b":1,"a":2}`, `{"a":2,"b":1}`},
		{"keys-sorted-inside", "keys are sorted at every depth, inside lists too", `{"a":[{"d":1,"c":{"f":1,"e":2}}]}`, `{"a":[{"c":{"e":2,"f":1},"d":1}]}`},
		{"keys-by-code-unit", "the order knows no locale or case, and a and A are two keys", `{"a":1,"_":2,"B":3,"A":4,"é":5,"z":6}`, `{"A":4,"B":3,"_":2,"a":1,"z":6,"é":5}`},
		{"keys-prefix", "a prefix comes first, and length does not otherwise count", `{"b":1,"ab":2,"a":3,"":4}`, `{"":4,"a":3,"ab":2,"b":1}`},
		{"keys-before-quoting", "keys are sorted as they are, not with their quotes or values", `{"a!":1,"a b":2,"a":3}`, `{"a":3,"a b":2,"a!":1}`},
		{"keys-before-escaping", "keys are sorted before they are escaped", `{"A":1,"\n":2,"\"":3}`, `{"\n":2,"\"":3,"A":1}`},
		{"keys-like-integers", "keys sort as text, though JavaScript's objects and PHP's ksort put 9 before 10", `{"9":1,"10":2,"-1":3}`, `{"-1":3,"10":2,"9":1}`},
		{"keys-like-one-number", "keys that read as the same number stay apart", `{"01":1,"1":2,"1.0":3,"1e0":4}`, ""},
		{"keys-utf-16", "a surrogate pair sorts before U+FF5E, unlike in UTF-8 or by code point", "{\"\uff5e\":1,\"\U0001f3b2\":2}", "{\"\U0001f3b2\":2,\"\uff5e\":1}"},
		{"keys-around-surrogates", "pairs sort between U+D7FF and U+E000", "{\"\ud7ff\":1,\"\U00010000\":2,\"\U0010ffff\":3,\"\ue000\":4}", ""},
		{"keys-high-byte-first", "code units are compared as unsigned numbers, not as little-endian bytes", "{\"z\":1,\"\u00ff\":2,\"\u0100\":3,\"\u8000\":4}", ""},
		{"keys-lone-surrogates", "lone surrogates are distinct keys, and sort among pairs by their value", "{\"\\ud800\":1,\"\U0001f3b2\":2,\"\\udbff\":3,\"\\udc00\":4,\"\ufffd\":5}", ""},
		{"keys-not-normalised", "composed and decomposed keys stay apart", "{\"e\u0301\":1,\"\u00e9\":2}", ""},
		{"keys-escaped", "keys are escaped as strings are", `{"\u0000a\/<\u00e9\u2028":1}`, "{\"\\u0000a/<\u00e9\u2028\":1}"},
		{"keys-of-javascript", "keys that mean something to JavaScript's objects are ordinary", `{"__proto__":{"a":1},"constructor":2,"length":3,"toJSON":4}`, ""},
		{"repeated-key", "the last of a repeated key wins", `{"a":1,"b":2,"a":3}`, `{"a":3,"b":2}`},
		{"repeated-key-escaped", "keys are compared after unescaping", `{"a":1,"\u0061":2}`, `{"a":2}`},
		{"repeated-key-objects", "repeated objects replace each other, and are not merged", `{"a":{"b":1},"a":{"c":2}}`, `{"a":{"c":2}}`},
		{"repeated-key-null", "a repeated null wins too", `{"a":1,"a":null}`, `{"a":null}`},
		{"repeated-key-hides-infinity", "a number beyond a double reads, and fails only if it is written", `{"a":1e400,"a":1}`, `{"a":1}`},
	}
}

func gfsNumbers() []gfsSpelling {
	return []gfsSpelling{
		{"whole-doubles", "a whole number has no fraction or exponent, however it was written", `[1.0,1e2,1E+2,100e-2,-3.00]`, `[1,100,100,1,-3]`},
		{"trailing-zeros", "zeros after the last digit of a fraction go", `[1.50,0.10]`, `[1.5,0.1]`},
		{"minus-zero", "zero has no sign", `[-0,-0.0,-0e5]`, `[0,0,0]`},
		{"underflow", "a number too small for a double is 0", `[1e-400,-1e-400,2e-324]`, `[0,0,0]`},
		{"shortest-digits", "a double takes the fewest digits that read back", `[0.1,56.12,0.30000000000000004,0.1000000000000000055]`, `[0.1,56.12,0.30000000000000004,0.1]`},
		{"plain-millions", "there is no exponent from 10^7, as in Java, or 10^15, as in C#", `[12345678.5,1e15,1700000000000.0]`, `[12345678.5,1000000000000000,1700000000000]`},
		{"plain-to-1e20", "there is no exponent below 10^21, unlike in Python or PHP", `[1e16,1e17,1e20]`, `[10000000000000000,100000000000000000,100000000000000000000]`},
		{"last-plain", "the last double below 10^21 is its shortest digits padded with zeros", `999999999999999868928`, `999999999999999900000`},
		{"exponent-from-1e21", "from 10^21 there is an exponent, with a small e and a plus", `[1000000000000000000000,1.5E21,-1e100]`, `[1e+21,1.5e+21,-1e+100]`},
		{"plain-to-1e-6", "there is no exponent down to 10^-6, unlike in Python, PHP or Java", `[1e-4,1e-5,1e-6,-1.25e-6]`, `[0.0001,0.00001,0.000001,-0.00000125]`},
		{"exponent-from-1e-7", "below 10^-6 there is an exponent, with no leading zero", `[0.0000001,9.5e-07,-1e-10]`, `[1e-7,9.5e-7,-1e-10]`},
		{"integers-to-2-53", "integers are exact up to 2^53", `[2147483648,4294967296,9007199254740991,-9007199254740992]`, ""},
		{"integers-past-2-53", "every number is a double, so integers past 2^53 round to even", `[9007199254740993,-9007199254740995]`, `[9007199254740992,-9007199254740996]`},
		{"integers-padded", "a large integer is its shortest digits padded with zeros, not its exact value", `[1152921504606846976,9223372036854775807,18446744073709551616]`, `[1152921504606847000,9223372036854776000,18446744073709552000]`},
		{"integer-of-30-digits", "a long integer is a double too", `123456789012345678901234567890`, `1.2345678901234568e+29`},
		{"hard-to-print", "older Java and many quick printers give more digits for these", `[1e23,2e23,2e-3,5e-324]`, `[1e+23,2e+23,0.002,5e-324]`},
		{"hard-to-read", "reading rounds correctly, to the last of many digits", `[9007199254740993.0000000000000001,2.2250738585072011e-308,3e-324]`, `[9007199254740994,2.225073858507201e-308,5e-324]`},
		{"largest-double", "what rounds to the largest double is within a double", `1.7976931348623158e308`, `1.7976931348623157e+308`},
		{"long-exponent", "an exponent may have leading zeros, or be huge on a zero", `[1e00000000001,0e99999999999]`, `[10,0]`},
	}
}

func gfsStrings() []gfsSpelling {
	return []gfsSpelling{
		{"empty-string", "an empty string at the top is not a failure to read", `""`, ""},
		{"strings-like-values", "strings that read as numbers or dates stay as they are", `["1.0","null","2024-01-01T00:00:00.000+00:00"," a , b: "]`, ""},
		{"short-escapes", "these seven have short escapes", `"\"\\\b\f\n\r\t"`, ""},
		{"short-escapes-from-long", "the short escape is written, whichever was read", `"\u0022\u005c\u0008\u000c\u000a\u000d\u0009"`, `"\"\\\b\f\n\r\t"`},
		{"controls", "other controls take four lower-case hex digits, and U+0020 is raw", `"\u0000\u0007\u000B\u001F\u0020"`, `"\u0000\u0007\u000b\u001f "`},
		{"slash", "a slash is raw, unlike in PHP", `"a/b\/"`, `"a/b/"`},
		{"html", "HTML's characters are raw, unlike in Go, Gson or .NET", "\"<>&'=+`\"", ""},
		{"delete-and-c1", "U+007F to U+009F are raw", `"\u007f\u0080\u0085\u009f"`, "\"\x7f\u0080\u0085\u009f\""},
		{"non-ascii", "non-ASCII is raw, unlike in Python", `"\u00e9\u9F8D"`, "\"\u00e9\u9f8d\""},
		{"line-separators", "U+2028 and U+2029 are raw, unlike in Go or PHP", "\"\u2028\\u2029\"", "\"\u2028\u2029\""},
		{"unprintable", "invisible characters and noncharacters are raw", "\"\ufeff\u00a0\u00ad\u200b\ud000\ud7ff\ue000\ufffd\ufffe\uffff\"", ""},
		{"not-normalised", "strings are not normalised", "\"e\u0301\u212b\"", ""},
		{"surrogate-pairs", "a pair of escapes is one raw character", `"\ud83c\udfb2\uD800\uDC00\udbff\udfff"`, "\"\U0001f3b2\U00010000\U0010ffff\""},
		{"escaped-backslash", "what follows an escaped backslash is not an escape", `"\\u2028\\ud800\\/\\n\\"`, ""},
		{"lone-high-surrogate", "a lone surrogate is kept, as a lower-case escape", `["\uD800","\uDBFFa"]`, `["\ud800","\udbffa"]`},
		{"lone-low-surrogate", "a lone low surrogate is kept too", `["\udc00","a\udfff"]`, ""},
		{"surrogates-reversed", "low and then high is not a pair", `"\udc00\ud800"`, ""},
		{"surrogate-before-escape", "an escape after a lone surrogate is read on its own", `"\ud800\u0041\ud800\n\ud800\\udc00"`, `"\ud800A\ud800\n\ud800\\udc00"`},
		{"surrogate-before-pair", "a lone surrogate on either side does not break a pair", `"\ud83c\ud83c\udfb2\udfb2"`, "\"\\ud83c\U0001f3b2\\udfb2\""},
	}
}

func gfsNulKeyCases() []profile.Case {
	return []profile.Case{{
		"keys-differ-after-nul", "", "keys are compared whole, and do not end at U+0000 as they do for strcmp",
		calls.CanonicalIn{Text: `{"a\u0000c":1,"a\u0000b":2,"a":3}`}, profile.Gives(calls.TextOut{Text: `{"a":3,"a\u0000b":2,"a\u0000c":1}`}),
	}}
}
