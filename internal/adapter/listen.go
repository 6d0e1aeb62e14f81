package adapter

import (
	"context"
	"fmt"
	"time"
)

// exitGrace is how long a process gets to exit once its stdin or its stdout is closed.
const exitGrace = time.Second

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
	process *process
	trace   *Trace
	timer   *time.Timer
	dead    bool // the process is, so only its pipe is waited for
	flooded bool // the output was ended by a line that is too long
	overdue bool // the deadline has passed, and output that was already there has had its turn
}

func (c *Client) listen(limit time.Duration) *listener {
	return &listener{process: c.process, trace: c.config.Trace, timer: time.NewTimer(limit)}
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
func (l *listener) next(ctx context.Context, input []byte) (event, []byte) {
	for !l.overdue {
		stdin, exited := l.process.input, l.process.exited
		if len(input) == 0 {
			stdin = nil
		}
		if l.dead {
			exited = nil
		}
		select {
		case stdin <- input:
			l.trace.show('>', input)
			return sentInput, nil
		case lines, open := <-l.process.output:
			return l.received(lines, open)
		case <-exited:
			l.dead = true
			l.allow(pipeGrace)
		case <-ctx.Done():
			return cancelled, nil
		case <-l.timer.C:
			// If it is we who were slow or suspended, the reply is here by now.
			l.overdue = true
			select {
			case lines, open := <-l.process.output:
				return l.received(lines, open)
			case <-time.After(10 * time.Millisecond):
			}
		}
	}
	if l.dead {
		return outputEnded, nil
	}
	return timedOut, nil
}

func (l *listener) received(lines []byte, open bool) (event, []byte) {
	if !open {
		l.flooded = l.process.tooLong
		return outputEnded, nil
	}
	l.trace.show('<', lines)
	return gotOutput, lines
}

// stopAfterOutput ends a process whose output has ended, and describes that as a crash.
func (l *listener) stopAfterOutput(c *Client) (Fault, exit) {
	if l.flooded {
		end := c.stop(0)
		return Fault{Kind: Crash, Detail: fmt.Sprintf("the adapter wrote a line of more than %d MiB", maxLine>>20), Stderr: end.stderr}, end
	}
	end := c.stop(exitGrace)
	if !end.byItself {
		return Fault{Kind: Crash, Detail: "the adapter closed its stdout", Stderr: end.stderr}, end
	}
	return Fault{Kind: Crash, Detail: "the adapter exited (" + end.status + ")", Stderr: end.stderr}, end
}
