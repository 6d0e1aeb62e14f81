package adapter

import (
	"context"
	"io"
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// Config says how to run an adapter.
type Config struct {
	Command      []string
	Jobs         int           // processes that share the requests; 0 counts as 1
	StartTimeout time.Duration // for the reply to hello
	Timeout      time.Duration // for any other reply, counted from the previous one, and for the exit

	// Trace is optional, and must be safe for concurrent use. It gets the lines that cross the wire: > to the adapter,
	// < from its stdout, ! from its stderr.
	Trace io.Writer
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

// A Connection supervises all the processes of one adapter. What goes wrong with a request is the Fault of its Reply,
// and anything else is among the Problems. Its methods are for one goroutine at a time.
type Connection struct {
	config Config
	hello  Hello
	jobs   []*client
	single *client // for requests that are put one at a time
}

// Connect starts the adapter and greets it. The Connection must be closed, even if it is not Usable.
func Connect(ctx context.Context, config Config) *Connection {
	c := &Connection{config: config, single: &client{config: config}}
	for range max(config.Jobs, 1) {
		c.jobs = append(c.jobs, &client{config: config, witness: &client{config: config}})
	}
	c.hello = c.jobs[0].start(ctx)
	return c
}

// Hello gives what the adapter said of itself.
func (c *Connection) Hello() Hello { return c.hello }

// Usable tells whether the adapter has shown that it speaks the protocol. If not, nothing about it can be judged.
func (c *Connection) Usable() bool {
	return c.jobs[0].greeted && !slices.ContainsFunc(c.jobs, func(job *client) bool { return job.misconfigured })
}

// Broken tells whether a process could not be started or used, so that some requests get no reply.
func (c *Connection) Broken() bool {
	return slices.ContainsFunc(c.clients(), func(job *client) bool { return job.broken })
}

func (c *Connection) clients() []*client { return append(slices.Clip(c.jobs), c.single) }

// AskAll shares the requests among the jobs by their ids, and puts them many at a time. Each job walks requests for
// itself, and calls each with its replies until that returns false; both must be safe for that.
//
// A process that is lost fails one request and is replaced. After MaxLosses in one operation, the job's other requests
// of it come back as GivenUp, and only those may come out of order.
func (c *Connection) AskAll(ctx context.Context, requests iter.Seq[Request], each func(Reply) bool) {
	c.share(ctx, requests, each, true)
}

// Finish is AskAll for the last requests. It then ends every process, and judges how each ends.
func (c *Connection) Finish(ctx context.Context, requests iter.Seq[Request], each func(Reply) bool) {
	c.share(ctx, requests, each, false)
}

func (c *Connection) share(ctx context.Context, requests iter.Seq[Request], each func(Reply) bool, keep bool) {
	var group sync.WaitGroup
	for index, job := range c.jobs {
		own := func(yield func(Request) bool) {
			for request := range requests {
				if (request.ID-1)%len(c.jobs) == index && !yield(request) {
					return
				}
			}
		}
		group.Go(func() { job.exchange(ctx, own, each, keep) })
	}
	group.Wait()
}

// Ask puts one request to a process that AskAll has not used. Its reply gets the patience, or else the whole timeout.
// It gives false if there is no reply because ctx has ended or the Connection is Broken.
func (c *Connection) Ask(ctx context.Context, op string, in jsontext.Value, patience time.Duration) (Reply, bool) {
	return c.single.ask(ctx, c.singleRequest(op, in, patience))
}

// Probe is Ask for a request that may cause a fault. It also finds one that comes just after the reply.
func (c *Connection) Probe(ctx context.Context, op string, in jsontext.Value, patience time.Duration) (Reply, bool) {
	reply, ok := c.single.askTwice(ctx, c.singleRequest(op, in, patience))
	if reply.Fault != nil {
		c.single.close() // more of it may be on its way
	}
	return reply, ok
}

// singleRequest has the id that a run of that one case would give it.
func (c *Connection) singleRequest(op string, in jsontext.Value, patience time.Duration) Request {
	c.single.config.Timeout = c.config.Timeout
	if patience > 0 {
		c.single.config.Timeout = min(patience, c.config.Timeout)
	}
	return Request{ID: 1, Op: op, In: in}
}

// Close kills the processes, with all that they started. A later request starts a new one.
func (c *Connection) Close() {
	for _, client := range c.clients() {
		client.close()
	}
}

// Notes are what an adapter did that belongs to no reply.
type Notes struct {
	Problems []protocol.Error // keep it from passing
	Warnings []protocol.Error
	Stderr   string // the end of it, from a process that no fault accounts for
}

// Notes gives what has been noticed so far, each thing once.
func (c *Connection) Notes() Notes {
	var all Notes
	for _, client := range c.clients() {
		all.Problems = addNew(all.Problems, client.notes.Problems...)
		all.Warnings = addNew(all.Warnings, client.notes.Warnings...)
		if all.Stderr == "" {
			all.Stderr = client.notes.Stderr
		}
	}
	return all
}

// maxNotes bounds each list, since a comparison may go on for hours.
const maxNotes = 5

func addNew(notes []protocol.Error, more ...protocol.Error) []protocol.Error {
	for _, note := range more {
		known := slices.ContainsFunc(notes, func(n protocol.Error) bool { return n.Message == note.Message })
		if !known && len(notes) < maxNotes {
			notes = append(notes, note)
		}
	}
	return notes
}
