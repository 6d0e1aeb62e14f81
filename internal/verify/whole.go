package verify

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// A JSONError is how [Shape.Whole] says that it could not read its text as one JSON value without a repeated key.
// Err is shown only if no flaw can be named by its line or its key.
type JSONError struct{ Err error }

func (e JSONError) Error() string { return e.Err.Error() }

// announcedShape looks for a [Shape.WholeKey] among the first keys of a file.
func (c *check) announcedShape(r *bufio.Reader) (knownShape, bool) {
	start, _ := r.Peek(chunkSize) // an error comes again when the file is read
	tokens := jsontext.NewDecoder(bytes.NewBuffer(start), loneSurrogates)
	if open, err := tokens.ReadToken(); err != nil || open.Kind() != '{' {
		return knownShape{}, false
	}
	for {
		token, err := tokens.ReadToken()
		if err != nil || token.Kind() != '"' {
			return knownShape{}, false
		}
		key := token.String()
		i := slices.IndexFunc(c.shapes, func(s knownShape) bool { return s.Whole != nil && s.WholeKey == key })
		if i >= 0 {
			return c.shapes[i], true
		}
		if tokens.SkipValue() != nil {
			return knownShape{}, false
		}
	}
}

// whole checks a file that its scheme reads faster in one piece.
func (c *check) whole(t *tally, r io.Reader) (*Verdict, error) {
	shape := t.shape
	text, err := readUpTo(r, shape.MaxWhole, c.size)
	if err != nil {
		return nil, err
	}
	var found Finding
	err = shape.Whole(text, t.file, &found)
	if _, unread := errors.AsType[JSONError](err); unread {
		if flaw := firstFlaw(text); errors.Is(flaw, errMoreFollows) {
			return c.items(newStream(strings.NewReader(text)))
		} else if flaw != nil {
			return nil, flaw
		}
	}
	if err != nil {
		return nil, err
	}
	// Its keys are known only now, and may be those of another shape too.
	if _, err := c.shapeOf(func(key string) bool {
		return slices.Contains(shape.Keys[0], key) || slices.Contains(found.Uncovered, "/"+key)
	}); err != nil {
		return nil, err
	}
	return t.only(&found)
}

// only gives the verdict on a file that is one thing.
func (t *tally) only(found *Finding) (*Verdict, error) {
	if err := t.add(found); err != nil {
		return nil, err
	}
	return t.finish(nil)
}

var errMoreFollows = errors.New("more follows the first value")

// firstFlaw gives the first thing that keeps text from being one JSON value without a repeated key, or nil.
func firstFlaw(text string) error {
	if !utf8.ValidString(text) {
		return protocol.Error{Message: "the text is not UTF-8", Hint: encodingHint}
	}
	s := &source{reader: strings.NewReader(text), limit: int64(len(text))}
	tokens := jsontext.NewDecoder(s, loneSurrogates)
	for {
		if _, err := tokens.ReadToken(); err != nil {
			return s.explain(err)
		}
		depth := tokens.StackDepth()
		if depth == 0 {
			break
		}
		// The decoder keeps every key of an open object.
		if kind, length := tokens.StackIndex(depth); kind == '{' && length > 2*MaxUncovered {
			return ErrTooManyKeys
		}
	}
	if strings.TrimSpace(text[tokens.InputOffset():]) != "" {
		return errMoreFollows
	}
	return nil
}

// readUpTo reads a file that has at most limit bytes once the white space between its tokens is left out.
func readUpTo(r io.Reader, limit int, size int64) (string, error) {
	var text strings.Builder
	text.Grow(int(min(size, int64(limit))) + 1)
	if _, err := io.Copy(&text, io.LimitReader(r, int64(limit)+1)); err != nil || text.Len() <= limit {
		return text.String(), err
	}
	return compact(io.MultiReader(strings.NewReader(text.String()), r), limit)
}

// compact drops the white space of a file as it reads, so that indentation costs no memory.
func compact(r io.Reader, limit int) (string, error) {
	tooLarge := fmt.Errorf("the file is too large: the limit is %d MiB without white space", limit>>20)
	var text strings.Builder
	text.Grow(limit + chunkSize)
	s := &source{reader: r, tooLarge: tooLarge}
	asItIs := []jsontext.Options{jsontext.AllowDuplicateNames(true), loneSurrogates, jsontext.PreserveRawStrings(true)}
	in, out := jsontext.NewDecoder(s, asItIs...), jsontext.NewEncoder(&text, asItIs...)
	for out.OutputOffset() <= int64(limit+len("\n")) {
		s.limit = in.InputOffset() + int64(limit+chunkSize)
		token, err := in.ReadToken()
		if errors.Is(err, io.EOF) {
			return strings.TrimSuffix(text.String(), "\n"), nil
		}
		if err != nil {
			return "", s.explain(err)
		}
		if err := out.WriteToken(token); err != nil {
			return "", err
		}
	}
	return "", tooLarge
}
