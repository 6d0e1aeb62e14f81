package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/harness"
)

// A standing is how a cell or a whole run stands. Only one is a pass.
type standing struct {
	Class   string
	Mark    string
	Meaning string
}

var (
	passing     = standing{"pass", "✓", "every case passed"}
	failing     = standing{"fail", "✗", "a case failed, or passed though it is listed as a known failure"}
	known       = standing{"known", "△", "the only failures are listed as known"}
	partial     = standing{"part", "◐", "the selected cases passed, and there are others"}
	unfinished  = standing{"unfinished", "…", "the run ended early, or could not be judged"}
	missing     = standing{"missing", "not implemented", "the adapter does not offer the operation"}
	leftOut     = standing{"absent", "left out", "the adapter offers no operation of the profile"}
	notSelected = standing{"absent", "not selected", "the run's filters or its vector set gave the operation no case"}
)

// A cell is one operation in one run. Score and Note may be empty.
type cell struct {
	standing
	Score, Note string

	column *column
	op     string
}

// cell also takes the plain pass from a run that did not select all of the table.
func (c *column) cell(row harness.Operation) cell {
	result := cell{column: c, op: row.Name}
	op, selected := c.operations[row.Name]
	switch {
	case selected:
		result.standing = standingOf(op)
	case slices.Contains(c.LeftOut, row.Profile):
		result.standing = leftOut
	case len(c.operations) == 0:
		result.standing, result.Score = unfinished, "not run"
	default:
		result.standing = notSelected
	}
	if selected && result.standing != missing {
		result.Score = fmt.Sprintf("%d/%d", op.Counts.Passed+op.Counts.UnexpectedPass, op.Counts.Total)
		result.Note = shortfall(op.Counts)
		if op.NotSelected > 0 {
			result.Note = strings.TrimPrefix(fmt.Sprintf("%s, %d not selected", result.Note, op.NotSelected), ", ")
		}
	}
	if c.Standing == passing && (result.standing == partial || result.standing == notSelected) {
		c.Standing, c.VerdictText = partial, "selection passed"
	}
	return result
}

func standingOf(op harness.Operation) standing {
	switch n := op.Counts; {
	case n.Failed+n.GivenUp+n.UnexpectedPass > 0:
		return failing
	case n.NotImplemented > 0:
		return missing
	case n.NotRun > 0:
		return unfinished
	case n.KnownFailure > 0:
		return known
	case op.NotSelected > 0:
		return partial
	}
	return passing
}

// legend explains the standings that the table holds.
func (t *Table) legend() []standing {
	used := map[standing]bool{}
	for cell := range t.cells {
		used[cell.standing], used[cell.column.Standing] = true, true
	}
	all := []standing{passing, failing, known, partial, unfinished, missing, leftOut, notSelected}
	return slices.DeleteFunc(all, func(s standing) bool { return !used[s] })
}

func (t *Table) cells(yield func(cell) bool) {
	for _, section := range t.sections {
		for _, row := range section.Rows {
			for _, cell := range row.Cells {
				if !yield(cell) {
					return
				}
			}
		}
	}
}
