package vectorfile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// The line layout is how every Set holds its files: one case a line, with a space after the line's own commas and
// colons and nowhere else outside a string. Inside a string a quote has a backslash before it. So each mark below can
// stand in one place only, and a line is cut without reading its values.
const (
	notesMark    = `"notes": `
	idMark       = `{"id": "`
	commentMark  = `", "comment": `
	ruleMark     = `, "rule": `
	featuresMark = `, "features": `
	pitfallsMark = `, "pitfalls": `
	inMark       = `, "in": `
	outMark      = `, "out": `
	errorMark    = `, "error": `
)

var errLayout = errors.New("not in the layout that genvectors writes")

// Contents is what one vector file holds.
type Contents struct {
	Op    string `json:"-"`
	Notes string `json:"notes"`
	Cases []Case `json:"cases"`
}

// encode writes the file in the line layout.
func (c Contents) encode() ([]byte, error) {
	size := len(c.Notes)
	for _, one := range c.Cases {
		size += len(one.ID) + len(one.Comment) + len(one.In) + len(one.Out) + 128
	}
	text, err := appendValue(make([]byte, 0, size), "{\n"+notesMark, c.Notes)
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
		{idMark[:len(idMark)-1], c.ID, true}, // the id brings its own quotes
		{commentMark[1:], c.Comment, true},
		{ruleMark, c.Rule, c.Rule != ""},
		{featuresMark, c.Features, len(c.Features) > 0},
		{pitfallsMark, c.Pitfalls, len(c.Pitfalls) > 0},
		{inMark, c.In, true},
		{outMark, c.Out, len(c.Out) > 0},
		{errorMark, c.Error, c.Error != ""},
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

// cutID takes the id from the start of a line, if the line is a case. The schema allows no id that needs an escape.
func cutID(line []byte) (id string, rest []byte, ok bool) {
	rest, ok = bytes.CutPrefix(line, []byte(idMark))
	if !ok {
		return "", nil, false
	}
	name, rest, _ := bytes.Cut(rest, []byte(commentMark))
	return string(name), rest, true
}

// parseCase reads what cutID left. In and Out share rest's memory.
func parseCase(id string, rest []byte) (Case, error) {
	c := Case{ID: id}
	rest, closed := bytes.CutSuffix(bytes.TrimSuffix(rest, []byte(",")), []byte("}"))
	head, values, hasIn := bytes.Cut(rest, []byte(inMark))
	if !closed || !hasIn {
		return c, errLayout
	}
	head, pitfalls, _ := bytes.Cut(head, []byte(pitfallsMark))
	head, features, _ := bytes.Cut(head, []byte(featuresMark))
	comment, rule, _ := bytes.Cut(head, []byte(ruleMark))
	err := errors.Join(readIfAny(pitfalls, &c.Pitfalls), readIfAny(features, &c.Features), readIfAny(rule, &c.Rule))
	if err != nil {
		return c, err
	}
	if c.Comment, err = unquote(comment); err != nil {
		return c, err
	}
	if in, out, ok := bytes.Cut(values, []byte(outMark)); ok {
		c.In, c.Out = slices.Clip(in), slices.Clip(out)
		return c, nil
	}
	in, kind, _ := bytes.Cut(values, []byte(errorMark))
	c.In = slices.Clip(in)
	c.Error, err = unquote(kind)
	return c, err
}

func readIfAny(text []byte, value any) error {
	if len(text) == 0 {
		return nil
	}
	return json.Unmarshal(text, value)
}

func unquote(quoted []byte) (string, error) {
	text, err := jsontext.AppendUnquote(nil, quoted)
	return string(text), err
}
