package dicecases

import (
	"strings"

	"github.com/rollproof/rollproof/internal/protocol"
)

// failureOrderExamples covers which of two failures comes first.
func failureOrderExamples() []examples {
	return []examples{
		citing("dice:parse-first",
			rolls("stage-syntax-before-seed", "2d", isInvalid).seeded(badSeed, "", 0),
			rolls("stage-limit-before-seed", "101d6", overLimit).seeded(badSeed, "", 0),
			rolls("stage-syntax-before-client-seed", "2d", isInvalid).seeded(diceSeed, longClientSeed, 0),
			rolls("stage-set-check-when-parsing", "1/0;2d6kh3", isInvalid),
			rolls("stage-limit-when-parsing", "1/0;1i[2]{101d6}", overLimit),
			rolls("stage-limit-before-a-named-die", "101d{a}", overLimit),
		),
		citing("dice:seed",
			refusedSeed("seed-short", diceSeed[2:]),
			refusedSeed("seed-long", diceSeed+"00"),
			refusedSeed("seed-upper-case", strings.ToUpper(diceSeed)),
			refusedSeed("seed-not-hex", "g"+diceSeed[1:]),
			refusedSeed("seed-line-feed", diceSeed+"\n"),
		),
		citing("dice:client-seed",
			seededBy("stream-of-256-bytes", longClientSeed[1:], 0, "156"),
			seededBy("stream-of-257-bytes", longClientSeed, 0, protocol.InvalidArgument).
				orWithAnySeed(anyOutput),
			seededBy("stream-of-256-bytes-of-accents", strings.Repeat("\u00e9", 128), 0, "871"),
			seededBy("stream-of-257-bytes-of-accents", strings.Repeat("\u00e9", 128)+"a", 0, protocol.InvalidArgument).
				orWithAnySeed(anyOutput),
		),
		citing("dice:seeds-before-rolling",
			rolls("stage-seed-before-rolling", "1/0", protocol.InvalidArgument).seeded(badSeed, "", 0),
			rolls("stage-seed-before-a-named-die", "d{a}", protocol.InvalidArgument).seeded(badSeed, "", 0),
			rolls("stage-client-seed-before-a-named-die", "d{a}", protocol.InvalidArgument).seeded(diceSeed, longClientSeed, 0).
				orWithAnySeed(cannotRoll),
			rolls("stage-client-seed-before-rolling", tooManySides, protocol.InvalidArgument).seeded(diceSeed, longClientSeed, 0).
				orWithAnySeed(overLimit),
			rolls("stage-seed-though-nothing-is-drawn", "1", protocol.InvalidArgument).seeded(badSeed, "", 0),
		),
		citing("dice:named-die-first",
			afterALimit("named-die-later-instruction", "d{a}"),
			afterALimit("named-die-operand", "1+-abs(d{a})"),
			afterALimit("named-die-computed-count", "(1+1)d{a}"),
			afterALimit("named-die-in-a-count", "(d{a})d6"),
			afterALimit("named-die-in-sides", "d(d{a})"),
			afterALimit("named-die-in-a-limit", "d6!(d{a})"),
			afterALimit("named-die-in-a-member", "{1,d{a}}"),
			afterALimit("named-die-in-a-subject", "d{a}i[1]{1}"),
			afterALimit("named-die-in-a-list-count", "(d{a})l[a]"),
			afterALimit("named-die-in-a-repeat", "repeat(d{a},0)"),
			afterALimit("named-die-in-a-repeat-count", "repeat(1,d{a})"),
		),
		citing("dice:first-failure",
			rolls("first-failure-division", "1/0+101d(1+1)", cannotRoll),
			rolls("first-failure-left-operand", "1/0+"+tooManySides, cannotRoll),
			rolls("first-failure-left-limit", tooManySides+"+1/0", overLimit),
			rolls("first-failure-earlier-instruction", "1/0;"+tooManySides, cannotRoll),
			rolls("first-failure-earlier-argument", "max(1/0,"+tooManySides+")", cannotRoll),
			rolls("first-failure-missing-item-does-not-wait", "1;$1[0]+"+tooManySides, cannotRoll),
			rolls("first-failure-list-count-limit", "("+tooManySides+")l[a]", overLimit),
		),
		citing("dice:no-number-waits",
			rolls("first-failure-text-operand-waits", `"a";$1+`+tooManySides, overLimit),
			rolls("first-failure-text-base-waits", `"a";$1^`+tooManySides, overLimit),
			rolls("first-failure-text-argument-waits", `"a";max($1,1,`+tooManySides+")", overLimit),
			rolls("first-failure-text-waits-for-its-own-node", `"a";$1+1+`+tooManySides, cannotRoll),
		),
		citing("dice:member-fails-at-once",
			rolls("member-fails-at-once-list", "repeat(1,1);{$1,"+tooManySides+"}", cannotRoll),
			rolls("first-failure-text-member-at-once", `"a";{$1,`+tooManySides+"}", cannotRoll),
			rolls("first-failure-members-before-their-sum", "{2^62,2^62,"+tooManySides+"}", overLimit),
		),
		citing("dice:repeat-count-fails-first",
			rolls("first-failure-text-repeat-count-at-once", `"a";repeat(`+tooManySides+",$1)", cannotRoll),
			rolls("first-failure-repeat-count-first", "repeat(1/0,"+tooManySides+")", overLimit),
		),
		citing("dice:computed-rolled-before-checked",
			rolls("first-failure-of-dice-count-rolled-first", "(1/0)d(1000+1)", cannotRoll),
			rolls("first-failure-of-dice-sides-rolled-next", "(0+0)d("+tooManySides+")", overLimit),
			rolls("first-failure-of-dice-text-count-waits-for-sides", `"a";($1)d(`+tooManySides+")", overLimit),
		),
		citing("dice:sides-limit-first",
			rolls("first-failure-of-dice-sides-before-text-count", `"a";($1)d(1000+1)`, overLimit),
			rolls("first-failure-of-dice-sides-before-zero-count", "0d(1000+1)", overLimit),
			rolls("first-failure-of-dice-sides-before-set-check", "d(1000+1)kh2", overLimit),
		),
		citing("dice:checks-before-counter",
			rolls("first-failure-of-dice-text-sides-before-counter", `"a";101d($1)`, cannotRoll),
			rolls("first-failure-of-dice-zero-sides-before-counter", "101d(0+0)", cannotRoll),
			rolls("first-failure-of-dice-set-check-before-counter", "(100+1)d6u", cannotRoll),
			rolls("first-failure-of-dice-zero-count-before-limit", "(0+0)d6!("+tooManySides+")", cannotRoll),
			rolls("first-failure-of-dice-set-check-before-limit", "(0+1)d6!("+tooManySides+")kh2", cannotRoll),
		),
		citing("dice:limit-before-counter",
			rolls("first-failure-of-dice-limit-before-counter", "(100+1)d6!(1/0)", cannotRoll),
			rolls("first-failure-of-dice-text-limit-before-counter", `"a";(100+1)d6!($1)`, cannotRoll),
			rolls("first-failure-of-dice-plain-limit-before-counter", "(100+0)ln[a];d6!(1/0)", cannotRoll),
		),
		citing("dice:list-check-before-counter",
			rolls("list-check-before-counter-after-other-dice", "(99+0)Ln[a];(1+1)Lu[a]", cannotRoll),
			rolls("first-failure-unique-list-before-counter", "(100+1)lu[a]", cannotRoll),
		),
		citing("dice:sentence-limit-last",
			rolls("sentence-limit-last-after-plain-text", almostFullSentence+`bc$1[63]"`, cannotRoll),
			rolls("sentence-length-missing-item-first", almostFullSentence+`$1$1[63]"`, cannotRoll),
		),
	}
}

// tooManySides parses, and passes a limit as soon as it is rolled. It shows which of two failures comes first.
const tooManySides = "d(1000+1)"

const badSeed = "00"

var longClientSeed = strings.Repeat("a", 257)

func refusedSeed(name, seed string) row {
	return rolls(name, "d6", protocol.InvalidArgument).seeded(seed, "", 0)
}

// afterALimit puts a named die in a second instruction, behind one that would pass a limit.
func afterALimit(name, expression string) row {
	return rolls(name, tooManySides+";"+expression, cannotRoll)
}
