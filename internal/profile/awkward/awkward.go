// Package awkward lists the texts on which ports stumble, for the cases of any profile. The caller names the rules that
// they test. Random generators draw from these lists, so a list never changes: add another beside it.
package awkward

import (
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
)

// HexRules are the ids of the rules that refuse hex for its length, for a character, and for an upper-case letter.
type HexRules struct{ Length, Digits, LowerCase string }

// SpoiltHex are the near misses of good, a text of lower-case hex that holds a letter.
func SpoiltHex(good string, rules HexRules) []profile.Variant[string] {
	last, letter := len(good)-1, strings.IndexAny(good, "abcdef")
	return []profile.Variant[string]{
		{"upper-case", rules.LowerCase, "", strings.ToUpper(good)},
		{"one-capital", rules.LowerCase, "", good[:letter] + strings.ToUpper(good[letter:letter+1]) + good[letter+1:]},
		{"digit-short", rules.Length, "", good[:last]},
		{"digit-long", rules.Length, "anchor the pattern at both ends", good + "0"},
		{"byte-short", rules.Length, "", good[:last-1]},
		{"byte-long", rules.Length, "", good + "00"},
		{"letter-g", rules.Digits, "", good[:last] + "g"},
		{"colon", rules.Digits, "the character after 9 is not a hex digit", good[:9] + ":" + good[10:]},
		{"line-feed-after", rules.Length, "in many dialects $ matches before a last line feed", good + "\n"},
		{"line-feed-last", rules.Digits, "a line feed stands in place of the last digit", good[:last] + "\n"},
		{"padded", rules.Length, "", " " + good + " "},
		{"inner-spaces", rules.Digits, "Python's bytes.fromhex would skip the spaces", good[:2] + "  " + good[4:]},
		{"0x-before", rules.Length, "", "0x" + good},
		{"0x-within", rules.Digits, "the length is right, and number parsers take a 0x", "0x" + good[2:]},
		{"signed", rules.Digits, "the length is right, and number parsers take a sign", "+" + good[1:]},
		{"unicode-digit", rules.Digits, `U+0663 is a digit to \d and isdigit`, good[:last] + "\u0663"},
	}
}

// Texts are short and have no colon. They test that text is hashed as UTF-8, and that it is hashed as it is given.
func Texts(utf8, verbatim string) []profile.Variant[string] {
	return []profile.Variant[string]{
		{"latin-1", utf8, "U+00E9 is two bytes", "caf\u00e9"},
		{"decomposed", verbatim, "e and U+0301 stay two characters", "cafe\u0301"},
		{"compatibility", verbatim, "a ligature and a wide digit stay", "\ufb01\uff11"},
		{"astral", utf8, "a character past U+FFFF is four bytes, not two surrogates of three", "\U0001f3b2\u9f8d"},
		{"padded", verbatim, "", " pad\t\n"},
		{"blank", verbatim, "a single space is not empty", " "},
		{"mixed-case", verbatim, "", "MiXeD"},
		{"zero", verbatim, `"0" is not empty, though PHP's empty() says so`, "0"},
		{"like-a-number", verbatim, "", "007.50"},
		{"like-hex", verbatim, "", "00ff10ab"},
		{"nul", verbatim, "text does not end at U+0000", "a\x00b"},
		{"byte-order-mark", verbatim, "a leading U+FEFF is part of the text", "\ufeffa"},
		{"replacement", utf8, "U+FFFD is a character like any other", "\ufffd"},
		{"line-ends", verbatim, "", "a\r\nb\u2028"},
		{"markup", verbatim, "text is not escaped, unescaped or used as a format", `%s%41{0}$1<&>"'\n/+`},
	}
}

// BadClientSeeds are those that GFS refuses, for their length or for a colon.
func BadClientSeeds(length, colon string) []profile.Variant[string] {
	return []profile.Variant[string]{
		{"empty", length, "", ""},
		{"65-units", length, "", strings.Repeat("x", 65)},
		{"65-units-33-characters", length, "", strings.Repeat("\U0001f3b2", 32) + "x"},
		{"65-units-first-of-plane-1", length, "U+10000 is two code units", strings.Repeat("x", 63) + "\U00010000"},
		{"65-with-line-feed", length, "a last line feed counts", strings.Repeat("x", 64) + "\n"},
		{"65-with-accent", length, "a combining mark counts", strings.Repeat("e", 64) + "\u0301"},
		{"colon", colon, "", "a:b"},
		{"colon-first", colon, "", ":a"},
		{"colon-last", colon, "", "a:"},
		{"colon-on-second-line", colon, "", "a\nb:c"},
	}
}

// OtherDigit gives a hex digit that is not this one.
func OtherDigit(digit string) string {
	if digit == "0" {
		return "1"
	}
	return "0"
}
