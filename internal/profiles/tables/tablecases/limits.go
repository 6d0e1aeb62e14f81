package tablecases

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/tables/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/dice"
)

const (
	largestSides = calls.LargestSides
	largestLimit = calls.LargestLimit
	largestDie   = "d(2^53-1)"
)

// bothSides makes a row that stays at a limit, and one that passes it by 1.
func bothSides(name string, limits dice.Limits, limit int, write func(n int) string) []row {
	return []row{
		rolls(name+"-at", write(limit), anyOutput).under(limits),
		rolls(name+"-past", write(limit+1), overLimit).under(limits),
	}
}

// counting writes n into a pattern.
func counting(pattern string) func(int) string {
	return func(n int) string { return fmt.Sprintf(pattern, n) }
}

// Each of these writes an expression that takes n of something.
func characters(n int) string   { return strings.Repeat(" ", n-1) + "1" }
func instructions(n int) string { return strings.Repeat("1,", n-1) + "1" }
func sentence(n int) string     { return `"` + strings.Repeat("a", n) + `"` }

func longSentence(n int) string {
	return sentence(100) + `,"` + strings.Repeat("$1", n/100) + strings.Repeat("b", n%100) + `"`
}

func defaultCases() []profile.Case {
	badSeed := rolls("default-bad-seed", "1", protocol.InvalidArgument)
	badSeed.in.Seed = "0"
	rounded := rolls("default-rounding", "7/2", "3")
	rounded.in.Rounding = string(dice.TowardsZero)
	seeded := rolls("default-client-seed-and-nonce", "d1000", anyOutput)
	seeded.in.ClientSeed, seeded.in.Nonce = "player", -1
	return citing("table:default",
		rolls("default-number", "1", "1"),
		rolls("default-die", "d6", "4").drawing(6, 3),
		rolls("default-invalid", "2d", isInvalid),
		rolls("default-cannot-roll", "1/0", cannotRoll),
		badSeed, rounded, seeded,
	)
}

func limitCases() []profile.Case {
	type limits = dice.Limits
	return slices.Concat(
		citing("table:limit-raised",
			rolls("raised-length", characters(257), "1").under(limits{Characters: 257}),
			rolls("raised-expressions", instructions(11), anyOutput).under(limits{Instructions: 11}),
			rolls("raised-sides", "d1001", anyOutput).under(limits{Sides: 1001}),
			rolls("raised-dice", "0i[1]{101d6}", "0").under(limits{Dice: 101}),
		),
		citing("table:limit-when-rolling",
			rolls("rolling-sides", "d(1+1)", overLimit).under(limits{Sides: 1}),
			rolls("rolling-dice", "(1+1)d6", overLimit).under(limits{Dice: 1}),
			rolls("rolling-explosions", "d1!(2)", overLimit).under(limits{Explosions: 1}),
			rolls("rolling-text", sentence(2), overLimit).under(limits{Sentence: 1}),
		),
		citing("table:length", slices.Concat(
			bothSides("length-one", limits{Characters: 1}, 1, characters),
			bothSides("length-raised", limits{Characters: 300}, 300, characters),
			bothSides("length-largest", limits{Characters: largestLimit}, largestLimit, characters),
			bothSides("length-in-code-points", limits{Characters: 4}, 4, func(n int) string {
				return "1#" + strings.Repeat("\U0001f3b2", n-2)
			}),
			[]row{rolls("length-before-syntax", "2d+", overLimit).under(limits{Characters: 2})},
		)...),
		citing("table:expressions", slices.Concat(
			bothSides("expressions-one", limits{Instructions: 1}, 1, instructions),
			bothSides("expressions-raised", limits{Instructions: 12}, 12, instructions),
			[]row{
				rolls("expressions-two-digit-reference", instructions(10)+",7,$11", anyOutput).
					under(limits{Instructions: 12}).holding(`"instruction":11,"index":null,"output":7`),
				rolls("expressions-two-digit-placeholder", instructions(10)+`,7,"$11"`, anyOutput).
					under(limits{Instructions: 12}).holding(`"text":"7"`),
			},
		)...),
		citing("table:sides", slices.Concat(
			bothSides("sides-one", limits{Sides: 1}, 1, counting("d%d")),
			bothSides("sides-raised", limits{Sides: 2000}, 2000, counting("d%d")),
			bothSides("sides-range-lowered", limits{Sides: 4}, 4, counting("d[1..%d]")),
			bothSides("sides-range-raised", limits{Sides: 2_000_000_000}, 999_999_999, counting("d[-1000000000..%d]")),
			bothSides("sides-computed-lowered", limits{Sides: 4}, 4, counting("d(%d+0)")),
			bothSides("sides-computed-raised", limits{Sides: 2000}, 2000, counting("d(%d+0)")),
			bothSides("sides-past-32-bits", limits{Sides: 1<<32 + 5}, 5, counting("d(2^32+%d)")),
			bothSides("sides-largest", limits{Sides: largestSides}, 0, counting("d(2^53-1+%d)")),
			bothSides("sides-untaken", limits{Sides: 4}, 4, counting("0i[1]{d%d}")),
			[]row{
				rolls("sides-percentile-at", "d%", anyOutput).under(limits{Sides: 100}),
				rolls("sides-percentile-past", "d%", overLimit).under(limits{Sides: 99}),
			},
		)...),
		citing("table:dice", slices.Concat(
			bothSides("dice-one", limits{Dice: 1}, 1, counting("%dd6")),
			bothSides("dice-raised", limits{Dice: 101}, 101, counting("%dd6")),
			bothSides("dice-untaken-lowered", limits{Dice: 2}, 2, counting("0i[1]{%dd6}")),
			bothSides("dice-untaken-largest", limits{Dice: largestLimit}, largestLimit, counting("0i[1]{%dd6}")),
			bothSides("dice-counter-lowered", limits{Dice: 2}, 2, counting("(%d+0)d6")),
			bothSides("dice-counter-raised", limits{Dice: 120}, 120, counting("(%d+0)Ln[a]")),
		)...),
		citing("table:explosions", slices.Concat(
			bothSides("explosions-one", limits{Explosions: 1}, 1, counting("d1!(%d)")),
			bothSides("explosions-raised", limits{Explosions: 150}, 150, counting("d1!!(%d)")),
			bothSides("explosions-largest", limits{Explosions: largestLimit}, largestLimit, counting("d1!!(%d)")),
		)...),
		citing("table:rerolls", slices.Concat(
			bothSides("rerolls-one", limits{Rerolls: 1}, 1, counting("%dd1ro1")),
			bothSides("rerolls-unique", limits{Rerolls: 2}, 3, counting("%dd1uo")),
			bothSides("rerolls-raised", limits{Rerolls: 101}, 51, counting("%dd1ro1uo")),
		)...),
		citing("table:repetitions", slices.Concat(
			bothSides("repetitions-one", limits{Repetitions: 1}, 1, counting("repeat(1,%d)")),
			bothSides("repetitions-raised", limits{Repetitions: 110}, 110, counting("repeat(1,%d)")),
			bothSides("repetitions-untaken", limits{Repetitions: 2}, 2, counting("0i[1]{repeat(1,%d)}")),
			bothSides("repetitions-counter-lowered", limits{Repetitions: 2}, 2, counting("repeat(1,%d+0)")),
			bothSides("repetitions-counter-raised", limits{Repetitions: 110}, 110, counting("repeat(1,%d+0)")),
		)...),
		citing("table:text", slices.Concat(
			bothSides("text-one", limits{Sentence: 1}, 1, sentence),
			bothSides("text-raised", limits{Sentence: 4200}, 4200, longSentence),
			bothSides("text-in-code-points", limits{Sentence: 2}, 2, func(n int) string {
				return `"` + strings.Repeat("\U0001f3b2", n) + `"`
			}),
			[]row{
				rolls("text-filled-at", "\"\U0001f3b2\",\"$1$1\"", anyOutput).under(limits{Sentence: 2}),
				rolls("text-filled-past", "\"\U0001f3b2\",\"$1$1$1\"", overLimit).under(limits{Sentence: 2}),
				rolls("text-filled-far-past-by-a-list", `repeat(1,5),"$1"`, overLimit).under(limits{Sentence: 1}),
				rolls("text-after-missing-item", `1,"aaaaaaaa$1$1[0]"`, cannotRoll).under(limits{Sentence: 1}),
				rolls("text-not-of-lists", "2Ln[ab]", `"abab"`).under(limits{Sentence: 1}),
			},
		)...),
		citing("table:limit-left-out", slices.Concat(
			bothSides("left-out-length", limits{Sentence: 500}, 256, characters),
			bothSides("left-out-expressions", limits{Characters: 500}, 10, instructions),
			bothSides("left-out-sides", limits{Dice: 2000}, 1000, counting("d%d")),
			bothSides("left-out-dice", limits{Sides: 2000}, 100, counting("%dLn[a]")),
			bothSides("left-out-explosions", limits{Dice: 1, Rerolls: 500}, 100, counting("d1!!(%d)")),
			bothSides("left-out-repetitions", limits{Dice: 500}, 100, counting("repeat(1,%d)")),
			bothSides("left-out-text", limits{Characters: 5000}, 4096, longSentence),
			[]row{
				rolls("left-out-rerolls-at", "d1ro1,50d1ro1uo", anyOutput).under(limits{Explosions: 1}),
				rolls("left-out-rerolls-past", "51d1ro1uo", overLimit).under(limits{Explosions: 500}),
			},
		)...),
		citing("table:large-sides-limit",
			rolls("sides-limit-of-32-bits", "d6", anyOutput).under(limits{Sides: 1 << 31}),
			rolls("sides-limit-of-33-bits", "d6", anyOutput).under(limits{Sides: 1<<32 + 1}),
			rolls("sides-limit-of-53-bits", "d6", anyOutput).under(limits{Sides: largestSides}),
		),
		citing("table:sides-fudge",
			rolls("fudge-under-one-side", "dF", anyOutput).under(limits{Sides: 1}),
			rolls("fudge-under-two-sides", "4dF", anyOutput).under(limits{Sides: 2}),
			rolls("fudge-one-under-five-sides", "dF.1", anyOutput).under(limits{Sides: 5}).
				noting("the die draws from 1 to 6"),
			rolls("fudge-one-under-one-side", "dF.1", anyOutput).under(limits{Sides: 1}),
			rolls("fudge-computed-under-one-side", "(1+1)dF", anyOutput).under(limits{Sides: 1}),
			rolls("fudge-like-range-is-bound", "d[-1..1]", overLimit).under(limits{Sides: 2}),
		),
	)
}

func fixedBoundCases() []profile.Case {
	large, long := dice.Limits{Sides: largestSides}, dice.Limits{Characters: 2000}
	nested := func(depth int) string { return strings.Repeat("(", depth) + "1" + strings.Repeat(")", depth) }
	return slices.Concat(
		citing("table:largest-number",
			rolls("number-at", "d1000000000", anyOutput).under(large),
			rolls("number-past", "d1000000001", isInvalid).under(large),
			rolls("number-past-in-range", "d[1..1000000001]", isInvalid).under(large),
		),
		citing("table:open",
			rolls("open-at", nested(32), "1").under(long),
			rolls("open-past", nested(33), isInvalid).under(long),
			rolls("open-minus-past", strings.Repeat("-", 33)+"1", isInvalid).under(long),
		),
		citing("table:set-check",
			rolls("set-check-tries-1000", "d1000r[%1=0]", isInvalid).under(large),
			rolls("set-check-tries-face-64", "0i[1]{d1000r[<64|>64]}", "0").under(large),
			rolls("set-check-skips-1001", "d1001r[%1=0]", overLimit).under(large),
			rolls("set-check-skips-alternatives", "d1001![<5|>4]", overLimit).under(large),
			rolls("set-check-skips-exclusive", "0i[1]{d1001r[<5^>4]}", "0").under(large),
			rolls("set-check-skips-computed", "d(1001+0)r[%1=0]", overLimit).under(large),
			rolls("set-check-tries-computed", "d(1000+0)r[%1=0]", cannotRoll).under(large),
			rolls("set-check-exact-for-a-compare", "d5000r>0", isInvalid).under(large),
			rolls("set-check-exact-for-both-sides", "d5000r[>0&1..5000]", isInvalid).under(large),
			rolls("set-check-exact-on-the-largest", largestDie+"r>0", cannotRoll).under(large),
		),
		citing("table:long-expression",
			rolls("long-sum", strings.Repeat("1+", 299)+"1", "300").under(long),
			rolls("long-min", "min("+strings.Repeat("2,", 299)+"1)", "1").under(long),
			rolls("long-max", "max("+strings.Repeat("1,", 299)+"2)", "2").under(long),
		),
	)
}

func largeNumberCases() []profile.Case {
	large := dice.Limits{Sides: largestSides}
	exploding := dice.Limits{Sides: largestSides, Explosions: 4000}
	compound := counting(largestDie + "!!>1(%d)")
	most := explosionsWithinInt64()
	return slices.Concat(
		citing("table:large-die",
			rolls("large-31-bits", "4d(2^31+1)", anyOutput).under(large),
			rolls("large-32-bits", "4d(2^32)", anyOutput).under(large),
			rolls("large-past-32-bits", "4d(2^32+1)", anyOutput).under(large),
			rolls("large-53-bits", "8"+largestDie, anyOutput).under(large).noting("the sum passes 2^53"),
			rolls("large-sorted", "4d(2^40)sa", anyOutput).under(large),
			rolls("large-remainder", "4d(2^40)c[%3=0]", anyOutput).under(large),
		),
		citing("table:compound-overflow",
			rolls("compound-within-int64", compound(most), anyOutput).under(exploding),
			rolls("compound-past-int64", compound(most+1), cannotRoll).under(exploding),
			rolls("compound-past-int64-ceiling", compound(most+1)+"max5", cannotRoll).under(exploding),
			rolls("compound-past-int64-transform", compound(most+1)+"t[!=0:1]", cannotRoll).under(exploding),
			rolls("compound-past-int64-successes", compound(most+1)+">0", cannotRoll).under(exploding),
		),
		citing("table:compound-overflow-order",
			rolls("compound-limit-first", largestDie+"!!>1", overLimit).under(exploding),
			rolls("compound-limit-on-last-explosion", compound(4001), overLimit).under(exploding),
			rolls("compound-before-next-die", "2"+compound(3000), cannotRoll).under(exploding),
		),
	)
}

// explosionsWithinInt64 counts the rolls after the first that the largest die can add up on the usual stream.
func explosionsWithinInt64() (explosions int) {
	stream := streamOf(0)
	for room := math.MaxInt64 - must(stream.Int(1, largestSides)); ; explosions++ {
		if room -= must(stream.Int(1, largestSides)); room < 0 {
			return explosions
		}
	}
}
