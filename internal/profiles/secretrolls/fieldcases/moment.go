package fieldcases

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rollproof/rollproof/internal/profile/rawjson"
)

const (
	form      = "time:form"
	decimals  = "time:six-decimals"
	realDate  = "time:real-date"
	monthEnd  = "time:month-end"
	leapYears = "time:leap-years"
	realTime  = "time:real-time"
	anyYear   = "time:any-year"
	zerosKept = "hash:entry-time-zeros"
)

func day(date string) string   { return `"` + date + Moment[10:] + `"` }
func clock(rest string) string { return `"` + Moment[:11] + rest + `"` }

func moment() []Value {
	lastDays, daysTooMany := monthEnds()
	return of("at", slices.Concat(realDays(), lastDays, unrealDays(), daysTooMany, spellings())...)
}

func realDays() []Value {
	return []Value{
		good("first-moment", anyYear, `"0000-01-01T00:00:00.000000Z"`),
		good("last-moment", anyYear, `"9999-12-31T23:59:59.999999Z"`),
		good("zero-time-of-go", anyYear, `"0001-01-01T00:00:00.000000Z"`),
		good("epoch", anyYear, `"1970-01-01T00:00:00.000000Z"`),
		good("before-epoch", anyYear, `"1969-12-31T23:59:59.999999Z"`),
		good("year-99", anyYear, day("0099-03-31")).noting("JavaScript's Date.UTC takes the year 99 for 1999"),
		good("leap-day", leapYears, day("2024-02-29")),
		good("leap-day-2000", leapYears, day("2000-02-29")),
		good("leap-day-year-0", anyYear, day("0000-02-29")),
		good("february-28", realDate, day("2026-02-28")),
		good("calendar-reform", anyYear, day("1582-10-10")).noting("a calendar that turns from Julian to Gregorian skips this day"),
		good("summer-time-gap", anyYear, `"2026-03-29T02:30:00.000001Z"`).noting("clocks in central Europe skip this hour"),
	}
}

func unrealDays() []Value {
	return []Value{
		bad("leap-day-2026", leapYears, day("2026-02-29")),
		bad("leap-day-1900", leapYears, day("1900-02-29")),
		bad("february-30", monthEnd, day("2024-02-30")),
		bad("january-32", realDate, day("2026-01-32")),
		bad("day-0", realDate, day("2026-01-00")),
		bad("month-0", realDate, day("2026-00-01")),
		bad("month-13", realDate, day("2026-13-01")),
		bad("hour-24", realTime, clock("24:00:00.000000Z")),
		bad("minute-60", realTime, clock("03:60:05.000000Z")),
		bad("leap-second", realTime, `"2016-12-31T23:59:60.000000Z"`),
	}
}

// monthEnds gives the last days from April to November, and the 31st of each month that has none.
func monthEnds() (lastDays, daysTooMany []Value) {
	for month := time.April; month <= time.November; month++ {
		name, last := strings.ToLower(month.String()), time.Date(2026, month+1, 0, 0, 0, 0, 0, time.UTC)
		lastDays = append(lastDays,
			good(fmt.Sprintf("%s-%d", name, last.Day()), realDate, day(last.Format(time.DateOnly))))
		if last.Day() == 30 {
			daysTooMany = append(daysTooMany, bad(name+"-31", monthEnd, day(fmt.Sprintf("2026-%02d-31", month))))
		}
	}
	return lastDays, daysTooMany
}

func spellings() []Value {
	edited := func(from, to string) string { return rawjson.Quoted(strings.Replace(Moment, from, to, 1)) }
	return []Value{
		good("zeros-last", zerosKept, clock("03:04:05.250000Z")),
		good("zeros-first", decimals, clock("03:04:05.000001Z")),
		bad("no-fraction", decimals, clock("03:04:05Z")),
		bad("milliseconds", decimals, clock("03:04:05.678Z")),
		bad("five-digits", decimals, clock("03:04:05.67890Z")),
		bad("seven-digits", decimals, clock("03:04:05.6789010Z")),
		bad("comma", form, edited(".", ",")),
		bad("no-zone", form, edited("Z", "")),
		bad("offset", form, edited("Z", "+00:00")),
		bad("lower-case-z", form, edited("Z", "z")),
		bad("lower-case-t", form, edited("T", "t")),
		bad("space-for-t", form, edited("T", " ")),
		bad("slash", form, edited("-", "/")),
		bad("point-for-colon", form, edited(":", ".")),
		bad("one-digit-month", form, edited("-01", "-1")),
		bad("one-digit-hour", form, edited("T03", "T3")),
		bad("space-in-hour", form, edited("T03", "T 3")),
		bad("signed-fraction", form, edited(".6", ".+")),
		bad("five-digit-year", form, day("12026-01-02")),
		bad("negative-year", form, day("-0001-01-02")),
		bad("arabic-digit", ascii, edited("2", "\u0662")),
		bad("line-feed-after", lineFeed, edited("Z", "Z\n")),
		bad("empty", form, `""`),
		bad("null", form, "null"),
		bad("missing", form, rawjson.Absent),
		bad("number", noConversion, "1767323045"),
	}
}

func calendar() []Value {
	return of("at",
		good("leap-day-400", leapYears, day("0400-02-29")),
		bad("leap-day-1500", leapYears, day("1500-02-29")).noting("some calendars turn Julian before 1582, and have this day"),
		bad("leap-day-2100", leapYears, day("2100-02-29")),
		bad("arabic-digit-in-day", ascii, day("2026-01-0\u0662")),
		bad("arabic-digit-in-fraction", ascii, rawjson.Quoted(Moment[:25]+"\u0661Z")))
}
