package adapter

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
)

// maxRequest leaves room for a journal of 32 MiB with every character written as a \u escape.
const maxRequest = 256 << 20

// Serve answers requests from the reference until in ends.
func Serve(in io.Reader, out io.Writer, suite profile.Suite, version string) error {
	replies := jsontext.NewEncoder(out, jsontext.AllowInvalidUTF8(true)) // a message may quote bad bytes
	in = io.MultiReader(in, strings.NewReader("\n"))                     // the last line may lack its own
	var lines lineCutter
	for buffer := make([]byte, readSize); len(lines.partial) <= maxRequest; {
		n, err := in.Read(buffer)
		lines.feed(buffer[:n])
		for line, ok := lines.next(); ok; line, ok = lines.next() {
			if len(bytes.TrimSpace(line)) == 0 {
				continue
			}
			if err := json.MarshalEncode(replies, serveLine(line, suite, version)); err != nil {
				return fmt.Errorf("writing a reply: %w", err)
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("reading a request: %w", err)
		}
	}
	return fmt.Errorf("a request has more than %d MiB", maxRequest>>20)
}

type servedReply struct {
	ID jsontext.Value `json:"id"`
	protocol.Answer
}

func serveLine(line []byte, suite profile.Suite, version string) servedReply {
	var request struct {
		ID jsontext.Value `json:"id"`
		Op string         `json:"op"`
		In jsontext.Value `json:"in"`
	}
	err := json.Unmarshal(line, &request)
	reply := servedReply{ID: request.ID}
	switch op := suite.Op(request.Op); {
	case err != nil:
		reply.Error, reply.Message = protocol.Internal, "the request does not read: "+err.Error()
	case request.Op == helloOp:
		reply.Out, _ = protocol.Marshal(referenceHello(suite, version)) // plain strings always marshal
	case op == nil:
		reply.Error, reply.Message = protocol.Internal, fmt.Sprintf("unknown operation %q", request.Op)
	default:
		reply.Answer = op.Answer(request.In)
	}
	return reply
}

func referenceHello(suite profile.Suite, version string) Hello {
	hello := Hello{Name: "rollproof-go", Version: version, Protocol: Protocol, Specs: map[string]string{}}
	for _, spec := range suite {
		hello.Specs[spec.Name] = spec.Version
	}
	for _, op := range suite.Ops() {
		hello.Ops = append(hello.Ops, op.Name)
	}
	return hello
}
