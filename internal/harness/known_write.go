package harness

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

const knownHeading = "# Known not to pass, for `conform run --known-failures`: an id, a glob, a rule or a feature a line."

// MergedInto reads the list in a file that is about to be rewritten, and adds the lines of k that it lacks.
func (k Known) MergedInto(path string) (Known, error) {
	merged, err := ReadKnown(path)
	if err != nil {
		return merged, err
	}
	// A line that stands for no case is dropped, so any other text would be lost whole.
	if i := slices.IndexFunc(merged.lines,
		func(line knownLine) bool { return strings.ContainsAny(line.text, " \t\"{") }); i >= 0 {
		return merged, protocol.Error{
			Message: fmt.Sprintf("%s is not a list of known failures: line %d is no id, glob or comment", path,
				merged.lines[i].number),
			Hint: "give --write-known-failures another file, or mend that line",
		}
	}
	has := map[string]bool{}
	for _, line := range merged.text {
		has[line] = true
	}
	for _, line := range k.text {
		if !has[line] {
			merged.add(line)
		}
	}
	return merged, nil
}

// Updated gives the lines of a list of the cases that did not pass in result, and of those in k that result says
// nothing about: a run on a selection must not drop the rest. The comments of k stay, and each line that is still
// right. So does a line for cases of the standard set, if the set that ran has none of them.
func (k Known) Updated(result *Result, standard *vectorfile.Set) ([]string, error) {
	k.path = cmp.Or(k.path, "-")
	l, err := k.against(result.set, nil)
	if err != nil {
		return nil, err
	}
	elsewhere := Known{lines: l.stale}
	if l.stale != nil { // without a path, the standard set is not read
		elsewhere.path = k.path
	}
	nowhere, err := elsewhere.against(standard, nil)
	if err != nil {
		return nil, err
	}
	u := update{listing: l, result: result, failing: map[string]bool{}, covered: map[string]bool{}}
	for _, c := range l.cases {
		u.failing[c.ID] = l.mustFail[c.ID] || l.mayFail[c.ID]
	}
	for _, c := range result.Cases {
		if c.Status != NotRun {
			u.failing[c.ID] = c.Status != Passed && c.Status != UnexpectedPass
		}
	}
	lines := u.keptLines(nowhere.stale)
	if k.text == nil {
		lines = []string{knownHeading}
	}
	return slices.Concat(lines, u.unwrittenParts(), u.faults()), nil
}

// An update makes a new list of an old one.
type update struct {
	*listing
	result  *Result
	failing map[string]bool // by id: it belongs in the new list
	covered map[string]bool // and a line stands for it already
}

// keeps tells whether a line is right, and notes the cases that it then stands for.
func (u *update) keeps(text string) bool {
	ids := u.matching(knownLine{text: text})
	wrong := slices.ContainsFunc(ids, func(id string) bool { return !u.failing[id] })
	if feature, ok := strings.CutPrefix(text, featurePrefix); ok {
		wrong = u.result.hasBegun(feature)
	}
	if wrong || ids == nil {
		return false
	}
	for _, id := range ids {
		u.covered[id] = true
	}
	return true
}

func (u *update) keptLines(matchNothing []knownLine) (kept []string) {
	dropped := map[int]bool{}
	for _, line := range u.lines {
		dropped[line.number] = !u.keeps(line.text)
	}
	for _, line := range u.stale {
		dropped[line.number] = false
	}
	for _, line := range matchNothing {
		dropped[line.number] = true
	}
	for i, line := range u.text {
		if _, comment, commented := strings.Cut(line, "#"); !dropped[i+1] {
			kept = append(kept, line)
		} else if commented {
			kept = append(kept, "#"+comment)
		}
	}
	return kept
}

// unwrittenParts gives a line for each feature that is not begun, and each operation that is not implemented.
func (u *update) unwrittenParts() (lines []string) {
	for _, gap := range u.result.NotBegun {
		line := featurePrefix + gap.Name
		if !slices.ContainsFunc(u.lines, func(old knownLine) bool { return old.text == line }) && u.keeps(line) {
			lines = append(lines, line)
		}
	}
	for _, op := range u.result.Operations {
		line := op.Name + "/*"
		if !op.offered && slices.ContainsFunc(u.matching(knownLine{text: line}), u.lacksLine) && u.keeps(line) {
			lines = append(lines, line)
		}
	}
	return lines
}

func (u *update) lacksLine(id string) bool { return u.failing[id] && !u.covered[id] }

// faults lists the rest by id, under the finding that explains them, so that no bug is listed unseen.
func (u *update) faults() (lines []string) {
	list := func(heading string, ids []string) {
		ids = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !u.lacksLine(id) })
		for _, id := range ids {
			u.covered[id] = true
		}
		if heading != "" && len(ids) > 0 && !slices.Contains(u.text, heading) {
			lines = append(lines, "", heading)
		}
		lines = append(lines, ids...)
	}
	for _, f := range u.result.Findings {
		heading := "# a bug in " + f.Op
		if f.Rule != "" {
			heading = "# under the finding " + f.Rule + ": " + f.Text
		}
		list(safetext.Line(heading), f.Cases)
	}
	ids := make([]string, len(u.cases))
	for i, c := range u.cases {
		ids[i] = c.ID
	}
	list("# did not pass", ids)
	return lines
}
