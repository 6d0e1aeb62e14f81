// Package phpjson reads JSON as PHP's json_decode($text, true, 64) does, and spells it as json_encode does with
// unescaped slashes, unescaped Unicode and preserved zero fractions. That spelling is the canonical JSON which
// secret-rolls hashes. It is not RFC 8785.
//
// [Parse] rewrites its input into canonical form as it reads, so a [Value] is a view of canonical text and not a tree.
package phpjson

import (
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// ErrInfinite is the error of writing a number beyond a double, such as 1e400. PHP reads one, but cannot write it.
var ErrInfinite = errors.New("a number is beyond the range of a double")

// A Kind is the PHP type of a value, as far as the rules of a journal tell types apart.
type Kind uint8

// The kinds of value. An object whose keys are "0", "1", … in order is a List, and so is {}.
const (
	Null         Kind = iota
	BoolOrNumber      // see [Value.Int]
	String
	List
	Object
)

// A Value is one JSON value. The zero Value is null, as a missing key is in PHP.
type Value struct {
	doc        *document
	start, end int32
	container  int32 // its index in doc.containers, for a list or an object
}

// A document is canonical text, with an index that lets a reader step over a container.
type document struct {
	text       string
	containers []container // in the order in which they open
	infinities []int32     // the offsets of numbers beyond a double
}

type container struct {
	end  int32 // the offset past its closing bracket
	next int32 // the index of the first container to open after that
}

// Kind tells what v is.
func (v Value) Kind() Kind {
	if v.doc == nil {
		return Null
	}
	switch v.doc.text[v.start] {
	case 'n':
		return Null
	case '"':
		return String
	case '[':
		return List
	case '{':
		return Object
	}
	return BoolOrNumber
}

// Canonical returns the canonical JSON of v, or [ErrInfinite].
func (v Value) Canonical() (string, error) {
	if v.doc == nil {
		return "null", nil
	}
	infinities := v.doc.infinities
	if i, _ := slices.BinarySearch(infinities, v.start); i < len(infinities) && infinities[i] < v.end {
		return "", ErrInfinite
	}
	return v.source(), nil
}

// Int returns the value of an integer. 1.0 and "1" are not integers.
func (v Value) Int() (int64, bool) {
	text, _ := v.Canonical() // of any other value, it is no integer
	n, err := strconv.ParseInt(text, 10, 64)
	return n, err == nil
}

// Text returns the value of a string.
func (v Value) Text() (string, bool) {
	if v.Kind() != String {
		return "", false
	}
	return unquote(v.source()), true
}

// Items yields the items of a list, and nothing for any other kind.
func (v Value) Items() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		if v.Kind() != List {
			return
		}
		for c := v.enter(); c.offset < v.end-1; {
			if !yield(c.next()) {
				return
			}
		}
	}
}

// Members yields the keys and values of an object in order, and nothing for any other kind.
func (v Value) Members() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		if v.Kind() != Object {
			return
		}
		for c := v.enter(); c.offset < v.end; {
			if !yield(c.key(), c.next()) {
				return
			}
		}
	}
}

// Member returns the value of one key of an object, or null.
func (v Value) Member(key string) Value {
	for name, value := range v.Members() {
		if name == key {
			return value
		}
	}
	return Value{}
}

func (v Value) source() string {
	return v.doc.text[v.start:v.end]
}

func unquote(quoted string) string {
	if strings.IndexByte(quoted, '\\') < 0 {
		return quoted[1 : len(quoted)-1]
	}
	text, _ := jsontext.AppendUnquote(nil, quoted) // canonical text is valid
	return string(text)
}

// A cursor walks the inside of a container, where exactly one byte follows each key or value.
type cursor struct {
	doc       *document
	offset    int32
	container int32
}

func (v Value) enter() cursor {
	return cursor{v.doc, v.start + 1, v.container + 1}
}

func (c *cursor) key() string {
	text, start := c.doc.text, int(c.offset)
	if end := skipPlain(text, start+1); text[end] == '"' {
		c.offset = int32(end + len(`":`))
		return text[start+1 : end]
	}
	return unquote(c.next().source())
}

func (c *cursor) next() Value {
	v := Value{doc: c.doc, start: c.offset, container: c.container}
	switch rest := c.doc.text[c.offset:]; rest[0] {
	case '[', '{':
		inner := c.doc.containers[c.container]
		v.end, c.container = inner.end, inner.next
	case '"':
		v.end = v.start + int32(quotedLength(rest))
	default:
		for v.end = v.start; !endsScalar(c.doc.text[v.end]); {
			v.end++
		}
	}
	c.offset = v.end + 1
	return v
}

func endsScalar(c byte) bool {
	return c == ',' || c == ']' || c == '}'
}

// quotedLength measures the string that text starts with, both quotes included. It is 0 if the string is not closed.
func quotedLength(text string) int {
	for end := 1; ; {
		quote := strings.IndexByte(text[end:], '"')
		if quote < 0 {
			return 0
		}
		end += quote + 1
		backslashes := 0
		for text[end-2-backslashes] == '\\' {
			backslashes++
		}
		if backslashes%2 == 0 {
			return end
		}
	}
}
