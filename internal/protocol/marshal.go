package protocol

import (
	"encoding/hex"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Marshal gives a value as compact JSON in pure ASCII, as vector files and requests hold it.
func Marshal(value any) (jsontext.Value, error) {
	text, err := json.Marshal(value, json.Deterministic(true))
	if err != nil {
		return nil, err
	}
	var ascii []byte
	copied := 0
	for i := 0; i < len(text); i++ {
		if text[i] <= '~' {
			continue
		}
		r, size := utf8.DecodeRune(text[i:])
		ascii = append(ascii, text[copied:i]...)
		for _, unit := range utf16.AppendRune(nil, r) {
			ascii = hex.AppendEncode(append(ascii, `\u`...), []byte{byte(unit >> 8), byte(unit)})
		}
		copied = i + size
		i = copied - 1
	}
	if copied == 0 {
		return text, nil
	}
	return append(ascii, text[copied:]...), nil
}
