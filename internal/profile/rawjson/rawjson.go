// Package rawjson builds JSON text piece by piece, as it is spelt, so that a case can break any rule.
package rawjson

import (
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// A Object is a JSON object whose keys and values are kept as they are spelt, so that a case can break any rule.
// Its methods leave it unchanged.
type Object []Member

// A Member has its key without the quotes, and its value as JSON text.
type Member = struct{ Key, Value string }

// Absent is the value that leaves a key out.
const Absent = ""

// Index gives the place of a key, or -1.
func (o Object) Index(key string) int {
	return slices.IndexFunc(o, func(m Member) bool { return m.Key == key })
}

// Get counts a missing key as null.
func (o Object) Get(key string) string {
	if i := o.Index(key); i >= 0 {
		return o[i].Value
	}
	return "null"
}

// With gives a key another value in its place, or adds it at the end.
func (o Object) With(key, value string) Object {
	i := o.Index(key)
	switch {
	case value == Absent:
		return slices.DeleteFunc(slices.Clone(o), func(m Member) bool { return m.Key == key })
	case i < 0:
		return o.Plus(key, value)
	}
	return slices.Replace(slices.Clone(o), i, i+1, Member{key, value})
}

// Plus adds a member at the end, even if that repeats its key.
func (o Object) Plus(key, value string) Object {
	return append(slices.Clone(o), Member{key, value})
}

// Renamed spells a key otherwise.
func (o Object) Renamed(key, spelling string) Object {
	o = slices.Clone(o)
	o[o.Index(key)].Key = spelling
	return o
}

// Swapped exchanges two members.
func (o Object) Swapped(i, j int) Object {
	o = slices.Clone(o)
	o[i], o[j] = o[j], o[i]
	return o
}

// Reversed has the members from the last to the first.
func (o Object) Reversed() Object {
	o = slices.Clone(o)
	slices.Reverse(o)
	return o
}

// WithoutNulls leaves out the members that are null.
func (o Object) WithoutNulls() Object {
	return slices.DeleteFunc(slices.Clone(o), func(m Member) bool { return m.Value == "null" })
}

// Values lists them in order.
func (o Object) Values() []string {
	values := make([]string, len(o))
	for i, m := range o {
		values[i] = m.Value
	}
	return values
}

func (o Object) String() string {
	return "{" + o.members("") + "}"
}

// Spaced writes the object with white space around every key and value.
func (o Object) Spaced() string {
	return " {" + o.members("\r\n\t") + "}\n"
}

func (o Object) members(space string) string {
	members := make([]string, len(o))
	for i, m := range o {
		members[i] = space + `"` + m.Key + `"` + space + ":" + space + m.Value
	}
	return strings.Join(members, ",")
}

// List writes JSON texts as a list.
func List(items ...string) string {
	return "[" + strings.Join(items, ",") + "]"
}

// MembersByIndex writes items under the keys "prefix0", "prefix1", …
func MembersByIndex(prefix string, items []string) string {
	members := make(Object, len(items))
	for i, item := range items {
		members[i] = Member{prefix + strconv.Itoa(i), item}
	}
	return members.members("")
}

// ListAsObject spells a list as the object that PHP takes for the same.
func ListAsObject(items ...string) string {
	return "{" + MembersByIndex("", items) + "}"
}

// Split gives the members of an object, or the items of a list under their indexes. Anything else gives nil.
func Split(text string) Object {
	decoder := jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowDuplicateNames(true),
		jsontext.AllowInvalidUTF8(true))
	first, err := decoder.ReadToken()
	if err != nil || first.Kind() != '{' && first.Kind() != '[' {
		return nil
	}
	isObject := first.Kind() == '{'
	var members Object
	for decoder.PeekKind() != '}' && decoder.PeekKind() != ']' {
		key := strconv.Itoa(len(members))
		if isObject {
			name, err := decoder.ReadValue()
			if err != nil {
				return nil
			}
			key = string(name[1 : len(name)-1])
		}
		value, err := decoder.ReadValue()
		if err != nil {
			return nil
		}
		members = append(members, Member{key, string(value)})
	}
	return members
}

// Quoted writes valid UTF-8 as a JSON string, the way PHP does.
func Quoted(text string) string {
	raw, _ := jsontext.AppendQuote(nil, text)
	return strings.ReplaceAll(strings.ReplaceAll(string(raw), "\u2028", `\u2028`), "\u2029", `\u2029`)
}

// Unquoted gives the content of a JSON string.
func Unquoted(raw string) (text string, isString bool) {
	content, err := jsontext.AppendUnquote(nil, raw)
	return string(content), err == nil
}

// TextIn gives the content of a JSON string, and "" for any other value.
func TextIn(raw string) string {
	text, _ := Unquoted(raw)
	return text
}

// Nested wraps inner in containers that each start with open: "[" or an object up to its first colon.
func Nested(depth int, open, inner string) string {
	end := "}"
	if open == "[" {
		end = "]"
	}
	return strings.Repeat(open, depth) + inner + strings.Repeat(end, depth)
}
