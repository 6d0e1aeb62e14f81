package adapter

import (
	"context"
	"fmt"
	"time"

	"github.com/rollproof/rollproof/internal/protocol"
)

const (
	// maxInFlight bounds memory against an adapter that reads ahead without limit. The pipe holds the others back.
	maxInFlight = 8192
	// flushGrace is how long a silent adapter gets to show, once its stdin is closed, that it sat on its replies.
	flushGrace = 200 * time.Millisecond
	// bytesPerTimeout is the size of request for which the timeout is granted once more.
	bytesPerTimeout = 8 << 20
)

// A conversation is the part of an exchange that one process serves.
type conversation struct {
	*exchange
	listener *listener
	closed   bool // we closed stdin
	late     int  // the id of the request whose time is up, while the adapter has its flushGrace
}

// converse goes on until the requests run out or the process ends. Requests that it leaves waiting are put again.
func (x *exchange) converse(ctx context.Context) {
	v := conversation{exchange: x, listener: x.listen(x.config.Timeout)}
	x.ledger.deliver, x.ledger.report = x.deliver, x.report
	x.ledger.writesStray = x.strayTest(ctx)
	v.takeLines() // those that came along with the reply to hello
	for !x.halted {
		if x.ledger.ranAhead() {
			v.endInSilence(ctx)
			return
		}
		if !v.closed && len(v.offer()) == 0 && x.ledger.looksAnswered() {
			if x.keep && len(x.ledger.waiting) == 0 {
				x.ledger.pause()
				return
			}
			v.closeInput(v.patience())
		}
		x.process.owed.Store(int64(len(x.ledger.waiting)))
		switch v.listener.next(ctx, v.offer()) {
		case sentInput:
			v.noteSent()
		case gotOutput:
			v.takeLines()
		case outputEnded:
			v.endAfterOutput(ctx)
			return
		case timedOut:
			if v.closed {
				v.endInSilence(ctx)
				return
			}
			v.drawOut()
		case cancelled:
			x.ledger.release()
			x.halted = true
		}
	}
	x.close()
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

func (v *conversation) takeLines() {
	settled := false
	for !v.ledger.ranAhead() && !v.halted {
		text, ok := v.listener.line()
		if !ok {
			break
		}
		settled = v.take(text, true) || settled
	}
	if settled {
		v.listener.allow(v.patience())
	}
}

func (v *conversation) take(text []byte, finished bool) (settled bool) {
	if !v.ledger.take(text, finished) {
		return false
	}
	if v.ledger.held.ID == v.late {
		v.ledger.failLast(Fault{Kind: Hang, Detail: v.silence(v.ledger.last) + "; it came once stdin was closed"})
	}
	v.late = 0
	return true
}

// patience is how long the process may take over what it has to do next: a reply, or its exit.
func (v *conversation) patience() time.Duration {
	if len(v.ledger.waiting) == 0 {
		return v.config.Timeout
	}
	return v.timeoutFor(v.ledger.waiting[0])
}

func (v *conversation) timeoutFor(request Request) time.Duration {
	return max(v.config.Timeout, v.config.Timeout*time.Duration(1+len(request.In)/bytesPerTimeout))
}

func (v *conversation) silence(request Request) string {
	return fmt.Sprintf("no reply came within %v", v.timeoutFor(request))
}

// drawOut closes stdin when a reply is overdue, which brings out any replies that the adapter has not flushed.
func (v *conversation) drawOut() {
	if len(v.ledger.waiting) == 0 { // so short a timeout that nothing was sent yet
		v.listener.allow(v.patience())
		return
	}
	v.late = v.ledger.waiting[0].ID
	v.closeInput(flushGrace)
}

func (v *conversation) closeInput(patience time.Duration) {
	v.closed = true
	v.process.closeInput()
	v.listener.allow(patience)
}

// endInSilence kills a process from which nothing more of use will come.
func (v *conversation) endInSilence(ctx context.Context) {
	defer v.closeLedger()
	end := v.kill()
	switch waiting := len(v.ledger.waiting); {
	case waiting == 0:
		v.noteEnd(end)
	case waiting == len(v.ledger.doubts) && !v.ledger.ranAhead():
		v.ledger.resolveDoubts(waiting)
	default:
		v.blameHang(ctx, end)
	}
}

// endAfterOutput accounts for a process whose every line has been read.
func (v *conversation) endAfterOutput(ctx context.Context) {
	defer v.closeLedger()
	v.take(v.listener.unfinishedLine(), false)
	if !v.closed { // it went on its own, so even a request that it never saw is owed
		v.ledger.waiting, v.staged = append(v.ledger.waiting, v.staged...), nil
	}
	waiting, patience := len(v.ledger.waiting), exitGrace
	if waiting == 0 {
		patience = v.config.Timeout // its status decides whether it passes
	}
	fault, end := v.stopAfterOutput(ctx, v.listener, patience)
	clean := !v.listener.flooded && (end.success || !end.byItself)
	switch {
	case ctx.Err() != nil:
	case waiting == 0 && !clean && !v.ledger.held.Fault.Lost():
		fault.Detail += " after its last reply"
		v.report(fault)
	case waiting == 0:
		v.noteEnd(end)
	case v.closed && clean && len(v.ledger.doubts) >= waiting:
		v.ledger.resolveDoubts(waiting)
	case v.late != 0:
		v.blameHang(ctx, end)
	default:
		v.blameLoss(ctx, fault)
	}
}

func (v *conversation) blameHang(ctx context.Context, end exit) {
	v.blameLoss(ctx, Fault{Kind: Hang, Detail: v.silence(v.ledger.waiting[0]), Stderr: end.stderr})
}

// noteEnd enters the end of a process that owed nothing.
func (v *conversation) noteEnd(end exit) {
	v.notes.Stderr = end.stderr
	if !end.byItself {
		v.warn(protocol.Error{
			Message: fmt.Sprintf("the adapter was killed, %v after its last reply", v.config.Timeout),
			Hint:    "it should exit when its stdin closes",
		})
	}
}

func (v *conversation) closeLedger() {
	if farewell := v.ledger.close(); farewell != "" {
		v.warn(protocol.Error{
			Message: "the adapter wrote on stdout after its last reply", Hint: launcherOutputHint, Stdout: farewell,
		})
	}
}
