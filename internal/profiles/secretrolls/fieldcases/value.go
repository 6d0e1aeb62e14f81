// Package fieldcases lists values on each side of the rule of each field. Every operation that reads a field is asked
// about all of them, since a port may check the field in one place and not in another.
//
// Random inputs pick from [Opening], [Entry], [Scene] and [Hex] by index, so those lists stay as they are. A new value
// goes in [MoreOfOpening] or [MoreOfEntry].
package fieldcases

import (
	"math/rand/v2"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/draw"
)

// Values that cases use where any would do.
const (
	Zeros       = "0000000000000000000000000000000000000000000000000000000000000000"
	CountingHex = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f" // the bytes 00 to 1f
	Moment      = "2026-01-02T03:04:05.678901Z"
)

// A Value is one value of a field.
type Value struct {
	Key, Name, Rule, Comment string
	JSON                     string // or rawjson.Absent
	Reads                    bool
}

// ID names the value's cases.
func (v Value) ID() string {
	return v.Key + "-" + v.Name
}

func good(name, rule, json string) Value {
	return Value{Name: name, Rule: rule, JSON: json, Reads: true}
}
func bad(name, rule, json string) Value { return Value{Name: name, Rule: rule, JSON: json} }

func (v Value) noting(comment string) Value {
	v.Comment = comment
	return v
}

// of gives the values to a field.
func of(key string, values ...Value) []Value {
	for i := range values {
		values[i].Key = key
	}
	return values
}

// TextOfBytes repeats a character, and fills up with "a" to exactly size bytes.
func TextOfBytes(char string, size int) string {
	return strings.Repeat(char, size/len(char)) + strings.Repeat("a", size%len(char))
}

// RandomText draws up to nine characters, many of them awkward.
func RandomText(r *rand.Rand) string {
	chars := make([]rune, r.IntN(10))
	for i := range chars {
		chars[i] = draw.Character(r)
	}
	return string(chars)
}
