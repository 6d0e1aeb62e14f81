package dice

import (
	"errors"
	"fmt"
)

// The three ways to fail, which the original throws as InvalidExpression, LimitExceeded and CannotRoll.
var (
	ErrInvalid    = errors.New("invalid expression")
	ErrLimit      = errors.New("limit exceeded")
	ErrCannotRoll = errors.New("cannot roll")
)

// An Error says why an expression does not parse or roll.
type Error struct {
	Kind   error // ErrInvalid, ErrLimit or ErrCannotRoll
	Reason string
	Offset int // for ErrInvalid, the byte of the expression at which reading stopped

	// Limit is the key of the table's limit that was passed, such as "dice": a table that raises it gets further.
	Limit string
	// Die is the name of a die that the table lacks.
	Die string

	// Unspecified is set where the original crashes, and where an expression passes the bounds on time and memory
	// that this package keeps at every table. Neither says that the original refuses it.
	Unspecified bool
	// TooSlow is set beside Unspecified where it is the bound on time that stopped the roll.
	TooSlow bool
}

func (e *Error) Error() string {
	if errors.Is(e.Kind, ErrInvalid) {
		return fmt.Sprintf("%v: %s at byte %d", e.Kind, e.Reason, e.Offset)
	}
	return fmt.Sprintf("%v: %s", e.Kind, e.Reason)
}

func (e *Error) Unwrap() error {
	return e.Kind
}

// Every failure ends the whole parse or roll, so it travels as a panic that catch turns into an error. The rules can
// then be written as the spec states them, with no error handed up through each.
func catch(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case *Error:
		*err = thrown
	default:
		panic(thrown)
	}
}

func failInvalid(offset int, reason string) {
	panic(&Error{Kind: ErrInvalid, Reason: reason, Offset: offset})
}

func failRoll(reason string) {
	panic(&Error{Kind: ErrCannotRoll, Reason: reason})
}
