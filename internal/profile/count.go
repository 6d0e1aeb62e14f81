package profile

import (
	"fmt"
)

const (
	// MaxCount is the largest count or length that the reference serves over the wire.
	MaxCount = 100_000
	// MaxCountInScope is the largest that a port is asked for.
	MaxCountInScope = 10_000
)

// CheckCount refuses a count or a length that the reference does not serve.
func CheckCount(name string, count int64) error {
	switch {
	case count < 0:
		return fmt.Errorf("%s is negative", name)
	case count > MaxCount:
		return fmt.Errorf("%s is %d, and the reference serves at most %d", name, count, MaxCount)
	}
	return nil
}
