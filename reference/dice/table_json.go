package dice

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// ReadTable reads the JSON of docs/spec/tables.md:
//
//	{"limits": {"dice": 200},
//	 "dice": [{"name": "boon", "faces": [{"id": "hit", "label": "Hit"}, {"id": "miss", "label": "Miss"}]}]}
//
// Either key can be left out. A face's "value" is an integer, or a string that holds one. A key that is unknown or
// repeated is an error.
func ReadTable(text []byte) (Table, error) {
	var whole jsontext.Value
	if err := json.Unmarshal(text, &whole); err != nil {
		return Table{}, explainSyntax(err)
	}
	members, err := readObject(whole, "the table", "limits", "dice")
	if err != nil {
		return Table{}, err
	}
	limits, err := readLimits(members["limits"])
	if err != nil {
		return Table{}, err
	}
	dice, err := readList(members["dice"], "dice", readNamedDie)
	if err != nil {
		return Table{}, err
	}
	return NewTable(limits, dice...)
}

// UnmarshalJSON is [ReadTable]. It leaves AmbiguousSuccesses as it is.
func (t *Table) UnmarshalJSON(text []byte) error {
	read, err := ReadTable(text)
	if err == nil {
		t.limits, t.dice = read.limits, read.dice
	}
	return err
}

// MarshalJSON writes what [ReadTable] reads. Both keys are there, with only the limits that were given.
func (t Table) MarshalJSON() ([]byte, error) {
	text := []byte(`{"limits":{`)
	for _, key := range limitKeys {
		if limit := t.limits.get(key); limit != 0 {
			text = appendIf(text, text[len(text)-1] != '{', ",")
			text = appendNumber(appendString(text, "", key), ":", limit)
		}
	}
	return append(appendJoined(append(text, `},"dice":`...), "[", t.Dice(), ",", ']'), '}'), nil
}

func (d NamedDie) appendTo(dst []byte) []byte {
	return append(appendJoined(appendString(dst, `{"name":`, d.Name), `,"faces":[`, d.Faces, ",", ']'), '}')
}

func (f Face) appendTo(dst []byte) []byte {
	dst = appendString(appendString(dst, `{"id":`, f.ID), `,"label":`, f.Label)
	if f.Value != nil {
		dst = appendString(dst, `,"value":`, strconv.FormatInt(*f.Value, 10))
	}
	return append(dst, '}')
}

func explainSyntax(err error) error {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case !ok:
		return err
	case errors.Is(err, jsontext.ErrDuplicateName):
		return fmt.Errorf("the table repeats the key %.40q", syntax.JSONPointer.LastToken())
	}
	return fmt.Errorf("the table is not JSON at byte %d: %w", syntax.ByteOffset, syntax.Err)
}

func readLimits(value jsontext.Value) (limits Limits, _ error) {
	// PHP writes an empty object as [].
	var items []jsontext.Value
	if value == nil || (json.Unmarshal(value, &items) == nil && len(items) == 0) {
		return limits, nil
	}
	members, err := readObject(value, "limits", limitKeys...)
	for _, key := range limitKeys {
		if members[key] == nil {
			continue
		}
		limit, ok := readInteger(members[key])
		if !ok || limit < 1 {
			return limits, fmt.Errorf("the limit %q is not a whole number from 1 to 2^63-1", key)
		}
		limits.set(key, limit)
	}
	return limits, err
}

func readNamedDie(value jsontext.Value, path string) (die NamedDie, _ error) {
	members, err := readObject(value, path, "name", "faces")
	if err != nil {
		return die, err
	}
	if die.Name, err = readText(members["name"], path+".name"); err != nil {
		return die, err
	}
	die.Faces, err = readList(members["faces"], path+".faces", readFace)
	return die, err
}

func readFace(value jsontext.Value, path string) (face Face, _ error) {
	members, err := readObject(value, path, "id", "label", "value")
	if err != nil {
		return face, err
	}
	if face.ID, err = readText(members["id"], path+".id"); err != nil {
		return face, err
	}
	if members["value"] != nil {
		n, ok := readInteger(members["value"])
		if !ok {
			return face, fmt.Errorf("%s.value is not a whole number that fits 64 bits", path)
		}
		face.Value = &n
	}
	face.Label, err = readText(members["label"], path+".label")
	return face, err
}

// readObject leaves out the members that are null.
func readObject(value jsontext.Value, path string, keys ...string) (members map[string]jsontext.Value, _ error) {
	if value.Kind() != '{' || json.Unmarshal(value, &members) != nil {
		return nil, fmt.Errorf("%s is not an object", path)
	}
	for _, key := range slices.Sorted(maps.Keys(members)) {
		if !slices.Contains(keys, key) {
			return nil, fmt.Errorf("%s has the unknown key %.40q: its keys are %s", path, key, strings.Join(keys, ", "))
		}
		if members[key].Kind() == 'n' {
			delete(members, key)
		}
	}
	return members, nil
}

func readList[T any](value jsontext.Value, path string, read func(jsontext.Value, string) (T, error)) ([]T, error) {
	var values []jsontext.Value
	if value != nil && json.Unmarshal(value, &values) != nil {
		return nil, fmt.Errorf("%s is not a list", path)
	}
	items := make([]T, len(values))
	for i := range values {
		var err error
		if items[i], err = read(values[i], fmt.Sprintf("%s[%d]", path, i)); err != nil {
			return nil, err
		}
	}
	return items, nil
}

func readText(value jsontext.Value, path string) (text string, _ error) {
	if value == nil {
		return "", fmt.Errorf("%s is missing", path)
	}
	if json.Unmarshal(value, &text) != nil {
		return "", fmt.Errorf("%s is not a string", path)
	}
	return text, nil
}

func readInteger(value jsontext.Value) (n int64, ok bool) {
	err := json.Unmarshal(value, &n, json.StringifyNumbers(value.Kind() == '"'))
	return n, err == nil
}
