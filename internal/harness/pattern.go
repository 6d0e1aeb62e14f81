package harness

import (
	"fmt"
	"path"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// A pattern picks cases by their id or, if it holds a colon, by their rule. It matches as a shell's pattern matches
// names, except that * and ? match a slash too.
type pattern struct {
	text   string // as it was typed
	glob   string // for path.Match
	prefix string // up to the first special character
	needle string // the longest run without one, which is far quicker to look for than the whole
	exact  bool
	byRule bool
}

// parsePattern takes the name of one of the set's operations for all of its cases.
func parsePattern(text string, set *vectorfile.Set) (pattern, error) {
	p, glob := pattern{text: text, byRule: strings.Contains(text, ":")}, text
	for _, listed := range set.Manifest.Profiles {
		for _, file := range listed.Files {
			if file.Op == text {
				glob += "/*"
			}
		}
	}
	p.glob, p.prefix, p.exact = hideSlashes(glob), glob, true
	if special := strings.IndexAny(glob, `*?[\`); special >= 0 {
		p.prefix, p.exact = glob[:special], false
	}
	plain, _, _ := strings.Cut(strings.ReplaceAll(glob, `\`, "["), "[")
	for run := range strings.FieldsFuncSeq(plain, func(r rune) bool { return r == '*' || r == '?' }) {
		if len(run) > len(p.needle) {
			p.needle = run
		}
	}
	if _, err := path.Match(p.glob, ""); err != nil {
		return p, fmt.Errorf("%q is not a glob: %w", safetext.Clip(text, maxName), err)
	}
	return p, nil
}

func hideSlashes(text string) string { return strings.ReplaceAll(text, "/", "\x00") }

func (p pattern) matches(c *vectorfile.Case) bool {
	if p.byRule {
		return p.matchesText(c.Rule)
	}
	return p.matchesText(c.ID)
}

func (p pattern) matchesText(text string) bool {
	if p.exact || !strings.HasPrefix(text, p.prefix) || !strings.Contains(text, p.needle) {
		return p.exact && text == p.prefix
	}
	matched, _ := path.Match(p.glob, hideSlashes(text)) // parsePattern has checked it
	return matched
}

// reaches tells whether p could match a case of op, so that no other file need be read.
func (p pattern) reaches(op string) bool {
	return p.byRule || strings.HasPrefix(p.prefix, op+"/") || !p.exact && strings.HasPrefix(op+"/", p.prefix)
}
