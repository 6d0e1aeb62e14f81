// Package vectorfile reads, writes, validates and compares vector sets.
package vectorfile

import (
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// A Case is one vector: an input, and the output or the kind of error that it must give.
type Case struct {
	ID       string         `json:"id"` // OP/name
	Comment  string         `json:"comment"`
	Rule     string         `json:"rule,omitempty"`     // the id of the one that a named case tests
	Features []string       `json:"features,omitempty"` // those that the input needs, in teaching order
	Pitfalls []string       `json:"pitfalls,omitempty"` // the known faults that this case shows best
	In       jsontext.Value `json:"in"`
	Out      jsontext.Value `json:"out,omitzero"`
	Error    string         `json:"error,omitzero"`
}

// Answer gives what the case expects.
func (c *Case) Answer() protocol.Answer { return protocol.Answer{Out: c.Out, Error: c.Error} }
