package verify

import (
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/protocol"
)

// A Field is a value that a player types: a flag on the command line, or a box on a page.
type Field struct {
	Name        string   `json:"name"`        // as a flag, such as "client-seed"
	Label       string   `json:"label"`       // in words, such as "client seed"
	Placeholder string   `json:"placeholder"` // such as "HEX"
	Help        string   `json:"help"`
	Default     string   `json:"default,omitempty"`
	Choices     []string `json:"choices,omitempty"`
	Required    bool     `json:"required,omitzero"`
	Repeats     bool     `json:"repeats,omitzero"` // it may be given several times
	IsFile      bool     `json:"is_file,omitzero"` // the flag names a file, and the value is its text

	// Clean refuses a value, or gives the one spelling in which it is compared.
	Clean func(string) (string, error) `json:"-"`
	// PicksOne says that the value names one item of a history, and says nothing of the others. Without it, an item
	// that has another value is not checked yet.
	PicksOne bool `json:"-"`
}

// MaxFieldFile limits the file of a field. It is far above a table with all the dice of a game.
const MaxFieldFile = 4 << 20

// Values are what a player has typed, by the names of the fields.
type Values map[string][]string

// Get gives the first value of a field, or "".
func (v Values) Get(field *Field) string {
	if len(v[field.Name]) == 0 {
		return ""
	}
	return v[field.Name][0]
}

// The fields that several schemes share.
var (
	Commitment = &Field{
		Name: "commitment", Label: "commitment", Placeholder: "HEX", Repeats: true, Clean: CleanHash,
		Help: "the commitment that you saw before the roll",
	}
	Head = &Field{
		Name: "head", Label: "head of the chain", Placeholder: "HASH", Repeats: true, Clean: CleanHash,
		Help: "a hash of a journal that you noted earlier, or the terminating hash of a crash chain",
	}
	ClientSeed = &Field{
		Name: "client-seed", Label: "client seed", Placeholder: "TEXT", Repeats: true,
		Help: "the client seed that you chose",
	}
	Nonce = &Field{
		Name: "nonce", Label: "nonce", Placeholder: "N", Repeats: true, Clean: CleanInteger, PicksOne: true,
		Help: "the nonce of your bet or roll",
	}
)

// Fields lists the fields of all the schemes, each once.
func Fields(schemes []*Scheme) (fields []*Field) {
	for _, scheme := range schemes {
		for _, shape := range scheme.Shapes {
			for _, field := range shape.Fields {
				if !slices.Contains(fields, field) {
					fields = append(fields, field)
				}
			}
		}
	}
	return fields
}

// CleanHash takes 32 bytes as people paste them: in either case, and perhaps with white space around them.
func CleanHash(text string) (string, error) {
	text = strings.TrimSpace(text)
	raw, err := hex.DecodeString(text)
	switch {
	case len(text) != 64:
		return "", fmt.Errorf("want 64 hex digits, and got %d characters", len(text))
	case err != nil:
		return "", errors.New("want 64 hex digits, and got other characters too")
	}
	return hex.EncodeToString(raw), nil
}

// CleanInteger takes a whole number of any size.
func CleanInteger(text string) (string, error) {
	if digits, ok := integerOf(strings.TrimSpace(text)); ok {
		return digits, nil
	}
	return "", fmt.Errorf("want a whole number, and got %q", Shorten(text))
}

// Once gives the field as a calculator takes it: exactly one time.
func (f *Field) Once() *Field {
	once := *f
	once.Required, once.Repeats = true, false
	return &once
}

func (f *Field) faultCode() string { return "other_" + strings.ReplaceAll(f.Name, "-", "_") }

// cleanValues checks what was typed against the fields, and fills in the defaults.
func cleanValues(fields []*Field, typed Values) (Values, error) {
	var names []string
	for _, field := range fields {
		names = append(names, field.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		if !slices.Contains(names, name) {
			return nil, protocol.Error{
				Message: fmt.Sprintf("--%s would not count here", Shorten(name)),
				Hint:    "what counts is --" + strings.Join(names, ", --"),
			}
		}
	}
	cleaned := Values{}
	for _, field := range fields {
		values := typed[field.Name]
		switch {
		case len(values) == 0 && field.Required:
			return nil, fmt.Errorf("--%s is missing: give %s", field.Name, field.Help)
		case len(values) == 0 && field.Default != "":
			values = []string{field.Default}
		case len(values) > 1 && !field.Repeats:
			return nil, fmt.Errorf("--%s is given twice, and only one would count", field.Name)
		}
		for _, value := range values {
			value, err := field.clean(value)
			if err != nil {
				return nil, fmt.Errorf("--%s: %w", field.Name, err)
			}
			if !slices.Contains(cleaned[field.Name], value) {
				cleaned[field.Name] = append(cleaned[field.Name], value)
			}
		}
	}
	return cleaned, nil
}

func (f *Field) clean(value string) (string, error) {
	switch {
	case value == "":
		return "", errors.New("it is empty")
	case f.Choices != nil:
		choice := strings.TrimSpace(value)
		if i := slices.IndexFunc(f.Choices, func(c string) bool { return strings.EqualFold(c, choice) }); i >= 0 {
			return f.Choices[i], nil
		}
		return "", fmt.Errorf("%q is not one of %s", Shorten(value), strings.Join(f.Choices, ", "))
	case f.Clean != nil:
		return f.Clean(value)
	}
	return value, nil
}
