package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/internal/testtools/fake"
)

const refusal = "{\"id\":ID,\"error\":\"internal\"}\n"

func TestJobsDoNotStopAtACaseThatIsGivenUp(t *testing.T) {
	t.Parallel()
	vectors, known := writeVectors(t), filepath.Join(t.TempDir(), "known.txt")
	if err := os.WriteFile(known, []byte("xoshiro.*\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, jobs := range []string{"1", "2"} {
		e := runFake(t, vectors, []string{"--known-failures", known, "--fail-fast", "--jobs", jobs},
			"-", "1=crash", "2=crash", "3=crash", "4=crash", "5=crash")
		e.expect(t, 0, "PASS: 4 of 12 cases passed; 8 known to fail")
	}
}

func TestKnownFailures(t *testing.T) {
	t.Parallel()
	vectors, path := writeVectors(t), filepath.Join(t.TempDir(), "known.txt")
	run := func(flags ...string) ending {
		e := runFake(t, vectors, flags, "-", "3="+refusal, "10=crash")
		return e
	}
	run("--write-known-failures", path).expect(t, 1)
	run("--known-failures", path, "--write-known-failures", path, "--only", "roll.*").expect(t, 0)
	run("--known-failures", path).expect(t, 0, "2 known to fail")
	for _, test := range []struct {
		list   string
		status int
		want   string
	}{
		{"\uFEFF*/3\r\n# note\r\nroll.id/10 # why\r\n", 0, "1 known to fail"},
		{"\xff\xfe*\x00/\x001\x000\x00\r\x00\n\x00", 0, "1 known to fail"}, // */10 in UTF-16
		{"roll.*\n", 1, "these pass now"},
		{"roll.id/10\nxoshiro.stream/33\n", 1, `known.txt:2: "xoshiro.stream/33" matches no case`},
	} {
		if err := os.WriteFile(path, []byte(test.list), 0o600); err != nil {
			t.Fatal(err)
		}
		run("--known-failures", path, "--only", "roll.*").expect(t, test.status, test.want)
	}
}

func TestUpdatingKnownFailuresKeepsCommentsAndWhatIsStillRight(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "known.txt")
	putFile(t, path, "# mine\r\n*/3 # still fails\r\nroll.id/9\r\n\r\nroll.* # only in part\r\ngone/1\r\n")
	runFake(t, writeVectors(t), []string{"--known-failures", path, "--write-known-failures", path}, "-", "3="+refusal,
		"10="+refusal)
	if got, want := fileText(t, path),
		"# mine\n*/3 # still fails\n\n# only in part\n\n# a bug in roll.id\nroll.id/10\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOutsideTextStaysText(t *testing.T) {
	t.Parallel()
	const text = "\\u001b[2J\\u009b]]><script>|\\n```"
	junit, markdown := filepath.Join(t.TempDir(), "r.xml"), filepath.Join(t.TempDir(), "r.md")
	e := runFake(t, writeVectors(t), []string{"--junit", junit, "--markdown", markdown}, "-",
		`0={"id":0,"out":{"name":"`+text+`","ops":["roll.id"]}}`+"\n", `9={"id":ID,"error":"x","message":"`+text+"\"}\n")
	xmlText, _ := os.ReadFile(junit)
	markdownText, _ := os.ReadFile(markdown)
	if strings.ContainsAny(e.stdout+e.stderr+string(xmlText)+string(markdownText), "\x1b\u009b") {
		t.Error("a control character got through")
	}
	var suites struct {
		Failures int `xml:"failures,attr"`
	}
	if err := xml.Unmarshal(xmlText, &suites); err != nil || suites.Failures != fake.LastOfFirstOp+1 {
		t.Errorf("%v:\n%s", err, xmlText)
	}
	if heading, rest, _ := strings.Cut(string(markdownText), "\n"); !strings.Contains(heading, `&lt;script&gt;\|`) ||
		strings.Count(rest, "\n```") != 2 {
		t.Errorf("the Markdown:\n%s", markdownText)
	}
}
