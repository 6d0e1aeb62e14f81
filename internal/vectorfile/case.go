// Package vectorfile reads, writes, validates and compares vector sets.
package vectorfile

import "github.com/go-json-experiment/json/jsontext"

// A Case is one vector: an input, and the output or the kind of error that it must give.
type Case struct {
	ID       string         `json:"id"` // OP/name
	Comment  string         `json:"comment"`
	Pitfalls []string       `json:"pitfalls,omitempty"` // the known faults that this case shows best
	In       jsontext.Value `json:"in"`
	Out      jsontext.Value `json:"out,omitzero"`
	Error    string         `json:"error,omitzero"`
}
