package adapter

import (
	"bufio"
	"bytes"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
)

// maxRequest leaves room for a journal of 32 MiB with every character written as a \u escape.
const maxRequest = 256 << 20

// Serve answers requests from the reference until in ends.
func Serve(in io.Reader, out io.Writer, suite profile.Suite, version string) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(make([]byte, 64<<10), maxRequest)
	replies := jsontext.NewEncoder(out, jsontext.AllowInvalidUTF8(true)) // a message may quote bad bytes
	for lines.Scan() {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		if err := json.MarshalEncode(replies, serveLine(lines.Bytes(), suite, version)); err != nil {
			return fmt.Errorf("writing a reply: %w", err)
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("reading a request of at most %d MiB: %w", maxRequest>>20, err)
	}
	return nil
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
		reply.Answer = protocol.Answer{Error: protocol.Internal, Message: "the request does not read: " + err.Error()}
	case request.Op == helloOp:
		reply.Out, _ = json.Marshal(referenceHello(suite, version), json.Deterministic(true)) // plain strings always marshal
	case op == nil:
		reply.Answer = protocol.Answer{Error: protocol.Internal, Message: fmt.Sprintf("unknown operation %q", request.Op)}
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
