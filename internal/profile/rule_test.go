package profile

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestARuleGoesBackToTheStartOfItsBlock(t *testing.T) {
	const page = "# Title\n\nAn introduction.\n\n## Part\n\n- One,\n  on two lines. <sub>a:one</sub>\n  Two.\n  <sub>a:two</sub>\n" +
		"1. Three. <sub>a:three</sub>\n\n```\nCode. <sub>a:code</sub>\n```\n\n| a | `b\\|c` <sub>a:cell</sub> |\n"
	want := []Rule{
		{"a:one", "One, on two lines.", "p.md", "Part"}, {"a:two", "Two.", "p.md", "Part"},
		{"a:three", "Three.", "p.md", "Part"}, {"a:cell", "`b|c`", "p.md", "Part"},
	}
	if diff := cmp.Diff(want, rulesOf("p.md", page)); diff != "" {
		t.Error(diff)
	}
}
