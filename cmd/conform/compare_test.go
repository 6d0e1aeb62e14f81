package main

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/go-cmp/cmp"

	"github.com/rollproof/rollproof/internal/compare"
	"github.com/rollproof/rollproof/schema"
)

func quirky(quirks ...string) []string { return append([]string{os.Args[0], "quirky"}, quirks...) }

func versus(first, second []string) []string {
	return slices.Concat(first, []string{"--versus"}, second)
}

// compareWith gives the JSON report too. The flags are words without spaces.
func compareWith(t *testing.T, flags string, command []string, more ...string) (ending, compare.Result) {
	t.Helper()
	e := conform(t, slices.Concat([]string{"compare", "--json", "-", "--seed", "1"}, strings.Fields(flags), more, []string{"--"}, command)...)
	var result compare.Result
	err := schema.Validate(schema.Comparison, []byte(e.stdout))
	if err == nil {
		err = json.Unmarshal([]byte(e.stdout), &result)
	}
	if err != nil {
		t.Fatalf("the report: %v\n%s", err, e.stderr)
	}
	return e, result
}

func expectFinds(t *testing.T, result compare.Result, want ...string) {
	t.Helper()
	var got []string
	counted := 0
	for _, d := range result.Disagreements {
		_ = d.In.Compact()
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

func TestCompareAsksEveryOperation(t *testing.T) {
	t.Parallel()
	e, result := compareWith(t, "--cases 500", quirky())
	e.expect(t, 0, "PASS: agreed on 500 of 500 inputs; ", "; seed 1")
	if slices.ContainsFunc(result.Operations, func(op *compare.Operation) bool { return op.Agreed == 0 }) || len(result.Operations) < 25 {
		t.Error(e.stderr)
	}
}

func TestCompareShowsEachFaultOnceAndFoldsWhatFollows(t *testing.T) {
	t.Parallel()
	e, result := compareWith(t, "--cases 2000 --only json.* --only dice.roll", quirky("slash", "true"))
	e.expect(t, 1, "mend json.canonical first", "FAIL")
	expectFinds(t, result, trueFind, slashFind)
}

func TestCompareRepeatsARunThatTheClockEnded(t *testing.T) {
	t.Parallel()
	e, timed := compareWith(t, "--time 500ms --only json.canonical/* -j 2", quirky("slash"))
	count := strconv.Itoa(timed.Cases)
	e.expect(t, 1, "--seed 1 --cases "+count+" --")
	_, counted := compareWith(t, "--only json.* --cases "+count, quirky("slash"))
	if diff := cmp.Diff(timed, counted); diff != "" {
		t.Error(diff)
	}
	if _, other := compareWith(t, "--seed 2 --only json.* --cases "+count, quirky("slash")); cmp.Equal(other.Disagreements, timed.Disagreements) {
		t.Error("the seed changes nothing")
	}
}

func TestCompareShrinksFaults(t *testing.T) {
	t.Parallel()
	for quirk, text := range map[string]string{
		"crash":    "given up after repeated crashes",
		"internal": "error internal",
		// The hang begins in time and ends late, which must not read as a pass.
		"hang": "no reply came within 1s",
	} {
		t.Run(quirk, func(t *testing.T) {
			t.Parallel()
			bound := map[bool]string{true: "--time 900ms --timeout 1s", false: "--cases 1000"}[quirk == "hang"]
			e, result := compareWith(t, bound+" --only dice.canonical", quirky(quirk))
			e.expect(t, 1, text)
			expectFinds(t, result, `dice.canonical {"expression":"0^0"}`)
		})
	}
}

func TestCompareShowsAFaultOnceWhateverAnswerWasDue(t *testing.T) {
	t.Parallel()
	e, result := compareWith(t, "--cases 500 --only dice.canonical", quirky("noise"))
	e.expect(t, 1, "a warning", `also:     {"expression":"0^0"}`)
	expectFinds(t, result, `dice.canonical {"expression":"^"}`)
}

func TestCompareReportsWhatDoesNotRepeat(t *testing.T) {
	t.Parallel()
	e, _ := compareWith(t, "--cases 150 --only roll.id", quirky("tires"))
	e.expect(t, 1, "it did not repeat", "agreed on 149 of 150")
}

func TestCompareFailsFast(t *testing.T) {
	t.Parallel()
	e, result := compareWith(t, "--fail-fast --time 1h --only json.*", quirky("slash"))
	e.expect(t, 1, "on 1 input")
	expectFinds(t, result, slashFind)
}

func TestCompareTwoAdapters(t *testing.T) {
	t.Parallel()
	const flags = "--cases 600 --only json.*"
	e, result := compareWith(t, flags, versus(quirky("slash"), quirky("true")))
	e.expect(t, 1, "sides with the first adapter", "sides with the second adapter")
	for _, d := range result.Disagreements {
		slash, truth := strings.Contains(string(d.In), "/"), strings.Contains(string(d.In), "true")
		if (d.SidesWith == compare.First) == slash || (d.SidesWith == compare.Second) == truth {
			t.Errorf("on %s the reference sides with %s", d.In, d.SidesWith)
		}
	}
	e, _ = compareWith(t, flags, versus(quirky("slash"), quirky("slash")))
	e.expect(t, 0, "agree with each other, and not with the reference")
	for _, quirk := range []string{"internal", "crash"} {
		e, _ = compareWith(t, "--fail-fast --only dice.canonical", versus(quirky(quirk), quirky(quirk)))
		e.expect(t, 1, "sides with neither")
	}
}

func TestCompareGivesNoSilentPass(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		flags   string
		command []string
		status  int
		text    string
	}{
		{"", quirky("dice."), 1, "not implemented"},
		{"--only dice.*", quirky("dice."), 1, "not implemented"},
		{"--only json.*", quirky("dice."), 0, "PASS"},
		{"", quirky("gfs."), 0, "profile gfs is left out"},
		{"--profile gfs --profile ultimate", quirky("gfs."), 1, "not implemented"},
		{"--only gfs.*", quirky("gfs."), 2, "nothing was compared"},
		{"", versus(quirky(), quirky("dice.")), 1, "not implemented by versus"},
		{"", versus(quirky("gfs."), quirky()), 0, "profile gfs was not compared"},
		{"--only gfs.*", versus(quirky(), quirky("gfs.")), 2, "share none"},
		{"", versus(quirky(), []string{"no-such-program"}), 2, "versus: cannot start"},
		{"", quirky("bad exit"), 1, "after its last reply"},
		{"--cases 2", quirky(), 0, "got no input"},
		{"--cases 100000 --time 100ms", quirky("slow"), 0, "PASS"},
	} {
		e, _ := compareWith(t, "--cases 50 "+test.flags, test.command)
		e.expect(t, test.status, test.text, "seed 1")
	}
}

func TestFindsAreNotSavedIntoAGeneratedSet(t *testing.T) {
	t.Parallel()
	conform(t, "compare", "--save", "../../vectors", "--", "a").expect(t, 2, "genvectors made")
}

func TestSavedFindsAddUpToARegressionTest(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "my finds")
	for i, quirk := range []string{"slash", "true", "slash"} {
		e, _ := compareWith(t, "--fail-fast --only json.*", quirky(quirk), "--save", dir)
		e.expect(t, 1, "new cases saved: "+"110"[i:i+1])
	}
	run := []string{"run", "--vectors", dir, "--"}
	conform(t, slices.Concat(run, quirky("slash"))...).expect(t, 1, "1 of 2 cases passed")
	conform(t, slices.Concat(run, quirky())...).expect(t, 0, "2 of 2 cases passed")
}
