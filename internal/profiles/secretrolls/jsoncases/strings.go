package jsoncases

import (
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
)

func characters() []profile.Case {
	return slices.Concat(
		citing("json:string",
			stays("string-letters", `"aZ"`),
			stays("string-spaces", `" a, b: c "`),
			stays("string-printable-ascii", "\" !#$%&'()*+,-./09:;<=>?@AZ[]^_`az{|}~\"")),
		citing("json:slash",
			stays("string-slash", `"a/b"`),
			stays("string-closing-slash", `"/</"`)),
		citing("json:html",
			stays("string-html", `"<a>&'="`),
			stays("string-html-and-plus", `"+<>&'="`)),
		citing("json:non-ascii",
			stays("string-accent", "\"\u00e9\""),
			stays("string-two-bytes", "\"\u00e9\u00a0\u00ad\u07ff\""),
			stays("string-three-bytes", "\"\u0800\u9ab0\ud7ff\ue000\"")),
		citing("json:astral",
			stays("string-emoji", "\"\U0001f3b2\""),
			stays("string-four-bytes", "\"\U00010000\U0001f3b2\U0010ffff\"")),
		citing("json:delete",
			stays("string-delete", "\"\x7f\""),
			stays("string-delete-and-c1", "\"\x7f\u0085\""),
			stays("string-c1-controls", "\"\u0080\u0085\u009f\"")),
		citing("json:unusual-characters",
			stays("string-byte-order-mark", "\"\ufeffa\""),
			noting(stays("string-replacement-character", "\"\ufffd\""), "U+FFFD is no sign of bad UTF-8"),
			stays("string-noncharacters", "\"\ufffe\uffff\ufdd0\""),
			stays("string-near-separators", "\"\u2027\u202a\u2068\u20a8\u3028\U00012028\"")),
		citing("json:not-normalised",
			stays("string-not-normalised", "\"e\u0301\u212b\ufb01\""),
			stays("string-composed-and-decomposed", "\"\u00e9e\u0301\"")))
}

func escapes() []profile.Case {
	return slices.Concat(
		citing("json:read-escape",
			becomes("string-escaped-letter", `"\u004a\u004B"`, `"JK"`),
			becomes("string-escaped-ascii", `"\u0041\u003c\u007f"`, "\"A<\x7f\""),
			becomes("string-escaped-either-case", `"\u00e9\u00E9\uabcd\uABCD\uFffd"`, "\"\u00e9\u00e9\uabcd\uabcd\ufffd\""),
			becomes("string-escape-takes-four-digits", `"\u00411"`, `"A1"`)),
		citing("json:read-escaped-slash",
			becomes("string-escaped-slash", `"\/"`, `"/"`),
			becomes("string-escaped-slash-between", `"a\/b"`, `"a/b"`)),
		citing("json:read-surrogate-pair",
			becomes("string-surrogate-pair", `"\ud83c\uDFB2"`, "\"\U0001f3b2\""),
			becomes("string-surrogate-pair-extremes", `"\ud800\udc00\udbff\udfff"`, "\"\U00010000\U0010ffff\"")),
		citing("json:escape-quote",
			stays("string-quote-and-backslash", `"\"\\"`),
			becomes("string-quote", `"\"\u0022"`, `"\"\""`),
			becomes("string-backslash", `"\u005c\\"`, `"\\\\"`)),
		citing("json:escape-line-ends",
			stays("string-line-ends", `"\n\r\t"`),
			becomes("string-line-feed", `"\n\u000a"`, `"\n\n"`),
			becomes("string-carriage-return", `"\r\u000d"`, `"\r\r"`),
			becomes("string-tab", `"\t\u0009"`, `"\t\t"`)),
		citing("json:escape-backspace",
			stays("string-backspace-and-form-feed", `"\b\f"`),
			becomes("string-backspace", `"\b\u0008"`, `"\b\b"`),
			becomes("string-form-feed", `"\f\u000c"`, `"\f\f"`)),
		citing("json:escape-control",
			stays("string-nul", `"a\u0000b"`),
			stays("string-controls-in-digits", `"\u0001\u0019"`),
			stays("string-other-controls", `"\u0001\u0007\u000e\u000f\u0010\u0019\u001a\u001b\u001e"`)),
		citing("json:escape-lower-case",
			becomes("string-vertical-tab", `"\u000B"`, `"\u000b"`),
			becomes("string-last-control", `"\u001F\u0020"`, `"\u001f "`)),
		citing("json:escape-separators",
			becomes("string-line-separator", "\"a\u2028b\"", `"a\u2028b"`),
			becomes("string-paragraph-separator", "\"\u2029\"", `"\u2029"`),
			becomes("string-separators-repeated", "\"\u2028\\u2029\\u2028\u2029\"", `"\u2028\u2029\u2028\u2029"`)),
		citing("json:escaped-backslash",
			stays("string-backslash-before-u", `"\\u2028\\ud800\\u003c\\u0008\\/"`),
			stays("string-backslash-before-n", `"\\n\\b\\u0041"`)))
}
