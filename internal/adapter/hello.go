package adapter

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

const (
	// misformedGrace is how long a proper reply to hello is still awaited, once something like one has come.
	misformedGrace = 500 * time.Millisecond
	// maxRecent is how much output is searched for that.
	maxRecent = 64 << 10
)

// start starts a process, and gives its reply to hello. If there is then no process, ctx has ended or c is broken.
func (c *client) start(ctx context.Context) Hello {
	if c.broken {
		return Hello{}
	}
	if c.process != nil {
		c.kill()
	}
	var err error
	if c.process, err = launch(c.config.Command, c.config.Trace); err != nil {
		c.abandon(Fault{Kind: Crash, Detail: launchFailure(c.config.Command[0], err)})
		return Hello{}
	}
	c.ledger = ledger{}
	g := greeting{client: c, listener: c.listen(c.config.StartTimeout)}
	hello, fault := g.await(ctx)
	switch {
	case ctx.Err() != nil:
		c.close()
		return Hello{}
	case fault != nil:
		if c.process != nil {
			fault.Stderr = c.kill().stderr
		}
		c.abandon(*fault)
		return Hello{}
	case g.banner != nil:
		c.warn(protocol.Error{
			Message: "the adapter wrote on stdout before its reply to hello",
			Hint:    launcherOutputHint, Stdout: g.banner.String(),
		})
	}
	c.greeted = true
	return hello
}

// A greeting is the exchange of hello with a new process.
type greeting struct {
	*client
	listener  *listener
	banner    quote  // the lines that were no reply
	recent    []byte // the end of the output
	misformed *Fault // what that looks like
}

func (g *greeting) await(ctx context.Context) (Hello, *Fault) {
	request := appendRequest(nil, Request{Op: helloOp, In: fmt.Appendf(nil, `{"protocol":%d}`, Protocol)})
	for {
		switch g.listener.next(ctx, request) {
		case sentInput:
			request = nil
		case gotOutput:
			chunk := g.process.lines.unread
			for text, ok := g.listener.line(); ok; text, ok = g.listener.line() {
				if reply, found := g.take(text); found {
					return readHello(reply)
				}
			}
			g.study(chunk)
		case outputEnded:
			g.takeUnfinished()
			fault, end := g.stopAfterOutput(ctx, g.listener, exitGrace)
			fault.Detail += " before it answered hello"
			fault.Fix = unansweredHelloFix(g.config.Command)
			if end.success {
				fault.Detail += ": its stdin was not passed on to it, or it does not speak the protocol"
			} else {
				fault.Fix = "if its output does not tell why: " + fault.Fix
			}
			return Hello{}, g.explain(fault)
		case timedOut:
			g.takeUnfinished()
			return Hello{}, g.explain(Fault{
				Kind: Hang, Detail: fmt.Sprintf("the adapter did not answer hello within %v", g.config.StartTimeout),
				Fix: Hang.hint() + "; " + unansweredHelloFix(g.config.Command),
			})
		case cancelled:
			return Hello{}, nil
		}
	}
}

// take tells whether a line holds the reply. Whatever else it holds goes to the banner.
func (g *greeting) take(text []byte) (rawReply, bool) {
	if text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\uFEFF"))); len(text) == 0 {
		return rawReply{}, false
	}
	stray, reply, found := g.ledger.parser.split(text)
	if found = found && reply.answersHello(); !found {
		stray = text
	}
	if stray != nil {
		g.banner.add(excerpt(stray))
	}
	return reply, found
}

func (g *greeting) takeUnfinished() {
	if text := g.listener.unfinishedLine(); len(bytes.Trim(text, "\x00")) > 0 {
		g.banner.add(excerpt(text))
	}
}

func (g *greeting) study(chunk []byte) {
	if g.misformed != nil {
		return
	}
	g.recent = append(g.recent, chunk...)
	g.recent = g.recent[max(0, len(g.recent)-maxRecent):]
	if fault, found := misformedHello(g.recent); found {
		g.misformed = &fault
		g.listener.allow(min(misformedGrace, g.config.StartTimeout))
	}
}

// explain gives the fault of a process that gave no reply, unless its output tells more.
func (g *greeting) explain(fault Fault) *Fault {
	if g.misformed != nil {
		fault.Kind, fault.Detail, fault.Fix = BadReply, "hello: "+g.misformed.Detail, g.misformed.Fix
	}
	fault.Stdout = g.banner.String()
	return &fault
}

func (r rawReply) answersHello() bool { return r.id == 0 || r.answer.Out != nil || r.fix != "" }

func readHello(reply rawReply) (Hello, *Fault) {
	var hello Hello
	fault := &Fault{Kind: BadReply, Detail: reply.flaw, Fix: reply.fix, Stdout: excerpt(reply.text)}
	switch {
	case reply.flaw != "":
	case reply.id != 0:
		fault.Detail = "the reply does not have the request's id, 0"
	case reply.answer.Out == nil:
		fault.Detail = `the reply is an error, and not an "out" with "name", "version" and "ops"`
	default:
		err := json.Unmarshal(reply.answer.Out, &hello)
		if misfit, ok := errors.AsType[*json.SemanticError](err); ok {
			fault.Detail = "the reply has the wrong type at /out" + excerpt([]byte(misfit.JSONPointer)) +
				`: "name" and "version" are strings, "ops" is a list of strings, ` +
				`"protocol" is an integer and "specs" is an object of strings`
		} else if key := miscasedOps(reply.answer.Out); key != "" && hello.Ops == nil {
			fault.Detail, fault.Fix = `the reply's "out" `+miscasedKey(key), lowerCaseFix
		} else {
			return hello, nil
		}
	}
	fault.Detail = "hello: " + fault.Detail
	return Hello{}, fault
}

func miscasedOps(out jsontext.Value) string {
	var members map[string]jsontext.Value
	_ = json.Unmarshal(out, &members) // what is no object has no such key
	for key := range members {
		if key != "ops" && strings.EqualFold(key, "ops") {
			return key
		}
	}
	return ""
}
