package jsjson

import (
	"fmt"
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

// Canonical writes a value. The error is a [*ValueError].
func Canonical(value any) (string, error) {
	text, err := appendValue(nil, value)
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
	case string:
		return appendQuoted(text, value), nil
	case []any:
		return appendArray(text, value)
	case map[string]any:
		return appendObject(text, value)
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
	return append(text, jsontext.Float(number).String()...), nil
}

func appendArray(text []byte, array []any) (_ []byte, err *ValueError) {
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
	type sortable struct {
		key   string
		units []uint16
	}
	var all []sortable
	for key := range object {
		all = append(all, sortable{key, codeUnits(key)})
	}
	slices.SortFunc(all, func(a, b sortable) int { return slices.Compare(a.units, b.units) })
	keys := make([]string, len(all))
	for i := range all {
		keys[i] = all[i].key
	}
	return keys
}
