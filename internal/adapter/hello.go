package adapter

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"syscall"

	"github.com/go-json-experiment/json"
)

// Start starts a process in place of any other, and returns its reply to hello. The error is a *ProcessError, or the
// cause of ctx.
func (c *Client) Start(ctx context.Context) (Hello, error) {
	c.Close()
	var err error
	if c.process, err = launch(c.config.Command, c.config.Trace); err != nil {
		return Hello{}, &ProcessError{Fault{Kind: Crash, Detail: launchFailure(c.config.Command[0], err)}}
	}
	var banner quote
	reply, fault := c.awaitHello(ctx, &banner)
	if ctx.Err() != nil {
		c.Close()
		return Hello{}, context.Cause(ctx)
	}
	if fault != nil {
		fault.Stdout = banner.String()
		return Hello{}, &ProcessError{*fault}
	}
	c.notes.Banner = banner.String()
	hello, err := readHello(reply)
	if err != nil {
		return Hello{}, &ProcessError{Fault{Kind: BadReply, Detail: "hello: " + err.Error(), Stdout: excerpt(reply.text), Stderr: c.stop(0).stderr}}
	}
	return hello, nil
}

// launchFailure says why a program did not start, where the system's own words would mislead.
func launchFailure(program string, err error) string {
	cause := launchCause(err).Error()
	info, statErr := os.Stat(program)
	switch unfound := errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist); {
	case statErr != nil && unfound && strings.ContainsAny(program, " ="):
		cause += "; no shell reads the command, so give each word on its own, and set variables before conform"
	case statErr != nil:
	case info.IsDir():
		cause = "it is a directory"
	case errors.Is(err, exec.ErrNotFound):
		cause += "; the file of that name here is ." + string(os.PathSeparator) + program
	case unfound:
		cause = "the interpreter that it names is missing; if it is a script, check its #! line, which must not end in CRLF"
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.ENOEXEC):
		cause += "; put its interpreter first, or give it a #! line and make it executable"
	}
	return fmt.Sprintf("cannot start %s: %s", program, cause)
}

// launchCause drops the wrapping that names the command once more.
func launchCause(err error) error {
	if lookup, ok := errors.AsType[*exec.Error](err); ok {
		err = lookup.Err
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	return err
}

// awaitHello sends hello and returns its reply. Whatever comes first goes to banner.
func (c *Client) awaitHello(ctx context.Context, banner *quote) (line, *Fault) {
	request := appendRequest(nil, Request{Op: helloOp, In: fmt.Appendf(nil, `{"protocol":%d}`, Protocol)})
	listener := c.listen(c.config.StartTimeout)
	for {
		switch event, lines := listener.next(ctx, request); event {
		case sentInput:
			request = nil
		case gotOutput:
			if reply, rest, found := findHello(lines, banner); found {
				c.early = rest
				return reply, nil
			}
		case outputEnded:
			fault, _ := listener.stopAfterOutput(c)
			fault.Detail += " before it answered hello"
			return line{}, &fault
		case timedOut:
			detail := fmt.Sprintf("the adapter did not answer hello within %v", c.config.StartTimeout)
			return line{}, &Fault{Kind: Hang, Detail: detail, Stderr: c.stop(0).stderr}
		case cancelled:
			return line{}, nil
		}
	}
}

func findHello(lines []byte, banner *quote) (reply line, rest []byte, found bool) {
	var parser lineParser
	for len(lines) > 0 {
		var text []byte
		text, lines, _ = bytes.Cut(lines, []byte("\n"))
		text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\uFEFF")))
		if len(text) == 0 {
			continue
		}
		stray, reply, found := parser.split(text)
		if found = found && (reply.id == 0 || reply.answer.Out != nil); !found {
			stray = text
		}
		if stray != nil {
			banner.add(excerpt(stray))
		}
		if found {
			return reply, lines, true
		}
	}
	return line{}, nil, false
}

func readHello(reply line) (Hello, error) {
	var hello Hello
	switch {
	case reply.flaw != "":
		return hello, errors.New(reply.flaw)
	case reply.id != 0:
		return hello, errors.New("the reply does not have the request's id, 0")
	case reply.answer.Out == nil:
		return hello, errors.New(`the reply is an error, and not an "out" with "name", "version" and "ops"`)
	}
	err := json.Unmarshal(reply.answer.Out, &hello)
	if misfit, ok := errors.AsType[*json.SemanticError](err); ok {
		err = fmt.Errorf(`the reply has the wrong type at /out%s: "name" and "version" are strings, "ops" is a list of strings, `+
			`"protocol" is an integer and "specs" is an object of strings`, excerpt([]byte(misfit.JSONPointer)))
	}
	return hello, err
}
