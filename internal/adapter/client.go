package adapter

import (
	"context"
	"iter"
	"slices"
	"strconv"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// Config says how to run an adapter.
type Config struct {
	Command      []string
	StartTimeout time.Duration // for the reply to hello
	Timeout      time.Duration // for any other reply, counted from the previous one
	Trace        *Trace
}

// A Request is one input for an adapter.
type Request struct {
	ID int // as sent: above 0, and rising within a stream
	Op string
	In jsontext.Value // on one line, in pure ASCII
}

// A Reply is what became of a Request: an Answer, whose Out is strictly valid JSON, or else a Fault.
type Reply struct {
	Request
	Answer protocol.Answer
	Fault  *Fault
}

// A Client owns and supervises the processes of one adapter, one at a time, starting them as it needs them.
// It is for one goroutine.
type Client struct {
	config  Config
	process *process // nil between processes
	early   []byte   // stdout that came along with the reply to hello
	lastID  int
	notes   Notes
}

// Notes are what an adapter did that fails nothing.
type Notes struct {
	Banner   string // stdout before the reply to hello
	Stderr   string // the end of it, from the latest process that no fault accounts for
	Lingered bool   // it had to be killed after stdin was closed
}

// NewClient returns a Client that has started nothing yet. It must be closed.
func NewClient(config Config) *Client { return &Client{config: config} }

// Notes returns what has been noticed so far.
func (c *Client) Notes() Notes { return c.notes }

// Stream puts the requests to the adapter, many at a time, and calls each with every reply until it returns false.
// It takes requests only as the adapter gets through them, so they may be endless.
//
// A process that is lost fails one request and is replaced. After MaxLosses in one operation, its other requests come
// back as GivenUp, and only those may come out of order. At the end, the process is ended too, so that its last words
// are judged. The error is a *ProcessError or the cause of ctx.
func (c *Client) Stream(ctx context.Context, requests iter.Seq[Request], each func(Reply) bool) error {
	return c.exchange(ctx, requests, each, false)
}

// AskAll is Stream, but keeps the process for what comes next, unless each stops it.
func (c *Client) AskAll(ctx context.Context, requests iter.Seq[Request], each func(Reply) bool) error {
	return c.exchange(ctx, requests, each, true)
}

// SetTimeout replaces Config.Timeout.
func (c *Client) SetTimeout(timeout time.Duration) { c.config.Timeout = timeout }

// Ask puts one request to the adapter, whatever its operation has cost so far, and keeps the process for the next.
func (c *Client) Ask(ctx context.Context, op string, in jsontext.Value) (Reply, error) {
	var reply Reply
	one := slices.Values([]Request{{ID: c.lastID + 1, Op: op, In: in}})
	err := c.AskAll(ctx, one, func(r Reply) bool { reply = r; return true })
	return reply, err
}

// Close kills the process, if there is one, with all that it started.
func (c *Client) Close() {
	if c.process != nil {
		c.notes.Stderr = c.stop(0).stderr
	}
}

// An exit is how a process ended.
type exit struct {
	byItself bool
	success  bool
	status   string // such as "exit status 3" or "signal: killed"
	stderr   string
}

func (c *Client) stop(patience time.Duration) exit {
	p := c.process
	c.process, c.early = nil, nil
	byItself := p.stop(patience)
	return exit{byItself, p.cmd.ProcessState.Success(), p.cmd.ProcessState.String(), p.stderr.String()}
}

func appendRequest(wire []byte, r Request) []byte {
	wire = strconv.AppendInt(append(wire, `{"id":`...), int64(r.ID), 10)
	wire = strconv.AppendQuoteToASCII(append(wire, `,"op":`...), r.Op)
	wire = append(append(wire, `,"in":`...), r.In...)
	return append(wire, "}\n"...)
}
