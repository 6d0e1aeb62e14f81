// Package shape reads the fields of an operation's input or output from its JSON Schema, to show them to people.
package shape

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/schema"
)

// A Field is one key of an object, or the items of a list.
type Field struct {
	Name        string `json:"-"`
	Optional    bool   `json:"-"`
	Type        any    `json:"type"` // a JSON Schema type, a list of them, or nil
	Description string `json:"description"`
	Items       *Field `json:"items"`
}

// Of lists the fields of the named schema, in its own order.
func Of(name string) ([]Field, error) {
	text, err := schema.Text(name)
	if err != nil {
		return nil, err
	}
	var object struct {
		Properties properties `json:"properties"`
		Required   []string   `json:"required"`
	}
	if err := json.Unmarshal([]byte(text), &object); err != nil {
		return nil, err
	}
	for i, field := range object.Properties {
		object.Properties[i].Optional = !slices.Contains(object.Required, field.Name)
	}
	return object.Properties, nil
}

// properties keeps the order that a map would lose.
type properties []Field

func (p *properties) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	_, err := decoder.ReadToken()
	for err == nil && decoder.PeekKind() == '"' {
		var field Field
		if err = json.UnmarshalDecode(decoder, &field.Name); err == nil {
			err = json.UnmarshalDecode(decoder, &field)
		}
		*p = append(*p, field)
	}
	if err == nil {
		_, err = decoder.ReadToken()
	}
	return err
}
