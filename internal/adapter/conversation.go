package adapter

import (
	"bytes"
	"context"
	"fmt"
	"time"
)

const (
	// maxInFlight bounds memory against an adapter that reads ahead without limit. The pipe holds the others back.
	maxInFlight = 8192
	// flushGrace is how long a silent adapter gets to show, once its stdin is closed, that it sat on its replies.
	flushGrace = 200 * time.Millisecond
)

// A conversation is the part of an exchange that one process serves.
type conversation struct {
	*exchange
	listener *listener
	closed   bool // we closed stdin
	late     int  // the id of the request whose time is up, while the adapter has its flushGrace
}

// converse goes on until the requests run out or the process ends. Requests that it leaves waiting are put again.
func (x *exchange) converse(ctx context.Context) error {
	v := conversation{exchange: x, listener: x.client.listen(x.client.config.Timeout)}
	v.takeLines(x.client.early)
	x.client.early = nil
	for !x.halted {
		x.client.process.owed.Store(int64(len(x.ledger.waiting)))
		event, lines := v.listener.next(ctx, v.offer())
		switch event {
		case sentInput:
			v.noteSent()
		case gotOutput:
			v.takeLines(lines)
		case outputEnded:
			return v.endAfterOutput(ctx)
		case timedOut:
			if v.closed {
				v.endInSilence(ctx)
				return nil
			}
			v.probe()
		case cancelled:
			x.ledger.release()
			x.client.Close()
			return context.Cause(ctx)
		}
		if x.ledger.ranAhead() {
			v.endInSilence(ctx)
			return nil
		}
		if !v.closed && len(v.offer()) == 0 && x.ledger.looksAnswered() {
			if x.keep && len(x.ledger.waiting) == 0 {
				x.ledger.close()
				return nil
			}
			v.closeInput(v.patience())
		}
	}
	x.client.Close()
	return nil
}

// offer gives the lines that may be sent now.
func (v *conversation) offer() []byte {
	if len(v.ledger.waiting) >= maxInFlight {
		return nil
	}
	return v.wire
}

func (v *conversation) noteSent() {
	idle := len(v.ledger.waiting) == 0
	v.ledger.waiting = append(v.ledger.waiting, v.staged...)
	v.staged, v.wire = v.staged[:0], nil // the old wire is the writer's now
	v.stage()
	if idle {
		v.listener.allow(v.patience())
	}
}

func (v *conversation) takeLines(lines []byte) {
	settled := false
	for text := range bytes.Lines(lines) {
		if v.ledger.ranAhead() {
			break
		}
		text, finished := bytes.CutSuffix(text, []byte("\n"))
		if !v.ledger.take(bytes.TrimSuffix(text, []byte("\r")), finished) {
			continue
		}
		if v.ledger.held.ID == v.late {
			v.ledger.failHeld(&Fault{Kind: Hang, Detail: v.silence() + "; it came once stdin was closed"})
		}
		settled, v.late = true, 0
	}
	if settled {
		v.listener.allow(v.patience())
	}
}

// patience is how long the process may take over what it has to do next.
func (v *conversation) patience() time.Duration {
	if len(v.ledger.waiting) == 0 && (v.closed || len(v.staged) == 0) {
		return exitGrace
	}
	return v.client.config.Timeout
}

// probe closes stdin when a reply is overdue, which brings out any replies that the adapter has not flushed.
func (v *conversation) probe() {
	if len(v.ledger.waiting) == 0 { // so short a timeout that nothing was sent yet
		v.listener.allow(v.patience())
		return
	}
	v.late = v.ledger.waiting[0].ID
	v.closeInput(flushGrace)
}

func (v *conversation) closeInput(patience time.Duration) {
	v.closed = true
	v.client.process.closeInput()
	v.listener.allow(patience)
}

func (v *conversation) silence() string {
	return fmt.Sprintf("no reply came within %v", v.client.config.Timeout)
}

// endInSilence kills a process from which nothing more of use will come.
func (v *conversation) endInSilence(ctx context.Context) {
	defer v.ledger.close()
	end := v.client.stop(0)
	switch waiting := len(v.ledger.waiting); {
	case waiting == 0:
		v.client.notes.Lingered, v.client.notes.Stderr = true, end.stderr
	case waiting == len(v.ledger.doubts) && !v.ledger.ranAhead():
		v.ledger.resolveDoubts(waiting)
	default:
		v.blame(ctx, Fault{Kind: Hang, Detail: v.silence(), Stderr: end.stderr})
	}
}

// endAfterOutput accounts for a process whose every line has been read.
func (v *conversation) endAfterOutput(ctx context.Context) error {
	defer v.ledger.close()
	fault, end := v.listener.stopAfterOutput(v.client)
	clean := !v.listener.flooded && (end.success || !end.byItself)
	if !v.closed { // it went on its own, so even a request that it never saw is owed
		v.ledger.waiting, v.staged = append(v.ledger.waiting, v.staged...), nil
	}
	switch waiting := len(v.ledger.waiting); {
	case waiting == 0 && !clean && !v.ledger.held.Fault.Lost():
		fault.Detail += " after its last reply"
		return &ProcessError{fault}
	case waiting == 0:
		v.client.notes.Stderr = end.stderr
	case v.closed && clean && len(v.ledger.doubts) >= waiting:
		v.ledger.resolveDoubts(waiting)
	case v.late != 0:
		v.blame(ctx, Fault{Kind: Hang, Detail: v.silence(), Stderr: end.stderr})
	default:
		v.blame(ctx, fault)
	}
	return nil
}
