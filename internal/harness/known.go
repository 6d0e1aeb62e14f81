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
	maxKnownGlobs = 20_000 // each is held against every case
	maxStaleLines = 10     // that are named one by one
	featurePrefix = "feature:"
)

// Known is a list of the cases that are expected not to pass. The zero value lists none.
type Known struct {
	path  string
	text  []string // every line of the file, comments too
	lines []knownLine
}

// A knownLine is a pattern, or a feature.
type knownLine struct {
	text   string
	number int
}

// ReadKnown reads a file with a pattern or a feature on each line, in which # starts a comment.
func ReadKnown(path string) (Known, error) {
	text, err := textfile.ReadFile(path, maxKnownFile)
	if err != nil {
		return Known{}, fmt.Errorf("reading the known failures: %w", err)
	}
	k, globs := Known{path: path}, 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		k.add(strings.TrimSuffix(line, "\n"))
	}
	for _, line := range k.lines {
		if _, err := parsePattern(line.text, new(vectorfile.Set)); err != nil {
			return Known{}, fmt.Errorf("%s:%d: %w", path, line.number, err)
		}
		if strings.ContainsAny(line.text, `*?[\:`) || !strings.Contains(line.text, "/") {
			globs++
		}
	}
	if globs > maxKnownGlobs {
		return Known{}, fmt.Errorf("%s has %d lines that are not plain ids, and the limit is %d", path, globs,
			maxKnownGlobs)
	}
	return k, nil
}

func (k *Known) add(line string) {
	k.text = append(k.text, line)
	if entry, _, _ := strings.Cut(line, "#"); strings.TrimSpace(entry) != "" {
		k.lines = append(k.lines, knownLine{strings.TrimSpace(entry), len(k.text)})
	}
}

// A listing is a [Known] held against a vector set.
type listing struct {
	Known
	set      *vectorfile.Set
	cases    []vectorfile.Case
	place    map[string]int  // in cases, by id
	mustFail map[string]bool // by id
	mayFail  map[string]bool // a port that lacks a feature still refuses its invalid inputs, and so passes those
	stale    []knownLine     // they match no case
}

// against gives up when done is closed.
func (k Known) against(set *vectorfile.Set, done <-chan struct{}) (l *listing, err error) {
	l = &listing{Known: k, set: set, place: map[string]int{}, mustFail: map[string]bool{}, mayFail: map[string]bool{}}
	if k.path == "" {
		return l, nil
	}
	if l.cases, err = set.All(); err != nil {
		return nil, err
	}
	for i, c := range l.cases {
		l.place[c.ID] = i
	}
	for _, line := range k.lines {
		select {
		case <-done:
			return l, nil
		default:
		}
		listed, matched := l.mustFail, l.matching(line)
		if strings.HasPrefix(line.text, featurePrefix) {
			listed = l.mayFail
		}
		for _, id := range matched {
			listed[id] = true
		}
		if matched == nil {
			l.stale = append(l.stale, line)
		}
	}
	return l, nil
}

// matching lists the ids of the cases that a line stands for.
func (l *listing) matching(line knownLine) (ids []string) {
	if _, isID := l.place[line.text]; isID {
		return []string{line.text}
	}
	feature, isFeature := strings.CutPrefix(line.text, featurePrefix)
	p, _ := parsePattern(line.text, l.set) // ReadKnown has checked it
	if p.exact && !p.byRule {
		return nil
	}
	for i := range l.cases {
		if c := &l.cases[i]; isFeature && slices.Contains(c.Features, feature) || !isFeature && p.matches(c) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// apply gives the status of a case once the list is taken into account.
func (l *listing) apply(id string, status Status) Status {
	switch {
	case status == Passed && l.mustFail[id]:
		return UnexpectedPass
	case status != Passed && status != NotRun && (l.mustFail[id] || l.mayFail[id]):
		return KnownFailure
	}
	return status
}

// outOfDate names the lines that match no case of the whole set, and the features that the port has finished.
func (l *listing) outOfDate(result *Result) (problems []protocol.Error) {
	problem := func(line knownLine, says, hint string) {
		message := fmt.Sprintf("%s:%d: %q %s", l.path, line.number, safetext.Clip(line.text, maxName), says)
		problems = append(problems, protocol.Error{Message: message, Hint: hint})
	}
	for _, line := range l.stale[:min(len(l.stale), maxStaleLines)] {
		hint := "remove the line"
		if nearest := nearestPattern(line.text, l.cases); nearest != "" {
			hint += ", or did you mean " + nearest + "?"
		}
		problem(line, "matches no case in the vector set", hint)
	}
	if more := len(l.stale) - maxStaleLines; more > 0 {
		problems = append(problems, protocol.Error{Message: fmt.Sprintf("%s: %d more lines match no case",
			l.path, more)})
	}
	var begun []string
	for _, line := range l.lines {
		if name, ok := strings.CutPrefix(line.text, featurePrefix); ok && result.hasBegun(name) {
			begun = append(begun, name)
		}
	}
	if begun != nil {
		problems = append(problems, protocol.Error{
			Message: l.path + " lists features that are begun now, and would hide their bugs: " +
				strings.Join(begun, ", "),
			Hint: "remove their lines, or bring the list up to date with --write-known-failures",
		})
	}
	return problems
}
