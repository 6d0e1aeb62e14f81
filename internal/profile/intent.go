package profile

import (
	"bytes"
	"fmt"

	"github.com/go-json-experiment/json"

	"github.com/rollproof/rollproof/internal/protocol"
)

// An Intent says what a case was written to show. Generation fails when the reference's answer does not meet it, so
// that no vector silently misses its point.
type Intent func(protocol.Answer) error

// Answered is the intent of a case whose answer, such as a hash, cannot be told in advance.
func Answered(answer protocol.Answer) error {
	if answer.Error != "" {
		return fmt.Errorf("meant to be answered, but refused as %s: %s", answer.Error, answer.Message)
	}
	return nil
}

// Refused states the kind of error.
func Refused(kind string) Intent {
	return func(answer protocol.Answer) error {
		if answer.Error != kind {
			return fmt.Errorf("meant to be refused as %s, but got %s%s %s", kind, answer.Out, answer.Error,
				answer.Message)
		}
		return nil
	}
}

// Gives states the whole typed output.
func Gives(out any) Intent {
	return func(answer protocol.Answer) error {
		want, err := json.Marshal(out)
		if err != nil {
			return err
		}
		if !bytes.Equal(want, answer.Out) {
			return fmt.Errorf("meant to give %s, but got %s%s %s", want, answer.Out, answer.Error, answer.Message)
		}
		return nil
	}
}

// Satisfies states something of the typed output.
func Satisfies[Out any](what string, holds func(Out) bool) Intent {
	return func(answer protocol.Answer) error {
		if err := Answered(answer); err != nil {
			return err
		}
		var out Out
		if err := json.Unmarshal(answer.Out, &out); err != nil {
			return err
		}
		if !holds(out) {
			return fmt.Errorf("meant to show %s, but got %s", what, answer.Out)
		}
		return nil
	}
}
