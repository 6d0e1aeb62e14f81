package secretrolls

import (
	"encoding/json"
	"fmt"

	"github.com/rollproof/rollproof/reference/internal/hide"
	"github.com/rollproof/rollproof/reference/phpjson"
)

// An encoder may escape, indent or respell the strings that these methods give. Reading undoes all of that.

// MarshalJSON gives [Journal.JSON].
func (j Journal) MarshalJSON() ([]byte, error) { return []byte(j.JSON()), nil }

// UnmarshalJSON is [ReadPublished].
func (j *Journal) UnmarshalJSON(text []byte) error { return unmarshal(j, text, ReadPublished) }

// MarshalJSON gives the entry as it stands in an export.
func (e Entry) MarshalJSON() ([]byte, error) { return e.appendJSON(nil), nil }

// UnmarshalJSON is [ReadEntry], but refuses a repeated key.
func (e *Entry) UnmarshalJSON(text []byte) error { return unmarshal(e, text, unique((*Entry).read)) }

// MarshalJSON gives [Opening.JSON], but not to package slog.
func (o Opening) MarshalJSON() ([]byte, error) {
	if hide.Logging() {
		return phpjson.AppendString(nil, o.public()), nil
	}
	return o.appendJSON(nil), nil
}

// UnmarshalJSON is [ReadOpening], but refuses a repeated key.
func (o *Opening) UnmarshalJSON(text []byte) error {
	return unmarshal(o, text, unique((*Opening).read))
}

// MarshalJSON gives [VerifiableRoll.JSON].
func (v VerifiableRoll) MarshalJSON() ([]byte, error) { return []byte(v.JSON()), nil }

// UnmarshalJSON is [ReadVerifiableRoll].
func (v *VerifiableRoll) UnmarshalJSON(text []byte) error {
	return unmarshal(v, text, ReadVerifiableRoll)
}

// MarshalJSON gives the fields as encoding/json would, but not to package slog.
func (r Roll) MarshalJSON() ([]byte, error) {
	if hide.Logging() {
		return phpjson.AppendString(nil, fmt.Sprint(r)), nil
	}
	type fields Roll
	return json.Marshal(fields(r))
}

// MarshalText gives [Seed.Hex], but not to package slog.
func (s Seed) MarshalText() ([]byte, error) { return []byte(hide.FromLogs(s.Hex())), nil }

// UnmarshalText is [ParseSeed].
func (s *Seed) UnmarshalText(text []byte) error {
	seed, err := ParseSeed(string(text))
	if err == nil {
		*s = seed
	}
	return err
}

func unique[T any](readValue func(*T, phpjson.Value) *FieldError) func(string) (*T, error) {
	return func(text string) (*T, error) { return read(text, phpjson.ParseUnique, readValue) }
}

// unmarshal leaves a value as it is for null, as encoding/json does.
func unmarshal[T any](into *T, text []byte, read func(string) (*T, error)) error {
	if string(text) == "null" {
		return nil
	}
	value, err := read(string(text))
	if err == nil {
		*into = *value
	}
	return err
}
