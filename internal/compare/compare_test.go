package compare

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof"
	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/testtools/fake"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/schema"
)

func TestMain(m *testing.M) {
	fake.Main()
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func selecting(filters harness.Filters) *harness.Selection {
	return must(harness.Select(must(vectorfile.Load(rollproof.Vectors(), profiles.All)), filters))
}

// optionsFor takes patterns with spaces between them, and for each adapter its quirks with commas between them.
func optionsFor(cases int, only string, adapters ...string) Options {
	o := Options{Selection: selecting(harness.Filters{Only: strings.Fields(only)}), Seed: 1, Cases: cases,
		ShrinkTime: time.Minute}
	for _, quirks := range adapters {
		command := fake.Quirky(strings.Split(quirks, ",")...)
		o.Adapters = append(o.Adapters,
			adapter.Config{Command: command, StartTimeout: time.Minute, Timeout: time.Minute})
	}
	return o
}

// runAndExpect gives the result and its JSON, which must fit the schema and hold the texts.
func runAndExpect(t *testing.T, options Options, verdict harness.Verdict, texts ...string) (*Result, string) {
	t.Helper()
	options.Progress = new(Progress)
	result := must(Run(t.Context(), options))
	report := strings.ToValidUTF8(string(must(json.Marshal(result, jsontext.AllowInvalidUTF8(true)))), "?")
	if err := schema.Validate(schema.Comparison, []byte(report)); err != nil {
		t.Error(err)
	}
	missing := slices.DeleteFunc(texts, func(text string) bool { return strings.Contains(report, text) })
	if result.Verdict != verdict || len(missing) > 0 {
		t.Errorf("the verdict is %s, want %s; missing %q in:\n%.3000s", result.Verdict, verdict, missing, report)
	}
	return result, report
}

func expectFinds(t *testing.T, result *Result, want ...string) {
	t.Helper()
	var got []string
	counted := 0
	for _, d := range result.Disagreements {
		got, counted = append(got, d.Op+" "+string(d.In)), counted+d.Count
	}
	for _, op := range result.Operations {
		counted += op.Folded
	}
	if !slices.Equal(got, want) || counted != result.Totals().Disagreed {
		t.Fatalf("found %q, want %q; %d of %d finds are counted", got, want, counted, result.Totals().Disagreed)
	}
}

const slashFind, trueFind = `json.canonical {"text":"\"/\""}`, `json.canonical {"text":"true"}`

func TestEveryOperationIsTriedBeforeAPass(t *testing.T) {
	t.Parallel()
	slow := optionsFor(0, "", "slow")
	slow.Time, slow.Adapters[0].Jobs = time.Millisecond, 2
	for _, options := range []Options{slow, optionsFor(2, "", "")} {
		result, _ := runAndExpect(t, options, harness.Pass)
		untried := slices.ContainsFunc(result.Operations, func(op *Operation) bool { return op.Agreed == 0 })
		if untried || len(result.Operations) != len(profiles.All.Newest().Ops()) {
			t.Errorf("%d inputs left an operation out", result.Cases)
		}
	}
}

func TestVerdicts(t *testing.T) {
	t.Parallel()
	const lacking, pass, fail = `"not_implemented_by":["adapter"]`, harness.Pass, harness.Fail
	for name, test := range map[string]struct {
		options Options
		verdict harness.Verdict
		text    string
	}{
		"half a profile":            {optionsFor(30, "", "dice."), fail, lacking},
		"the half that it lacks":    {optionsFor(30, "dice.*", "dice."), fail, lacking},
		"the half that it has":      {optionsFor(30, "json.*", "dice."), pass, `"agreed":30`},
		"a profile less":            {optionsFor(30, "", "gfs."), pass, `"left_out":["gfs"]`},
		"a named profile less":      {optionsFor(30, "roll.id/* gfs.*", "gfs."), fail, lacking},
		"the second lacks half":     {optionsFor(30, "", "", "dice."), fail, `"not_implemented_by":["versus"]`},
		"the first lacks a profile": {optionsFor(30, "", "gfs.", ""), pass, "profile gfs was not compared"},
		"and it is named":           {optionsFor(30, "roll.id gfs.*", "gfs.", ""), fail, lacking},
		"no operation":              {optionsFor(30, "json.*", "no operation"), harness.Unjudged, "nothing was compared"},
		"the second does not start": {optionsFor(30, "json.*", "", "no start"), harness.Unjudged, "versus: the adapter exited"},
		"a bad exit":                {optionsFor(30, "json.*", "bad exit"), fail, "after its last reply"},
		"a farewell":                {optionsFor(30, "json.*", "farewell"), pass, "BUILD SUCCESSFUL"},
		"stdout in ASCII":           {optionsFor(60, "json.*", "ascii"), fail, "stdout is ASCII"},
		"state":                     {optionsFor(150, "roll.id", "tires"), fail, `"shrinking":"did_not_repeat"`},
		"both wrong alike":          {optionsFor(300, "json.*", "slash", "slash"), pass, "agree with each other, and not"},
		"both fail alike":           {optionsFor(300, "dice.canonical", "internal", "internal"), fail, `"neither"`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			runAndExpect(t, test.options, test.verdict, test.text)
		})
	}
}

func TestEachFaultShowsOnceAndWhatFollowsIsFolded(t *testing.T) {
	t.Parallel()
	options := optionsFor(2000, "json.* dice.roll", "slash,true")
	result, _ := runAndExpect(t, options, harness.Fail, `"folded_into":"json.canonical"`)
	expectFinds(t, result, trueFind, slashFind)
}

func TestASeedAndACountRepeatARunThatTheClockEnded(t *testing.T) {
	t.Parallel()
	options := optionsFor(0, "json.*", "slash")
	options.Time, options.Adapters[0].Jobs = 500*time.Millisecond, 2
	options.Progress = new(Progress)
	timed := must(Run(t.Context(), options))
	options = optionsFor(timed.Cases, "json.*", "slash")
	if _, counted := runAndExpect(t, options, timed.Verdict); counted != string(must(json.Marshal(timed))) {
		t.Errorf("by the clock:\n%s\nby the count:\n%s", must(json.Marshal(timed)), counted)
	}
}

func TestFaultsAreShrunk(t *testing.T) {
	t.Parallel()
	for quirk, text := range map[string]string{
		"crash": "exit status 3", "crash after": "(exit status 3) after its reply", "noise after": "after its reply",
		"internal": `"error":"internal"`, "hang": "no reply came within 3s",
	} {
		t.Run(quirk, func(t *testing.T) {
			t.Parallel()
			options := optionsFor(1000, "dice.canonical", quirk)
			if quirk == "hang" { // it begins in time and ends late, which must not read as a pass
				options.Time, options.Adapters[0].Timeout = 2500*time.Millisecond, 3*time.Second
			}
			result, _ := runAndExpect(t, options, harness.Fail, text)
			expectFinds(t, result, `dice.canonical {"expression":"0^0"}`)
		})
	}
}

func TestAFaultShowsOnceWhateverAnswerWasDue(t *testing.T) {
	t.Parallel()
	result, _ := runAndExpect(t, optionsFor(500, "dice.canonical", "noise"), harness.Fail, `{"expression":"0^0"}`)
	expectFinds(t, result, `dice.canonical {"expression":"^"}`)
}

func TestTheReferenceSidesWithTheRightAdapter(t *testing.T) {
	t.Parallel()
	result, _ := runAndExpect(t, optionsFor(600, "json.*", "slash", "true"), harness.Fail,
		`"reference_sides_with":"adapter"`, `"reference_sides_with":"versus"`)
	for _, d := range result.Disagreements {
		slash, truth := strings.Contains(string(d.In), "/"), strings.Contains(string(d.In), "true")
		if (d.SidesWith == First) == slash || (d.SidesWith == Second) == truth {
			t.Errorf("on %s the reference sides with %s", d.In, d.SidesWith)
		}
	}
}

func TestInputsKeepToTheFeatures(t *testing.T) {
	t.Parallel()
	options, sent := optionsFor(200, "", ""), 0
	options.Selection = selecting(harness.Filters{Only: []string{"dice.roll", "journal.check"},
		Features: []string{"keep"}})
	options.Record = func(op string, in jsontext.Value, _ protocol.Answer) {
		if sent++; !options.Selection.Allows(options.Selection.Suite().Op(op), in) {
			t.Errorf("%s %s needs other features", op, in)
		}
	}
	if runAndExpect(t, options, harness.Pass); sent != 200 {
		t.Errorf("%d inputs were sent", sent)
	}
}

func TestAHugeFindIsSentAndLeftAsItIs(t *testing.T) {
	t.Parallel()
	options := optionsFor(150, "journal.check", "reads 16 MiB")
	options.FailFast, options.Progress = true, new(Progress)
	result := must(Run(t.Context(), options))
	if d := result.Disagreements; len(d) != 1 || d[0].Shrinking != TooLarge || len(d[0].In) < 32<<20 {
		t.Errorf("the verdict is %s, with %d disagreements", result.Verdict, len(d))
	}
}
