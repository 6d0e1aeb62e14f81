package journalcases

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rollproof/rollproof/internal/profile/rawjson"
)

func momentRules() []fieldRule {
	day := func(date string) string { return `"` + date + usualMoment[10:] + `"` }
	clock := func(rest string) string { return `"` + usualMoment[:11] + rest + `"` }
	edited := func(from, to string) string { return rawjson.Quoted(strings.Replace(usualMoment, from, to, 1)) }
	goodDays := []sample{
		{"first-moment", `"0000-01-01T00:00:00.000000Z"`}, {"last-moment", `"9999-12-31T23:59:59.999999Z"`},
		{"zero-time-of-go", `"0001-01-01T00:00:00.000000Z"`}, {"epoch", `"1970-01-01T00:00:00.000000Z"`},
		{"before-epoch", `"1969-12-31T23:59:59.999999Z"`}, {"year-99", day("0099-03-31")}, {"leap-day", day("2024-02-29")},
		{"leap-day-2000", day("2000-02-29")}, {"leap-day-year-0", day("0000-02-29")}, {"february-28", day("2026-02-28")},
		{"calendar-reform", day("1582-10-10")}, {"summer-time-gap", `"2026-03-29T02:30:00.000001Z"`},
	}
	badDays := []sample{
		{"leap-day-2026", day("2026-02-29")}, {"leap-day-1900", day("1900-02-29")}, {"february-30", day("2024-02-30")},
		{"january-32", day("2026-01-32")}, {"day-0", day("2026-01-00")}, {"month-0", day("2026-00-01")}, {"month-13", day("2026-13-01")},
		{"hour-24", clock("24:00:00.000000Z")}, {"minute-60", clock("03:60:05.000000Z")}, {"leap-second", `"2016-12-31T23:59:60.000000Z"`},
	}
	for month := time.April; month <= time.November; month++ {
		name, last := strings.ToLower(month.String()), time.Date(2026, month+1, 0, 0, 0, 0, 0, time.UTC)
		goodDays = append(goodDays, sample{fmt.Sprintf("%s-%d", name, last.Day()), day(last.Format(time.DateOnly))})
		if last.Day() == 30 {
			badDays = append(badDays, sample{name + "-31", day(fmt.Sprintf("2026-%02d-31", month))})
		}
	}
	return slices.Concat(
		fieldRules("at", "at is a real Gregorian date and time in UTC, in the years 0000 to 9999, with no leap second", goodDays, badDays),
		fieldRules("at", "at is exactly YYYY-MM-DDTHH:MM:SS.ffffffZ, and keeps all six digits of its fraction", []sample{
			{"zeros-last", clock("03:04:05.250000Z")}, {"zeros-first", clock("03:04:05.000001Z")},
		}, []sample{
			{"no-fraction", clock("03:04:05Z")}, {"milliseconds", clock("03:04:05.678Z")}, {"five-digits", clock("03:04:05.67890Z")},
			{"seven-digits", clock("03:04:05.6789010Z")}, {"comma", edited(".", ",")}, {"no-zone", edited("Z", "")},
			{"offset", edited("Z", "+00:00")}, {"lower-case-z", edited("Z", "z")}, {"lower-case-t", edited("T", "t")},
			{"space-for-t", edited("T", " ")}, {"slash", edited("-", "/")}, {"point-for-colon", edited(":", ".")},
			{"one-digit-month", edited("-01", "-1")}, {"one-digit-hour", edited("T03", "T3")}, {"space-in-hour", edited("T03", "T 3")},
			{"signed-fraction", edited(".6", ".+")}, {"five-digit-year", day("12026-01-02")}, {"negative-year", day("-0001-01-02")},
			{"arabic-digit", edited("2", "\u0662")}, {"line-feed-after", edited("Z", "Z\n")}, {"empty", `""`},
		}),
		required("at", "a string", sample{"number", "1767323045"}))
}

func calendarRules() []fieldRule {
	day := func(date string) string { return rawjson.Quoted(date + usualMoment[10:]) }
	leapYears := fieldRules("at", "the Gregorian rule for leap years holds in every year, though some calendars turn Julian before 1582",
		[]sample{{"leap-day-400", day("0400-02-29")}},
		[]sample{{"leap-day-1500", day("1500-02-29")}, {"leap-day-2100", day("2100-02-29")}})
	return slices.Concat(leapYears, fieldRules("at", `every digit of at is ASCII, though \d takes others`, nil, []sample{
		{"arabic-digit-in-day", day("2026-01-0\u0662")},
		{"arabic-digit-in-fraction", rawjson.Quoted(usualMoment[:25] + "\u0661Z")},
	}))
}
