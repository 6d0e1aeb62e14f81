package verify

import (
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// maxItem is the size in bytes of the largest item. A record has under 4 KB, and an everyday entry 2.
const maxItem = 8 << 20

var errItemTooLarge = protocol.Error{
	Message: fmt.Sprintf("an item is too large: the limit is %d MiB", maxItem>>20),
	Hint:    "a history can have any length, but must be a JSON list or JSON Lines",
}

// A stream cuts a file into items: the values at its top, or those of the lists at its top. So the pages of a history
// can be saved one after the other.
type stream struct {
	source *source
	tokens *jsontext.Decoder
	isList bool
}

func newStream(r io.Reader) *stream {
	s := &stream{source: &source{reader: r, tooLarge: errItemTooLarge}}
	// Repeated keys are looked for in each item, where all cores share the work.
	s.tokens = jsontext.NewDecoder(s.source, jsontext.AllowDuplicateNames(true), loneSurrogates)
	return s
}

// next gives an item that is valid until the next call, or io.EOF.
func (s *stream) next() (jsontext.Value, error) {
	s.source.limit = s.tokens.InputOffset() + maxItem
	for {
		kind, depth := s.tokens.PeekKind(), s.tokens.StackDepth()
		if (kind != '[' || depth > 0) && (kind != ']' || depth == 0) {
			item, err := s.tokens.ReadValue()
			return item, s.source.explain(err)
		}
		s.isList = true
		if _, err := s.tokens.ReadToken(); err != nil {
			return nil, s.source.explain(err)
		}
	}
}

// explain gives an error of the decoder by line and column.
func (s *source) explain(err error) error {
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case err == nil:
		return nil
	case s.err != nil && !errors.Is(s.err, io.EOF):
		return s.err
	case errors.Is(err, jsontext.ErrDuplicateName):
		return nameRepeatedKey(err)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return protocol.Error{
			Message: s.placeOf(s.read).String() + ": the text ends too soon",
			Hint:    "the file was cut short; save or copy it again",
		}
	case isSyntax:
		explained := protocol.Error{Message: fmt.Sprintf("%v: %v", s.placeOf(syntax.ByteOffset), syntax.Err)}
		if s.looksBinary() {
			explained.Hint = encodingHint
		}
		return explained
	}
	return err
}
