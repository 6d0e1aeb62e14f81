package verify

import (
	"bytes"
	"fmt"
	"io"
	"unicode/utf8"
)

const (
	chunkSize    = 64 << 10
	encodingHint = "the file is packed, or is neither UTF-8 nor UTF-16 with a byte-order mark; " +
		"unpack it, or save it as UTF-8"
)

// A source is a reader with a limit that can tell the line and column of what it has read last. A decoder reads on
// only when all before is sound, so that is where its errors lie.
type source struct {
	reader      io.Reader
	read, limit int64
	tooLarge    error // what reading past the limit gives
	err         error
	recent      []byte // the end of what was read
	start       place  // of recent
}

// A place counts from 0.
type place struct{ line, column int }

func (p place) String() string { return fmt.Sprintf("line %d, column %d", p.line+1, p.column+1) }

func (p place) after(text []byte) place {
	if last := bytes.LastIndexByte(text, '\n'); last >= 0 {
		p, text = place{line: p.line + bytes.Count(text, []byte{'\n'})}, text[last+1:]
	}
	p.column += utf8.RuneCount(text)
	return p
}

func (s *source) Read(p []byte) (n int, err error) {
	if s.read > s.limit {
		s.err = s.tooLarge
		return 0, s.err
	}
	const kept = 256 // longer than a token that is judged only at its end, such as an escape
	if cut := len(s.recent) - kept; cut > chunkSize {
		for back := 0; back < utf8.UTFMax && !utf8.RuneStart(s.recent[cut]); back++ {
			cut--
		}
		s.start = s.start.after(s.recent[:cut])
		s.recent = append(s.recent[:0], s.recent[cut:]...)
	}
	n, s.err = s.reader.Read(p[:min(len(p), chunkSize)])
	s.read += int64(n)
	s.recent = append(s.recent, p[:n]...)
	return n, s.err
}

func (s *source) placeOf(offset int64) place {
	return s.start.after(s.recent[:max(0, int64(len(s.recent))-(s.read-offset))])
}

func (s *source) looksBinary() bool {
	whole := s.recent[:max(0, len(s.recent)-utf8.UTFMax)] // the last character may be cut
	return bytes.IndexByte(s.recent, 0) >= 0 || !utf8.Valid(bytes.TrimRightFunc(whole, isBroken))
}

func isBroken(r rune) bool { return r == utf8.RuneError }
