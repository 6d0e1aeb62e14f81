package safetext_test

import (
	"html"
	"os"
	"os/exec"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/internal/cli/safetext"
)

func awkwardText() *rapid.Generator[string] {
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"\x1b[2J", "\u009b", "\u202e", "\u2028", "\r\n", "\xff", "\xe2\x80", "'", `\`, "$(x)", "*", "~", "<b>", "&lt;", "|", "`",
	}))
	return rapid.Map(rapid.SliceOfN(piece, 0, 6), func(pieces []string) string { return strings.Join(pieces, "") })
}

func TestNothingUnseenGetsThrough(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := awkwardText().Draw(t, "text")
		for _, shown := range append(safetext.Lines(text), safetext.Line(text), safetext.Reveal(text),
			safetext.Markdown(text), safetext.Command(text)) {
			if !utf8.ValidString(shown) ||
				strings.ContainsFunc(shown, func(r rune) bool { return !unicode.IsPrint(r) }) {
				t.Fatalf("shown as %q", shown)
			}
		}
		if cell := safetext.Markdown(text); strings.Contains(cell, "<") ||
			strings.Count(html.UnescapeString(cell), "|") != strings.Count(cell, `\|`) {
			t.Fatalf("in Markdown it is %q", cell)
		}
	})
}

func TestLineKeepsTheValueOfJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := strings.ToValidUTF8(awkwardText().Draw(t, "text"), "")
		quoted, _ := json.Marshal(text)
		var back string
		if err := json.Unmarshal([]byte(safetext.Line(string(quoted))), &back); err != nil || back != text {
			t.Fatalf("it reads back as %q: %v", back, err)
		}
	})
}

func TestClipCutsBetweenCharacters(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, limit := rapid.String().Draw(t, "text"), rapid.IntRange(0, 20).Draw(t, "limit")
		clipped := safetext.Clip(text, limit)
		kept := strings.TrimSuffix(clipped, "…")
		if len(text) > limit && (len(kept) > limit || !utf8.ValidString(kept) || !strings.HasPrefix(text, kept)) ||
			len(text) <= limit && clipped != text {
			t.Fatalf("clipped to %q", clipped)
		}
	})
}

func TestAShellReadsBackTheWords(t *testing.T) {
	if _, err := os.Stat("/bin/bash"); err != nil {
		t.Skip(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		word := strings.ReplaceAll(awkwardText().Draw(t, "word"), "\x00", "")
		out, err := exec.Command("/bin/bash", "-c", safetext.Command("printf", "<%s>", word)).Output()
		if err != nil || string(out) != "<"+word+">" {
			t.Fatalf("the shell read %q: %v", out, err)
		}
	})
}
