package gfscases

import (
	"cmp"
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
)

// A spelling is JSON text and its canonical form, which is empty when that is the text itself.
type spelling struct{ name, rule, comment, text, canonical string }

func canonicalCases() []profile.Case {
	text := func(text string) any { return calls.CanonicalIn{Text: text} }
	var made []profile.Case
	for _, s := range spellings() {
		made = append(made, profile.Case{s.name, s.rule, s.comment, text(s.text),
			profile.Gives(calls.TextOut{Text: cmp.Or(s.canonical, s.text)})})
	}
	return slices.Concat(made,
		profile.VariantCases("", badJSON(), invalidJSON, text),
		profile.VariantCases("", badlyFramed(`{}`), invalidJSON, text),
		profile.VariantCases("", unwritable("jsjson:number-infinite"), invalidJSON, text),
	)
}

func spellings() []spelling {
	return slices.Concat(structureSpellings(), numberSpellings(), longNumberSpellings(), stringSpellings(),
		lookalikeSpellings(), keySpellings())
}

func structureSpellings() []spelling {
	return []spelling{
		{"null", "jsjson:any-value", "", `null`, ""},
		{"false", "jsjson:any-value", "", `false`, ""},
		{"literals", "jsjson:members-kept", "booleans are not numbers", `[true,false,null,1,0]`, ""},
		{"white-space", "jsjson:compact", "the four kinds of white space are read, and none is written", " {\t\"a\" :\r\n[ 1 , 2 ] , \"b\": 3}\n", `{"a":[1,2],"b":3}`},
		{"empty-object", "jsjson:containers-kept", "", `{}`, ""},
		{"empty-list", "jsjson:containers-kept", "", `[]`, ""},
		{"empty-members", "jsjson:members-kept", "", `{"a":null,"b":"","c":[],"d":{},"e":0,"f":false}`, ""},
		{"object-like-a-list", "jsjson:containers-kept", "", `{"0":"a","1":"b"}`, ""},
		{"list-order", "jsjson:members-kept", "", `[3,1,2,1,"b","a"]`, ""},
		{"deep-lists", "jsjson:depth", "", rawjson.Nested(130, "[", "1"), ""},
		{"deep-objects", "jsjson:depth", "", rawjson.Nested(130, `{"a":`, "1"), ""},
		{"list-compact", "jsjson:compact", "", `[true, {"a": false}]`, `[true,{"a":false}]`},
		{"object-compact", "jsjson:compact", "", `{"a": [true, null], "b": false}`, `{"a":[true,null],"b":false}`},
		{"null-member", "jsjson:members-kept", "", `{"a":null}`, ""},
	}
}

func keySpellings() []spelling {
	return []spelling{
		{"keys-sorted", "jsjson:keys-sorted", "", `{"b":1,"a":2}`, `{"a":2,"b":1}`},
		{"keys-sorted-inside", "jsjson:keys-sorted", "", `{"a":[{"d":1,"c":{"f":1,"e":2}}]}`, `{"a":[{"c":{"e":2,"f":1},"d":1}]}`},
		{"keys-by-code-unit", "jsjson:keys-no-locale", "", `{"a":1,"_":2,"B":3,"A":4,"é":5,"z":6}`, `{"A":4,"B":3,"_":2,"a":1,"z":6,"é":5}`},
		{"keys-capital-first", "jsjson:keys-no-locale", "", `{"a":1,"B":2}`, `{"B":2,"a":1}`},
		{"keys-prefix", "jsjson:keys-order", "", `{"b":1,"ab":2,"a":3,"":4}`, `{"":4,"a":3,"ab":2,"b":1}`},
		{"keys-before-quoting", "jsjson:keys-order", "keys are sorted as they are, not with their quotes or values", `{"a!":1,"a b":2,"a":3}`, `{"a":3,"a b":2,"a!":1}`},
		{"keys-before-escaping", "jsjson:keys-order", "", `{"A":1,"\n":2,"\"":3}`, `{"\n":2,"\"":3,"A":1}`},
		{"keys-like-integers", "jsjson:keys-integers", "keys sort as text, though JavaScript's objects and PHP's ksort put 9 before 10", `{"9":1,"10":2,"-1":3}`, `{"-1":3,"10":2,"9":1}`},
		{"keys-like-one-number", "jsjson:keys-distinct", "", `{"01":1,"1":2,"1.0":3,"1e0":4}`, ""},
		{"keys-utf-16", "jsjson:keys-utf16", "", "{\"\uff5e\":1,\"\U0001f3b2\":2}", "{\"\U0001f3b2\":2,\"\uff5e\":1}"},
		{"keys-around-surrogates", "jsjson:keys-utf16", "", "{\"\ud7ff\":1,\"\U00010000\":2,\"\U0010ffff\":3,\"\ue000\":4}", ""},
		{"keys-high-byte-first", "jsjson:keys-order", "code units are compared as unsigned numbers, not as little-endian bytes", "{\"z\":1,\"\u00ff\":2,\"\u0100\":3,\"\u8000\":4}", ""},
		{"keys-lone-surrogates", "jsjson:string-lone-surrogate", "lone surrogates are distinct keys, and sort among pairs by their value", "{\"\\ud800\":1,\"\U0001f3b2\":2,\"\\udbff\":3,\"\\udc00\":4,\"\ufffd\":5}", ""},
		{"keys-not-normalised", "jsjson:keys-distinct", "", "{\"e\u0301\":1,\"\u00e9\":2}", ""},
		{"keys-escaped", "jsjson:keys-escaped", "", `{"\u0000a\/<\u00e9\u2028":1}`, "{\"\\u0000a/<\u00e9\u2028\":1}"},
		{"keys-with-a-quote", "jsjson:keys-escaped", "", `{"\"":1}`, `{"\"":1}`},
		{"keys-of-javascript", "jsjson:keys-ordinary", "", `{"__proto__":{"a":1},"constructor":2,"length":3,"toJSON":4}`, ""},
		{"repeated-key", "jsjson:keys-repeated", "", `{"a":1,"b":2,"a":3}`, `{"a":3,"b":2}`},
		{"repeated-key-escaped", "jsjson:keys-repeated", "keys are compared after unescaping", `{"a":1,"\u0061":2}`, `{"a":2}`},
		{"repeated-key-objects", "jsjson:keys-repeated", "", `{"a":{"b":1},"a":{"c":2}}`, `{"a":{"c":2}}`},
		{"repeated-key-null", "jsjson:keys-repeated", "", `{"a":1,"a":null}`, `{"a":null}`},
		{"repeated-key-hides-infinity", "jsjson:keys-repeated", "", `{"a":1e400,"a":1}`, `{"a":1}`},
		{"keys-differ-after-nul", "jsjson:keys-order", "strcmp would stop at U+0000", `{"a\u0000c":1,"a\u0000b":2,"a":3}`, `{"a":3,"a\u0000b":2,"a\u0000c":1}`},
		{"keys-two-and-ten", "jsjson:keys-integers", "", `{"2":true,"10":false}`, `{"10":false,"2":true}`},
		{"keys-of-json-net", "jsjson:keys-ordinary", "Json.NET takes these keys for metadata", `{"$id":"1","$type":"a","$values":[1],"b":{"$ref":"1"}}`, ""},
		{"keys-of-fastjson", "jsjson:keys-ordinary", "fastjson takes these keys for metadata", `{"@type":"a","b":[1],"c":{"$ref":"$.b"}}`, ""},
	}
}

func numberSpellings() []spelling {
	return []spelling{
		{"whole-doubles", "jsjson:number-whole", "", `[1.0,1e2,1E+2,100e-2,-3.00]`, `[1,100,100,1,-3]`},
		{"trailing-zeros", "jsjson:number-shortest", "", `[1.50,0.10]`, `[1.5,0.1]`},
		{"minus-zero", "jsjson:number-zero", "", `[-0,-0.0,-0e5]`, `[0,0,0]`},
		{"underflow", "jsjson:number-nearest", "", `[1e-400,-1e-400,2e-324]`, `[0,0,0]`},
		{"shortest-digits", "jsjson:number-shortest", "", `[0.1,56.12,0.30000000000000004,0.1000000000000000055]`, `[0.1,56.12,0.30000000000000004,0.1]`},
		{"plain-millions", "jsjson:number-whole", "there is no exponent from 10^7, as in Java, or 10^15, as in C#", `[12345678.5,1e15,1700000000000.0]`, `[12345678.5,1000000000000000,1700000000000]`},
		{"plain-to-1e20", "jsjson:number-plain-large", "there is no exponent below 10^21, unlike in Python or PHP", `[1e16,1e17,1e20]`, `[10000000000000000,100000000000000000,100000000000000000000]`},
		{"last-plain", "jsjson:number-padded", "the last double below 10^21 is its shortest digits padded with zeros", `999999999999999868928`, `999999999999999900000`},
		{"exponent-from-1e21", "jsjson:number-exponent", "", `[1000000000000000000000,1.5E21,-1e100]`, `[1e+21,1.5e+21,-1e+100]`},
		{"plain-to-1e-6", "jsjson:number-plain-small", "there is no exponent down to 10^-6, unlike in Python, PHP or Java", `[1e-4,1e-5,1e-6,-1.25e-6]`, `[0.0001,0.00001,0.000001,-0.00000125]`},
		{"exponent-from-1e-7", "jsjson:number-exponent", "", `[0.0000001,9.5e-07,-1e-10]`, `[1e-7,9.5e-7,-1e-10]`},
		{"integers-to-2-53", "jsjson:number-double", "integers are exact up to 2^53", `[2147483648,4294967296,9007199254740991,-9007199254740992]`, ""},
		{"integers-past-2-53", "jsjson:number-double", "", `[9007199254740993,-9007199254740995]`, `[9007199254740992,-9007199254740996]`},
		{"integers-padded", "jsjson:number-padded", "", `[1152921504606846976,9223372036854775807,18446744073709551616]`, `[1152921504606847000,9223372036854776000,18446744073709552000]`},
		{"integer-of-30-digits", "jsjson:number-double", "", `123456789012345678901234567890`, `1.2345678901234568e+29`},
		{"hard-to-print", "jsjson:number-shortest", "older Java and many quick printers give more digits for these", `[1e23,2e23,2e-3,5e-324]`, `[1e+23,2e+23,0.002,5e-324]`},
		{"power-of-two", "jsjson:number-shortest", "the shortest digits of 2^-44 are not its digits rounded to the nearest", `5.684341886080802e-14`, ""},
		{"hard-to-read", "jsjson:number-nearest", "", `[9007199254740993.0000000000000001,2.2250738585072011e-308,3e-324]`, `[9007199254740994,2.225073858507201e-308,5e-324]`},
		{"largest-double", "jsjson:number-nearest", "what rounds to the largest double is within a double", `1.7976931348623158e308`, `1.7976931348623157e+308`},
		{"long-exponent", "jsjson:number-long", "an exponent may have leading zeros, or be huge on a zero", `[1e00000000001,0e99999999999]`, `[10,0]`},
		{"one-point-zero", "jsjson:number-whole", "", `1.0`, `1`},
		{"hundred-with-exponent", "jsjson:number-whole", "", `1e2`, `100`},
		{"a-tenth", "jsjson:number-shortest", "", `0.1`, ""},
		{"minus-zero-point-zero", "jsjson:number-zero", "", `-0.0`, `0`},
		{"minus-zero-as-double", "jsjson:number-zero", "", `-0e0`, `0`},
		{"last-power-without-exponent", "jsjson:number-plain-large", "", `1e20`, `100000000000000000000`},
		{"a-millionth", "jsjson:number-plain-small", "", `1e-6`, `0.000001`},
		{"first-power-with-exponent", "jsjson:number-exponent", "", `1e21`, `1e+21`},
		{"a-ten-millionth", "jsjson:number-exponent", "", `1e-7`, ""},
		{"first-inexact-integer", "jsjson:number-double", "", `9007199254740993`, `9007199254740992`},
		{"inexact-integer-rounded-up", "jsjson:number-double", "", `9007199254740995`, `9007199254740996`},
		{"power-of-two-padded", "jsjson:number-padded", "", `1.152921504606847e18`, `1152921504606847000`},
	}
}

func stringSpellings() []spelling {
	return []spelling{
		{"empty-string", "jsjson:any-value", "", `""`, ""},
		{"strings-like-values", "jsjson:string-verbatim", "", `["1.0","null","2024-01-01T00:00:00.000+00:00"," a , b: "]`, ""},
		{"short-escapes", "jsjson:string-short-escapes", "", `"\"\\\b\f\n\r\t"`, ""},
		{"short-escapes-from-long", "jsjson:string-short-escapes", "", `"\u0022\u005c\u0008\u000c\u000a\u000d\u0009"`, `"\"\\\b\f\n\r\t"`},
		{"controls", "jsjson:string-controls", "", `"\u0000\u0007\u000B\u001F\u0020"`, `"\u0000\u0007\u000b\u001f "`},
		{"slash", "jsjson:string-ascii", "a slash is raw, unlike in PHP", `"a/b\/"`, `"a/b/"`},
		{"html", "jsjson:string-ascii", "HTML's characters are raw, unlike in Go, Gson or .NET", "\"<>&'=+`\"", ""},
		{"delete-and-c1", "jsjson:string-invisible", "", `"\u007f\u0080\u0085\u009f"`, "\"\x7f\u0080\u0085\u009f\""},
		{"non-ascii", "jsjson:string-non-ascii", "non-ASCII is raw, unlike in Python", `"\u00e9\u9F8D"`, "\"\u00e9\u9f8d\""},
		{"line-separators", "jsjson:string-invisible", "U+2028 and U+2029 are raw, unlike in Go or PHP", "\"\u2028\\u2029\"", "\"\u2028\u2029\""},
		{"unprintable", "jsjson:string-invisible", "", "\"\ufeff\u00a0\u00ad\u200b\ud000\ud7ff\ue000\ufffd\ufffe\uffff\"", ""},
		{"not-normalised", "jsjson:string-verbatim", "", "\"e\u0301\u212b\"", ""},
		{"surrogate-pairs", "jsjson:string-unescape", "", `"\ud83c\udfb2\uD800\uDC00\udbff\udfff"`, "\"\U0001f3b2\U00010000\U0010ffff\""},
		{"escaped-backslash", "jsjson:string-unescape", "what follows an escaped backslash is not an escape", `"\\u2028\\ud800\\/\\n\\"`, ""},
		{"lone-high-surrogate", "jsjson:string-lone-surrogate", "", `["\uD800","\uDBFFa"]`, `["\ud800","\udbffa"]`},
		{"lone-low-surrogate", "jsjson:string-lone-surrogate", "", `["\udc00","a\udfff"]`, ""},
		{"surrogates-reversed", "jsjson:string-lone-surrogate", "low and then high is not a pair", `"\udc00\ud800"`, ""},
		{"surrogate-before-escape", "jsjson:string-lone-surrogate", "an escape after a lone surrogate is read on its own", `"\ud800\u0041\ud800\n\ud800\\udc00"`, `"\ud800A\ud800\n\ud800\\udc00"`},
		{"surrogate-before-pair", "jsjson:string-lone-surrogate", "a lone surrogate on either side does not break a pair", `"\ud83c\ud83c\udfb2\udfb2"`, "\"\\ud83c\U0001f3b2\\udfb2\""},
		{"escape-character", "jsjson:string-controls", "", `"\u001b"`, ""},
		{"e-acute", "jsjson:string-non-ascii", "", "\"\u00e9\"", ""},
	}
}
