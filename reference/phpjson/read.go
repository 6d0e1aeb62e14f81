package phpjson

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// MaxDepth is how many containers may nest.
	MaxDepth = 63
	// MaxSize is the length in bytes of the longest text that Parse reads. The limit is ours, not PHP's.
	MaxSize = 64 << 20

	// These limits are ours too. They are far above what a journal has, and bound the memory that junk can take.
	maxContainers = 4_000_000
	maxOpenKeys   = 100_000 // of an object and those around it
	maxGrowth     = 4 << 20 // of the text, in which 1e16 becomes 19 bytes
)

// A SyntaxError says where and why a text is not JSON that PHP reads.
type SyntaxError struct {
	Offset int // in bytes, from 0
	Reason string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("%s at byte %d", e.Reason, e.Offset)
}

// A RepeatedKeyError says that an object has a key twice.
type RepeatedKeyError struct {
	Key    string
	Offset int // of the object's closing brace, in bytes from 0
}

func (e *RepeatedKeyError) Error() string {
	return fmt.Sprintf("the key %.60q is repeated in the object that ends at byte %d", e.Key, e.Offset)
}

// Parse reads text, which holds one value. Its error is a [*SyntaxError].
func Parse(text string) (Value, error) {
	return parse(text, false)
}

// ParseUnique is [Parse], but gives a [*RepeatedKeyError] where PHP keeps the last value of a key.
func ParseUnique(text string) (Value, error) {
	return parse(text, true)
}

func parse(text string, unique bool) (_ Value, err error) {
	if len(text) > MaxSize {
		return Value{}, &SyntaxError{MaxSize, fmt.Sprintf("the text passes the limit of %d MiB", MaxSize>>20)}
	}
	defer catch(&err)
	r := reader{unique: unique}
	r.read(text)
	canonical := r.canonical()
	if r.reshaped {
		// Members have moved under the index. Canonical text reads as itself, and moves no more.
		r.read(canonical)
	}
	return Value{doc: &document{canonical, r.containers, r.infinities}, end: int32(len(canonical))}, nil
}

// A reader checks text and edits it into canonical form. Its methods take the position at which something starts, and
// return the position past it. They fail by a panic, which catch turns into an error.
type reader struct {
	editor
	containers []container
	infinities []int32
	members    []member // of all the objects that are open
	reshaped   bool     // some object was written anew
	unique     bool     // a repeated key is an error
}

func (r *reader) read(text string) {
	const bytesPerContainer = 64 // in a journal, a little more
	r.editor, r.infinities = editor{text: text}, nil
	r.containers = slices.Grow(r.containers[:0], len(text)/bytesPerContainer)
	if end := r.skipSpace(r.value(0, 0)); end < len(text) {
		r.failExpecting(end, "the end of the text")
	}
}

func catch(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case *SyntaxError:
		*err = thrown
	case *RepeatedKeyError:
		*err = thrown
	default:
		panic(thrown)
	}
}

func (r *reader) failExpecting(pos int, expected string) {
	char, size := utf8.DecodeRuneInString(r.text[pos:])
	found := fmt.Sprintf("%+q", char)
	if pos == len(r.text) {
		found = "the end of the text"
	} else if !utf8.ValidString(r.text[pos : pos+size]) {
		found = "a byte that is not UTF-8"
	}
	panic(&SyntaxError{pos, fmt.Sprintf("expected %s but found %s", expected, found)})
}

// at returns the byte at pos, or 0 at the end.
func (r *reader) at(pos int) byte {
	if uint(pos) < uint(len(r.text)) {
		return r.text[pos]
	}
	return 0
}

func (r *reader) skipSpace(pos int) int {
	if pos < len(r.text) && r.text[pos] <= ' ' {
		pos = r.cutSpace(pos)
	}
	return pos
}

func (r *reader) cutSpace(start int) int {
	end := start
	for c := r.at(end); c == ' ' || c == '\t' || c == '\n' || c == '\r'; c = r.at(end) {
		end++
	}
	r.replace(start, end, nil)
	return end
}

// value reads a value that stands inside depth containers.
func (r *reader) value(pos, depth int) int {
	pos = r.skipSpace(pos)
	switch rest := r.text[pos:]; {
	case strings.HasPrefix(rest, `"`):
		_, end := r.string(pos)
		return end
	case strings.HasPrefix(rest, "null"), strings.HasPrefix(rest, "true"):
		return pos + len("null")
	case strings.HasPrefix(rest, "false"):
		return pos + len("false")
	case strings.HasPrefix(rest, "["), strings.HasPrefix(rest, "{"):
		return r.container(pos, depth+1)
	}
	return r.number(pos)
}

func (r *reader) container(pos, depth int) (end int) {
	if depth > MaxDepth {
		panic(&SyntaxError{pos, fmt.Sprintf("more than %d lists and objects are nested", MaxDepth)})
	}
	index := len(r.containers)
	if index == maxContainers {
		panic(&SyntaxError{pos, "the text passes the limit of 4,000,000 lists and objects"})
	}
	r.containers = append(r.containers, container{})
	if r.at(pos) == '[' {
		end = r.list(pos, depth)
	} else {
		end = r.object(pos, depth)
	}
	r.containers[index] = container{end: r.offset(end), next: int32(len(r.containers))}
	return end
}

func (r *reader) list(pos, depth int) int {
	pos = r.skipSpace(pos + 1)
	if r.at(pos) != ']' {
		pos = r.skipSpace(r.value(pos, depth))
		for r.at(pos) == ',' {
			pos = r.skipSpace(r.value(pos+1, depth))
		}
	}
	if r.at(pos) != ']' {
		r.failExpecting(pos, "',' or ']'")
	}
	return pos + 1
}
