package adapter

import (
	"bytes"
	"fmt"
	"io"

	"github.com/rollproof/rollproof/internal/cli/safetext"
)

// A trace shows the lines of one pipe behind its mark. With no writer it shows nothing.
type trace struct {
	to   io.Writer
	mark rune
}

func (t trace) Write(lines []byte) (int, error) {
	if t.to != nil {
		var shown []byte
		for line := range bytes.Lines(lines) {
			text := string(bytes.TrimSuffix(line, []byte("\n")))
			shown = fmt.Appendf(shown, "%c %s\n", t.mark, safetext.Line(text))
		}
		_, _ = t.to.Write(shown) // a trace that nobody reads is no reason to stop
	}
	return len(lines), nil
}

func (t trace) show(lines []byte) { _, _ = t.Write(lines) }
