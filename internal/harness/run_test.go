package harness

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"

	"github.com/rollproof/rollproof"
	"github.com/rollproof/rollproof/internal/adapter"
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

func optionsFor(selection *Selection, command []string) Options {
	config := adapter.Config{Command: command, StartTimeout: time.Minute, Timeout: time.Minute}
	return Options{Selection: selection, Adapter: config, Invocation: []string{"conform", "run"},
		Progress: new(Progress)}
}

func scripted(filters Filters, scripts ...string) Options {
	return optionsFor(must(Select(must(fake.Vectors()), filters)), fake.Scripted("-", scripts...))
}

func quirky(filters Filters, quirks ...string) Options {
	set := must(vectorfile.Load(rollproof.Vectors(), profiles.All))
	return optionsFor(must(SelectStandard(set, filters, nil)), fake.Quirky(quirks...))
}

func only(patterns ...string) Filters { return Filters{Only: patterns} }

// runAndExpect gives the result and its JSON, which must fit the schema and hold the texts.
func runAndExpect(t *testing.T, options Options, verdict Verdict, texts ...string) (*Result, string) {
	t.Helper()
	result := must(Run(t.Context(), options))
	report := must(json.Marshal(result, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true)))
	if err := schema.Validate(schema.Report, []byte(strings.ToValidUTF8(string(report), "?"))); err != nil {
		t.Error(err)
	}
	missing := slices.DeleteFunc(texts, func(text string) bool { return strings.Contains(string(report), text) })
	if result.Verdict != verdict || len(missing) > 0 {
		t.Errorf("the verdict is %s, want %s; missing %q in:\n%.3000s", result.Verdict, verdict, missing, report)
	}
	return result, string(report)
}

func offers(ops string) string { return `0={"id":0,"out":{"ops":[` + ops + "]}}\n" }

func TestVerdicts(t *testing.T) {
	t.Parallel()
	const lacking = `"status": "not_implemented"`
	for name, test := range map[string]struct {
		options Options
		verdict Verdict
		text    string
	}{
		"all right":                     {scripted(Filters{}), Pass, `"passed": 12`},
		"no start":                      {scripted(Filters{}, "0=crash"), Unjudged, "before it answered hello"},
		"every reply indented":          {scripted(Filters{}, "*={\n\"id\":ID,\"out\":OUT\n}\n"), Unjudged, "several lines"},
		"no operation":                  {scripted(Filters{}, offers("")), Unjudged, "offers no operation"},
		"a misspelt operation":          {scripted(Filters{}, offers(`"rol.id"`)), Unjudged, "did you mean roll.id?"},
		"half a profile":                {scripted(Filters{}, offers(`"roll.id"`)), Fail, `"next": "xoshiro.stream"`},
		"the other half":                {scripted(only("xoshiro.*"), offers(`"roll.id"`)), Fail, lacking},
		"a bad exit":                    {scripted(Filters{}, "end=crash"), Fail, "after its last reply"},
		"a farewell":                    {scripted(Filters{}, "end=BUILD SUCCESSFUL\n"), Pass, "BUILD SUCCESSFUL"},
		"crashes":                       {scripted(Filters{}, "*=crash"), Fail, `"given_up": 3`},
		"a named profile":               {quirky(only("roll.id/*", "gfs.*"), "gfs."), Fail, lacking},
		"a named profile alone":         {quirky(only("gfs.*"), "gfs."), Fail, lacking},
		"a profile named by its end":    {quirky(only("roll.id", "*.digest/*"), "gfs."), Fail, lacking},
		"a profile named by its rules":  {quirky(only("roll.id", "crash:*"), "gfs."), Fail, lacking},
		"a profile named by --profile":  {quirky(Filters{Profiles: []string{"gfs", "ultimate"}}, "gfs."), Fail, lacking},
		"a profile that nothing names":  {quirky(only("*/random-000"), "gfs."), Pass, "\"left_out\": [\n    \"gfs\""},
		"a rule that is broken":         {quirky(only("json.*"), "slash"), Fail, `"rule": "json:slash"`},
		"stdout in ASCII":               {quirky(only("json.*"), "ascii"), Fail, "stdout is ASCII"},
		"stdout in a code page":         {quirky(only("json.*"), "latin-1"), Fail, "stdout is a Windows code page"},
		"Python's stdout in ASCII":      {scripted(Filters{}, "3=stderr UnicodeEncodeError: 'ascii' codec+crash"), Fail, "stdout is ASCII"},
		"Python's stdout in a codepage": {scripted(Filters{}, "3=stderr UnicodeEncodeError: 'charmap' codec+crash"), Fail, "code page"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			runAndExpect(t, test.options, test.verdict, test.text)
		})
	}
}

func TestTheEncodingIsBlamedForWhatItSpoilsAndNoMore(t *testing.T) {
	t.Parallel()
	for _, quirk := range []string{"ascii", "latin-1"} {
		if result, _ := runAndExpect(t, quirky(only("json.*"), quirk), Fail); result.Findings != nil {
			t.Errorf("%s is blamed on %s", quirk, result.Findings[0].Rule)
		}
	}
	if result, _ := runAndExpect(t, quirky(only("json.*"), "loses é"), Fail); result.Problems != nil {
		t.Errorf("an adapter that writes UTF-8 is told: %v", result.Problems)
	}
}

func TestAnAdapterThatKeepsStateIsToldSo(t *testing.T) {
	t.Parallel()
	for _, quirk := range []string{"tires", "wears out"} {
		result, _ := runAndExpect(t, quirky(only("json.*"), quirk), Fail, "keeps state between requests")
		if rerun := result.Rerun(result.KeepsState); len(result.Findings) > 0 || !slices.Contains(rerun, "json.*") {
			t.Errorf("%s has the findings %v and the rerun %q", quirk, result.Findings, rerun)
		}
	}
	for _, script := range []string{`3={"id":ID,"error":"internal"}` + "\n", "3=RIGHT\n+crash", "3=RIGHT\nx\n"} {
		if result, _ := runAndExpect(t, scripted(Filters{}, script), Fail); result.KeepsState != "" {
			t.Errorf("%q is taken for state", script)
		}
	}
}

func TestJobsGiveTheSameResult(t *testing.T) {
	t.Parallel()
	for _, failFast := range []bool{false, true} {
		options := scripted(Filters{}, "*=crash", "1=RIGHT\n", "9=RIGHT\nx\n", "10=RIGHT\n",
			"11={\"id\":0,\"out\":OUT}\n")
		options.FailFast = failFast
		result, one := runAndExpect(t, options, Fail)
		options.Adapter.Jobs = 3
		if _, three := runAndExpect(t, options, Fail); one != three || (result.Counts.NotRun == 10) != failFast {
			t.Errorf("%d were not run; from one job to three:\n%s", result.Counts.NotRun, cmp.Diff(one, three))
		}
	}
}

func TestAReplyCannotBlowUpTheReport(t *testing.T) {
	t.Parallel()
	for _, out := range []string{
		strings.Repeat("[", 8000) + strings.Repeat("]", 8000),
		`{"words":` + strings.Repeat(`{"a":`, 2000) + "1" + strings.Repeat("}", 2001),
		strings.Repeat("[", 60) + strings.Repeat("1,", 7000) + "1" + strings.Repeat("]", 60),
	} {
		_, report := runAndExpect(t, scripted(Filters{}, `*={"id":ID,"out":`+out+"}\n"), Fail, `"failed": 12`)
		if _, after, _ := strings.Cut(report, `"cases": [`); len(after) > 100<<10 {
			t.Errorf("replies of %d bytes make a report of %d", len(out), len(report))
		}
	}
}

func TestAFilterThatMatchesNothingGivesNoResult(t *testing.T) {
	t.Parallel()
	for hint, filters := range map[string]Filters{
		"did you mean 'roll.id/*'?":     only("xoshiro.*", "rol.id/*"),
		"did you mean roll.id/10?":      {Skip: []string{"roll.id/100"}},
		"that --profile leaves out":     {Profiles: []string{"secret-rolls"}, Only: []string{"roll.id", "gfs.digest"}},
		"`conform list` takes the same": {Skip: []string{"*"}},
	} {
		options := scripted(Filters{}, "0=hang") // which must not be waited for
		if options.Selection = quirky(filters).Selection; filters.Profiles == nil {
			options.Selection = scripted(filters).Selection
		}
		_, err := Run(t.Context(), options)
		if failure, _ := errors.AsType[protocol.Error](err); !strings.Contains(failure.Hint, hint) {
			t.Errorf("%v gives %#v, want the hint %q", filters, err, hint)
		}
	}
}

func TestAPortIsJudgedByTheVersionThatItDeclares(t *testing.T) {
	t.Parallel()
	oldest := profiles.All.Newest().SpecOf("roll.id").Versions[0].Name
	for version, text := range map[string]string{oldest: `"version": "` + oldest, "99": "this release does not know"} {
		options := quirky(only("roll.id/random-000"))
		options.Adapter.Command = fake.Scripted("-", `*={"id":ID,"error":"internal"}`+"\n",
			`0={"id":0,"out":{"ops":["roll.id"],"specs":{"secret-rolls":"`+strings.ReplaceAll(version, "+", `\u002b`)+`"}}}`+"\n")
		runAndExpect(t, options, Fail, text)
	}
}

func TestFeaturesNarrowARun(t *testing.T) {
	t.Parallel()
	whole, _ := runAndExpect(t, quirky(only("dice.canonical")), Pass)
	part, _ := runAndExpect(t, quirky(Filters{Only: []string{"dice.canonical"}, Features: []string{"keep"}}), Pass,
		`"plain"`)
	if part.Counts.Total >= whole.Counts.Total {
		t.Errorf("%d of %d cases ran", part.Counts.Total, whole.Counts.Total)
	}
}

func TestWrittenKnownFailuresMakeTheSameRunPass(t *testing.T) {
	t.Parallel()
	options, path := quirky(only("json.*", "dice.canonical"), "slash", "dice."), filepath.Join(t.TempDir(), "known.txt")
	failed, _ := runAndExpect(t, options, Fail)
	if err := os.WriteFile(path, []byte(strings.Join(must(Known{}.Updated(failed, failed.set)), "\n")),
		0o600); err != nil {
		t.Fatal(err)
	}
	options.Known = must(ReadKnown(path))
	if listed, _ := runAndExpect(t, options,
		Pass); listed.Counts.KnownFailure != failed.Counts.Total-failed.Counts.Passed {
		t.Errorf("%+v became %+v", failed.Counts, listed.Counts)
	}
}

func TestReadsOnlyTheProfilesThatAreOwed(t *testing.T) {
	t.Parallel()
	files := fstest.MapFS{"manifest.json": {Data: must(fs.ReadFile(rollproof.Vectors(), "manifest.json"))}}
	for _, path := range must(fs.Glob(rollproof.Vectors(), "ultimate/*")) {
		files[path] = &fstest.MapFile{Data: must(fs.ReadFile(rollproof.Vectors(), path))}
	}
	hello := offers(`"ultimate.roll"`)
	options := func() Options {
		selection := must(Select(must(vectorfile.Load(files, profiles.All)), Filters{}))
		return optionsFor(selection, fake.Scripted("-", hello, "*=crash"))
	}
	runAndExpect(t, options(), Fail, `"left_out"`)

	hello = offers(`"ultimate.roll","gfs.digest"`)
	if _, err := Run(t.Context(), options()); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("without the files of an offered profile: %v", err)
	}
}
