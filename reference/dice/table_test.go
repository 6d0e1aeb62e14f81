package dice_test

import (
	"encoding/json"
	"errors"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/reference/dice"
)

const tableJSON = `{"limits":{"sides":9007199254740991,"dice":200},"dice":[` +
	`{"name":"boon","faces":[{"id":"hit","label":"Hit"},{"id":"miss","label":"Miss"}]},` +
	`{"name":"fate","faces":[{"id":"m","label":"Minus","value":"-1"},{"id":"p","label":"Plus","value":"1"}]}]}`

var (
	homeTable = must(dice.ReadTable([]byte(tableJSON)))
	unlimited = must(dice.NewTable(dice.Limits{
		Characters: math.MaxInt32, Instructions: math.MaxInt32, Sides: math.MaxInt64, Dice: math.MaxInt32,
		Explosions: math.MaxInt32, Rerolls: math.MaxInt32, Repetitions: math.MaxInt32, Sentence: math.MaxInt32,
	}, dice.NamedDie{Name: "long", Faces: []dice.Face{
		{ID: "a", Label: strings.Repeat("a", 1<<20)}, {ID: "b", Label: strings.Repeat("b", 1<<20)},
	}}))
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestATableIsReadAsPeopleWriteIt(t *testing.T) {
	const empty = `{"limits":{},"dice":[]}`
	for text, want := range map[string]string{
		tableJSON: tableJSON,
		strings.NewReplacer(`"-1"`, "-1", `"Hit"`, `"Hit","value":null`).Replace(tableJSON): tableJSON,
		" {}\r\n":                    empty,
		`{"limits":[ ],"dice":null}`: empty,
		`{"limits":{"text":9223372036854775807}}`: `{"limits":{"text":2147483647},"dice":[]}`,
	} {
		var table dice.Table
		err := json.Unmarshal([]byte(text), &table)
		if got := string(must(json.Marshal(table))); err != nil || got != want {
			t.Errorf("%s: %s, %v", text, got, err)
		}
	}
}

func TestABadTableIsRefusedWithItsCause(t *testing.T) {
	changed := func(old, replacement string) string { return strings.Replace(tableJSON, old, replacement, 1) }
	for text, want := range map[string]string{
		"":                             "the table is not JSON at byte 0",
		tableJSON + "x":                "the table is not JSON at byte",
		`[]`:                           "the table is not an object",
		`null`:                         "the table is not an object",
		`{"Limits":{}}`:                `the table has the unknown key "Limits": its keys are limits, dice`,
		`{"limits":{"die":1}}`:         `limits has the unknown key "die": its keys are length, expressions, sides, dice,`,
		`{"limits":[1]}`:               "limits is not an object",
		`{"dice":200}`:                 "dice is not a list",
		changed(`200`, `200,"dice":1`): `the table repeats the key "dice"`,
		changed(`200`, `0`):            `the limit "dice" is not a whole number from 1`,
		changed(`200`, `1.5`):          `the limit "dice" is not a whole number from 1`,
		changed(`"name":"fate",`, ``):  "dice[1].name is missing",
		changed(`"fate"`, `"boon"`):    `two dice have the name "boon"`,
		changed(`"fate"`, `"Fate"`):    `the die "Fate": a name is a lower-case letter`,
		changed(`"fate"`, `"fate\n"`):  `the die "fate\n": a name is`,
		changed(`,{"id":"miss","label":"Miss"}`, ``): `the die "boon": a die needs two faces or more`,
		changed(`"miss"`, `"hit"`):                   `the die "boon": two faces have the id "hit"`,
		changed(`"miss"`, `"-"`):                     `the die "boon": the id "-" is not`,
		changed(`"miss"`, `2`):                       "dice[0].faces[1].id is not a string",
		changed(`"Miss"`, `" \t"`):                   `the die "boon": the face "miss" has no label`,
		changed(`"Miss"`, `"Miss","colour":"red"`):   `dice[0].faces[1] has the unknown key "colour"`,
		changed(`"Miss"`, `"Miss","value":0`):        `of the faces "hit" and "miss" only one has a value`,
		changed(`"-1"`, `"-9223372036854775809"`):    "dice[1].faces[0].value is not a whole number",
	} {
		if _, err := dice.ReadTable([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s:\n got %v\nwant %s", text, err, want)
		}
	}
	if _, err := dice.NewTable(dice.Limits{Rerolls: -1}); err == nil {
		t.Error("a negative limit was taken")
	}
}

func TestATableSharesNothingWithItsMaker(t *testing.T) {
	given := homeTable.Dice()
	table := must(dice.NewTable(dice.Limits{}, given...))
	given[0].Faces[0].Label, *given[1].Faces[0].Value = "changed", 7
	table.Dice()[0].Faces[1].Label = "changed"
	const expression = "9d{boon}, 9d{fate}"
	want := must(rollAt(must(dice.ReadTable([]byte(tableJSON))), expression)).String()
	for _, at := range []dice.Table{table, homeTable} {
		if got := must(rollAt(at, expression)).String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAnErrorNamesWhatAnotherTableCouldMend(t *testing.T) {
	for expression, want := range map[string]struct{ limit, die string }{
		strings.Repeat("1", 257):       {limit: "length"},
		strings.Repeat("1,", 10) + "1": {limit: "expressions"},
		"d(2^53)":                      {limit: "sides"},
		"201d6":                        {limit: "dice"},
		"d1!(101)":                     {limit: "explosions"},
		"101d1ro1":                     {limit: "rerolls"},
		"repeat(1,100+1)":              {limit: "repetitions"},
		`200d[9999..9999],"%2%2%2%2"`:  {limit: "text"},
		"1i[0]{d{ Coin }}":             {die: "coin"},
		"d{boon}+1":                    {},
		"1/0":                          {},
	} {
		_, err := rollAt(homeTable, expression)
		if got, ok := errors.AsType[*dice.Error](err); !ok || got.Limit != want.limit || got.Die != want.die {
			t.Errorf("%s: %#v", expression, err)
		}
	}
}

func TestAmbiguousSuccessesReachTheResult(t *testing.T) {
	for table, want := range map[dice.Table]string{{}: "1d10!pc[>=4]", {AmbiguousSuccesses: true}: "1d10!p>=4"} {
		in := must(rollAt(table, "1d10>=4!p"))[0]
		if set := in.Sets()[0]; in.Expression != want || set.Notation != want || !set.Dice[0].Judged {
			t.Errorf("%+v: %s", table, must(in.MarshalJSON()))
		}
	}
}

func TestRaisedLimitsLiftNoBound(t *testing.T) {
	const maxAllocated = 512 << 20
	longTest := strings.Repeat("-1|", 9000) + "-1"
	for _, expression := range []string{
		strings.Repeat("2^", 1<<20) + "1",
		"1000000000d6",
		"1000000000L[a]",
		"100000L[" + strings.Repeat("a,", 30000) + "a]",
		"d1!!(1000000000)",
		"2d1t",
		"d1000000000r>1",
		"d1000000000r[>1&(" + longTest + "|>1)]",
		"repeat(1, 1000000000)",
		"repeat((1+0)d1000ro[" + longTest + "], 1000000000)",
		"repeat(12d6g9, 100000000)",
		"100000d6f[" + longTest + "]",
		"100000d6; repeat(@1f[7], 10000)",
		"100000d6i[any:" + longTest + "]{1}",
		"repeat(1, 100000); repeat(@1, 1000000)",
		"repeat(1i[" + longTest + "]{1}, 1000000)",
		"10000d{long}",
		`(1i[1]{10000d{long}})i[0]{"%1"}`,
		`"` + strings.Repeat("a", 30000) + `"; "` + strings.Repeat("$1", 10000) + `"`,
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := rollAt(unlimited, expression)
		runtime.ReadMemStats(&after)
		if failure, ok := errors.AsType[*dice.Error](err); !ok || !failure.Unspecified || failure.Limit != "" {
			t.Errorf("%.40s: %v", expression, err)
		}
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > maxAllocated {
			t.Errorf("%.40s allocated %d MiB", expression, allocated>>20)
		}
	}
}

func TestLargeRollsAreWithinTheBounds(t *testing.T) {
	for _, expression := range []string{
		"100000d1000000000u", "100000d1000000000g999999999", "10000L[a,b,c]", "repeat(4d6kh3, 10000)",
		"1" + strings.Repeat("i[1]{1}", 9000), strings.Repeat("1+", 30000) + "1",
	} {
		if _, err := rollAt(unlimited, expression); err != nil {
			t.Errorf("%.40s: %v", expression, err)
		}
	}
}
