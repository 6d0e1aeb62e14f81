package adapter

import (
	"bytes"
	"fmt"
	"io"
	"sync"

	"github.com/rollproof/rollproof/internal/cli/safetext"
)

// A Trace shows lines as they cross the wire: > to the adapter, < from its stdout, ! from its stderr. Several clients
// may share one. A nil Trace shows nothing.
type Trace struct {
	mu sync.Mutex
	to io.Writer
}

// NewTrace returns a Trace that writes to w.
func NewTrace(w io.Writer) *Trace { return &Trace{to: w} }

func (t *Trace) show(mark rune, lines []byte) {
	if t == nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for line := range bytes.Lines(lines) {
		fmt.Fprintf(t.to, "%c %s\n", mark, safetext.Line(string(bytes.TrimSuffix(line, []byte("\n")))))
	}
}

type stderrTrace struct{ *Trace }

func (t stderrTrace) Write(data []byte) (int, error) {
	t.show('!', data)
	return len(data), nil
}
