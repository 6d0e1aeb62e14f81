package verify

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strings"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// An Object is a JSON object that repeats no key at any depth. Its values stay text until they are asked for, so that
// what no check reads costs no memory. A key whose value is null counts as absent.
type Object struct {
	JSON    jsontext.Value
	members []member
}

type member struct {
	key   []byte
	value jsontext.Value
}

type objectReader struct {
	source bytes.Buffer
	tokens jsontext.Decoder
}

var objectReaders = sync.Pool{New: func() any { return new(objectReader) }}

// readObject splits valid JSON that starts with a brace.
func readObject(text jsontext.Value) (Object, error) {
	r := objectReaders.Get().(*objectReader)
	defer objectReaders.Put(r)
	r.source = *bytes.NewBuffer(text) // which the decoder reads in place
	r.tokens.Reset(&r.source, loneSurrogates)
	next := func() (jsontext.Value, error) {
		value, err := r.tokens.ReadValue()
		end := int(r.tokens.InputOffset())
		return text[end-len(value) : end], err
	}
	object := Object{text, make([]member, 0, 12)}
	_, err := r.tokens.ReadToken()
	for err == nil && r.tokens.PeekKind() != '}' {
		var m member
		if m.key, err = next(); err == nil {
			m.value, err = next()
			object.members = append(object.members, member{unquote(m.key), m.value})
		}
	}
	return object, nameRepeatedKey(err)
}

// To jsontext the escape of a lone surrogate is invalid UTF-8, but JavaScript reads and writes it.
var loneSurrogates = jsontext.AllowInvalidUTF8(true)

func nameRepeatedKey(err error) error {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok && errors.Is(err, jsontext.ErrDuplicateName) {
		return protocol.Error{
			Message: fmt.Sprintf("the key %q is repeated, at %s",
				Shorten(syntax.JSONPointer.LastToken()), Shorten(string(syntax.JSONPointer))),
			Hint: "one reader would show its first value and another its last; ask for a file that has it once",
		}
	}
	return err
}

func unquote(quoted []byte) []byte {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return quoted[1 : len(quoted)-1]
	}
	text, _ := jsontext.AppendUnquote(nil, quoted) // a lone surrogate becomes U+FFFD
	return text
}

// Value gives the JSON of a key's value, or nil.
func (o Object) Value(key string) jsontext.Value {
	for i := range o.members {
		if m := &o.members[i]; string(m.key) == key && m.value[0] != 'n' {
			return m.value
		}
	}
	return nil
}

// Has tells whether the key has a value.
func (o Object) Has(key string) bool { return o.Value(key) != nil }

// Keys gives every key, those with null too.
func (o Object) Keys() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, m := range o.members {
			if !yield(string(m.key)) {
				return
			}
		}
	}
}

// With gives the object with a key set to another value, which is JSON.
func (o Object) With(key, value string) Object {
	others := slices.DeleteFunc(slices.Clone(o.members), func(m member) bool { return string(m.key) == key })
	changed := Object{members: append(others, member{[]byte(key), jsontext.Value(value)})}
	separator := byte('{')
	for _, m := range changed.members {
		changed.JSON, _ = jsontext.AppendQuote(append(changed.JSON, separator), m.key) // it is UTF-8
		changed.JSON, separator = append(append(changed.JSON, ':'), m.value...), ','
	}
	changed.JSON = append(changed.JSON, '}')
	return changed
}

// AppendOthers appends a JSON Pointer for each key that is not among known. The object stands at base.
func (o Object) AppendOthers(pointers []string, base string, known ...string) []string {
	first := len(pointers)
	for _, m := range o.members {
		if !slices.ContainsFunc(known, func(key string) bool { return key == string(m.key) }) {
			pointers = append(pointers, string(jsontext.Pointer(base).AppendToken(string(m.key))))
		}
	}
	slices.Sort(pointers[first:])
	return pointers
}

// MustBe is the error of a key whose value is missing, or is not what it has to be.
func (o Object) MustBe(key, what string) error {
	value := o.Value(key)
	if value == nil {
		return fmt.Errorf("%s must be %s, and is missing", key, what)
	}
	if holdsJSON(value) {
		return Damaged(key + " is JSON inside a text: a tool has encoded it twice")
	}
	return fmt.Errorf("%s must be %s, and is %s", key, what, Shorten(string(value)))
}

func holdsJSON(value jsontext.Value) bool {
	if value.Kind() != '"' {
		return false
	}
	inner := jsontext.Value(unquote(value))
	return (inner.Kind() == '{' || inner.Kind() == '[') && inner.IsValid()
}

// Text gives a key's text.
func (o Object) Text(key string) (string, error) {
	value := o.Value(key)
	if value.Kind() != '"' {
		return "", o.MustBe(key, "text")
	}
	return string(unquote(value)), nil
}

// OptionalText is [Object.Text], with "" for a key that is absent.
func (o Object) OptionalText(key string) (string, error) {
	if !o.Has(key) {
		return "", nil
	}
	return o.Text(key)
}

// Object gives a key's object, which is empty if the key is absent.
func (o Object) Object(key string) (Object, error) {
	switch value := o.Value(key); {
	case value == nil, string(value) == "{}":
		return Object{}, nil
	case value.Kind() == '{':
		return readObject(value)
	}
	return Object{}, o.MustBe(key, "an object")
}

// Integer gives a key's whole number in plain decimal, exactly. It may be in quotes, as when it was typed from a page.
func (o Object) Integer(key string) (string, error) {
	if digits, ok := integerOf(Unquoted(o.Value(key))); ok {
		return digits, nil
	}
	return "", o.MustBe(key, "a whole number")
}

// Unquoted gives a text without its quotes and the white space around it, and any other value as its JSON.
func Unquoted(value jsontext.Value) string {
	if value.Kind() == '"' {
		return strings.TrimSpace(string(unquote(value)))
	}
	return string(value)
}

// longestInteger is where Python stops reading one.
const longestInteger = 4300

func integerOf(number string) (digits string, ok bool) {
	if number == "" || len(number) > longestInteger {
		return "", false
	}
	if (number[0] != '0' || number == "0") && strings.Trim(number, "0123456789") == "" {
		return number, true
	}
	// A long exponent would spell out a number that fills the memory.
	_, exponent, _ := strings.Cut(strings.ToLower(number), "e")
	if value := jsontext.Value(number); value.Kind() != '0' || !value.IsValid() || len(exponent) > len("+99") {
		return "", false
	}
	exact, ok := new(big.Rat).SetString(number)
	if !ok || !exact.IsInt() {
		return "", false
	}
	return exact.Num().String(), true
}
