package harness

import (
	"bytes"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

const (
	maxKeptMessage = 2 << 10
	maxKeptSurplus = 16 << 10 // by which a kept out may pass a few times the expected one
)

// JudgeReply holds a reply to a case. It gives nil for a pass.
func JudgeReply(c *vectorfile.Case, reply adapter.Reply) *Failure {
	expected := protocol.Answer{Out: c.Out, Error: c.Error}
	var differences []Difference
	if reply.Fault == nil {
		if differences = Judge(expected, reply.Answer); differences == nil {
			return nil
		}
	}
	actual := protocol.Answer{
		Error:   safetext.Clip(reply.Answer.Error, maxName),
		Message: safetext.Clip(reply.Answer.Message, maxKeptMessage),
	}
	out, limit := reply.Answer.Out, 4*sizeInReport(c.Out)+maxKeptSurplus
	if len(out) <= limit && sizeInReport(out) <= limit {
		actual.Out = bytes.Clone(out) // it is a part of a larger buffer
	}
	return &Failure{
		Comment: c.Comment, In: c.In, Expected: expected, Actual: actual, Differences: differences, Fault: reply.Fault,
	}
}

// sizeInReport is about what a value takes once it is indented, which for a deep one is thousands of times its length.
func sizeInReport(value jsontext.Value) int {
	const depthInReport = 5
	size := len(value)
	for decoder := jsontext.NewDecoder(bytes.NewBuffer(value)); ; size += 2 * (depthInReport + decoder.StackDepth()) {
		if _, err := decoder.ReadToken(); err != nil {
			return size
		}
	}
}
