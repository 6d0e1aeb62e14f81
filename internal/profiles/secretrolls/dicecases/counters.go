package dicecases

import "strings"

// counterExamples covers the limits that are met while rolling.
func counterExamples() []examples {
	return []examples{
		citing("dice:dice-counter",
			rolls("dice-counter-100", ninetyEightDice+"2d1", quotedAs(98)+"; 2"),
			rolls("dice-counter-101", ninetyNineDice+"2d1", overLimit),
			rolls("dice-counter-101-at-once", "(100+1)d6", overLimit),
			rolls("dice-counter-101-of-literal-count", "101d(1+1)", overLimit),
			rolls("dice-counter-wraps-32-bits", "(2^32+1)d6", overLimit),
			rolls("dice-counter-huge", "(2^62)d6", overLimit),
			rolls("dice-counter-dice-of-the-count", ninetyNineDice+"(d1)d1", overLimit),
			rolls("dice-counter-dice-of-the-limit", ninetyNineDice+"d1!(d1)", overLimit),
		),
		citing("dice:dice-counter-values",
			rolls("dice-counter-values-after-dice", "(99+0)d1;[1,2]", overLimit),
			rolls("dice-counter-values-100", ninetyEightDice+"[1,2]", quotedAs(98)+"; 3"),
			rolls("dice-counter-values-101", ninetyNineDice+"[1,2]", overLimit),
		),
		citing("dice:dice-counter-lists",
			rolls("dice-counter-lists-computed", "(101*1)l[a]", overLimit),
			rolls("dice-counter-lists-after-dice", "(99+0)d1;2l[a]", overLimit),
			rolls("dice-counter-list-100", ninetyEightDice+"2ln[a]", quotedAs(98)+`; "aa"`),
			rolls("dice-counter-list-101", ninetyNineDice+"2l[a]", overLimit),
			rolls("dice-counter-list-huge", "(2^62)l[a]", overLimit),
			rolls("dice-counter-repeated", "repeat(51l[a],1+1)", overLimit),
		),
		citing("dice:dice-counter-skips-copies",
			rolls("dice-counter-not-groups-or-copies", ninetyNineDice+"[1]+@+{1,2};@2+m[2]", quotedAs(99)+"; 5; 10"),
			rolls("dice-counter-not-a-copy-of-101", "d1!(100)+@+1/0", cannotRoll).
				noting("the copy passes no limit, so the roll gets as far as 1/0"),
			rolls("dice-counter-not-an-instruction-of-101", "d1!(100);@1;1/0", cannotRoll).
				noting("the copy passes no limit, so the roll gets as far as 1/0"),
			rolls("dice-counter-not-a-merge-of-101", "d1!(99);[1];m[1,2];1/0", cannotRoll).
				noting("the merge passes no limit, so the roll gets as far as 1/0"),
		),
		citing("dice:dice-counter-skips-extras",
			rolls("dice-counter-not-rerolls-or-explosions", ninetyNineDice+"d1ro1!(1)", quotedAs(99)+"; 2"),
			rolls("dice-counter-not-batches", ninetyEightDice+"2d2t", quotedAs(98)+"; 5").skipping(98).drawing(2, 1, 1, 1, 2),
			rolls("dice-counter-not-repetitions", ninetyNineDice+"repeat(1,2)", quotedAs(99)+"; [1,1]"),
			rolls("dice-counter-not-a-branch-not-taken", ninetyNineDice+"1i[2]{2d6}", quotedAs(99)+"; 1"),
		),
		citing("dice:explosion-counter",
			rolls("explosion-counter-100", "d1!!(100)", "101"),
			rolls("explosion-counter-101", "d1!!(101)", overLimit),
			rolls("explosion-counter-101-not-compound", "d1!(101)", overLimit),
			rolls("explosion-counter-dice-102", "2d1!!(51)", overLimit),
		),
		citing("dice:explosion-counter-batches",
			rolls("explosion-counter-batch-100", "d1!!(98);2d2t", "99; 5").skipping(99).drawing(2, 1, 1, 1, 2),
			rolls("explosion-counter-batch-101", "d1!!(99);2d2t", overLimit).skipping(100).drawing(2, 1, 1, 1, 2),
			rolls("explosion-counter-endless-batches", "2d1t", overLimit),
		),
		citing("dice:reroll-counter",
			rolls("explosion-counter-not-rerolls", "d1!!(100);d1ro1", "101; 1"),
			rolls("reroll-counter-100", "50d1ro1uo;d1ro1", "50; 1"),
			rolls("reroll-counter-101", "51d1ro1uo", overLimit),
			rolls("reroll-counter-101-on-one-die", "d1000r<1000", overLimit),
			rolls("reroll-counter-endless-unique", "2d2u!(1)", overLimit).drawing(2, 2, 1),
		),
		citing("dice:counters-span-pool",
			rolls("counters-span-pool-repetitions", "repeat(1,1);repeat(1,99+1)", overLimit),
			rolls("counters-span-pool-explosions", "d1!(99);d1!(2)", overLimit),
			rolls("explosion-counter-instructions-100", "d1!!(50);d1!!(50)", "51; 51"),
			rolls("explosion-counter-instructions-101", "d1!!(50);d1!!(51)", overLimit),
			rolls("reroll-counter-101-by-reroll", "50d1ro1uo;2d1ro1", overLimit),
			rolls("repetition-counter-101", "repeat(1,100);repeat(2,0+1)", overLimit),
		),
		citing("dice:repetition-counter",
			rolls("repetition-counter-100", "repeat(1,99);repeat(2,0+1)", "["+strings.Repeat("1,", 98)+"1]; [2]"),
			rolls("repetition-counter-101-at-once", "repeat(1,100+1)", overLimit),
			rolls("repetition-counter-nested", "repeat(repeat(1,10),5+5)", overLimit),
			rolls("repetition-counter-inside-dice", "(1i[1]{repeat(1,101)})d6", overLimit),
			rolls("repetition-counter-before-the-body", "repeat(1/0,100+1)", overLimit),
			rolls("repetition-counter-greatest", "repeat(1,"+topExpression+")", overLimit),
		),
		citing("dice:repetition-counter-overflow",
			rolls("repetition-counter-reaches-the-greatest", "repeat(1,1);repeat(1,"+topExpression+"-1)", overLimit),
			rolls("repetition-counter-leaves-int64", "repeat(1,1);repeat(1,"+topExpression+")", cannotRoll),
		),
		citing("dice:sentence-limit",
			rolls("sentence-limit-4096-ascii", almostFullSentence+`b";1/0`, cannotRoll).
				noting("the sentence is not too long, so the roll gets as far as 1/0"),
			rolls("sentence-limit-4096-of-placeholders", `64ln[aaaaaaaaaaaaaaaa];"$1$1$1$1";1/0`, cannotRoll).
				noting("the sentence has 4,096 characters, so the roll gets as far as 1/0"),
			rolls("sentence-length-4097", almostFullSentence+`bc"`, overLimit),
			rolls("sentence-length-4097-with-separators", `100l[`+strings.Repeat("a", 39)+`];"$1"`, overLimit),
			rolls("sentence-length-not-for-a-joined-list", "100ln["+strings.Repeat("a", 41)+"]", quotedAs(4100)),
			rolls("sentence-length-each-on-its-own", almostFullSentence+`";"ab";1/0`, cannotRoll).
				noting("no sentence is too long, so the roll gets as far as 1/0"),
			rolls("sentence-length-each-repetition-on-its-own", `63ln[aaaaaaaaaaaaa];repeat("$1$1$1",2);1/0`, cannotRoll).
				noting("no sentence is too long, so the roll gets as far as 1/0"),
		),
		citing("dice:sentence-in-code-points",
			rolls("sentence-in-code-points-two-byte", almostFullSentence+"\u00e9\";1/0", cannotRoll).
				noting("the sentence is not too long, so the roll gets as far as 1/0"),
			rolls("sentence-length-4096", almostFullSentence+"\U0001f3b2\"", quotedAs(819)+`; "`+strings.Repeat("a", 4095)+"\U0001f3b2\""),
			rolls("sentence-length-4097-combining", almostFullSentence+"e\u0301\"", overLimit),
			rolls("sentence-length-4097-astral", "64ln["+strings.Repeat("\U0001f3b2", 8)+`];1;"`+strings.Repeat("$1", 8)+`$2"`, overLimit),
		),
	}
}

// Lists fill the counters, since they take the least room in a result.
const (
	ninetyEightDice    = "(98+0)ln[a];"
	ninetyNineDice     = "(99+0)ln[a];"
	almostFullSentence = `63ln[aaaaaaaaaaaaa];"$1$1$1$1$1` // 4,095 characters, and not yet closed
)

// quotedAs is the output of a joined list that drew "a" so many times.
func quotedAs(count int) string {
	return `"` + strings.Repeat("a", count) + `"`
}
