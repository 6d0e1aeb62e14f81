package harness

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/cli/textfile"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

const (
	maxKnownFile  = 16 << 20
	maxStaleLines = 10 // that are named one by one
	knownHeading  = "# Cases that are known not to pass, for `conform run --known-failures`: an id or a glob a line."
)

// Known is a list of the cases that are expected not to pass. The zero value lists none.
type Known struct {
	path  string
	text  []string // every line of the file, comments too
	lines []knownLine
	ids   map[string]bool
	globs []glob // the lines that are not plain ids
}

type knownLine struct {
	glob
	number int
}

// ReadKnown reads a file of ids and globs, one a line, in which # starts a comment.
func ReadKnown(path string) (Known, error) {
	text, err := textfile.ReadFile(path, maxKnownFile)
	if err != nil {
		return Known{}, fmt.Errorf("reading the known failures: %w", err)
	}
	k := Known{path: path, ids: map[string]bool{}}
	for line := range strings.Lines(text) {
		k.text = append(k.text, strings.TrimRight(line, "\r\n"))
		number := len(k.text)
		line, _, _ = strings.Cut(line, "#")
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		g, err := parseGlob(line)
		if err != nil {
			return Known{}, fmt.Errorf("%s:%d: %w", path, number, err)
		}
		k.lines = append(k.lines, knownLine{g, number})
		if g.literal() {
			k.ids[line] = true
		} else {
			k.globs = append(k.globs, g)
		}
	}
	return k, nil
}

func (k Known) lists(id string) bool {
	return k.ids[id] || slices.ContainsFunc(k.globs, func(g glob) bool { return g.matches(id) })
}

// apply gives the status of a case once the list is taken into account.
func (k Known) apply(id string, status Status) Status {
	switch {
	case status == NotRun || !k.lists(id):
		return status
	case status == Passed:
		return UnexpectedPass
	}
	return KnownFailure
}

// reachedIDs lists the ids of every operation in which a line could match.
func (k Known) reachedIDs(set *vectorfile.Set) ([]string, error) {
	return idsOf(set, func(op string) bool {
		return slices.ContainsFunc(k.lines, func(line knownLine) bool { return line.reaches(op) })
	})
}

// staleLines names the lines that match no case of the whole set.
func (k Known) staleLines(set *vectorfile.Set) ([]protocol.Error, error) {
	ids, err := k.reachedIDs(set)
	if err != nil {
		return nil, err
	}
	slices.Sort(ids)
	stale := slices.DeleteFunc(slices.Clone(k.lines), func(line knownLine) bool {
		from, found := slices.BinarySearch(ids, line.prefix)
		return line.literal() && found || !line.literal() && slices.ContainsFunc(ids[from:], line.matches)
	})
	if len(stale) == 0 {
		return nil, nil
	}
	if ids, err = idsOf(set, func(string) bool { return true }); err != nil {
		return nil, err
	}
	var remarks []protocol.Error
	for _, line := range stale[:min(len(stale), maxStaleLines)] {
		hint := "remove the line"
		if nearest := nearestFilter(line.text, ids); nearest != "" {
			hint += ", or did you mean " + nearest + "?"
		}
		message := fmt.Sprintf("%s:%d: %q matches no case in the vector set", k.path, line.number, safetext.Clip(line.text, maxName))
		remarks = append(remarks, protocol.Error{Message: message, Hint: hint})
	}
	if more := len(stale) - maxStaleLines; more > 0 {
		remarks = append(remarks, protocol.Error{Message: fmt.Sprintf("%s: %d more lines match no case", k.path, more)})
	}
	return remarks, nil
}

// Updated gives the lines of a list of the cases that did not pass in result, and of those in k that result says nothing
// about: a run on a selection must not drop the rest. The comments of k stay, and so does each line that is still right.
func (k Known) Updated(selection *Selection, result *Result) ([]string, error) {
	statuses := make(map[string]Status, len(result.Cases))
	for _, c := range result.Cases {
		statuses[c.ID] = c.Status
	}
	ids, err := idsOf(selection.set, func(string) bool { return true })
	if err != nil {
		return nil, err
	}
	wanted := map[string]bool{}
	for _, id := range ids {
		status, selected := statuses[id]
		wanted[id] = status != Passed && status != UnexpectedPass && (selected && status != NotRun || k.lists(id))
	}

	lines, listed := slices.Clone(k.text), map[string]bool{}
	for _, line := range slices.Backward(k.lines) {
		matched := []string{line.text}
		if !line.literal() {
			matched = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !line.matches(id) })
		}
		if len(matched) > 0 && !slices.ContainsFunc(matched, func(id string) bool { return !wanted[id] }) {
			for _, id := range matched {
				listed[id] = true
			}
		} else if _, comment, commented := strings.Cut(lines[line.number-1], "#"); commented {
			lines[line.number-1] = "#" + comment
		} else {
			lines = slices.Delete(lines, line.number-1, line.number)
		}
	}
	if k.text == nil {
		lines = []string{knownHeading}
	}
	return append(lines, slices.DeleteFunc(ids, func(id string) bool { return !wanted[id] || listed[id] })...), nil
}
