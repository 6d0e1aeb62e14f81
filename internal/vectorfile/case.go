// Package vectorfile reads, writes, validates and compares vector sets.
package vectorfile

import (
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile"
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

// Op names the case's operation.
func (c *Case) Op() string {
	op, _, _ := strings.Cut(c.ID, "/")
	return op
}

// LastFeature names the last in teaching order of the features that the case needs, or gives "".
func (c *Case) LastFeature() string {
	if len(c.Features) == 0 {
		return ""
	}
	return c.Features[len(c.Features)-1]
}

// Complete works out the features of a case whose set does not state them. op is nil if the reader does not know it.
func (c *Case) Complete(op *profile.Op) {
	if c.Features == nil && op != nil {
		c.Features = op.Features(c.In)
	}
}

// All reads every case of the set, in porting order, and completes it.
func (s *Set) All() (all []Case, err error) {
	for _, file := range s.Manifest.Files() {
		cases, err := s.Cases(file.Op)
		if err != nil {
			return nil, err
		}
		op := s.Suite.Op(file.Op)
		for i := range cases {
			cases[i].Complete(op)
		}
		all = append(all, cases...)
	}
	return all, nil
}
