// Package recording keeps inputs with an implementation's answers to them, as gzipped JSON Lines.
package recording

import (
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// A Line is one input and its answer, which has no message.
type Line struct {
	Op string         `json:"op"`
	In jsontext.Value `json:"in"`
	protocol.Answer
}

// A Writer writes a recording. It is safe for concurrent use.
type Writer struct {
	mu     sync.Mutex
	zipped *gzip.Writer
	lines  int
	err    error // the first
}

// NewWriter starts a recording in w.
func NewWriter(w io.Writer) *Writer { return &Writer{zipped: gzip.NewWriter(w)} }

// Add writes a line. [Writer.Close] tells if that failed.
func (w *Writer) Add(op string, in jsontext.Value, answer protocol.Answer) {
	answer.Message = ""
	text, err := protocol.Marshal(Line{op, in, answer})
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.err = cmp.Or(w.err, err); w.err == nil {
		_, w.err = w.zipped.Write(append(text, '\n'))
		w.lines++
	}
}

// Close ends the recording, and gives the number of its lines.
func (w *Writer) Close() (lines int, err error) { return w.lines, cmp.Or(w.err, w.zipped.Close()) }

// Read reads a whole recording.
func Read(r io.Reader) (all []Line, err error) {
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return nil, err
	}
	for decoder := jsontext.NewDecoder(unzipped); ; {
		var line Line
		switch err := json.UnmarshalDecode(decoder, &line); {
		case errors.Is(err, io.EOF):
			return all, nil
		case err != nil:
			return nil, fmt.Errorf("line %d: %w", len(all)+1, err)
		}
		all = append(all, line)
	}
}
