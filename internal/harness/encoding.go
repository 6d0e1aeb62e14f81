package harness

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/protocol"
)

const encodingFix = "in Java, write to new PrintStream(System.out, true, StandardCharsets.UTF_8); " +
	"in C#, set Console.OutputEncoding = new UTF8Encoding(false); " +
	`in Python, call sys.stdout.reconfigure(encoding="utf-8"). Or write replies in ASCII, with \u escapes`

const (
	ascii    = "ASCII"
	codePage = "a Windows code page or Latin-1"
)

// An EncodingCheck notices a stdout that is not UTF-8, which spoils right answers in any operation.
type EncodingCheck struct {
	provedUTF8 atomic.Bool
}

// NotePass takes a right answer. It is safe for concurrent use.
func (e *EncodingCheck) NotePass(answer protocol.Answer) {
	if !e.provedUTF8.Load() && slices.ContainsFunc(answer.Out, func(b byte) bool { return b >= utf8.RuneSelf }) {
		e.provedUTF8.Store(true)
	}
}

// Problem names the encoding, if it accounts for any of the failures.
func (e *EncodingCheck) Problem(failures []*Failure) (problem protocol.Error, found bool) {
	if e.provedUTF8.Load() {
		return problem, false
	}
	encoding := ""
	for _, f := range failures {
		if encoding = cmp.Or(encodingShown(f), encoding); encoding == codePage {
			break // a code page also has ? for what it lacks
		}
	}
	message := "the encoding of the adapter's stdout is " + encoding + ", and must be UTF-8"
	return protocol.Error{Message: message, Hint: encodingFix}, encoding != ""
}

// blameEncoding makes a fault of an answer that the encoding has spoilt, so that no rule is blamed for it.
func (f *Failure) blameEncoding() {
	if encodingShown(f) == "" {
		return
	}
	if f.Fault == nil {
		const detail = "the answer is right, but for a ? in place of characters outside ASCII"
		f.Fault = &adapter.Fault{Kind: adapter.BadReply, Detail: detail}
	}
	f.misencoded, f.Fault.Fix = true, "set the encoding of stdout to UTF-8"
}

// encodingShown names the encoding that a failure points to, or gives "".
func encodingShown(f *Failure) string {
	switch {
	case f.Fault == nil:
		if hasQuestionMarksForText(f.Expected, f.Actual) {
			return ascii
		}
	case f.Fault.Detail == adapter.NotUTF8:
		return codePage
	case f.Fault.Kind != adapter.Crash || strings.Contains(f.Fault.Stderr, ".encode("): // then it was not stdout
	case strings.Contains(f.Fault.Stderr, "UnicodeEncodeError: 'ascii'"): // Python writes no ?, and raises
		return ascii
	case strings.Contains(f.Fault.Stderr, "UnicodeEncodeError: 'charmap'"),
		strings.Contains(f.Fault.Stderr, "UnicodeEncodeError: 'latin-1'"):
		return codePage
	}
	return ""
}

var outsideASCII = regexp.MustCompile(`[?\x{80}-\x{10FFFF}]+`)

func hasQuestionMarksForText(expected, actual protocol.Answer) bool {
	mark := []byte("?")
	if bytes.Count(actual.Out, mark) <= bytes.Count(expected.Out, mark) {
		return false
	}
	want, errWant := protocol.Canonical(expected.Out)
	got, errGot := protocol.Canonical(actual.Out)
	return errWant == nil && errGot == nil &&
		bytes.Equal(outsideASCII.ReplaceAll(want, mark), outsideASCII.ReplaceAll(got, mark))
}
