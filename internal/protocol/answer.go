// Package protocol holds what every part agrees on: an answer, when two answers are the same, and an error with a hint.
package protocol

import "github.com/go-json-experiment/json/jsontext"

// An Answer is what an implementation says to one input: Out, or the kind of Error.
type Answer struct {
	Out     jsontext.Value `json:"out,omitzero"`
	Error   string         `json:"error,omitzero"`
	Message string         `json:"message,omitzero"` // for people, never compared
}

// A Step is one intermediate value on the reference's way to an answer.
type Step struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// Error kinds that are not one operation's own.
const (
	InvalidArgument = "invalid_argument"
	Internal        = "internal" // the implementation threw something unexpected; it never passes
)
