package phpjson

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

const (
	// MaxDepth is how many containers may nest.
	MaxDepth = 63
	// MaxSize is the length in bytes of the longest text that Parse reads. The limit is ours, not PHP's.
	MaxSize = 64 << 20
)

// A SyntaxError says where and why a text is not JSON that PHP reads.
type SyntaxError struct {
	Offset int // in bytes, from 0
	Reason string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("%s at byte %d", e.Reason, e.Offset)
}

// Parse reads text, which holds one value. Its error is a [*SyntaxError].
func Parse(text string) (Value, error) {
	if len(text) > MaxSize {
		return Value{}, &SyntaxError{MaxSize, fmt.Sprintf("the text passes the limit of %d MiB", MaxSize>>20)}
	}
	r := reader{text: text}
	if err := r.value(0); err != nil {
		return Value{}, err
	}
	if r.skipSpace(); r.pos < len(text) {
		return Value{}, r.unexpected("the end of the text")
	}
	canonical := r.canonical()
	if r.reshaped {
		// Members have moved under the index. Canonical text reads as itself, and moves no more.
		r = reader{text: canonical}
		_ = r.value(0)
	}
	return Value{doc: &document{canonical, r.containers, r.infinities}, end: int32(len(canonical))}, nil
}

// A reader checks text and edits it into canonical form. Text that needs no edit is never copied.
type reader struct {
	text string
	pos  int

	edited []byte // the canonical form of text[:copied]
	copied int

	containers []container
	infinities []int32
	members    []member // of all the objects that are open
	reshaped   bool     // some object was written anew
	scratch    []byte
}

// offset is where pos falls in the canonical text.
func (r *reader) offset() int32 {
	return int32(len(r.edited) + r.pos - r.copied)
}

// cut drops the text from start to pos, so that the caller can append something else to edited.
func (r *reader) cut(start int) {
	if r.edited == nil {
		r.edited = make([]byte, 0, len(r.text))
	}
	r.edited = append(r.edited, r.text[r.copied:start]...)
	r.copied = r.pos
}

// replace puts canonical in the place of the text from start to pos.
func (r *reader) replace(start int, canonical []byte) {
	if string(canonical) != r.text[start:r.pos] {
		r.cut(start)
		r.edited = append(r.edited, canonical...)
	}
}

func (r *reader) canonical() string {
	if r.edited == nil {
		return r.text
	}
	r.cut(r.pos)
	return string(r.edited)
}

// peek returns the next byte, or 0 at the end.
func (r *reader) peek() byte {
	if r.pos < len(r.text) {
		return r.text[r.pos]
	}
	return 0
}

func (r *reader) accept(c byte) bool {
	if r.peek() != c {
		return false
	}
	r.pos++
	return true
}

func (r *reader) skipSpace() {
	if r.peek() <= ' ' {
		r.cutSpace()
	}
}

func (r *reader) cutSpace() {
	start := r.pos
	for c := r.peek(); c == ' ' || c == '\t' || c == '\n' || c == '\r'; c = r.peek() {
		r.pos++
	}
	r.replace(start, nil)
}

func (r *reader) unexpected(expected string) error {
	char, size := utf8.DecodeRuneInString(r.text[r.pos:])
	found := fmt.Sprintf("%+q", char)
	if size == 0 {
		found = "the end of the text"
	} else if !utf8.ValidString(r.text[r.pos : r.pos+size]) {
		found = "a byte that is not UTF-8"
	}
	return &SyntaxError{r.pos, fmt.Sprintf("expected %s but found %s", expected, found)}
}

// value reads a value that stands inside depth containers.
func (r *reader) value(depth int) error {
	r.skipSpace()
	switch r.peek() {
	case '"':
		_, err := r.string()
		return err
	case '[', '{':
		return r.container(depth + 1)
	case 't':
		return r.literal("true")
	case 'f':
		return r.literal("false")
	case 'n':
		return r.literal("null")
	}
	return r.number()
}

func (r *reader) literal(word string) error {
	if !strings.HasPrefix(r.text[r.pos:], word) {
		return r.unexpected("a value")
	}
	r.pos += len(word)
	return nil
}

func (r *reader) container(depth int) (err error) {
	if depth > MaxDepth {
		return &SyntaxError{r.pos, fmt.Sprintf("more than %d lists and objects are nested", MaxDepth)}
	}
	index := len(r.containers)
	r.containers = append(r.containers, container{})
	if r.accept('[') {
		err = r.list(depth)
	} else {
		err = r.object(depth)
	}
	r.containers[index] = container{end: r.offset(), next: int32(len(r.containers))}
	return err
}

func (r *reader) list(depth int) error {
	if r.skipSpace(); r.accept(']') {
		return nil
	}
	for {
		if err := r.value(depth); err != nil {
			return err
		}
		if r.skipSpace(); r.accept(']') {
			return nil
		}
		if !r.accept(',') {
			return r.unexpected("',' or ']'")
		}
	}
}
