package dice_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	jsonv2 "github.com/go-json-experiment/json"

	"github.com/rollproof/rollproof/reference/dice"
)

// loaded is a source that gives these draws.
type loaded []int64

func (l *loaded) Int(_, _ int64) (int64, error) {
	next := (*l)[0]
	*l = (*l)[1:]
	return next, nil
}

func TestARollIsShownAlikeFromItsResultAndItsJSON(t *testing.T) {
	for _, test := range []struct {
		expression         string
		draws              loaded
		line, totals, dice string
	}{
		{"4d6k3", loaded{6, 5, 3, 1}, "4d6kh3: [6, 5, 3, (1)] = 14", "[14]", "[6 5 3 (1)]"},
		{"d20+5;1+1", loaded{9}, "1d20+5: [9] = 14; 1+1 = 2", "[14 2]", "[9]"},
		{"d6r1!cs", loaded{1, 6, 2}, "1d6r1!cs: [(1r), 6!↑, 2] = 8", "[8]", "[(1r) 6!↑ 2]"},
		{"3d6>4f1cf", loaded{5, 1, 3}, "3d6>4f1cf: [5✓, 1✗↓, 3] = 0", "[0]", "[5✓ 1✗↓ 3]"},
		{"{d4,[7]}k1", loaded{2}, "{1d4, [7]}kh1: [2] [7] [(2), 7] = 7", "[7]", "[2]"},
		{"d4,m[1]", loaded{2}, "1d4: [2]; m[1]: [2] = 2", "[2]", "[2]"},
		{"2d{boon}", loaded{1, 0}, "2d{boon}: [miss, hit] = Miss, Hit", "[]", "[miss hit]"},
		{"1i[1]{d{boon}}", loaded{0}, "1i[1]{1d{boon}}: [hit] = Hit", "[]", "[hit]"},
		{"(d2)d{fate}", loaded{2, 1, 1}, "(1d2)d{fate}: [2] [p, p] = 2", "[2]", "[2 p p]"},
		{"\"a\\n\x1b\u202e\"", nil, `"a\n\x1b\u202e" = a\n\x1b\u202e`, "[]", "[]"},
	} {
		rolled := must(must(homeTable.Parse(test.expression)).Roll(&test.draws, dice.HalfEven))
		for _, result := range []dice.Result{rolled, must(dice.ReadResult(string(rolled.AppendJSON(nil))))} {
			got := fmt.Sprint(result, " | ", result.Totals(), " | ", result.Dice())
			if want := test.line + " | " + test.totals + " | " + test.dice; got != want {
				t.Errorf("\n got %s\nwant %s", got, want)
			}
		}
	}
}

func TestBothJSONPackagesGiveTheRealFormat(t *testing.T) {
	type message struct{ Roll dice.Result }
	sent := message{must(rollAt(homeTable, "(d4)d6!+1, 2d{boon}"))}
	want := `{"Roll":` + string(sent.Roll.AppendJSON(nil)) + "}"
	var first, second message
	if json.Unmarshal([]byte(want), &first) != nil || jsonv2.Unmarshal([]byte(want), &second) != nil {
		t.Fatal("it does not read back")
	}
	for _, m := range []message{sent, first, second} {
		if v1, v2 := string(must(json.Marshal(m))), string(must(jsonv2.Marshal(m))); v1 != want || v2 != want {
			t.Errorf("got\n%s\n%s\nwant\n%s", v1, v2, want)
		}
	}
	for _, part := range []any{sent.Roll[0], sent.Roll.Sets()[0], sent.Roll.Dice()[0], sent.Roll[0].Detail} {
		if text := string(must(json.Marshal(part))); !strings.Contains(want, text) {
			t.Errorf("%s is no part of the result", text)
		}
	}
	if _, err := json.Marshal(dice.Result{{}}); err == nil {
		t.Error("an instruction that was never rolled was written")
	}
}

func TestWhatIsNoResultIsRefused(t *testing.T) {
	for _, text := range []string{
		``, `[]`, `null`, `{}`, `[1]`, `[{}]`, `[{"detail":{"type":"coin"}}]`, `[{"detail":{"type":"negation"}}]`,
		`[{"detail":{"type":"reference"}}]`, `[{"detail":{"type":"list"}}]`, `[{"detail":{"type":"branch"}}]`,
		`[{"detail":{"type":"dice","dice":[{"origin":"magic"}]}}]`, `[{"detail":{"type":"dice","parts":{"count":`,
	} {
		if result, err := dice.ReadResult(text); err == nil {
			t.Errorf("%s reads as %v", text, result)
		}
	}
}
