package adapter

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/rollproof/rollproof/internal/protocol"
)

// A client runs the processes of one job, one at a time, starting them as it needs them.
type client struct {
	config  Config
	process *process // nil between processes
	ledger  ledger   // of that process
	notes   Notes

	// witness is asked requests again, to tell which one caused a fault. A client that gets one at a time has none.
	witness *client

	greeted       bool // a process has answered hello
	answered      bool // and a request
	misconfigured bool // its first reply had a form that no reply may have
	broken        bool // it takes no more requests
}

func (c *client) warn(warning protocol.Error) { c.notes.Warnings = addNew(c.notes.Warnings, warning) }

// report enters a fault that no reply can carry.
func (c *client) report(fault Fault) { c.notes.Problems = addNew(c.notes.Problems, fault.Problem()) }

// abandon is report for a fault after which nothing more can be asked.
func (c *client) abandon(fault Fault) {
	c.report(fault)
	c.broken = true
}

// ask puts one request, and keeps the process for the next.
func (c *client) ask(ctx context.Context, request Request) (reply Reply, ok bool) {
	c.exchange(ctx, slices.Values([]Request{request}), func(r Reply) bool {
		reply, ok = r, true
		return true
	}, true)
	return reply, ok && ctx.Err() == nil
}

// close kills the processes, with all that they started.
func (c *client) close() {
	if c.process != nil {
		c.notes.Stderr = c.kill().stderr
	}
	if c.witness != nil {
		c.witness.close()
	}
}

// An exit is how a process ended.
type exit struct {
	byItself bool
	success  bool
	status   string // such as "exit status 3" or "signal: killed"
	stderr   string
}

func (c *client) kill() exit { return c.stop(context.Background(), 0) }

func (c *client) stop(ctx context.Context, patience time.Duration) exit {
	p := c.process
	c.process = nil
	byItself := p.stop(ctx, patience)
	return exit{byItself, p.cmd.ProcessState.Success(), p.cmd.ProcessState.String(), p.stderr.String()}
}

func appendRequest(wire []byte, r Request) []byte {
	wire = strconv.AppendInt(append(wire, `{"id":`...), int64(r.ID), 10)
	wire = strconv.AppendQuoteToASCII(append(wire, `,"op":`...), r.Op)
	wire = append(append(wire, `,"in":`...), r.In...)
	return append(wire, "}\n"...)
}
