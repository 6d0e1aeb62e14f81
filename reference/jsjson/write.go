package jsjson

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// A ValueError says which part of a value cannot be written.
type ValueError struct {
	Path   []string // the keys and indexes that lead to it, from the inside out
	Reason string
}

// Pointer gives the place as a JSON Pointer.
func (e *ValueError) Pointer() string {
	var pointer []byte
	for _, token := range slices.Backward(e.Path) {
		pointer = append(pointer, jsontext.Pointer("").AppendToken(token)...)
	}
	return string(pointer)
}

func (e *ValueError) Error() string {
	return fmt.Sprintf("the value at %.200q cannot be written: %s", e.Pointer(), e.Reason)
}

func (e *ValueError) inside(token string) *ValueError {
	e.Path = append(e.Path, token)
	return e
}

// Canonicalize reads text and writes it again.
func Canonicalize(text string) (string, error) {
	value, err := Parse(text)
	if err != nil {
		return "", err
	}
	return Canonical(value)
}

// Canonical writes a value, or one that [Plain] converts at any depth. The error is a [*ValueError].
func Canonical(value any) (string, error) {
	text, err := appendValue(make([]byte, 0, 256), value)
	if err != nil {
		return "", err
	}
	return string(text), nil
}

func appendValue(text []byte, value any) ([]byte, *ValueError) {
	switch value := value.(type) {
	case nil:
		return append(text, "null"...), nil
	case bool:
		return strconv.AppendBool(text, value), nil
	case float64:
		return appendNumber(text, value)
	case int:
		return appendNumber(text, float64(value))
	case string:
		return appendQuoted(text, value), nil
	case []any:
		return appendArray(text, value)
	case map[string]any:
		return appendObject(text, value)
	case []int:
		return appendArray(text, value)
	case []string:
		return appendArray(text, value)
	}
	if plain, converted := convert(value); converted {
		return appendValue(text, plain)
	}
	return nil, &ValueError{Reason: fmt.Sprintf("%T is not a JSON type", value)}
}

func appendNumber(text []byte, number float64) ([]byte, *ValueError) {
	if math.IsInf(number, 0) || math.IsNaN(number) {
		return nil, &ValueError{Reason: "the number is beyond a double"}
	}
	if number == 0 { // -0 too
		return append(text, '0'), nil
	}
	if whole := int32(number); float64(whole) == number { // the same text, sooner
		return strconv.AppendInt(text, int64(whole), 10), nil
	}
	return append(text, jsontext.Float(number).String()...), nil
}

func appendArray[T any](text []byte, array []T) (_ []byte, err *ValueError) {
	text = append(text, '[')
	for i, item := range array {
		if i > 0 {
			text = append(text, ',')
		}
		if text, err = appendValue(text, item); err != nil {
			return nil, err.inside(strconv.Itoa(i))
		}
	}
	return append(text, ']'), nil
}

func appendObject(text []byte, object map[string]any) (_ []byte, err *ValueError) {
	text = append(text, '{')
	for i, key := range sortedKeys(object) {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(appendQuoted(text, key), ':')
		if text, err = appendValue(text, object[key]); err != nil {
			return nil, err.inside(key)
		}
	}
	return append(text, '}'), nil
}

func sortedKeys(object map[string]any) []string {
	keys := slices.AppendSeq(make([]string, 0, len(object)), maps.Keys(object))
	slices.SortFunc(keys, compareCodeUnits)
	return keys
}
