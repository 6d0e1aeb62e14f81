package profile

import (
	"fmt"
	"strings"
)

// maxNumberLength keeps exponents from where PHP stops reading them: it takes one past 19,999 as 19,999.
const maxNumberLength = 16_000

// NumbersScope says why a JSON text is out of scope, if it holds a number that is too long.
func NumbersScope(text string) error {
	if len(text) <= maxNumberLength {
		return nil
	}
	if _, longestNumber := MeasureJSON(text); longestNumber > maxNumberLength {
		return fmt.Errorf("a number is longer than %d characters", maxNumberLength)
	}
	return nil
}

// MeasureJSON does not parse, since a port meets depth and numbers in text that then does not read, too.
func MeasureJSON(text string) (deepest, longestNumber int) {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case quoted:
		case c == '[' || c == '{':
			depth++
			deepest = max(deepest, depth)
		case c == ']' || c == '}':
			depth--
		case c == '-' || '0' <= c && c <= '9':
			length := len(text[i:]) - len(strings.TrimLeft(text[i:], "+-.0123456789Ee"))
			longestNumber = max(longestNumber, length)
			i += length - 1
		}
	}
	return deepest, longestNumber
}
