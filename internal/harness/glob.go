package harness

import (
	"fmt"
	"path"
	"strings"
)

// A glob matches case ids as a shell's pattern matches names, except that * and ? match a slash too.
type glob struct {
	text    string
	prefix  string // up to the first special character
	pattern string
}

func parseGlob(text string) (glob, error) {
	g := glob{text: text, prefix: text, pattern: hideSlashes(text)}
	if special := strings.IndexAny(text, `*?[\`); special >= 0 {
		g.prefix = text[:special]
	}
	if _, err := path.Match(g.pattern, ""); err != nil {
		return g, fmt.Errorf("%q is not a glob: %w", text, err)
	}
	return g, nil
}

func hideSlashes(text string) string { return strings.ReplaceAll(text, "/", "\x00") }

func (g glob) literal() bool { return g.prefix == g.text }

func (g glob) matches(id string) bool {
	if g.literal() || !strings.HasPrefix(id, g.prefix) {
		return id == g.text
	}
	matched, _ := path.Match(g.pattern, hideSlashes(id)) // parseGlob has checked the pattern
	return matched
}

// reaches tells whether g could match a case of op, so that no other file need be read.
func (g glob) reaches(op string) bool {
	return strings.HasPrefix(g.prefix, op+"/") || !g.literal() && strings.HasPrefix(op+"/", g.prefix)
}
