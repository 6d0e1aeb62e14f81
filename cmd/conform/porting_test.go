package main

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rollproof/rollproof/internal/testtools"
)

var rewriteGuide = flag.Bool("rewrite-guide", false, "put the outputs of today into docs/porting.md")

// TestPortingGuide follows the page: a python block is added to its file, a diff is applied, and commands are run.
func TestPortingGuide(t *testing.T) {
	t.Parallel()
	testtools.Need(t, "python3")
	const guide = "../../docs/porting.md"
	dir, page := t.TempDir(), fileText(t, guide)
	block := regexp.MustCompile("(?ms)^```(\\w+) ?(\\S*)\n(.*?)^```$")
	followed := block.ReplaceAllStringFunc(page, func(whole string) string {
		parts := block.FindStringSubmatch(whole)
		path, body := filepath.Join(dir, parts[2]), parts[3]
		switch parts[1] {
		case "console":
			return "```console\n" + transcript(t, dir, body) + "```"
		case "python":
			before, _ := os.ReadFile(path) // the first block makes the file
			putFile(t, path, string(before)+body)
		case "diff":
			putFile(t, path, patched(t, fileText(t, path), body))
		case "yaml":
			shell(t, dir, "rm -f junit.xml; "+regexp.MustCompile(`conform run .*`).FindString(body)+
				" && cat junit.xml").
				expect(t, statusOK, `<skipped message="known failure"`)
		default:
			t.Errorf("nothing tests the block %q", parts[1])
		}
		return whole
	})
	// These hold even when the page is rewritten.
	if story := regexp.MustCompile(`(?s)FAIL: 0 of.*gfs\.digest.*cause: .*hex.*\nPASS: .*\nOK\n`); !story.MatchString(followed) {
		t.Fatalf("the port no longer fails, is told why, and passes:\n%s", followed)
	}
	if *rewriteGuide {
		putFile(t, guide, followed)
	} else if diff := cmp.Diff(page, followed); diff != "" {
		t.Errorf("run go test ./cmd/conform -run PortingGuide -rewrite-guide (-page +now):\n%s", diff)
	}
}

func transcript(t *testing.T, dir, body string) string {
	t.Helper()
	var text strings.Builder
	for line := range strings.Lines(body) {
		if command, ok := strings.CutPrefix(line, "$ "); ok {
			text.WriteString(line + shell(t, dir, "export PYTHONDONTWRITEBYTECODE=1; "+command).stderr)
		}
	}
	return text.String()
}

func patched(t *testing.T, source, diff string) string {
	t.Helper()
	for hunk := range strings.SplitSeq(diff, "@@\n") {
		side := func(other string) string {
			return regexp.MustCompile(`(?m)^(`+other+`.*\n|.)`).ReplaceAllString(hunk, "")
		}
		before, after := side(`\+`), side("-")
		if strings.Count(source, before) != 1 {
			t.Fatalf("the file does not have this once:\n%s", before)
		}
		source = strings.Replace(source, before, after, 1)
	}
	return source
}
