package jsjson

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// The characters that have a short escape, and the letters of those escapes.
const (
	shortEscaped = "\"\\\b\f\n\r\t"
	shortLetters = `"\bfnrt`
)

// WellFormed replaces each lone surrogate of a parsed string by U+FFFD, as JavaScript does when it encodes UTF-8.
func WellFormed(s string) string {
	if utf8.ValidString(s) {
		return s
	}
	return string(utf16.Decode(codeUnits(s)))
}

// unquote reads a string literal whose syntax is known to be right.
func unquote(literal string) string {
	if !strings.Contains(literal, `\`) {
		return literal[1 : len(literal)-1]
	}
	var text []byte
	for rest := literal[1 : len(literal)-1]; rest != ""; {
		switch {
		case rest[0] != '\\':
			text, rest = append(text, rest[0]), rest[1:]
		case rest[1] == 'u':
			var r rune
			r, rest = unicodeEscape(rest)
			text = appendCodePoint(text, r)
		case rest[1] == '/':
			text, rest = append(text, '/'), rest[2:]
		default:
			text, rest = append(text, shortEscaped[strings.IndexByte(shortLetters, rest[1])]), rest[2:]
		}
	}
	return string(text)
}

// unicodeEscape reads the \u escape at the start of s, and the next one too if they are a surrogate pair.
func unicodeEscape(s string) (r rune, rest string) {
	r, rest = escapedUnit(s), s[6:]
	if strings.HasPrefix(rest, `\u`) {
		if pair := utf16.DecodeRune(r, escapedUnit(rest)); pair != utf8.RuneError {
			return pair, rest[6:]
		}
	}
	return r, rest
}

func escapedUnit(s string) rune {
	unit, _ := strconv.ParseUint(s[2:6], 16, 16) // the decoder has checked the digits
	return rune(unit)
}

func appendQuoted(text []byte, s string) []byte {
	text = append(text, '"')
	for r := range codePoints(s) {
		short := -1
		if r <= '"' || r == '\\' {
			short = strings.IndexRune(shortEscaped, r)
		}
		switch {
		case short >= 0:
			text = append(text, '\\', shortLetters[short])
		case r < ' ' || utf16.IsSurrogate(r):
			text = fmt.Appendf(text, `\u%04x`, r)
		default:
			text = utf8.AppendRune(text, r)
		}
	}
	return append(text, '"')
}

// compareCodeUnits orders two strings as JavaScript does.
func compareCodeUnits(a, b string) int {
	i := 0
	for i < len(a) && i < len(b) && a[i] == b[i] {
		i++
	}
	// Bytes sort as code units do, unless both start a character from U+D000 up.
	if i == len(a) || i == len(b) || min(a[i], b[i]) < 0xed {
		return strings.Compare(a[i:], b[i:])
	}
	// Two characters decide: a lone surrogate can equal the first unit of a pair.
	const enough = 2 * utf8.UTFMax
	return slices.Compare(codeUnits(a[i:min(i+enough, len(a))]), codeUnits(b[i:min(i+enough, len(b))]))
}

func codeUnits(s string) []uint16 {
	var units []uint16
	for r := range codePoints(s) {
		if utf16.IsSurrogate(r) {
			units = append(units, uint16(r))
		} else {
			units = utf16.AppendRune(units, r)
		}
	}
	return units
}

// appendCodePoint is utf8.AppendRune for WTF-8.
func appendCodePoint(text []byte, r rune) []byte {
	if utf16.IsSurrogate(r) {
		return append(text, 0xed, 0x80|byte(r>>6)&0x3f, 0x80|byte(r)&0x3f)
	}
	return utf8.AppendRune(text, r)
}

// codePoints ranges over WTF-8.
func codePoints(s string) iter.Seq[rune] {
	return func(yield func(rune) bool) {
		for rest := s; rest != ""; {
			r, size := utf8.DecodeRuneInString(rest)
			if rest[0] == 0xed && len(rest) >= 3 { // U+D000 to U+DFFF, of which package utf8 refuses the surrogates
				r, size = 0xd000|rune(rest[1]&0x3f)<<6|rune(rest[2]&0x3f), 3
			}
			if !yield(r) {
				return
			}
			rest = rest[size:]
		}
	}
}
