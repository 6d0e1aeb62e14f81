package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/harness"
)

// An inside is what a cell opens to. Its size has a bound, however many cases fail.
type inside struct {
	Findings, Examples []account
	Features           []featureCell
	Lists              []idList
	Rerun              string
}

// An account tells of a finding, or of a failed case.
type account struct {
	Title string
	Tags  []string
	Rows  []row
}

// An idList names the first cases of a status that are not shown in full.
type idList struct {
	Title string
	IDs   []string
	More  int
}

// open gives the findings and the features, shows a few failures in full and names some more. It is nil when there is
// nothing to show.
func (c cell) open(shown, named int) *inside {
	result, cases := c.column.Result, c.column.cases[c.op]
	failures := slices.DeleteFunc(slices.Clone(cases), func(one harness.Case) bool { return one.Failure == nil })
	in := &inside{Rerun: safetext.Command(result.Rerun(c.op+"/*", "--all-failures")...)}

	numbers := c.column.findingOf
	for i, f := range result.Findings {
		explained := slices.DeleteFunc(slices.Clone(failures), func(one harness.Case) bool {
			return numbers[one.ID] != i+1
		})
		if len(explained) > 0 && len(in.Findings) < maxMarkdownFindings {
			title := fmt.Sprintf("Finding %d explains %d of %d", i+1, len(explained), len(failures))
			if f.Op != c.op {
				title += "; mend it in " + safetext.Line(f.Op)
			}
			tags := slices.DeleteFunc([]string{safetext.Line(f.Rule)}, func(tag string) bool { return tag == "" })
			in.Findings = append(in.Findings, account{title, tags, ruleRows(f)})
		}
	}
	in.Features = featureCells(c.column.operations[c.op])
	picked := varied(failures, numbers, shown)
	for _, one := range picked {
		in.Examples = append(in.Examples,
			account{safetext.Line(one.ID), tags(one, numbers[one.ID]), failureRows(result, one)})
	}
	in.Lists = idLists(slices.DeleteFunc(slices.Clone(cases), func(one harness.Case) bool {
		return slices.Contains(picked, one)
	}), named)
	if in.Examples == nil && in.Lists == nil && in.Features == nil {
		return nil
	}
	return in
}

// A featureCell is one feature of one operation in one run.
type featureCell struct {
	standing
	Name, Score string
}

func featureCells(op harness.Operation) (cells []featureCell) {
	if op.Counts.NotImplemented > 0 {
		return nil
	}
	for _, f := range op.Features {
		one := featureCell{standingOf(harness.Operation{Counts: f.Counts}), safetext.Line(f.Name), score(f.Counts)}
		if f.NotBegun {
			one.standing, one.Score = missing, ""
			one.Mark = "not begun"
		}
		cells = append(cells, one)
	}
	return cells
}

// varied picks a few failures: bugs before features that are not begun, new ones before known ones, the smallest
// first, and one of each sort before a second of any, so that a lone crash is not lost among the failures of one
// finding.
func varied(failures []harness.Case, numbers map[string]int, few int) []harness.Case {
	slices.SortStableFunc(failures, func(a, b harness.Case) int {
		return cmp.Or(min(len(a.Failure.NotBegun), 1)-min(len(b.Failure.NotBegun), 1),
			cmp.Compare(a.Status, b.Status), cmp.Compare(len(a.Failure.In), len(b.Failure.In)))
	})
	var firsts, others []harness.Case
	seen := map[string]bool{}
	for _, one := range failures {
		sort := fmt.Sprint(one.Status, numbers[one.ID])
		if one.Failure.Fault != nil {
			sort += string(one.Failure.Fault.Kind)
		}
		if seen[sort] {
			others = append(others, one)
		} else {
			firsts, seen[sort] = append(firsts, one), true
		}
	}
	return append(firsts, others...)[:min(few, len(failures))]
}

// tags tell which finding explains a failure, and whether it is known.
func tags(one harness.Case, finding int) (all []string) {
	if finding > 0 {
		all = append(all, fmt.Sprintf("finding %d", finding))
	}
	if len(one.Failure.NotBegun) > 0 {
		all = append(all, "not begun")
	}
	if one.Status == harness.KnownFailure {
		all = append(all, "known failure")
	}
	return all
}

func idLists(cases []harness.Case, named int) (lists []idList) {
	for _, list := range []struct {
		status harness.Status
		title  string
	}{
		{harness.Failed, "Also failed"},
		{harness.UnexpectedPass, "Listed as known failures, but passing"},
		{harness.KnownFailure, "Known failures"},
	} {
		var ids []string
		for _, one := range cases {
			if one.Status == list.status {
				ids = append(ids, safetext.Line(one.ID))
			}
		}
		if count := min(len(ids), named); count > 0 {
			lists = append(lists, idList{list.title, ids[:count], len(ids) - count})
		}
	}
	return lists
}
