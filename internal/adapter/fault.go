package adapter

import (
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
)

// A Fault is a way in which an adapter failed to give a request one clean answer.
type Fault struct {
	Kind   FaultKind `json:"kind"`
	Detail string    `json:"detail"`           // what happened, as a sentence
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

// Hint says what to do about a kind of fault, where the fault does not speak for itself.
func (k FaultKind) Hint() string {
	switch k {
	case Hang:
		return "answer each line as it comes, end the reply with a newline, and flush stdout after it"
	case Stray:
		return "stdout is for replies alone; warnings and debug output belong on stderr"
	case BadReply, NoReply:
		return `each request gets one line, in order, with its "id" and either "out" or "error"; see ` + "`conform help protocol`"
	}
	return ""
}

// A ProcessError is a fault that no request can be blamed for: the adapter did not get as far as a good reply to
// hello, or it crashed after its last reply.
type ProcessError struct {
	Fault
}

func (e *ProcessError) Error() string { return e.Detail }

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
