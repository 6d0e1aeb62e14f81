package vectorfile

import (
	"fmt"

	"github.com/rollproof/rollproof/internal/protocol"
)

// Contents is what one vector file holds.
type Contents struct {
	Op    string `json:"-"`
	Notes string `json:"notes"`
	Cases []Case `json:"cases"`
}

// encode writes the file with one case a line, so that a change to a case is a change to a line.
func (c Contents) encode() ([]byte, error) {
	size := len(c.Notes)
	for _, one := range c.Cases {
		size += len(one.ID) + len(one.Comment) + len(one.In) + len(one.Out) + 128
	}
	text, err := appendValue(make([]byte, 0, size), "{\n\"notes\": ", c.Notes)
	if err != nil {
		return nil, err
	}
	text = fmt.Appendf(text, ",\n\"count\": %d,\n\"cases\": [", len(c.Cases))
	for i, one := range c.Cases {
		if i > 0 {
			text = append(text, ',')
		}
		if text, err = appendCase(append(text, '\n'), one); err != nil {
			return nil, fmt.Errorf("%s: %w", one.ID, err)
		}
	}
	return append(text, "\n]\n}\n"...), nil
}

func appendCase(text []byte, c Case) ([]byte, error) {
	for _, member := range []struct {
		mark    string
		value   any
		present bool
	}{
		{`{"id": `, c.ID, true},
		{`, "comment": `, c.Comment, true},
		{`, "rule": `, c.Rule, c.Rule != ""},
		{`, "features": `, c.Features, len(c.Features) > 0},
		{`, "pitfalls": `, c.Pitfalls, len(c.Pitfalls) > 0},
		{`, "in": `, c.In, true},
		{`, "out": `, c.Out, len(c.Out) > 0},
		{`, "error": `, c.Error, c.Error != ""},
	} {
		if !member.present {
			continue
		}
		var err error
		if text, err = appendValue(text, member.mark, member.value); err != nil {
			return nil, err
		}
	}
	return append(text, '}'), nil
}

func appendValue(text []byte, mark string, value any) ([]byte, error) {
	encoded, err := protocol.Marshal(value)
	return append(append(text, mark...), encoded...), err
}
