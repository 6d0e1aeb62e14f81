package dicecases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
)

// diceSiblingCases ask a rule in each of the places where it holds, since a port may keep it in only one.
func diceSiblingCases() []profile.Case {
	return slices.Concat(
		parsing("label", "a label has at most 32 characters, with or without a count, wherever it stands", parseRows{
			{"32-after-count", "1d6look[1:" + strings.Repeat("a", 32) + "]", asIs},
			{"33-after-count", "1d6look[1:" + strings.Repeat("a", 33) + "]", isInvalid},
			{"33-in-second", "2d6look[1:a," + strings.Repeat("a", 33) + "]", isInvalid},
		}),
		parsing("sign-after", "a sign after o or g starts successes, which cannot go with them; a height needs its brackets", parseRows{
			{"width", "4d6o2>3", isInvalid},
			{"bare-occurrences", "4d6o=3", isInvalid},
			{"sum", "4d6g5>3", isInvalid},
		}),
		parsing("crlf", "line ends are never converted: CR LF inside a text stays two characters", parseRows{
			{"sentence", "\"a\r\nb\"", "\"a\r\\nb\""},
			{"quoted-item", "1L[\"a\r\nb\"]", "1L[\"a\r\\nb\"]"},
			{"raw-item", "1L[a\r\nb]", "1L[\"a\r\\nb\"]"},
			{"counts-as-two", "1" + strings.Repeat("\r\n", 128), overLimit},
		}),
		parsing("merged", "an instruction stays merged, whatever is merged after it", parseRows{
			{"then-borrowed", "1;2;m[1];m[2];@1", isInvalid},
			{"then-merged", "1;2;m[1]+m[2]+m[1]", isInvalid},
			{"second-of-two", "1;2;3;m[1,2];b[3,2]", isInvalid},
		}),
		parsing("other-digit", `only ASCII digits make a placeholder or an index, though \d and isdigit take others`, parseRows{
			{"after-percent", "1, \"%\u0661\"", asIs},
			{"after-at", "1, \"@\u0661\"", asIs},
			{"after-dollar", "1, \"$\u0661\"", asIs},
			{"after-placeholders", "1, \"%1\u0661@1\u0661$1\u0661\"", asIs},
			{"as-index", "1, \"$1[\u0660]\"", "1, \"$1\\[\u0660]\""},
		}),
		laterMemberCases(),
		lookalikeCharacterCases(),
		siblingModifierCases(),
	)
}

func laterMemberCases() []profile.Case {
	return parsing("any-member", "a rule for the members of a list binds each of them, not only the first, the last or the largest", parseRows{
		{"label-uncounted-in-middle", "3d6look[1:a,b,c]", isInvalid},
		{"label-uncounted-first-of-three", "3d6look[a,1:b,c]", isInvalid},
		{"label-count-0", "3d6look[1:a,0:b]", isInvalid},
		{"borrowed-0-first", "1;b[0,1]", isInvalid},
		{"merged-0-last", "1;m[1,0]", isInvalid},
		{"borrowed-later-in-middle", "1;2;b[1,3,2]", isInvalid},
		{"placeholder-reference", `1;"$1 $2"`, isInvalid},
		{"placeholder-dice", `1;"%1 @2 %1"`, isInvalid},
		{"placeholder-all-outputs", `1i[1]{"%1 %3"}`, isInvalid},
		{"range-goes-down", "1L[1..2:a,3..2:b]", isInvalid},
		{"range-with-weight", "1L[1..2:a,3..4:b[2]]", isInvalid},
		{"weight-0", "1L[a,b[0],c]", isInvalid},
		{"item-empty", `1L[a," ",c]`, isInvalid},
	})
}

func lookalikeCharacterCases() []profile.Case {
	return slices.Concat(
		parsing("hidden", "a backslash in quoted text hides any character, even one that . does not match in a regular expression", parseRows{
			{"line-feed", "1[\"\\\n\"]", "1"},
			{"carriage-return", "1[\"\\\r\"]", "1"},
			{"line-separator", "1[\"\\\u2028\"]", "1"},
		}),
		parsing("name", "a name is one token of ASCII, in which nothing is a comment", parseRows{
			{"hash", "1d{a#b\n}", isInvalid},
			{"slashes", "1d{a//b\n}", isInvalid},
			{"arabic-digit", "1d{a\u0661}", isInvalid},
		}),
		parsing("plus", "a signed number may have a minus, but never a plus", parseRows{
			{"values", "[+1]", isInvalid},
			{"faces", "1d[-1..+1]", isInvalid},
			{"floor", "1d6min+2", isInvalid},
			{"compare", "1d6>+2", isInvalid},
			{"transform", "1d6t[1:+2]", isInvalid},
			{"item-is-text", "1L[+1..2:a]", `1L["+1..2:a"]`},
		}),
		parsing("escape-all", "every line feed, quote and backslash is escaped, not only the first", parseRows{
			{"sentence", `"a\n\"\\b\n\"\\c"`, asIs},
			{"item", `1L["a\n\"\\b\n\"\\c"]`, asIs},
		}),
	)
}

func siblingModifierCases() []profile.Case {
	return slices.Concat(
		parsing("every-face", "a range that reaches past the faces matches every one of them", parseRows{
			{"reroll", "1d6r[0..7]", isInvalid},
			{"explosion", "1d6![0..7]", isInvalid},
		}),
		parsing("sort", "the letters of sa and sd touch", parseRows{
			{"ascending-apart", "4d6s a", isInvalid},
			{"descending-apart", "4d6s d", isInvalid},
		}),
		parsing("negative", "where the grammar has a number, and not a signed one, no minus can stand", parseRows{
			{"sum", "4d6g-1", isInvalid},
			{"keep", "4d6kh-1", isInvalid},
			{"label-count", "4d6look[-1:a]", isInvalid},
			{"divisor", "4d6c[%-2=0]", isInvalid},
		}),
		parsing("flag", "each flag of a list stands at most once", parseRows{
			{"n-twice", "1Lnn[a]", isInvalid},
			{"n-around-u", "1Lnun[a]", isInvalid},
			{"u-around-n", "1Lunu[a]", isInvalid},
		}),
		parsing("third", "the limits are checked in every argument, member and case, not only the first two", parseRows{
			{"dice-in-argument", "max(1,1,101d6)", overLimit},
			{"dice-in-member", "{1,1,101d6}", overLimit},
			{"dice-in-case", "1s[1]{1}[2]{1}[3]{101d6}", overLimit},
			{"sides-in-argument", "min(1,1,1d1001)", overLimit},
			{"repetitions-in-argument", "max(1,1,1i[1]{repeat(1,101)})", overLimit},
		}),
	)
}
