package cases

import (
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// A rawObject is a JSON object whose keys and values are kept as they are spelt, so that a case can break any rule.
// Its methods leave it unchanged.
type rawObject []rawMember

// A rawMember has its key without the quotes, and its value as JSON text.
type rawMember struct{ key, value string }

// absent is the value that leaves a key out.
const absent = ""

func (o rawObject) index(key string) int {
	return slices.IndexFunc(o, func(m rawMember) bool { return m.key == key })
}

// get counts a missing key as null.
func (o rawObject) get(key string) string {
	if i := o.index(key); i >= 0 {
		return o[i].value
	}
	return "null"
}

// with gives a key another value in its place, or adds it at the end.
func (o rawObject) with(key, value string) rawObject {
	i := o.index(key)
	switch {
	case value == absent:
		return slices.DeleteFunc(slices.Clone(o), func(m rawMember) bool { return m.key == key })
	case i < 0:
		return o.plus(key, value)
	}
	return slices.Replace(slices.Clone(o), i, i+1, rawMember{key, value})
}

// plus adds a member at the end, even if that repeats its key.
func (o rawObject) plus(key, value string) rawObject {
	return append(slices.Clone(o), rawMember{key, value})
}

func (o rawObject) renamed(key, spelling string) rawObject {
	o = slices.Clone(o)
	o[o.index(key)].key = spelling
	return o
}

func (o rawObject) swapped(i, j int) rawObject {
	o = slices.Clone(o)
	o[i], o[j] = o[j], o[i]
	return o
}

func (o rawObject) reversed() rawObject {
	o = slices.Clone(o)
	slices.Reverse(o)
	return o
}

func (o rawObject) withoutNulls() rawObject {
	return slices.DeleteFunc(slices.Clone(o), func(m rawMember) bool { return m.value == "null" })
}

func (o rawObject) values() []string {
	values := make([]string, len(o))
	for i, m := range o {
		values[i] = m.value
	}
	return values
}

func (o rawObject) String() string {
	return "{" + o.members("") + "}"
}

// spaced writes the object with white space around every key and value.
func (o rawObject) spaced() string {
	return " {" + o.members("\r\n\t") + "}\n"
}

func (o rawObject) members(space string) string {
	members := make([]string, len(o))
	for i, m := range o {
		members[i] = space + `"` + m.key + `"` + space + ":" + space + m.value
	}
	return strings.Join(members, ",")
}

func rawList(items ...string) string {
	return "[" + strings.Join(items, ",") + "]"
}

// membersByIndex writes items under the keys "prefix0", "prefix1", …
func membersByIndex(prefix string, items []string) string {
	members := make(rawObject, len(items))
	for i, item := range items {
		members[i] = rawMember{prefix + strconv.Itoa(i), item}
	}
	return members.members("")
}

// listAsObject spells a list as the object that PHP takes for the same.
func listAsObject(items ...string) string {
	return "{" + membersByIndex("", items) + "}"
}

// splitRaw gives the members of an object, or the items of a list under their indexes. Anything else gives nil.
func splitRaw(text string) rawObject {
	decoder := jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	first, err := decoder.ReadToken()
	if err != nil || first.Kind() != '{' && first.Kind() != '[' {
		return nil
	}
	isObject := first.Kind() == '{'
	var members rawObject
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
		members = append(members, rawMember{key, string(value)})
	}
	return members
}

// jsonQuoted writes valid UTF-8 as a JSON string, the way PHP does.
func jsonQuoted(text string) string {
	raw, _ := jsontext.AppendQuote(nil, text)
	return strings.ReplaceAll(strings.ReplaceAll(string(raw), "\u2028", `\u2028`), "\u2029", `\u2029`)
}

func unquoted(raw string) (text string, isString bool) {
	content, err := jsontext.AppendUnquote(nil, raw)
	return string(content), err == nil
}

// textIn gives the content of a JSON string, and "" for any other value.
func textIn(raw string) string {
	text, _ := unquoted(raw)
	return text
}
