package cases

import (
	"slices"
	"strings"
)

// The cases here catch mistakes that were planted in another port, and that the other cases let through.

func diceParsingSlips() []Case {
	return slices.Concat(
		parsing("slip-label", "a label has at most 32 characters, with or without a count, wherever it stands", parseRows{
			{"32-after-count", "1d6look[1:" + strings.Repeat("a", 32) + "]", asIs},
			{"33-after-count", "1d6look[1:" + strings.Repeat("a", 33) + "]", isInvalid},
			{"33-in-second", "2d6look[1:a," + strings.Repeat("a", 33) + "]", isInvalid},
		}),
		parsing("slip-sign-after", "a sign after o or g starts successes, which cannot go with them; a height needs its brackets", parseRows{
			{"width", "4d6o2>3", isInvalid},
			{"bare-occurrences", "4d6o=3", isInvalid},
			{"sum", "4d6g5>3", isInvalid},
		}),
		parsing("slip-crlf", "line ends are never converted: CR LF inside a text stays two characters", parseRows{
			{"sentence", "\"a\r\nb\"", "\"a\r\\nb\""},
			{"quoted-item", "1L[\"a\r\nb\"]", "1L[\"a\r\\nb\"]"},
			{"raw-item", "1L[a\r\nb]", "1L[\"a\r\\nb\"]"},
			{"counts-as-two", "1" + strings.Repeat("\r\n", 128), overLimit},
		}),
		parsing("slip-merged", "an instruction stays merged, whatever is merged after it", parseRows{
			{"then-borrowed", "1;2;m[1];m[2];@1", isInvalid},
			{"then-merged", "1;2;m[1]+m[2]+m[1]", isInvalid},
			{"second-of-two", "1;2;3;m[1,2];b[3,2]", isInvalid},
		}),
		parsing("slip-other-digit", `only ASCII digits make a placeholder or an index, though \d and isdigit take others`, parseRows{
			{"after-percent", "1, \"%\u0661\"", asIs},
			{"after-at", "1, \"@\u0661\"", asIs},
			{"after-dollar", "1, \"$\u0661\"", asIs},
			{"after-placeholders", "1, \"%1\u0661@1\u0661$1\u0661\"", asIs},
			{"as-index", "1, \"$1[\u0660]\"", "1, \"$1\\[\u0660]\""},
		}),
	)
}

func diceRollingSlips() []Case {
	const neighbours = "{2^53+1,2^53,2^53+2}" // a double cannot tell the first two apart
	return slices.Concat(
		rolling("slip-too-few", "a keep or drop of more dice than count names all that there are",
			rolls("keep-highest", "[1,2,3];@1kh4", "6; 6"),
			rolls("keep-lowest", "[1,2,3];@1kl4", "6; 6"),
			rolls("drop-highest", "[1,2,3];@1dh4", "6; 0"),
			rolls("drop-lowest", "[1,2,3];@1dl4", "6; 0"),
			rolls("after-filter", "[1,2,3,4]f[>1]kh4", "9"),
		),
		rolling("slip-past-2-53", "values are ordered and compared as int64, never as doubles",
			rolls("sort-ascending", neighbours+"sa", "27021597764222979"),
			rolls("sort-descending", "{2^53,2^53+1}sd", "18014398509481985"),
			rolls("occurrences", neighbours+"o", "0"),
			rolls("order-of-runs", "{2^53,2^53+1}o1", "2").holding(`"groups":[[9007199254740993],[9007199254740992]]`),
			rolls("order-of-groups", "{2^53,2^53+1}g1", "2").holding(`"groups":[[9007199254740993],[9007199254740992]]`),
			rolls("critical", "{2^53,2^53+1}cscf", "18014398509481985").holding("critical-success", "critical-failure"),
			rolls("min-and-max", "max(2^53,2^53+1)-min(2^53+1,2^53)", "1"),
		),
		rolling("slip-rounding", "floor, ceil and round set the rounding of all that their argument rolls",
			rolls("count-of-a-list", "floor([1]i[1]{(3/2)L[a]}i[any:1]{0})", "0").holding(`"items":["a"]`),
			rolls("count-of-a-repeat", "floor([1]i[1]{repeat(7,3/2)}i[any:1]{0})", "0").holding(`"items":[7]`),
			rolls("body-of-a-repeat", "floor([1]i[1]{repeat(3/2,1)}i[any:1]{0})", "0").holding(`"items":[1]`),
		),
		rolling("slip-previous-set", "only an instruction or a group's member clears the previous set, and nothing restores it",
			rolls("round-of-a-repeat", "[1]i[1]{repeat(@+[5],2)}", "[6,10]"),
			rolls("count-of-a-repeat", "[1]i[1]{repeat(@,[2])}", "[2,2]"),
			rolls("case-of-a-switch", "[1]s[1]{[5]}[1]{@}", "[5,5]"),
		),
	)
}
