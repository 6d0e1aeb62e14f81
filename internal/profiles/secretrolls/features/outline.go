package features

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// In an outline, these stand for the tokens of more than one character. A number is "0" and a sign is "=".
const (
	quoted          = `"`
	quotedReference = "Q" // quoted text with a placeholder $n
	dieName         = "N"
)

var (
	closedQuotes         = regexp.MustCompile(`^"(?s:\\.|[^"\\])*"`)
	referencePlaceholder = regexp.MustCompile(`^(?s:\\.|[^\\])*\$[0-9]`)
)

// outline writes each token of an expression as one byte, with letters in lower case and every gap as a space.
// It notes the features that change how the text is cut into tokens, wherever they stand.
func outline(expression string, needed map[string]bool) string {
	var text strings.Builder
	for expression != "" {
		c, rest := expression[0], expression[1:]
		switch {
		case c == '#' || c == '/' && strings.HasPrefix(rest, "/"):
			needed[Comments] = true
			c = ' '
			_, rest, _ = strings.Cut(rest, "\n")
		case c == '{' && strings.HasSuffix(text.String(), "d"):
			needed[Named] = true
			c = dieName[0]
			_, rest, _ = strings.Cut(rest, "}")
		case c == '"':
			whole := cmp.Or(closedQuotes.FindString(expression), expression)
			if rest = expression[len(whole):]; referencePlaceholder.MatchString(whole) {
				c = quotedReference[0]
			}
		case c == '<' || c == '>':
			c, rest = '=', strings.TrimPrefix(rest, "=")
		case '0' <= c && c <= '9':
			c, rest = '0', strings.TrimLeft(rest, "0123456789")
		case 'A' <= c && c <= 'Z':
			c += 'a' - 'A'
		case '\t' <= c && c <= '\r':
			c = ' '
		}
		text.WriteByte(c)
		expression = rest
	}
	return text.String()
}

// A cursor is the part of an outline that is still to be read.
type cursor string

// take consumes a phrase if it is next. A space in the phrase allows a gap; tokens without one must touch.
func (c *cursor) take(phrase string) bool {
	if next := strings.TrimLeft(string(*c), " "); next == "" || next[0] != phrase[0] {
		return false // as for nearly every phrase that is tried
	}
	rest, found := string(*c), false
	for word := range strings.SplitSeq(phrase, " ") {
		if rest, found = strings.CutPrefix(strings.TrimLeft(rest, " "), word); !found {
			return false
		}
	}
	*c = cursor(rest)
	return true
}

// takeAny consumes the first of the phrases that is next.
func (c *cursor) takeAny(phrases ...string) bool {
	return slices.ContainsFunc(phrases, c.take)
}

// at tells whether one of the phrases is next, and consumes nothing.
func (c *cursor) at(phrases ...string) bool {
	ahead := *c
	return ahead.takeAny(phrases...)
}

// takeBracketed consumes all up to and with the first "]", and returns what came before that.
func (c *cursor) takeBracketed() string {
	inside, rest, _ := strings.Cut(string(*c), "]")
	*c = cursor(rest)
	return inside
}
