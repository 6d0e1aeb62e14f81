// Package awkward lists the texts on which ports stumble, for the cases of any profile.
package awkward

import (
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
)

// SpoiltHex are the near misses of good, a text of lower-case hex that holds a letter.
func SpoiltHex(good string) []profile.Variant[string] {
	last, letter := len(good)-1, strings.IndexAny(good, "abcdef")
	return []profile.Variant[string]{
		{"upper-case", "upper-case hex is not folded to lower case", strings.ToUpper(good)},
		{"one-capital", "one capital letter spoils the hex", good[:letter] + strings.ToUpper(good[letter:letter+1]) + good[letter+1:]},
		{"digit-short", "the hex is one digit short", good[:last]},
		{"digit-long", "the hex is one digit too long; anchor the pattern at both ends", good + "0"},
		{"byte-short", "the hex is a whole byte short", good[:last-1]},
		{"byte-long", "the hex is a whole byte too long", good + "00"},
		{"letter-g", "g is not a hex digit, in the last place too", good[:last] + "g"},
		{"colon", "the character after 9 is not a hex digit", good[:9] + ":" + good[10:]},
		{"line-feed-after", "a line feed may not follow the hex; in many dialects $ matches before one", good + "\n"},
		{"line-feed-last", "a line feed in the last place is not a hex digit", good[:last] + "\n"},
		{"padded", "spaces around the hex are not trimmed", " " + good + " "},
		{"inner-spaces", "spaces between bytes are not skipped, as Python's bytes.fromhex would", good[:2] + "  " + good[4:]},
		{"0x-before", "a 0x prefix is not stripped", "0x" + good},
		{"0x-within", "a 0x prefix within the right length is not hex, though number parsers take it", "0x" + good[2:]},
		{"signed", "a sign is not a hex digit, though number parsers take it", "+" + good[1:]},
		{"unicode-digit", `U+0663 is a digit to \d and isdigit, but not a hex digit`, good[:last] + "\u0663"},
	}
}

// Texts are short and have no colon. Each must be hashed as the UTF-8 that it is.
func Texts() []profile.Variant[string] {
	return []profile.Variant[string]{
		{"latin-1", "text is hashed as UTF-8, not as Latin-1; and U+00E9 is not decomposed", "caf\u00e9"},
		{"decomposed", "text is not normalised: e and U+0301 stay two characters", "cafe\u0301"},
		{"compatibility", "text is not normalised: a ligature and a wide digit stay", "\ufb01\uff11"},
		{"astral", "a character past U+FFFF is four bytes of UTF-8, not two surrogates of three", "\U0001f3b2\u9f8d"},
		{"padded", "white space around text is not trimmed", " pad\t\n"},
		{"blank", "a single space is not empty", " "},
		{"mixed-case", "the case of text is kept", "MiXeD"},
		{"zero", `"0" is not empty, though PHP's empty() says so`, "0"},
		{"like-a-number", "text that reads as a number keeps its spelling", "007.50"},
		{"like-hex", "text that reads as hex is not decoded", "00ff10ab"},
		{"nul", "text does not end at U+0000", "a\x00b"},
		{"byte-order-mark", "a leading U+FEFF is part of the text", "\ufeffa"},
		{"replacement", "U+FFFD is a character like any other", "\ufffd"},
		{"line-ends", "line ends inside text are kept as they are", "a\r\nb\u2028"},
		{"markup", "text is not escaped, unescaped or used as a format", `%s%41{0}$1<&>"'\n/+`},
	}
}

func ClientSeeds() []profile.Variant[string] {
	return []profile.Variant[string]{
		{"empty", "an empty client seed is refused", ""},
		{"65-units", "a client seed of 65 code units is refused, not cut", strings.Repeat("x", 65)},
		{"65-units-33-characters", "length counts UTF-16 code units, not code points", strings.Repeat("\U0001f3b2", 32) + "x"},
		{"65-units-first-of-plane-1", "U+10000 is two code units", strings.Repeat("x", 63) + "\U00010000"},
		{"65-with-line-feed", "a last line feed counts toward the length", strings.Repeat("x", 64) + "\n"},
		{"65-with-accent", "a combining mark counts toward the length", strings.Repeat("e", 64) + "\u0301"},
		{"colon", "a colon would make the message ambiguous, and is refused", "a:b"},
		{"colon-first", "a colon at index 0 is refused too", ":a"},
		{"colon-last", "a colon at the end is refused too", "a:"},
		{"colon-on-second-line", "a colon after a line feed is refused too", "a\nb:c"},
	}
}

func OtherDigit(digit string) string {
	if digit == "0" {
		return "1"
	}
	return "0"
}
