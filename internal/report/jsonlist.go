package report

import (
	"bytes"
	"fmt"
	"io"
)

// A JSONList writes {"format": 1, KEY: […]} element by element, so that none has to be kept.
type JSONList struct {
	To      io.Writer
	Key     string
	started bool
}

// Add writes one element.
func (l *JSONList) Add(element any) error {
	var text bytes.Buffer
	if err := writeJSON(&text, element); err != nil {
		return err
	}
	before := ","
	if !l.started {
		before, l.started = fmt.Sprintf("{\n  \"format\": 1,\n  %q: [", l.Key), true
	}
	const indent = "\n    "
	_, err := fmt.Fprintf(l.To, "%s%s%s", before, indent,
		bytes.ReplaceAll(bytes.TrimSpace(text.Bytes()), []byte("\n"), []byte(indent)))
	return err
}

// Close ends the document, if an element has begun it.
func (l *JSONList) Close() (err error) {
	if l.started {
		_, err = io.WriteString(l.To, "\n  ]\n}\n")
	}
	return err
}
