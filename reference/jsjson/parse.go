// Package jsjson is the canonical JSON of GFS 1.0: text is read as JavaScript's JSON.parse reads it, and written as
// JSON.stringify writes it, with keys sorted by UTF-16 code unit. It is close to RFC 8785, but keeps the last of a
// repeated key and keeps lone surrogates.
//
// A value is nil, a bool, a float64, a string, a []any or a map[string]any. A string is UTF-8, except that a lone
// surrogate takes the three bytes that its number would have (WTF-8); see [WellFormed].
//
// Containers may nest 10,000 deep, which is the limit of package jsontext. Nothing else is limited.
package jsjson

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/reference/decimal"
)

// ErrSyntax matches every [SyntaxError].
var ErrSyntax = errors.New("invalid JSON")

// A SyntaxError says where and why text does not read.
type SyntaxError struct {
	Offset int64 // in bytes, from 0
	Reason string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("%v at byte %d: %s", ErrSyntax, e.Offset, e.Reason)
}

func (e *SyntaxError) Unwrap() error { return ErrSyntax }

// Parse reads one JSON value from UTF-8 text. A number beyond a double reads as an infinity, which cannot be written.
func Parse(text string) (any, error) {
	if !utf8.ValidString(text) {
		return nil, &SyntaxError{int64(firstInvalidByte(text)), "the text is not UTF-8"}
	}
	// To jsontext, a lone surrogate escape is invalid UTF-8. It reads a bytes.Buffer in place.
	tokens := jsontext.NewDecoder(bytes.NewBufferString(text),
		jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	value, err := readValue(tokens)
	if err != nil {
		return nil, syntaxError(err, text)
	}
	if rest := strings.TrimLeft(text[tokens.InputOffset():], " \t\n\r"); rest != "" {
		return nil, &SyntaxError{int64(len(text) - len(rest)), "more follows the value"}
	}
	return value, nil
}

func firstInvalidByte(text string) int {
	for offset, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[offset:], string(r)) {
			return offset
		}
	}
	return len(text)
}

func syntaxError(err error, text string) error {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok && !errors.Is(err, io.ErrUnexpectedEOF) {
		return &SyntaxError{syntax.ByteOffset, syntax.Err.Error()}
	}
	return &SyntaxError{int64(len(text)), "the text ends too soon"}
}

func readValue(tokens *jsontext.Decoder) (any, error) {
	switch tokens.PeekKind() {
	case '{':
		return readObject(tokens)
	case '[':
		return readArray(tokens)
	}
	raw, err := tokens.ReadValue()
	if err != nil {
		return nil, err
	}
	switch raw.Kind() {
	case '"':
		return unquote(string(raw)), nil
	case '0':
		return decimal.Float(string(raw)), nil
	case 'n':
		return nil, nil
	}
	return raw.Kind() == 't', nil
}

func readArray(tokens *jsontext.Decoder) ([]any, error) {
	array := []any{}
	err := readContainer(tokens, ']', func() error {
		item, err := readValue(tokens)
		array = append(array, item)
		return err
	})
	return array, err
}

func readObject(tokens *jsontext.Decoder) (map[string]any, error) {
	object := map[string]any{}
	err := readContainer(tokens, '}', func() error {
		raw, err := tokens.ReadValue()
		if err != nil {
			return err
		}
		key := unquote(string(raw))
		value, err := readValue(tokens)
		object[key] = value // the last of a repeated key wins
		return err
	})
	return object, err
}

func readContainer(tokens *jsontext.Decoder, end jsontext.Kind, readMember func() error) error {
	_, err := tokens.ReadToken()
	for err == nil && tokens.PeekKind() != end {
		err = readMember()
	}
	if err == nil {
		_, err = tokens.ReadToken()
	}
	return err
}
