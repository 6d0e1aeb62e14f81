package compare

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/protocol"
)

// A symptom is how a disagreement shows. The finds of one fault share few symptoms, and two faults seldom share one.
type symptom struct {
	kind
	mark string // what the first difference looks like
}

// A kind is the sort of answer that each gave. Shrinking never changes it.
type kind struct {
	expected string    // an error, or "" for an out
	sides    [2]string // "" for a side that agrees with the reference; else a fault, an error or wrongOut
}

const (
	wrongOut     = "out"
	unknownError = "unknown error"
)

func (t *trial) symptom() symptom {
	s := symptom{kind: kind{expected: t.Error}}
	for i, o := range t.outcomes {
		switch f := o.failure; {
		case f == nil:
		case f.Fault != nil:
			s.sides[i] = string(f.Fault.Kind)
		case f.Actual.Error == "":
			s.sides[i] = wrongOut
			s.mark += markOf(f.Differences[0])
		case f.Actual.Error == protocol.Internal || slices.Contains(t.op.reference.Errors(), f.Actual.Error):
			s.sides[i] = f.Actual.Error
		default:
			s.sides[i] = unknownError
		}
	}
	return s
}

// markOf keeps of a difference what does not change from input to input: the field, and the classes of the characters.
func markOf(d harness.Difference) string {
	field := strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return -1
		}
		return r
	}, d.Pointer)
	if d.Text == nil {
		return field
	}
	return field + " " + classOf(d.Text.Expected) + classOf(d.Text.Actual)
}

func classOf(text string) string {
	switch r, _ := utf8.DecodeRuneInString(text); {
	case text == "" || strings.ContainsRune(",]}", r):
		return "$"
	case r > unicode.MaxASCII:
		return "u"
	case unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-':
		return "a"
	default:
		return string(r)
	}
}

// cause is as much of a kind as carries over to the operations that are built on this one: which side went wrong, and
// whether by a wrong answer or by which fault.
func (t *trial) cause() (cause [2]string) {
	for i, o := range t.outcomes {
		switch f := o.failure; {
		case f == nil:
		case f.Fault != nil:
			cause[i] = string(f.Fault.Kind)
		case f.Actual.Error == protocol.Internal:
			cause[i] = protocol.Internal
		default:
			cause[i] = wrongOut
		}
	}
	return cause
}

// outline is an input without what is incidental to a fault: its digits, its hex, its letters' case.
func outline(in []byte) string {
	var shape strings.Builder
	const enough = 64 << 10
	for text := string(in[:min(len(in), enough)]); text != ""; {
		digits := len(text) - len(strings.TrimLeft(text, "0123456789"))
		hex := len(text) - len(strings.TrimLeft(text, "0123456789abcdef"))
		mark, size := strings.ToLower(text[:1]), 1
		switch {
		case strings.HasPrefix(text, `\u`) && len(text) >= len(`\u0000`):
			mark, size = "U", len(`\u0000`)
		case hex >= 32:
			mark, size = "H", hex
		case digits >= 10:
			mark, size = "N", digits
		case digits > 0:
			mark = "0"
		}
		shape.WriteString(mark)
		text = text[max(size, digits):]
	}
	return shape.String()
}

// isSubsequence tells whether all the bytes of small are in large, in order.
func isSubsequence(small, large string) bool {
	for i := range len(small) {
		at := strings.IndexByte(large, small[i])
		if at < 0 {
			return false
		}
		large = large[at+1:]
	}
	return true
}
