package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profile"
)

// A Run is a result, and the file that it was read from.
type Run struct {
	File string
	*harness.Result
}

// A Table sets runs side by side: operations down, and runs across.
type Table struct {
	columns  []*column
	sections []section
	sets     []string // the digests of the vector sets
}

type column struct {
	Run
	Name, Version string // safe to show, as are all the table's strings but those of Run
	Tag           string // tells apart two runs of one adapter
	Set           string // names its vector set when there are several
	Standing      standing
	VerdictText   string

	operations map[string]harness.Operation
	cases      map[string][]harness.Case
	findingOf  map[string]int
}

// A section is the rows of one profile.
type section struct {
	Profile string
	Rows    []tableRow
}

type tableRow struct {
	Op    string
	Cells []cell
}

const maxHeading = 80

// NewTable keeps the runs in their order.
func NewTable(suite profile.Suite, runs []Run) *Table {
	t := new(Table)
	for _, run := range runs {
		t.columns = append(t.columns, newColumn(run))
		if !slices.Contains(t.sets, run.Vectors.Digest) {
			t.sets = append(t.sets, run.Vectors.Digest)
		}
	}
	for _, op := range portingOrder(suite, runs) {
		if profile := safetext.Line(op.Profile); len(t.sections) == 0 ||
			t.sections[len(t.sections)-1].Profile != profile {
			t.sections = append(t.sections, section{Profile: profile})
		}
		line := tableRow{Op: safetext.Line(op.Name)}
		for _, c := range t.columns {
			line.Cells = append(line.Cells, c.cell(op))
		}
		last := &t.sections[len(t.sections)-1]
		last.Rows = append(last.Rows, line)
	}
	for i, c := range t.columns {
		c.Tag = t.tag(i)
		if t.MixedSets() {
			c.Set = c.Vectors.Digest[:t.digestLength()]
		}
	}
	return t
}

// MixedSets tells whether the runs were made on different vector sets.
func (t *Table) MixedSets() bool { return len(t.sets) > 1 }

// MixedSetsWarning is what every form of the table says then.
const MixedSetsWarning = "these runs were made on different vector sets, so their counts cannot be compared"

// digestLength is how much of a digest it takes to tell the sets apart.
func (t *Table) digestLength() int {
	length := 8
	sorted := slices.Sorted(slices.Values(t.sets))
	for i := 1; i < len(sorted); i++ {
		length = max(length, sharedStart(sorted[i-1], sorted[i])+1)
	}
	return length
}

func newColumn(run Run) *column {
	c := &column{Run: run, operations: map[string]harness.Operation{}, cases: map[string][]harness.Case{}}
	c.findingOf = findingOf(run.Result)
	c.Name = heading(cmp.Or(run.Adapter.Name, title(run.Result), run.File))
	if run.Adapter.Name != "" {
		c.Version = heading(run.Adapter.Version)
	}
	for _, op := range run.Operations {
		c.operations[op.Name] = op
	}
	for _, one := range run.Cases {
		c.cases[one.Op] = append(c.cases[one.Op], one)
	}
	c.Standing, c.VerdictText = failing, verdictWord(run.Verdict)
	switch {
	case run.Verdict == harness.Interrupted || run.Verdict == harness.Unjudged:
		c.Standing = unfinished
	case run.Verdict == harness.Pass && run.Counts.KnownFailure > 0:
		c.Standing, c.VerdictText = known, "known failures"
	case run.Verdict == harness.Pass:
		c.Standing = passing
	}
	return c
}

func heading(text string) string { return safetext.Line(safetext.Clip(text, maxHeading)) }

// tag is empty for a column whose adapter has no other. Else it is the file, or, if that is the same too, the place.
func (t *Table) tag(i int) string {
	c, tag := t.columns[i], ""
	for _, other := range t.columns {
		switch {
		case other == c || other.Name != c.Name || other.Version != c.Version:
		case other.File == c.File:
			return fmt.Sprintf("run %d", i+1)
		default:
			tag = safetext.Line(c.File)
		}
	}
	return tag
}

// portingOrder lists every operation of the profiles that some run reached, so that what none selected shows too.
// Operations that this release does not know follow the others of their profile.
func portingOrder(suite profile.Suite, runs []Run) []harness.Operation {
	var all []harness.Operation
	for _, spec := range suite {
		for _, op := range spec.Ops {
			all = append(all, harness.Operation{Name: op.Name, Profile: spec.Name})
		}
	}
	reached := map[string]bool{}
	for _, run := range runs {
		for _, op := range run.Operations {
			all, reached[op.Profile] = append(all, op), true
		}
	}
	var order []harness.Operation
	listed, rank := map[string]bool{}, map[string]int{}
	for i, op := range all {
		if reached[op.Profile] && !listed[op.Name] {
			order, listed[op.Name] = append(order, op), true
			rank[op.Profile] = cmp.Or(rank[op.Profile], i+1)
		}
	}
	slices.SortStableFunc(order, func(a, b harness.Operation) int { return rank[a.Profile] - rank[b.Profile] })
	return order
}
