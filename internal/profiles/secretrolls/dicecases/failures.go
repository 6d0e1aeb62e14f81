package dicecases

import (
	"math"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
)

// tooManySides parses, and passes a limit as soon as it is rolled. It shows which of two failures comes first.
const tooManySides = "d(1000+1)"

// diceCounterCases covers the limits that are met while rolling. Lists and compound dice fill the counters, since they
// take the least room in a result.
func diceCounterCases() []profile.Case {
	drawn := func(count int) string { return `"` + strings.Repeat("a", count) + `"` }
	const ninetyEight, ninetyNine = "(98+0)ln[a];", "(99+0)ln[a];"
	const almostFull = `63ln[aaaaaaaaaaaaa];"$1$1$1$1$1` // 4,095 characters
	return slices.Concat(
		rolling("sides", "computed sides are at most 1,000",
			rolls("1000", "d(999+1)", "991"),
			rolls("1001", tooManySides, overLimit),
			rolls("wrap-32-bits", "d(2^32+6)", overLimit),
		),
		rolling("dice-counter", "dice, values and list draws count toward 100 across the whole pool; groups, copies, rerolls and explosions do not",
			rolls("100", ninetyEight+"2d1", drawn(98)+"; 2"),
			rolls("101", ninetyNine+"2d1", overLimit),
			rolls("101-at-once", "(100+1)d6", overLimit),
			rolls("101-of-literal-count", "101d(1+1)", overLimit),
			rolls("wraps-32-bits", "(2^32+1)d6", overLimit),
			rolls("huge", "(2^62)d6", overLimit),
			rolls("dice-of-the-count", ninetyNine+"(d1)d1", overLimit),
			rolls("dice-of-the-limit", ninetyNine+"d1!(d1)", overLimit),
			rolls("advantage", ninetyNine+"d6adv", overLimit),
			rolls("values-100", ninetyEight+"[1,2]", drawn(98)+"; 3"),
			rolls("values-101", ninetyNine+"[1,2]", overLimit),
			rolls("list-100", ninetyEight+"2ln[a]", drawn(98)+`; "aa"`),
			rolls("list-101", ninetyNine+"2l[a]", overLimit),
			rolls("list-huge", "(2^62)l[a]", overLimit),
			rolls("repeated", "repeat(51l[a],1+1)", overLimit),
			rolls("not-groups-or-copies", ninetyNine+"[1]+@+{1,2};@2+m[2]", drawn(99)+"; 5; 10"),
			// These end in another failure, since a result of 202 dice is large.
			rolls("not-a-copy-of-101", "d1!(100)+@+1/0", cannotRoll),
			rolls("not-an-instruction-of-101", "d1!(100);@1;1/0", cannotRoll),
			rolls("not-a-merge-of-101", "d1!(99);[1];m[1,2];1/0", cannotRoll),
			rolls("not-rerolls-or-explosions", ninetyNine+"d1ro1!(1)", drawn(99)+"; 2"),
			rolls("not-batches", ninetyEight+"2d2t", drawn(98)+"; 5").skipping(98).drawing(2, 1, 1, 1, 2),
			rolls("not-repetitions", ninetyNine+"repeat(1,2)", drawn(99)+"; [1,1]"),
			rolls("not-a-branch-not-taken", ninetyNine+"1i[2]{2d6}", drawn(99)+"; 1"),
		),
		rolling("explosion-counter", "explosions count toward 100 across the whole pool, and each die of a batch of t is one",
			rolls("100", "d1!!(100)", "101"),
			rolls("101", "d1!!(101)", overLimit),
			rolls("101-not-compound", "d1!(101)", overLimit),
			rolls("dice-102", "2d1!!(51)", overLimit),
			rolls("instructions-100", "d1!!(50);d1!!(50)", "51; 51"),
			rolls("instructions-101", "d1!!(50);d1!!(51)", overLimit),
			rolls("batch-100", "d1!!(98);2d2t", "99; 5").skipping(99).drawing(2, 1, 1, 1, 2),
			rolls("batch-101", "d1!!(99);2d2t", overLimit).skipping(100).drawing(2, 1, 1, 1, 2),
			rolls("endless-batches", "2d1t", overLimit),
			rolls("not-rerolls", "d1!!(100);d1ro1", "101; 1"),
		),
		rolling("reroll-counter", "replacements by r and by u count toward 100 across the whole pool",
			rolls("100", "50d1ro1uo;d1ro1", "50; 1"),
			rolls("101", "51d1ro1uo", overLimit),
			rolls("101-by-reroll", "50d1ro1uo;2d1ro1", overLimit),
			rolls("101-on-one-die", "d1000r<1000", overLimit),
			rolls("endless-unique", "2d2u!(1)", overLimit).drawing(2, 2, 1),
		),
		rolling("repetition-counter", "each repeat adds its n to one counter of at most 100 before it rolls x; if that leaves int64 it is cannot_roll",
			rolls("100", "repeat(1,99);repeat(2,0+1)", "["+strings.Repeat("1,", 98)+"1]; [2]"),
			rolls("101", "repeat(1,100);repeat(2,0+1)", overLimit),
			rolls("101-at-once", "repeat(1,100+1)", overLimit),
			rolls("nested", "repeat(repeat(1,10),5+5)", overLimit),
			rolls("inside-dice", "(1i[1]{repeat(1,101)})d6", overLimit),
			rolls("before-the-body", "repeat(1/0,100+1)", overLimit),
			rolls("greatest", "repeat(1,"+topExpression+")", overLimit),
			rolls("reaches-the-greatest", "repeat(1,1);repeat(1,"+topExpression+"-1)", overLimit),
			rolls("leaves-int64", "repeat(1,1);repeat(1,"+topExpression+")", cannotRoll),
		),
		rolling("sentence-length", "a sentence has at most 4,096 code points, checked only after every placeholder is filled in",
			rolls("4096", almostFull+"\U0001f3b2\"", drawn(819)+`; "`+strings.Repeat("a", 4095)+"\U0001f3b2\""),
			rolls("4097", almostFull+`bc"`, overLimit),
			rolls("4097-combining", almostFull+"e\u0301\"", overLimit),
			rolls("4097-astral", "64ln["+strings.Repeat("\U0001f3b2", 8)+`];1;"`+strings.Repeat("$1", 8)+`$2"`, overLimit),
			rolls("4097-with-separators", `100l[`+strings.Repeat("a", 39)+`];"$1"`, overLimit),
			rolls("missing-item-first", almostFull+`$1$1[63]"`, cannotRoll),
			rolls("not-for-a-joined-list", "100ln["+strings.Repeat("a", 41)+"]", drawn(4100)),
			rolls("each-on-its-own", almostFull+`";"ab";1/0`, cannotRoll),
			rolls("each-repetition-on-its-own", `63ln[aaaaaaaaaaaaa];repeat("$1$1$1",2);1/0`, cannotRoll),
		),
	)
}

func diceFailureOrderCases() []profile.Case {
	const over = tooManySides
	named := func(name, expression string) rollRow { return rolls(name, over+";"+expression, cannotRoll) }
	return slices.Concat(
		rolling("first-failure", "the first failure from the left decides the kind; a text used as a number fails only after the node's other operands are rolled",
			rolls("left-operand", "1/0+"+over, cannotRoll),
			rolls("left-limit", over+"+1/0", overLimit),
			rolls("earlier-instruction", "1/0;"+over, cannotRoll),
			rolls("earlier-argument", "max(1/0,"+over+")", cannotRoll),
			rolls("text-operand-waits", `"a";$1+`+over, overLimit),
			rolls("text-base-waits", `"a";$1^`+over, overLimit),
			rolls("text-argument-waits", `"a";max($1,1,`+over+")", overLimit),
			rolls("text-waits-for-its-own-node", `"a";$1+1+`+over, cannotRoll),
			rolls("missing-item-does-not-wait", "1;$1[0]+"+over, cannotRoll),
			rolls("text-member-at-once", `"a";{$1,`+over+"}", cannotRoll),
			rolls("text-repeat-count-at-once", `"a";repeat(`+over+",$1)", cannotRoll),
			rolls("repeat-count-first", "repeat(1/0,"+over+")", overLimit),
			rolls("list-count-limit", "("+over+")l[a]", overLimit),
			rolls("unique-list-before-counter", "(100+1)lu[a]", cannotRoll),
			rolls("members-before-their-sum", "{2^62,2^62,"+over+"}", overLimit),
		),
		rolling("first-failure-of-dice", "after count and sides are rolled: sides past the limit; a bad count or sides; the set check; the explosion limit; the dice counter",
			rolls("count-rolled-first", "(1/0)d(1000+1)", cannotRoll),
			rolls("sides-rolled-next", "(0+0)d("+over+")", overLimit),
			rolls("text-count-waits-for-sides", `"a";($1)d(`+over+")", overLimit),
			rolls("sides-before-text-count", `"a";($1)d(1000+1)`, overLimit),
			rolls("sides-before-zero-count", "0d(1000+1)", overLimit),
			rolls("sides-before-set-check", "d(1000+1)kh2", overLimit),
			rolls("text-sides-before-counter", `"a";101d($1)`, cannotRoll),
			rolls("zero-sides-before-counter", "101d(0+0)", cannotRoll),
			rolls("set-check-before-counter", "(100+1)d6u", cannotRoll),
			rolls("zero-count-before-limit", "(0+0)d6!("+over+")", cannotRoll),
			rolls("set-check-before-limit", "(0+1)d6!("+over+")kh2", cannotRoll),
			rolls("limit-before-counter", "(100+1)d6!(1/0)", cannotRoll),
			rolls("text-limit-before-counter", `"a";(100+1)d6!($1)`, cannotRoll),
			rolls("plain-limit-before-counter", "(100+0)ln[a];d6!(1/0)", cannotRoll),
		),
		rolling("named-die", "no named dice are declared, so one anywhere is cannot_roll before anything is drawn",
			rolls("alone", "d{fate}", cannotRoll),
			rolls("branch-not-taken", "1i[2]{d{a}}", cannotRoll),
			rolls("default-not-taken", "1s[1]{1}{d{a}}", cannotRoll),
			rolls("only-text", `"d{a}";l[d{a}];1[d{a}]`, `"d{a}"; ["d{a}"]; 1`),
			named("later-instruction", "d{a}"),
			named("operand", "1+-abs(d{a})"),
			named("computed-count", "(1+1)d{a}"),
			named("in-a-count", "(d{a})d6"),
			named("in-sides", "d(d{a})"),
			named("in-a-limit", "d6!(d{a})"),
			named("in-a-member", "{1,d{a}}"),
			named("in-a-subject", "d{a}i[1]{1}"),
			named("in-a-list-count", "(d{a})l[a]"),
			named("in-a-repeat", "repeat(d{a},0)"),
			named("in-a-repeat-count", "repeat(1,d{a})"),
		),
	)
}

func diceSeedCases() []profile.Case {
	const badSeed = "00"
	longClientSeed := strings.Repeat("a", 257)
	seeded := func(name, clientSeed string, nonce int64, want string) rollRow {
		return rolls(name, "d1000", want).seeded(diceSeed, clientSeed, nonce)
	}
	refusedSeed := func(name, seed string) rollRow {
		return rolls(name, "d6", protocol.InvalidArgument).seeded(seed, "", 0)
	}
	return slices.Concat(
		rolling("stream-of", "a roll draws from the state of seed.state: the client seed as it is, at most 256 bytes, and the nonce in signed decimal",
			seeded("nothing", "", 0, "991"),
			seeded("client-seed", "a", 0, "459"),
			seeded("client-seed-and-nonce", "a", 1, "554"),
			seeded("negative-nonce", "", -1, "524"),
			seeded("nonce-past-32-bits", "", 1<<32, "5"),
			seeded("nonce-past-a-double", "", 1<<53+1, "451"),
			seeded("greatest-nonce", "", math.MaxInt64, "608"),
			seeded("least-nonce", "", math.MinInt64, "424"),
			seeded("line-feed", "a\n1", 2, "353"),
			seeded("untrimmed", " A\x00 ", 0, "447"),
			seeded("unnormalised", "e\u0301\U0001f3b2", 0, "910"),
			seeded("256-bytes", longClientSeed[1:], 0, "156"),
			seeded("257-bytes", longClientSeed, 0, protocol.InvalidArgument),
			seeded("256-bytes-of-accents", strings.Repeat("\u00e9", 128), 0, "871"),
			seeded("257-bytes-of-accents", strings.Repeat("\u00e9", 128)+"a", 0, protocol.InvalidArgument),
		),
		rolling("seed", "a seed is exactly 64 lower-case hex digits",
			refusedSeed("short", diceSeed[2:]),
			refusedSeed("long", diceSeed+"00"),
			refusedSeed("upper-case", strings.ToUpper(diceSeed)),
			refusedSeed("not-hex", "g"+diceSeed[1:]),
			refusedSeed("line-feed", diceSeed+"\n"),
		),
		rolling("stage", "dice.roll parses, with all the checks of dice.canonical, then checks the seeds, then rolls",
			rolls("syntax-before-seed", "2d", isInvalid).seeded(badSeed, "", 0),
			rolls("limit-before-seed", "101d6", overLimit).seeded(badSeed, "", 0),
			rolls("syntax-before-client-seed", "2d", isInvalid).seeded(diceSeed, longClientSeed, 0),
			rolls("seed-before-rolling", "1/0", protocol.InvalidArgument).seeded(badSeed, "", 0),
			rolls("seed-before-a-named-die", "d{a}", protocol.InvalidArgument).seeded(badSeed, "", 0),
			rolls("client-seed-before-a-named-die", "d{a}", protocol.InvalidArgument).seeded(diceSeed, longClientSeed, 0),
			rolls("client-seed-before-rolling", tooManySides, protocol.InvalidArgument).seeded(diceSeed, longClientSeed, 0),
			rolls("seed-though-nothing-is-drawn", "1", protocol.InvalidArgument).seeded(badSeed, "", 0),
			rolls("set-check-when-parsing", "1/0;2d6kh3", isInvalid),
			rolls("limit-when-parsing", "1/0;1i[2]{101d6}", overLimit),
			rolls("limit-before-a-named-die", "101d{a}", overLimit),
			rolls("256-characters", "1"+strings.Repeat(" ", 255), "1"),
			rolls("257-characters", "1"+strings.Repeat(" ", 256), overLimit),
			rolls("ten-instructions", "1;2;3;4;5;6;7;8;9;$9", "1; 2; 3; 4; 5; 6; 7; 8; 9; 9"),
		),
	)
}
