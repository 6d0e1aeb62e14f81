package adapter

import (
	"context"
	"fmt"
	"time"
)

const (
	// exitGrace is how long a process that has closed its stdout, and owes replies, gets to show its exit status.
	exitGrace = time.Second
	// lateGrace follows each deadline. If it is we who were slow or suspended, the reply is there to be read by then.
	lateGrace = 20 * time.Millisecond
)

// An event is what a listener waited for.
type event int

const (
	gotOutput event = iota
	sentInput
	outputEnded
	timedOut
	cancelled
)

// A listener waits on a process, with one deadline.
type listener struct {
	process        *process
	sent, received trace
	timer          *time.Timer
	dead           bool // the process is, so only its pipe is waited for
	flooded        bool // the output was ended by a line that is too long
	overdue        bool // the deadline has passed, and this is its lateGrace
}

func (c *client) listen(limit time.Duration) *listener {
	return &listener{
		process: c.process, sent: trace{c.config.Trace, '>'}, received: trace{c.config.Trace, '<'},
		timer: time.NewTimer(limit),
	}
}

// allow sets the deadline anew.
func (l *listener) allow(limit time.Duration) {
	if l.dead {
		limit = pipeGrace
	}
	l.overdue = false
	l.timer.Reset(limit)
}

// next waits for the next event, offering input, if there is any, to the process meanwhile.
func (l *listener) next(ctx context.Context, input []byte) event {
	if l.flooded = len(l.process.lines.partial) > maxLine; l.flooded {
		return outputEnded
	}
	for {
		stdin, exited := l.process.input, l.process.exited
		if len(input) == 0 {
			stdin = nil
		}
		if l.dead {
			exited = nil
		}
		select {
		case stdin <- input:
			l.sent.show(input)
			return sentInput
		case chunk, open := <-l.process.output:
			if !open {
				return outputEnded
			}
			l.process.lines.feed(chunk)
			return gotOutput
		case <-exited:
			l.dead = true
			l.allow(pipeGrace)
		case <-ctx.Done():
			return cancelled
		case <-l.timer.C:
			switch {
			case !l.overdue:
				l.overdue = true
				l.timer.Reset(lateGrace)
			case l.dead:
				return outputEnded
			default:
				return timedOut
			}
		}
	}
}

// line gives the next line of the output that has come.
func (l *listener) line() ([]byte, bool) {
	text, ok := l.process.lines.next()
	if ok {
		l.received.show(text)
	}
	return text, ok
}

// unfinishedLine gives what stands after the last line, once no more output is awaited.
func (l *listener) unfinishedLine() []byte {
	if l.flooded {
		return nil
	}
	l.received.show(l.process.lines.partial)
	return l.process.lines.partial
}

// stopAfterOutput ends a process whose output has ended, and describes that as a crash.
func (c *client) stopAfterOutput(ctx context.Context, l *listener, patience time.Duration) (Fault, exit) {
	if l.flooded {
		patience = 0
	}
	end := c.stop(ctx, patience)
	detail := "the adapter exited (" + end.status + ")"
	if l.flooded {
		detail = fmt.Sprintf("the adapter wrote a line of more than %d MiB", maxLine>>20)
	} else if !end.byItself {
		detail = "the adapter closed its stdout"
	}
	return Fault{Kind: Crash, Detail: detail, Stderr: end.stderr}, end
}
