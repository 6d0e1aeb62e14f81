package tables

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/rollproof/rollproof/internal/profile/profiletest"
	secretcalls "github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/tables/calls"
	"github.com/rollproof/rollproof/internal/profiles/tables/tablecases"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

const twoDice = `{"dice":[{"name":"boon","faces":[{"id":"a","label":"A"},{"id":"b","label":"B"}]},` +
	`{"name":"fate","faces":[{"id":"a","label":"A","value":1},{"id":"b","label":"B","value":2}]}]}`

func rollAt(t *testing.T, table, expression string) calls.RollIn {
	t.Helper()
	read, err := dice.ReadTable([]byte(table))
	if err != nil {
		t.Fatal(err)
	}
	roll := secretcalls.DiceRollIn{Expression: expression, Seed: secretrolls.Genesis, Rounding: string(dice.HalfEven)}
	return calls.RollIn{Table: read, DiceRollIn: roll}
}

func sumOf(terms int) string { return strings.Repeat("1+", terms-1) + "1" }

func TestNoPortIsAskedWhatTheOriginalCannotAnswer(t *testing.T) {
	op := Profile.Newest().Op("table.roll")
	for _, test := range []struct{ limits, expression, reason string }{
		{`"length":10000,"sides":9007199254740991`, sumOf(509), ""},
		{`"length":10000`, sumOf(510), "nests 512 deep"},
		{`"length":10000`, sumOf(600) + "/0", ""},
		{`"text":10001`, "1", "above 10,000"},
		{`"sides":9007199254740992`, "2d", "above 2^53-1"},
		{`"dice":10000`, "10000d6", "the result passes"},
	} {
		in, _ := json.Marshal(rollAt(t, `{"limits":{`+test.limits+`}}`, test.expression))
		_, err := op.Expect(in)
		if (err == nil) != (test.reason == "") || err != nil && !strings.Contains(err.Error(), test.reason) {
			t.Errorf("%.20s under %s: %v, want %q", test.expression, test.limits, err, test.reason)
		}
	}
}

func TestAnInputNeedsOnlyWhatItUsesOfItsTable(t *testing.T) {
	for _, test := range []struct{ table, expression, want string }{
		{twoDice, "d6", "plain"},
		{twoDice, "d{coin}", "plain named"},
		{twoDice, "D{ Fate }", "plain named declared"},
		{twoDice, "d{boon}", "plain named declared symbolic"},
		{`{"limits":{"dice":100}}`, "d6", "plain"},
		{`{"limits":{"length":999}}`, sumOf(300), "plain arithmetic limits"},
	} {
		got := calls.RollFeatures(rollAt(t, test.table, test.expression))
		if !slices.Equal(got, strings.Fields(test.want)) {
			t.Errorf("%.20s: %v, want %s", test.expression, got, test.want)
		}
	}
}

func TestRollsShrinkAtTheirTable(t *testing.T) {
	for _, test := range []struct{ table, expression, shows, want string }{
		{twoDice, "3d{fate}+2, 4d{boon}, @2kh1", `numeric\":false`, "d{boon}"},
		{`{"limits":{"length":9000}}`, sumOf(400) + "*7", `operator\":\"*`, "0*0"},
	} {
		shows := profiletest.Says(calls.Under{}.Roll, test.shows)
		got := profiletest.Shrunk(tablecases.Roll().Shrink, rollAt(t, test.table, test.expression), shows)
		if got.Expression != test.want {
			t.Errorf("%.20s shrinks to %s, want %s", test.expression, got.Expression, test.want)
		}
	}
}

func TestAJournalShrinksToTheRollThatMatters(t *testing.T) {
	inputs := tablecases.Check(secretrolls.Newest())
	for _, c := range inputs.Named() {
		if c.Name != "named-missing-in-one-of-three" {
			continue
		}
		shrunk := profiletest.Shrunk(inputs.Shrink, c.In.(calls.CheckIn),
			profiletest.Says(calls.Under{}.Check, "bad_opening"))
		if journal, err := secretrolls.ReadJournal(*shrunk.Text); err != nil || len(journal.Entries) != 2 {
			t.Errorf("%s, %v", *shrunk.Text, err)
		}
		return
	}
	t.Fatal("the case is gone")
}
