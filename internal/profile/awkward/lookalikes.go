package awkward

import "github.com/rollproof/rollproof/internal/profile"

// Lookalikes are texts that a library may take for something else and write again in its own way. They are ASCII of at
// most 64 characters that JSON need not escape. Only some of the dates hold a colon.
func Lookalikes(rule string) []profile.Variant[string] {
	return []profile.Variant[string]{
		{"like-a-time", rule, "Json.NET reads it as a date, and drops the last zero", "2026-01-01T00:00:00.10Z"},
		{"like-a-time-with-offset", rule, "a reader of dates would move it to its own zone", "2026-01-01T02:00:00.000+02:00"},
		{"like-a-day", rule, "a reader of dates would add a time", "2026-01-01"},
		{"like-a-microsoft-date", rule, "Json.NET reads it as a date", "/Date(1767225600000)/"},
		{"like-a-guid", rule, "a reader of GUIDs would fold its case", "6F9619FF-8B86-D011-B42D-00C04FC964FF"},
		{"like-an-exponent", rule, "as a number it would be written as 1000", "1.0e3"},
		{"like-a-long-integer", rule, "as a number it would lose its zero, and digits", "018446744073709551617"},
		{"like-a-boolean", rule, "as a boolean it would change its case", "TRUE"},
		{"like-null", rule, "", "null"},
		{"like-json", rule, "read as JSON it would lose its space", "[1.0, 2]"},
		{"like-a-type-key", rule, "Json.NET takes a key of this name for metadata", "$type"},
		{"like-a-reference-key", rule, "Json.NET and fastjson take a key of this name for a reference", "$ref"},
	}
}

// Twins are pairs of different texts that some comparison calls equal.
func Twins(rule string) []profile.Variant[[2]string] {
	return []profile.Variant[[2]string]{
		{"decomposed", rule, "Swift's == calls U+00E9 equal to e and U+0301", [2]string{"\u00e9", "e\u0301"}},
		{"kelvin-sign", rule, "U+212A normalises to K, and lower-cases to k", [2]string{"K", "\u212a"}},
		{"wide-digit", rule, "U+FF11 is 1 in NFKC, and to many collations", [2]string{"1", "\uff11"}},
		{"soft-hyphen", rule, ".NET's comparisons by culture ignore U+00AD", [2]string{"ab", "a\u00adb"}},
		{"other-case", rule, "", [2]string{"a", "A"}},
		{"same-number", rule, "PHP's == compares texts that read as numbers by their value", [2]string{"10", "1e1"}},
	}
}
