package adapter

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// noID stands for an id that is absent, or that no request could have.
const noID = -1

// A line is one line of stdout that is meant as a reply.
type line struct {
	text   []byte
	id     int
	rawID  jsontext.Value
	answer protocol.Answer
	flaw   string // how it breaks the protocol, its id apart
}

// A lineParser tells replies from other output. It is kept between lines for its buffers.
type lineParser struct {
	source  bytes.Buffer
	decoder jsontext.Decoder
}

// maxGluedTries bounds the search for a reply behind stray text, which would otherwise be quadratic.
const maxGluedTries = 16

// split cuts text into stray output and the reply behind it, if there is one.
func (p *lineParser) split(text []byte) (stray []byte, reply line, found bool) {
	if reply, found = p.parse(text); found {
		return nil, reply, true
	}
	// A print without a newline ends up in front of the reply.
	for start, tries := 0, 0; tries < maxGluedTries; tries++ {
		next := bytes.Index(text[start+1:], []byte(`{"`))
		if next < 0 {
			break
		}
		start += next + 1
		if reply, found = p.parse(text[start:]); found && reply.flaw == "" && reply.id != noID {
			return text[:start], reply, true
		}
	}
	return text, line{}, false
}

// members are those of a reply's object, as they were written.
type members struct {
	id, out, err, message jsontext.Value
	answers               bool // out or error is there, even if its value does not read
	echo                  bool // in is there: this may be a request, printed for debugging
}

// parse reads text as a reply, and tells whether it is meant as one.
func (p *lineParser) parse(text []byte) (line, bool) {
	var m members
	err := p.readMembers(text, &m)
	if !m.answers && (m.id == nil || m.echo) {
		return line{}, false
	}
	l := line{text: text, id: idOf(m.id), rawID: m.id}
	if err == nil {
		l.answer, err = m.answer()
	}
	if !utf8.Valid(text) {
		err = errors.New("is not UTF-8")
	}
	if err != nil {
		l.answer, l.flaw = protocol.Answer{}, "the reply "+err.Error()
	}
	return l, true
}

// readMembers is lenient, so that a flawed reply still gives its id and keys that are never compared fail nothing.
func (p *lineParser) readMembers(text []byte, m *members) error {
	p.source = *bytes.NewBuffer(text)
	d := &p.decoder
	d.Reset(&p.source, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	if token, err := d.ReadToken(); err != nil || token.Kind() != '{' {
		return errors.New("is not an object")
	}
	var repeated error
	for d.PeekKind() != '}' {
		token, err := d.ReadToken()
		if err != nil {
			return notJSON(err)
		}
		name := token.String()
		member := m.named(name)
		value, err := d.ReadValue()
		switch {
		case err != nil:
			return notJSON(err)
		case member != nil && *member != nil && member != &m.message:
			repeated = fmt.Errorf("repeats the key %q", name)
		case member != nil:
			end := int(d.InputOffset())
			*member = text[end-len(value) : end] // value itself is only good until the next read
		}
	}
	if _, err := d.ReadToken(); err != nil {
		return notJSON(err)
	}
	if _, err := d.ReadToken(); !errors.Is(err, io.EOF) {
		return errors.New("is followed by other text on its line")
	}
	return repeated
}

// named notes that the key is there, and gives the place for its value, or nil for a key of the adapter's own.
func (m *members) named(name string) *jsontext.Value {
	switch name {
	case "id":
		return &m.id
	case "out":
		m.answers = true
		return &m.out
	case "error":
		m.answers = true
		return &m.err
	case "message":
		return &m.message
	case "in":
		m.echo = true
	}
	return nil
}

func (m *members) answer() (protocol.Answer, error) {
	switch hasOut, hasError := present(m.out), present(m.err); {
	case hasOut && hasError:
		return protocol.Answer{}, errors.New(`has both "out" and "error"`)
	case hasOut && !m.out.IsValid():
		_, err := jsontext.NewDecoder(bytes.NewBuffer(m.out)).ReadValue()
		return protocol.Answer{}, fmt.Errorf(`has an "out" that %w`, notJSON(err))
	case hasOut:
		return protocol.Answer{Out: m.out}, nil
	case !hasError:
		return protocol.Answer{}, errors.New(`has neither "out" nor "error"`)
	}
	kind, err := jsontext.AppendUnquote(nil, m.err)
	if err != nil || len(kind) == 0 {
		return protocol.Answer{}, errors.New(`has an "error" that is not the name of a kind of error`)
	}
	var message []byte
	if m.message.Kind() == '"' {
		message, _ = jsontext.AppendUnquote(nil, m.message) // a lone surrogate becomes U+FFFD, which will do for people
	}
	return protocol.Answer{Error: string(kind), Message: string(message)}, nil
}

func present(value jsontext.Value) bool { return value != nil && value.Kind() != 'n' }

func notJSON(err error) error {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		err = syntax.Err
	}
	return fmt.Errorf("is not valid JSON: %w", err)
}

// idOf reads an id as any number is read: 7.0 is 7.
func idOf(raw jsontext.Value) int {
	number, err := strconv.ParseFloat(string(raw), 64)
	if err != nil || number < 0 || number > 1<<53 || number != float64(int(number)) {
		return noID
	}
	return int(number)
}
