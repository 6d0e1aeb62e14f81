package ultimatecases

import (
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/ultimate/calls"
)

func rollCases() []profile.Case {
	repeats := func(count int) profile.Intent {
		return profile.Satisfies("dice from the ninth on that equal the first", func(out calls.RollOut) bool {
			return slices.Equal(out.Faces[8:], slices.Repeat(out.Faces[:1], count-8)) &&
				!slices.Contains(out.Faces[1:8], out.Faces[0])
		})
	}
	where := func(name, rule string, holds func(calls.RollOut) bool) profile.Case {
		return profile.Case{name, rule, "", rollWhere(2, holds), profile.Satisfies(name, holds)}
	}
	return slices.Concat([]profile.Case{
		{"one-die", "ultimate:roll", "", rollOf(1, "d20"), profile.Answered},
		{"one-die-with-the-top-bit", "ultimate:roll", "the proof starts with e", rollWhere(1, proofStarts("e")), profile.Answered},
		{"one-die-of-another-nonce", "ultimate:roll", "the proof starts with 9", rollWhere(1, proofStarts("9")), profile.Answered},
		{"one-d100", "ultimate:d100", "", rollWhere(1, proofStarts("1")), profile.Answered},
		{"one-d100-of-another-nonce", "ultimate:d100", "", rollWhere(1, proofStarts("2")), profile.Answered},
		{"two-dice", "ultimate:eight-dice", "", rollOf(2, "d100"), profile.Answered},
		{"five-dice", "ultimate:eight-dice", "", rollOf(5, "d100"), profile.Answered},
		{"seven-dice", "ultimate:eight-dice", "", rollOf(7, "d100"), profile.Answered},
		{"six-d20", "ultimate:eight-dice", "", rollOf(6, "d20"), profile.Answered},
		{"ninth-die-repeats-first", "ultimate:later-dice", "", rollOf(9, "d100"), repeats(9)},
		{"tenth-die-repeats-first", "ultimate:later-dice", "the tenth die does not wrap round to the second", rollOf(10, "d100"), repeats(10)},
		{"twelve-dice", "ultimate:later-dice", "", rollOf(12, "d100"), repeats(12)},
		{"twenty-dice", "ultimate:later-dice", "", rollOf(20, "d100"), repeats(20)},
		where("lowest-face", "ultimate:face-range", func(out calls.RollOut) bool { return out.Faces[0] == 1 }),
		where("highest-face", "ultimate:face-range", func(out calls.RollOut) bool { return out.Faces[0] == 100 }),
		where("leading-zeros", "ultimate:leading-zeros", proofStarts("00")),
		where("top-of-the-range", "ultimate:face-range", proofStarts("ff")),
		{"seed-empty", "ultimate:empty-seeds", "some HMAC libraries refuse an empty key", seeded("", "client", "1"), profile.Answered},
		{"client-empty", "ultimate:empty-seeds", "the message is :1", seeded("server", "", "1"), profile.Answered},
		{"count-20", "ultimate:count", "", rollOf(20, "d4"), profile.Answered},
		{"count-21", "ultimate:count", "", rollOf(21, "d6"), refused},
		{"count-257", "ultimate:count", "cut to a byte, the count would be 1", rollOf(257, "d6"), refused},
		{"die-constructor", "ultimate:die", "every JavaScript object inherits this name", rollOf(1, "constructor"), refused},
		{"die-arabic-digit", "ultimate:die", "number parsers take U+0666 for 6", rollOf(1, "d\u0666"), refused},
		{"count-negative", "ultimate:count", "", rollOf(-1, "d6"), refused},
	}, sharedCases(profile.Answered, func(in calls.RollIn) any { return in }))
}
