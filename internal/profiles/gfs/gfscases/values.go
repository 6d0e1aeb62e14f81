package gfscases

import (
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/reference/gfs"
)

// oddHexTexts are 64 lower-case hex digits that look like something else.
func oddHexTexts() []profile.Variant[string] {
	return []profile.Variant[string]{
		{"all-zeros", "", "64 zeros are good hex, and leading zeros stay", strings.Repeat("0", 64)},
		{"all-f", "", "f is the last hex digit", strings.Repeat("f", 64)},
		{"like-a-number", "", "hex that reads as a number is still text", "0e" + strings.Repeat("19", 31)},
	}
}

func gfsClientSeedsAtLimits() []profile.Variant[string] {
	return []profile.Variant[string]{
		{"1-unit", "", "the shortest client seed", "a"},
		{"64-units", "", "the longest client seed", strings.Repeat("x", 64)},
		{"64-units-192-bytes", "", "length counts UTF-16 code units, not bytes", strings.Repeat("\u9f8d", 64)},
		{"32-pairs", "", "32 characters past U+FFFF are 64 UTF-16 code units", strings.Repeat("\U0001f3b2", 32)},
		{"64-last-of-plane-0", "", "U+FFFF is one code unit", strings.Repeat("\uffff", 64)},
		{"wide-colon", "", "only the ASCII colon is forbidden", "a\uff1ab;|"},
	}
}

// gfsLargeIntegers serve as nonces and as cursors.
func gfsLargeIntegers() []profile.Variant[int64] {
	return []profile.Variant[int64]{
		{"zero", "", "0 is allowed, and is written in the message", 0},
		{"1000", "", "the number is plain decimal, with no separators", 1000},
		{"2-31", "", "2^31 does not fit a signed 32-bit integer", 1 << 31},
		{"2-32", "", "2^32 does not fit an unsigned 32-bit integer", 1 << 32},
		{"1e15", "", "10^15 is written in full, though a double might print as 1e+15", 1e15},
		{"largest", "", "2^53-1 is the largest, and every digit of it counts", gfs.MaxInteger},
	}
}
