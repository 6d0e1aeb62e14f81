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
	Causes, Examples []account
	Lists            []idList
	Rerun            string
}

// An account tells of a cause, or of a failed case.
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

// open gives every cause, shows a few failures in full and names some more. It is nil when there is nothing to show.
func (c cell) open(shown, named int) *inside {
	result, cases := c.column.Result, c.column.cases[c.op]
	failures := slices.DeleteFunc(slices.Clone(cases), func(one harness.Case) bool { return one.Failure == nil })
	in := &inside{Rerun: safetext.Command(result.Rerun(c.op+"/*", "--all-failures")...)}

	var pitfalls []string // of in.Causes
	for _, d := range result.Diagnoses {
		if n := explainedBy(d, failures); n > 0 {
			pitfalls = append(pitfalls, d.Pitfall)
			title := fmt.Sprintf("Cause %d explains %d of %d", len(pitfalls), n, len(failures))
			if d.Op != c.op {
				title += "; mend it in " + safetext.Line(d.Op)
			}
			in.Causes = append(in.Causes, account{Title: title, Rows: causeRows(d, "")})
		}
	}
	picked := varied(failures, shown)
	for _, one := range picked {
		in.Examples = append(in.Examples, account{safetext.Line(one.ID), tags(one, pitfalls), failureRows(result, one)})
	}
	in.Lists = idLists(slices.DeleteFunc(slices.Clone(cases), func(one harness.Case) bool { return slices.Contains(picked, one) }), named)
	if in.Examples == nil && in.Lists == nil {
		return nil
	}
	return in
}

func explainedBy(d harness.Diagnosis, failures []harness.Case) (n int) {
	for _, one := range failures {
		if slices.Contains(one.Failure.Pitfalls, d.Pitfall) {
			n++
		}
	}
	return n
}

// varied picks a few failures: new ones before known ones, the smallest first, and one of each sort before a second of
// any, so that a lone crash is not lost among the failures of one cause.
func varied(failures []harness.Case, few int) []harness.Case {
	slices.SortStableFunc(failures, func(a, b harness.Case) int {
		return cmp.Or(cmp.Compare(a.Status, b.Status), cmp.Compare(len(a.Failure.In), len(b.Failure.In)))
	})
	var firsts, others []harness.Case
	seen := map[string]bool{}
	for _, one := range failures {
		sort := fmt.Sprint(one.Status, one.Failure.Pitfalls)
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

// tags tell which of its cell's causes explain a failure, and whether it is known.
func tags(one harness.Case, pitfalls []string) (all []string) {
	for i, pitfall := range pitfalls {
		if slices.Contains(one.Failure.Pitfalls, pitfall) {
			all = append(all, fmt.Sprintf("cause %d", i+1))
		}
	}
	if all == nil && pitfalls != nil {
		all = append(all, "cause not found")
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
