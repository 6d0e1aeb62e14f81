package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/verify"
)

const (
	// longestLine is above all that an honest file gives, so it only cuts what was put there to flood a terminal.
	longestLine = 3000
	// fewPending is how many of the items that are not checked yet are named. They mostly have one reason.
	fewPending = 5
)

// Verdict shows the verdict on one published file: on out, or on diagnostics if the file does not read.
func (t Terminal) Verdict(out, diagnostics io.Writer, v *verify.Verdict) error {
	if v.Status == verify.Unreadable {
		t.Error(diagnostics, protocol.Error{Message: safetext.Line(v.File + ": " + v.Error), Hint: v.Hint})
		return nil
	}
	w := bufio.NewWriter(out)
	show := func(colour string, lines ...string) {
		for _, line := range lines {
			if line = safetext.Line(safetext.Clip(line, longestLine)); colour != "" {
				line = t.paint(colour, line)
			}
			fmt.Fprintln(w, "  "+line)
		}
	}
	fmt.Fprintf(w, "%s: %s\n", safetext.Line(v.File), t.standing(v.Status))
	failing, pending := faultLines(v.Faults)
	show(red, failing...)
	show(yellow, pending...)
	show("", subjectLines(v)...)
	for _, roll := range v.Rolls {
		show("", rollLine(roll))
		show("", indented(rollDetails(roll, v.History != nil))...)
	}
	show(yellow, keyLines("No hash covers these keys:", v.Uncovered)...)
	show(yellow, keyLines("Only the signature vouches for these keys:", v.Signed)...)
	show(faint, v.Notes...)
	return w.Flush()
}

func (t Terminal) standing(status verify.Status) string {
	switch status {
	case verify.Holds:
		return t.paint(bold+";"+green, "holds")
	case verify.NotCheckedYet:
		return t.paint(bold+";"+yellow, "not checked yet")
	}
	return t.paint(bold+";"+red, "does not hold")
}

func faultLines(faults []verify.Fault) (failing, pending []string) {
	named := map[string]int{}
	more := false
	for _, fault := range faults {
		if !fault.Pending {
			failing = append(failing, fault.Message)
		} else if named[fault.Code]++; named[fault.Code] <= fewPending {
			pending = append(pending, fault.Message)
		} else {
			more = true
		}
	}
	if more {
		pending = append(pending, "More are not checked yet for the same reasons; --json lists them.")
	}
	return failing, pending
}

func subjectLines(v *verify.Verdict) (lines []string) {
	if v.Subject != "" {
		lines = append(lines, v.Subject)
	}
	if h := v.History; h != nil {
		counts := fmt.Sprintf("hold: %d; do not hold: %d; not checked yet: %d", h.Holds, h.Fails, h.NotCheckedYet)
		if h.Missing > 0 || h.Repeated > 0 {
			counts += fmt.Sprintf("; missing: %d; repeated: %d", h.Missing, h.Repeated)
		}
		lines = append(lines, counts)
	}
	if j := v.Journal; j != nil {
		state := "still open"
		if j.Closed {
			state = "closed"
		}
		lines = append(lines, fmt.Sprintf("scene %s, %s", j.Scene, state),
			fmt.Sprintf("entries: %d; rolls: %d revealed, %d still hidden", j.Entries, j.Revealed, j.Hidden))
		if j.LastHash != "" {
			lines = append(lines, "last hash: "+j.LastHash)
		}
	}
	if v.Spec != "" {
		lines = append(lines, "checked under "+v.Spec)
	}
	return append(lines, inputLines(v.Inputs)...)
}

// keyLines names every key. One that many entries have is named once, by its first place. The list takes as many
// lines as it needs, so that no flood of keys pushes one out.
func keyLines(heading string, pointers []string) (lines []string) {
	if len(pointers) == 0 {
		return nil
	}
	var firsts []string
	counts := map[string]int{}
	for _, pointer := range pointers {
		key := withoutIndexes(pointer)
		if counts[key]++; counts[key] == 1 {
			firsts = append(firsts, pointer)
		}
	}
	const width = 120
	line := heading
	for i, first := range firsts {
		name := safetext.Clip(first, width)
		if more := counts[withoutIndexes(first)] - 1; more > 0 {
			name += " (and in " + verify.Count(more, "more place") + ")"
		}
		if i > 0 {
			line += ","
		}
		if i > 0 && len(line)+len(name) > width {
			lines, line = append(lines, line), " "
		}
		line += " " + name
	}
	return append(lines, line)
}

// withoutIndexes is the same for a key in all the items of a list.
func withoutIndexes(pointer string) string {
	place := jsontext.Pointer(pointer)
	parent := strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return -1
		}
		return r
	}, string(place.Parent()))
	return parent + "/" + place.LastToken()
}
