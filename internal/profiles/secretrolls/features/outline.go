package features

import (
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
	// token matches, at the start of a text, a comment or a token that may be longer than a byte, closed or not.
	token = regexp.MustCompile(`^(?s:(?:#|//)[^\n]*|"(?:\\.|[^"])*"?|[0-9]+|[<>]=?|[dD]\{[^}]*\}?)`)

	referencePlaceholder = regexp.MustCompile(`^(?s:\\.|[^\\])*\$[0-9]`)
)

// outline writes each token of an expression as one byte, with letters in lower case and every gap as a space.
// It notes the features that change how the text is cut into tokens, wherever they stand.
func outline(expression string, needed map[string]bool) string {
	var text strings.Builder
	for expression != "" {
		c, whole := expression[0], token.FindString(expression)
		expression = expression[max(1, len(whole)):]
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		switch {
		case c == ' ' || '\t' <= c && c <= '\r':
			text.WriteByte(' ')
		case whole == "":
			text.WriteByte(c)
		case c == '#' || c == '/':
			needed[Comments] = true
		case c == 'd':
			needed[Named] = true
			text.WriteString("d" + dieName)
		case c == '"' && referencePlaceholder.MatchString(whole):
			text.WriteString(quotedReference)
		case c == '"':
			text.WriteString(quoted)
		case c == '<' || c == '>':
			text.WriteByte('=')
		default:
			text.WriteByte('0')
		}
	}
	return text.String()
}

// A cursor is the part of an outline that is still to be read.
type cursor string

// take consumes a phrase if it is next. A space in the phrase allows a gap; tokens without one must touch.
func (c *cursor) take(phrase string) bool {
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

// takeBracketed consumes what follows a "[", up to and with the first "]", and returns it.
func (c *cursor) takeBracketed() string {
	inside, rest, _ := strings.Cut(string(*c), "]")
	*c = cursor(rest)
	return inside
}
