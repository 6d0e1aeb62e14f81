package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/go-json-experiment/json"
)

// saveRun gives the path of a run's JSON report. The words after -- are for the test binary.
func saveRun(t *testing.T, dir, name string, args ...string) string {
	t.Helper()
	path := filepath.Join(dir, name+".json")
	args = slices.Insert(args, slices.Index(args, "--")+1, os.Args[0])
	if e := conform(t, append([]string{"run", "--json", path}, args...)...); e.status == statusUnjudged {
		t.Fatal(e.stderr)
	}
	return path
}

const hostile = "</td><img src=x onerror=alert(1)>|`[a](b)</details>"

// hostileRun has markup in the adapter's name, in a message and in its command.
func hostileRun(t *testing.T, dir string) string {
	t.Helper()
	name, _ := json.Marshal(hostile)
	message, _ := json.Marshal("said " + hostile + "\n```\n<script>\x1b[2J" + strings.Repeat("w", 400))
	return saveRun(t, dir, "hostile", "--vectors", writeVectors(t), "--", "fake", "",
		`0={"id":ID,"out":{"name":`+string(name)+`,"version":"1","ops":["xoshiro.stream","roll.id"]}}`+"\n",
		`1={"id":ID,"error":"internal","message":`+string(message)+"}\n")
}

func TestOnlyAPassLooksLikeOne(t *testing.T) {
	t.Parallel()
	dir, vectors := t.TempDir(), writeVectors(t)
	known := filepath.Join(dir, "known")
	putFile(t, known, "xoshiro.stream/2\n")
	const wrong = `2={"id":ID,"out":{"words":[1e999]}}` + "\n"
	for name, c := range map[string]struct {
		args                  []string
		stream, roll, verdict string
	}{
		"wrong":   {[]string{"--", "fake", "", wrong}, "✗ 7/8 (1 failed)", "✓ 4/4", "✗ FAIL"},
		"known":   {[]string{"--known-failures", known, "--", "fake", "", wrong}, "△ 7/8 (1 known to fail)", "✓ 4/4", "△ known failures"},
		"stale":   {[]string{"--known-failures", known, "--", "fake", ""}, "✗ 8/8 (1 listed as known to fail but passing)", "✓ 4/4", "✗ FAIL"},
		"some":    {[]string{"--only", "*/1", "--", "fake", ""}, "◐ 1/1 (7 not selected)", "not selected", "◐ selection passed"},
		"stopped": {[]string{"--fail-fast", "--", "fake", "", wrong}, "✗ 1/8 (1 failed, 6 not run)", "… 0/4 (4 not run)", "✗ FAIL"},
		"young": {
			[]string{"--", "fake", "", `0={"id":ID,"out":{"name":"a","version":"1","ops":["xoshiro.stream"]}}` + "\n"},
			"✓ 8/8", "not implemented", "✗ FAIL",
		},
	} {
		conform(t, "report", saveRun(t, dir, name, append([]string{"--vectors", vectors}, c.args...)...), "--markdown",
			"-").expect(t, statusOK,
			"| xoshiro.stream | "+c.stream+" |\n", "| roll.id | "+c.roll+" |\n", "| **verdict** | "+c.verdict+" |\n")
	}

	interrupted := filepath.Join(dir, "known.json")
	putFile(t, interrupted, strings.Replace(fileText(t, interrupted), `"verdict": "pass"`,
		`"verdict": "interrupted"`, 1))
	conform(t, "report", interrupted, "--markdown", "-").expect(t, statusOK, "| **verdict** | … INTERRUPTED |")
}

func TestRunsSideBySide(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	only := []string{"--only", "ultimate.*", "--only", "seed.state/*", "--", "quirky"}
	whole, half := saveRun(t, dir, "whole", only...), saveRun(t, dir, "half", append(only, "ultimate.")...)
	e := conform(t, "report", whole, half, "--markdown", "-")
	e.expect(t, statusOK, "whole.json) | quirky 1 (", "half.json) |\n", " | not implemented |\n| ultimate.verify | ✓ ",
		"\nVector set ")
	if strings.Index(e.stdout, "seed.state") > strings.Index(e.stdout, "ultimate.roll") || e.stderr != "" {
		t.Errorf("want the porting order and no warning:\n%s%s", e.stdout, e.stderr)
	}
	conform(t, "report", whole, whole, "--markdown", "-").expect(t, statusOK, "| quirky 1 (run 1) | quirky 1 (run 2) |")

	e = conform(t, "report", whole, hostileRun(t, dir), "--markdown", "-")
	e.expect(t, statusOK, "warning: these runs were made on different vector sets", "**Warning:** these runs",
		"| **vector set** |")
	for i, part := range strings.Split(e.stdout, "\n```") {
		unescaped := strings.NewReplacer(`\<`, "", `\[`, "").Replace(part)
		if outsideCode := i%2 == 0; strings.Contains(part, "\x1b") ||
			outsideCode && (strings.Contains(unescaped, "<img") || strings.Contains(unescaped, "<script")) {
			t.Errorf("the adapter's text has become markup:\n%s", part)
		}
	}
}

func TestCellsStaySmallAndShowEachSortOfFailure(t *testing.T) {
	t.Parallel()
	run := saveRun(t, t.TempDir(), "run", "--only", "json.canonical/*", "--only", "dice.roll/*", "--", "quirky",
		"slash", "noise")
	page, markdown := conform(t, "report", run, "--html", "-"), conform(t, "report", run, "--markdown", "-")
	for _, e := range []ending{page, markdown} {
		e.expect(t, statusOK, "dice.roll in quirky 1", "json-slash-escaped)", "mend it in json.canonical", " more")
	}
	page.expect(t, statusOK, ">finding 1<", ">finding 2<", "a warning")
	if len(page.stdout) > 40_000 || len(markdown.stdout) > 6_000 {
		t.Errorf("the page has %d bytes, and the Markdown %d", len(page.stdout), len(markdown.stdout))
	}
}

func TestRunsAsUsersSaveThem(t *testing.T) {
	t.Parallel()
	run := hostileRun(t, t.TempDir())
	text := strings.Replace(fileText(t, run), `"count": 1`, `"count": 9007199254740993`, 1)
	putFile(t, run, text)
	want := conform(t, "report", run, "--html", "-")
	want.expect(t, statusOK, "9007199254740993")

	var wide []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"))) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, saved := range map[string]string{
		"UTF-16": string(wide), "a byte-order mark": "\ufeff" + text, "an unknown key": strings.Replace(text, "{", `{"later":1,`, 1),
	} {
		putFile(t, run, saved)
		if got := conform(t, "report", run, "--html", "-"); got != want {
			t.Errorf("with %s the page differs: %s", name, got.stderr)
		}
	}
}

func TestReportRefusesAndLosesNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	run, bad, page := hostileRun(t, dir), filepath.Join(dir, "bad.json"), filepath.Join(dir, "page.html")
	text := fileText(t, run)
	putFile(t, page, "mine")
	for message, content := range map[string]string{
		"bad.json: ":                        text[:len(text)/2],
		"missing properties":                "{}",
		"a newer conform wrote it":          `{"format":2}`,
		"the rest of the report is no pass": strings.Replace(text, `"verdict": "fail"`, `"verdict": "pass"`, 1),
		"they are not those of its cases":   strings.Replace(text, `"status": "passed"`, `"status": "not_run"`, 1),
	} {
		putFile(t, bad, content)
		conform(t, "report", run, bad, "--html", page).expect(t, statusUnjudged, message, "hint: ")
	}
	for message, args := range map[string][]string{
		"no RUN.json is given":                  {"--html", page},
		"there is nothing to write":             {run},
		"absent.json: ":                         {filepath.Join(dir, "absent.json"), "--html", page},
		fmt.Sprintf("would overwrite %s,", run): {"--html", run, bad},
		"would both write to":                   {run, "--html", page, "--markdown", page},
	} {
		conform(t, append([]string{"report"}, args...)...).expect(t, statusUnjudged, message)
	}
	if fileText(t, page) != "mine" || fileText(t, run) != text {
		t.Error("a file has changed")
	}
}
