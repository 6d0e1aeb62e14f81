package phpjson

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"unicode/utf8"
)

// plain marks the ASCII characters that stand for themselves in a string.
var plain = func() (plain [256]bool) {
	for c := ' '; c < utf8.RuneSelf; c++ {
		plain[c] = c != '"' && c != '\\'
	}
	return plain
}()

// skipPlain returns the offset of the first byte from offset on that is not plain, or the length of text.
func skipPlain(text string, offset int) int {
	for i, c := range []byte(text[offset:]) {
		if !plain[c] {
			return offset + i
		}
	}
	return len(text)
}

// AppendString appends the canonical JSON of text, which must be UTF-8.
func AppendString(dst []byte, text string) []byte {
	dst = append(dst, '"')
	for {
		run := skipPlain(text, 0)
		dst = append(dst, text[:run]...)
		if run == len(text) {
			return append(dst, '"')
		}
		char, size := utf8.DecodeRuneInString(text[run:])
		dst = appendChar(dst, char)
		text = text[run+size:]
	}
}

func appendChar(dst []byte, char rune) []byte {
	switch char {
	case '"', '\\':
		return append(dst, '\\', byte(char))
	case '\b':
		return append(dst, `\b`...)
	case '\f':
		return append(dst, `\f`...)
	case '\n':
		return append(dst, `\n`...)
	case '\r':
		return append(dst, `\r`...)
	case '\t':
		return append(dst, `\t`...)
	}
	if char < ' ' || char == '\u2028' || char == '\u2029' {
		return fmt.Appendf(dst, `\u%04x`, char)
	}
	return utf8.AppendRune(dst, char)
}

// AppendNullable is [AppendString], but for the empty text it appends null.
func AppendNullable(dst []byte, text string) []byte {
	if text == "" {
		return append(dst, "null"...)
	}
	return AppendString(dst, text)
}

// AppendList appends a list, each of whose items appendItem writes.
func AppendList[T any](dst []byte, items []T, appendItem func(*T, []byte) []byte) []byte {
	dst = append(dst, '[')
	for i := range items {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = appendItem(&items[i], dst)
	}
	return append(dst, ']')
}

// AppendObject appends an object, each of whose members appendMember writes as "key":value.
// With no members it appends [], as PHP does.
func AppendObject[T any](dst []byte, members []T, appendMember func(*T, []byte) []byte) []byte {
	start := len(dst)
	dst = AppendList(dst, members, appendMember)
	if len(members) > 0 {
		dst[start], dst[len(dst)-1] = '{', '}'
	}
	return dst
}

// appendDouble appends the shortest digits that read back to a finite number, always with a fraction.
func appendDouble(dst []byte, number float64) []byte {
	if size := math.Abs(number); size == 0 || (size >= 1e-4 && size < 1e17) {
		start := len(dst)
		return withFraction(strconv.AppendFloat(dst, number, 'f', -1, 64), start)
	}
	var buffer [32]byte
	digits, exponent, _ := bytes.Cut(strconv.AppendFloat(buffer[:0], number, 'e', -1, 64), []byte("e"))
	dst = withFraction(append(dst, digits...), len(dst))
	dst = append(dst, 'e', exponent[0])
	return append(dst, bytes.TrimLeft(exponent[1:], "0")...)
}

func withFraction(dst []byte, start int) []byte {
	if bytes.ContainsRune(dst[start:], '.') {
		return dst
	}
	return append(dst, ".0"...)
}
