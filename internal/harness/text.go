package harness

import (
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/cli/safetext"
)

// A TextDifference is the first byte at which two strings part, in context.
type TextDifference struct {
	Offset   int    `json:"offset"`         // in bytes of UTF-8, from 0
	Path     string `json:"path,omitempty"` // a JSON Pointer into the expected text, when that holds JSON
	Before   string `json:"before"`         // what both have before the character that differs
	Expected string `json:"expected"`       // from that character on; "" at the end of the text
	Actual   string `json:"actual"`
}

// Bytes of context. A SHA-256 in hex that differs from its start is shown whole.
const (
	contextBefore = 32
	contextAfter  = 64
)

func compareText(expected, actual string) *TextDifference {
	offset := 0
	for offset < min(len(expected), len(actual)) && expected[offset] == actual[offset] {
		offset++
	}
	split := safetext.RuneStart(expected, offset)
	before := expected[:split]
	if len(before) > contextBefore {
		before = "…" + before[safetext.RuneStart(before, split-contextBefore):]
	}
	return &TextDifference{
		Offset:   offset,
		Path:     pathAt(expected, offset),
		Before:   strings.Clone(before),
		Expected: safetext.Clip(expected[split:], contextAfter),
		Actual:   strings.Clone(safetext.Clip(actual[split:], contextAfter)),
	}
}

// pathAt gives the JSON Pointer of the token that holds the byte at offset, or "" if text is no JSON that far.
func pathAt(text string, offset int) string {
	decoder := jsontext.NewDecoder(strings.NewReader(text),
		jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	for {
		if _, err := decoder.ReadToken(); err != nil {
			return ""
		}
		end := int(decoder.InputOffset())
		// A number that goes on, as 1 does in 1.0, differs at the byte that follows it.
		if end > offset || end == offset && isDigit(text[end-1]) {
			return string(decoder.StackPointer())
		}
	}
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
