package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/published"
)

const (
	verdictsFormat = 1
	// longestLine is above all that an honest file gives, so it only cuts what was put there to flood a terminal.
	longestLine = 2000
)

// VerdictsJSON writes the verdicts on published files for programs.
func VerdictsJSON(w io.Writer, verdicts []*published.Verdict) error {
	document := struct {
		Format int                  `json:"format"`
		Files  []*published.Verdict `json:"files"`
	}{verdictsFormat, verdicts}
	return writeJSON(w, document)
}

// Verdict shows the verdict on one published file: on out, or on diagnostics if the file does not read.
func (t Terminal) Verdict(out, diagnostics io.Writer, v *published.Verdict) error {
	if v.Status == published.Unreadable {
		t.Error(diagnostics, protocol.Error{Message: safetext.Line(v.File + ": " + v.Error), Hint: v.Hint})
		return nil
	}
	w := bufio.NewWriter(out)
	line := func(colour, text string) {
		if text = safetext.Line(safetext.Clip(text, longestLine)); colour != "" {
			text = t.paint(colour, text)
		}
		fmt.Fprintln(w, "  "+text)
	}
	fmt.Fprintf(w, "%s: %s\n", safetext.Line(v.File), t.standing(v))
	for _, fault := range v.Faults {
		line(red, fault.Message)
	}
	for _, text := range subjectLines(v) {
		line("", text)
	}
	for _, roll := range v.Rolls {
		line("", rollLine(roll))
	}
	if len(v.Uncovered) > 0 {
		line(yellow, "No hash covers these keys: "+uncoveredKeys(v.Uncovered))
	}
	for _, note := range v.Notes {
		line(faint, note)
	}
	return w.Flush()
}

func (t Terminal) standing(v *published.Verdict) string {
	switch v.Status {
	case published.Holds:
		return t.paint(bold+";"+green, "holds")
	case published.Unchecked:
		return t.paint(bold+";"+yellow, "not checked yet")
	}
	return t.paint(bold+";"+red, "does not hold")
}

func subjectLines(v *published.Verdict) []string {
	scene := v.Scene
	if scene == nil {
		return []string{v.Subject}
	}
	state := "still open"
	if scene.Closed {
		state = "closed"
	}
	lines := []string{
		fmt.Sprintf("scene %s, %s", scene.Name, state),
		fmt.Sprintf("entries: %d; rolls: %d revealed, %d still hidden", scene.Entries, scene.Revealed, scene.Hidden),
	}
	if scene.LastHash != "" {
		lines = append(lines, "last hash: "+scene.LastHash)
	}
	return lines
}

// rollLine puts the mark of a roll that was not proved first, where no text of the file can push it out of sight.
func rollLine(roll published.Roll) string {
	text := roll.Expression + " = " + roll.Result
	if !roll.Holds {
		text = "not proved: " + text
	}
	if roll.Entry != 0 {
		text = fmt.Sprintf("entry %d: %s", roll.Entry, text)
	}
	if roll.Roller != "" {
		text += ", by " + roll.Roller
	}
	if roll.Context != "" {
		text += " (" + roll.Context + ")"
	}
	return text
}

// uncoveredKeys names a key that many entries have once, by its first place.
func uncoveredKeys(pointers []string) string {
	var firsts []jsontext.Pointer
	counts := map[string]int{}
	for _, pointer := range pointers {
		key := jsontext.Pointer(pointer).LastToken()
		if counts[key]++; counts[key] == 1 {
			firsts = append(firsts, jsontext.Pointer(pointer))
		}
	}
	names := make([]string, len(firsts))
	for i, first := range firsts {
		names[i] = safetext.Clip(string(first), 80)
		if more := counts[first.LastToken()] - 1; more > 0 {
			names[i] += fmt.Sprintf(" (and in %d more places)", more)
		}
	}
	return strings.Join(names, ", ")
}
