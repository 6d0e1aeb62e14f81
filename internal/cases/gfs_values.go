package cases

import (
	"strings"

	"github.com/rollproof/rollproof/reference/gfs"
)

// oddHexTexts are 64 lower-case hex digits that look like something else.
func oddHexTexts() []variant[string] {
	return []variant[string]{
		{"all-zeros", "64 zeros are good hex, and leading zeros stay", strings.Repeat("0", 64)},
		{"all-f", "f is the last hex digit", strings.Repeat("f", 64)},
		{"like-a-number", "hex that reads as a number is still text", "0e" + strings.Repeat("19", 31)},
	}
}

// spoiltHexTexts are the near misses of good, a text of lower-case hex that holds a letter.
func spoiltHexTexts(good string) []variant[string] {
	last, letter := len(good)-1, strings.IndexAny(good, "abcdef")
	return []variant[string]{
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

// awkwardTexts are short and have no colon. Each must be hashed as the UTF-8 that it is.
func awkwardTexts() []variant[string] {
	return []variant[string]{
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

func gfsClientSeedsAtLimits() []variant[string] {
	return []variant[string]{
		{"1-unit", "the shortest client seed", "a"},
		{"64-units", "the longest client seed", strings.Repeat("x", 64)},
		{"64-units-192-bytes", "length counts UTF-16 code units, not bytes", strings.Repeat("\u9f8d", 64)},
		{"32-pairs", "32 characters past U+FFFF are 64 UTF-16 code units", strings.Repeat("\U0001f3b2", 32)},
		{"64-last-of-plane-0", "U+FFFF is one code unit", strings.Repeat("\uffff", 64)},
		{"wide-colon", "only the ASCII colon is forbidden", "a\uff1ab;|"},
	}
}

func gfsBadClientSeeds() []variant[string] {
	return []variant[string]{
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

// gfsLargeIntegers serve as nonces and as cursors.
func gfsLargeIntegers() []variant[int64] {
	return []variant[int64]{
		{"zero", "0 is allowed, and is written in the message", 0},
		{"1000", "the number is plain decimal, with no separators", 1000},
		{"2-31", "2^31 does not fit a signed 32-bit integer", 1 << 31},
		{"2-32", "2^32 does not fit an unsigned 32-bit integer", 1 << 32},
		{"1e15", "10^15 is written in full, though a double might print as 1e+15", 1e15},
		{"largest", "2^53-1 is the largest, and every digit of it counts", gfs.MaxInteger},
	}
}
