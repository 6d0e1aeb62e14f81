package adapter

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/decimal"
)

// NotUTF8 is the Detail of the fault for a reply with other bytes.
const NotUTF8 = "the reply is not UTF-8"

// noID stands for an id that is absent, or that no request could have.
const noID = -1

// A rawReply is a line of stdout that is meant as a reply.
type rawReply struct {
	text   []byte
	id     int
	rawID  jsontext.Value
	answer protocol.Answer
	flaw   string // how it breaks the protocol, its id apart
	fix    string // for a flaw that comes of the adapter's set-up
}

// A replyParser tells replies from other output. It is kept between lines for its buffers.
type replyParser struct {
	source  bytes.Buffer
	decoder jsontext.Decoder
}

// maxTries bounds a search for a reply among stray text, which would otherwise be quadratic.
const maxTries = 16

// split cuts text into stray output and the reply behind it, if there is one.
func (p *replyParser) split(text []byte) (stray []byte, reply rawReply, found bool) {
	if reply, found = p.parse(text); found {
		return nil, reply, true
	}
	// A print without a newline ends up in front of the reply.
	for start, tries := 0, 0; tries < maxTries; tries++ {
		next := bytes.Index(text[start+1:], []byte(`{"`))
		if next < 0 {
			break
		}
		start += next + 1
		if reply, found = p.parse(text[start:]); found && reply.flaw == "" && reply.id != noID {
			return text[:start], reply, true
		}
	}
	return text, rawReply{}, false
}

// members are those of a reply's object, as they were written.
type members struct {
	id, out, err, message      jsontext.Value
	answers                    bool   // out or error is there, even if its value does not read
	echo                       bool   // in is there: this may be a request, printed for debugging
	miscasedID, miscasedAnswer string // keys such as Id and Out
}

// parse reads text as a reply, and tells whether it is meant as one.
func (p *replyParser) parse(text []byte) (rawReply, bool) {
	var m members
	err := p.readMembers(text, &m)
	if key := m.miscased(); key != "" && err == nil {
		flaw := "the reply " + miscasedKey(key)
		return rawReply{text: text, id: idOf(m.id), rawID: m.id, flaw: flaw, fix: lowerCaseFix}, true
	}
	if !m.answers && (m.id == nil || m.miscasedID != "" || m.echo) {
		return rawReply{}, false
	}
	l := rawReply{text: text, id: idOf(m.id), rawID: m.id}
	if err == nil {
		l.answer, err = m.answer()
	}
	if !utf8.Valid(text) {
		l.answer, l.flaw = protocol.Answer{}, NotUTF8
	} else if err != nil {
		l.answer, l.flaw = protocol.Answer{}, "the reply "+err.Error()
	}
	return l, true
}

// readMembers is lenient, so that a flawed reply still gives its id and keys that are never compared fail nothing.
func (p *replyParser) readMembers(text []byte, m *members) error {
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
		if m.miscasedID != "" { // that was a key of the adapter's own
			m.id, m.miscasedID = nil, ""
		}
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
	switch lower := strings.ToLower(name); {
	case lower == "id" && m.id == nil:
		m.miscasedID = name
		return &m.id
	case lower == "out", lower == "error" && m.miscasedAnswer == "":
		m.miscasedAnswer = name
	}
	return nil
}

// miscased gives a key in the wrong case, if the object would be a reply but for that.
func (m *members) miscased() string {
	switch {
	case m.id == nil || !m.answers && m.miscasedAnswer == "":
		return ""
	case m.miscasedID != "":
		return m.miscasedID
	case !m.answers:
		return m.miscasedAnswer
	}
	return ""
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
		// A lone surrogate becomes U+FFFD, which will do for people.
		message, _ = jsontext.AppendUnquote(nil, m.message)
	}
	return protocol.Answer{Error: string(kind), Message: string(message)}, nil
}

func present(value jsontext.Value) bool { return value != nil && value.Kind() != 'n' }

func notJSON(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("is not valid JSON: its line ends too soon, and a reply must stand on one line")
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		err = syntax.Err
	}
	return fmt.Errorf("is not valid JSON: %w", err)
}

// idOf reads an id as any number is read: 7.0 is 7.
func idOf(raw jsontext.Value) int {
	if raw.Kind() != '0' {
		return noID
	}
	number := decimal.Float(string(raw))
	if number < 0 || number > 1<<53 || number != float64(int(number)) {
		return noID
	}
	return int(number)
}
