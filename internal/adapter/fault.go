package adapter

import (
	"cmp"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/protocol"
)

// A Fault is a way in which an adapter failed to give a request one clean answer.
type Fault struct {
	Kind   FaultKind `json:"kind"`
	Detail string    `json:"detail"`           // what happened, as a sentence
	Fix    string    `json:"fix,omitempty"`    // where the kind does not tell it
	Stdout string    `json:"stdout,omitempty"` // the start of the offending lines
	Stderr string    `json:"stderr,omitempty"` // the end of stderr, when the process was lost
}

// A FaultKind sorts faults by what the porter has to mend.
type FaultKind string

// The kinds of fault.
const (
	Crash    FaultKind = "crash"
	Hang     FaultKind = "timeout"
	NoReply  FaultKind = "no_reply" // the adapter went on to later requests
	Stray    FaultKind = "stray_output"
	BadReply FaultKind = "protocol"
	GivenUp  FaultKind = "given_up" // the request was not put, after MaxLosses in its operation
)

// MaxLosses is how many processes one operation may cost before a stream gives up on it.
const MaxLosses = 5

// Lost tells whether the fault cost the process. f may be nil.
func (f *Fault) Lost() bool {
	return f != nil && (f.Kind == Crash || f.Kind == Hang || f.Kind == NoReply)
}

// resembles tells whether f, which may be nil, is the loss of a process in the same way as other.
func (f *Fault) resembles(other Fault) bool {
	return f != nil && f.Kind == other.Kind && (f.Kind != Crash || f.Detail == other.Detail)
}

// afterReply words a fault as one that followed the reply to its request.
func (f Fault) afterReply() Fault {
	if f.Kind == Hang {
		f.Detail = "the adapter stopped answering"
	}
	f.Detail += " after its reply"
	return f
}

// Hints say what to do, where the fault does not speak for itself.
func (f Fault) Hints() []string {
	var hints []string
	if hint := cmp.Or(f.Fix, f.Kind.hint()); hint != "" {
		hints = append(hints, hint)
	}
	if f.Stdout != "" && (f.Kind == Hang || f.Kind == NoReply) {
		hints = append(hints, Stray.hint())
	}
	return hints
}

// Problem words the fault as one of a whole run.
func (f Fault) Problem() protocol.Error {
	return protocol.Error{Message: f.Detail, Hint: cmp.Or(f.Fix, f.Kind.hint()), Stdout: f.Stdout, Stderr: f.Stderr}
}

func (k FaultKind) hint() string {
	switch k {
	case Hang:
		return "answer each line as it comes, end the reply with a newline, and flush stdout after it"
	case Stray:
		return "stdout is for replies alone; warnings and debug output belong on stderr"
	case BadReply, NoReply:
		return `each request gets one line, in order, with its "id" and either "out" or "error"; ` +
			"see `conform help protocol`"
	}
	return ""
}

const (
	maxQuotedLines = 10
	maxQuotedLine  = 500
)

// A quote keeps the first few of any number of lines.
type quote []string

func (q *quote) add(line string) {
	switch {
	case len(*q) < maxQuotedLines:
		*q = append(*q, line)
	case len(*q) == maxQuotedLines:
		*q = append(*q, "…")
	}
}

func (q *quote) addAll(other quote) {
	for _, line := range other {
		q.add(line)
	}
}

func (q quote) String() string { return strings.Join(q, "\n") }

func excerpt(line []byte) string {
	return safetext.Clip(string(line[:min(len(line), maxQuotedLine+1)]), maxQuotedLine)
}
