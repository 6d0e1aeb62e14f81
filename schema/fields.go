package schema

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A Field is one member of an operation's input or output, in words.
type Field struct {
	Path        string // such as steps[].kind
	Type        string
	Description string
	Optional    bool
}

// A shape is the part of a schema that a person needs.
type shape struct {
	Type        jsontext.Value `json:"type"` // a name, or a list of names
	Description string         `json:"description"`
	Enum        []any          `json:"enum"`
	Items       *shape         `json:"items"`
	Properties  jsontext.Value `json:"properties"`
	Required    []string       `json:"required"`
}

// Fields lists the members that a schema describes, at any depth, in the order written.
func Fields(name string) ([]Field, error) {
	text, err := Text(name)
	if err != nil {
		return nil, err
	}
	var top shape
	if err := json.Unmarshal([]byte(text), &top); err != nil {
		return nil, err
	}
	return top.fields("")
}

func (s *shape) fields(path string) (fields []Field, err error) {
	if s.Properties == nil {
		if s.Items == nil {
			return nil, nil
		}
		return s.Items.fields(path + "[]")
	}
	members := jsontext.NewDecoder(bytes.NewReader(s.Properties))
	for _, err = members.ReadToken(); err == nil && members.PeekKind() == '"'; {
		var key string
		var member shape
		if err := cmp.Or(json.UnmarshalDecode(members, &key), json.UnmarshalDecode(members, &member)); err != nil {
			return nil, err
		}
		optional := !slices.Contains(s.Required, key)
		key = strings.TrimPrefix(path+"."+key, ".")
		var inner []Field
		inner, err = member.fields(key)
		fields = append(append(fields, Field{key, member.typeName(), member.Description + member.choices(), optional}),
			inner...)
	}
	return fields, err
}

func (s *shape) typeName() string {
	name := strings.NewReplacer(`"`, "", "[", "", "]", "", ", ", " or ").Replace(string(s.Type))
	if name == "array" && s.Items != nil {
		return "list of " + s.Items.typeName() + "s"
	}
	return name
}

func (s *shape) choices() string {
	switch {
	case s.Enum != nil:
		return ": " + strings.ReplaceAll(strings.Trim(fmt.Sprint(s.Enum), "[]"), " ", ", ")
	case s.Items != nil:
		return s.Items.choices()
	}
	return ""
}
