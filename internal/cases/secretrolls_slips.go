package cases

import (
	"slices"

	"github.com/rollproof/rollproof/internal/ops"
)

// The cases here catch mistakes that were planted in another port, and that the other cases let through.

func phpSlips() []rewrite {
	const rule = `only the keys "0", "1", … in ASCII make a list, though a parser of integers takes other digits`
	return []rewrite{
		{"slip-key-arabic-zero", rule, "{\"\u0660\":1}", unchanged},
		{"slip-key-full-width-one", rule, "{\"0\":1,\"\uff11\":2}", unchanged},
	}
}

func entrySlips() []fieldRule {
	return slices.Concat(momentSlips(), secondLineSlips("scene", "a"), secondLineSlips("hash", zeros64), secondLineSlips("at", usualMoment))
}

func openingSlips() []fieldRule {
	return slices.Concat(secondLineSlips("scene", "a"), secondLineSlips("roll", zeros64[:32]), secondLineSlips("seed", zeros64))
}

func secondLineSlips(key, good string) []fieldRule {
	return fieldRules(key, "the rule binds the whole of "+key+", though Ruby's ^ and $ match at every line", nil,
		[]sample{{"two-lines", jsonQuoted(good + "\n" + good)}})
}

func momentSlips() []fieldRule {
	day := func(date string) string { return jsonQuoted(date + usualMoment[10:]) }
	leapYears := fieldRules("at", "the Gregorian rule for leap years holds in every year, though some calendars turn Julian before 1582",
		[]sample{{"leap-day-400", day("0400-02-29")}},
		[]sample{{"leap-day-1500", day("1500-02-29")}, {"leap-day-2100", day("2100-02-29")}})
	return slices.Concat(leapYears, fieldRules("at", `every digit of at is ASCII, though \d takes others`, nil, []sample{
		{"arabic-digit-in-day", day("2026-01-0\u0662")},
		{"arabic-digit-in-fraction", jsonQuoted(usualMoment[:25] + "\u0661Z")},
	}))
}

func scriptSlips() []Case {
	const rule = "a step parses, then checks its seed, then rolls, as dice.roll does"
	return []Case{
		{"slip-syntax-before-seed", rule, scriptWithBadSeed("1d"), refused(isInvalid)},
		{"slip-limit-before-seed", rule, scriptWithBadSeed("101d6"), refused(overLimit)},
		{"slip-seed-before-rolling", rule, scriptWithBadSeed("1/0"), refused(ops.InvalidArgument)},
	}
}

func slipAudits() []audit {
	const exact = "scenes are compared as exact strings, even when they are the same number"
	script := scriptOf("c r1")
	script.Scene = "1"
	d := draftOf(script)
	return []audit{
		{"slip-scene-leading-zero", exact, d.only(1).forged("scene", `"01"`, 1), "1 wrong_scene"},
		{"slip-opening-scene-leading-zero", exact, d.opened(2, d.opening(2).with("scene", `"01"`), 1, 2), "2 foreign_opening"},
		{"slip-previous-same-number", "hashes are compared as exact strings, though PHP's == finds 0e0… equal to 000…",
			played("x").linked(1, jsonQuoted("0e"+zeros64[2:])), "1 broken_chain"},
	}
}
