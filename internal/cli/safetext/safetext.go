// Package safetext keeps text from outside, such as an adapter's messages, text wherever it is shown.
package safetext

import (
	"fmt"
	"html"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Line makes text one line in which everything can be seen and nothing acts: control characters, invisible ones and
// bytes that are not UTF-8 become escapes. Compact JSON stays JSON of the same value.
func Line(text string) string {
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&b, `\x%02x`, text[0])
		case r == '\n':
			b.WriteString(`\n`)
		case r == '\r':
			b.WriteString(`\r`)
		case r == '\t':
			b.WriteString(`\t`)
		case visible(r):
			b.WriteRune(r)
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(&b, `\u%04x`, unit)
			}
		}
		text = text[size:]
	}
	return b.String()
}

func visible(r rune) bool {
	return unicode.IsPrint(r) &&
		(r < utf8.RuneSelf || !unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point))
}

// Reveal is a [Line] for text whose own backslashes matter, such as JSON that must be exact to the byte: what cannot
// be seen is named as <U+2028>, and so differs from the escape \u2028.
func Reveal(text string) string {
	var b strings.Builder
	for _, r := range text {
		if visible(r) {
			b.WriteRune(r)
		} else {
			fmt.Fprintf(&b, "<%U>", r)
		}
	}
	return b.String()
}

// Width tells how many columns of a terminal a [Line] takes.
func Width(line string) int { return uniseg.StringWidth(line) }

// Lines splits text into lines, and makes each a [Line], with its tabs as spaces.
func Lines(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, Line(strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    ")))
	}
	return lines
}

// Clip cuts text to at most limit bytes, between characters, and marks the cut.
func Clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return text[:RuneStart(text, limit)] + "…"
}

// RuneStart gives the offset of the character that holds the byte at offset.
func RuneStart(text string, offset int) int {
	for back := 0; back < utf8.UTFMax-1 && offset > 0 && offset < len(text) && !utf8.RuneStart(text[offset]); back++ {
		offset--
	}
	return offset
}

// Markdown makes text a [Line] that Markdown shows as it is, in a table cell too.
func Markdown(text string) string {
	var b strings.Builder
	for _, r := range Line(text) {
		switch {
		case strings.ContainsRune("<>&", r):
			b.WriteString(html.EscapeString(string(r)))
		case strings.ContainsRune("\\`*_[]|~#!$@:", r):
			b.WriteString(`\` + string(r))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
