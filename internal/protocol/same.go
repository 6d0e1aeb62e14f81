package protocol

import (
	"bytes"

	"github.com/go-json-experiment/json/jsontext"
)

// Same tells whether two answers are the same, as docs/spec/protocol.md defines it.
func Same(a, b Answer) bool {
	if a.Out == nil || b.Out == nil {
		return a.Out == nil && b.Out == nil && a.Error == b.Error && a.Error != "" && a.Error != Internal
	}
	return SameValue(a.Out, b.Out)
}

// SameValue compares JSON values: key order is free, and numbers count as their nearest doubles.
func SameValue(a, b jsontext.Value) bool {
	if bytes.Equal(a, b) {
		return true
	}
	a, errA := Canonical(a)
	b, errB := Canonical(b)
	return errA == nil && errB == nil && bytes.Equal(a, b)
}

// Canonical gives the one spelling that all the same values share.
func Canonical(value jsontext.Value) (jsontext.Value, error) {
	value = value.Clone()
	return value, value.Canonicalize()
}
