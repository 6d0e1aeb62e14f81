package dice

import (
	"strings"
	"unicode/utf8"
)

// The kind of a token of one character is its first byte, in lower case. No character starts with one of these.
const (
	tokenNumber = utf8.RuneSelf + iota
	tokenSign
	tokenQuoted
	tokenName
	tokenEnd
)

type token struct {
	kind       byte
	start, end int32
}

// tokenize cuts the whole input into tokens, without regard to context (section 1). The last one is tokenEnd.
func tokenize(input string) []token {
	tokens := make([]token, 0, len(input)+1)
	for start := 0; start < len(input); {
		rest := input[start:]
		if skipped := blankLength(rest); skipped > 0 {
			start += skipped
			continue
		}
		touchesD := len(tokens) > 0 && tokens[len(tokens)-1] == token{'d', int32(start - 1), int32(start)}
		kind, length := firstToken(rest, touchesD)
		if length == 0 {
			failInvalid(start, "this "+rest[:1]+" is not closed")
		}
		tokens = append(tokens, token{kind, int32(start), int32(start + length)})
		start += length
	}
	return append(tokens, token{tokenEnd, int32(len(input)), int32(len(input))})
}

// blankLength measures the white space character or the comment that text starts with.
func blankLength(text string) int {
	switch text[0] {
	case ' ', '\t', '\n', '\r', '\v', '\f':
		return 1
	}
	if text[0] == '#' || strings.HasPrefix(text, "//") {
		comment, _, _ := strings.Cut(text, "\n")
		return len(comment)
	}
	return 0
}

// firstToken gives a length of 0 for quoted text or a name that is not closed.
func firstToken(text string, touchesD bool) (kind byte, length int) {
	switch c := text[0]; {
	case isDigit(c):
		return tokenNumber, len(leadingDigits(text))
	case strings.HasPrefix(text, "<="), strings.HasPrefix(text, ">="):
		return tokenSign, 2
	case c == '<', c == '>', c == '=':
		return tokenSign, 1
	case c == '"':
		return tokenQuoted, quotedLength(text)
	case c == '{' && touchesD:
		return tokenName, strings.IndexByte(text, '}') + 1
	default:
		_, size := utf8.DecodeRuneInString(text)
		return lowerByte(c), size
	}
}

func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '"':
			return i + 1
		case '\\':
			i++
		}
	}
	return 0
}

func isDigit(c byte) bool {
	return '0' <= c && c <= '9'
}

// isLetter knows lower case only, as tokens have it.
func isLetter(c byte) bool {
	return 'a' <= c && c <= 'z'
}

func leadingDigits(text string) string {
	end := 0
	for end < len(text) && isDigit(text[end]) {
		end++
	}
	return text[:end]
}

// trim is PHP's trim, which takes NUL but not the form feed.
func trim(text string) string {
	return strings.Trim(text, " \t\n\r\x00\v")
}

// lowerASCII is PHP's strtolower. strings.ToLower would also turn the Kelvin sign into a k.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		lower[i] = lowerByte(c)
	}
	return string(lower)
}

func lowerByte(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c - 'A' + 'a'
	}
	return c
}
