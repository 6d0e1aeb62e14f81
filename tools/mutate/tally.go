package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"text/tabwriter"
)

// A share is how many statements were reached, or mutants killed, of how many.
type share struct{ passed, all int }

func (s *share) add(passes bool) {
	if s.all++; passes {
		s.passed++
	}
}

func (s share) String() string {
	return fmt.Sprintf("%d/%d\t%.1f%%", s.passed, s.all, math.Floor(1000*float64(s.passed)/float64(max(s.all, 1)))/10)
}

type tally struct {
	statements, mutants share
	called              share // the mutants in functions that some vector calls
	fates               [hung + 1]int
}

func (t *tally) add(s *site) {
	if s.isStatement() {
		t.statements.add(s.passes())
		return
	}
	t.fates[s.fate]++
	t.mutants.add(s.passes())
	if s.function.called {
		t.called.add(s.passes())
	}
}

// writeTally gives the figures of each package and of all. Harmless survivors count as survivors.
func writeTally(w io.Writer, sites []*site) error {
	var total tally
	packages := map[string]*tally{}
	for _, s := range sites {
		tallyOf(packages, filepath.Base(filepath.Dir(s.position.Filename))).add(s)
		total.add(s)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	row := func(name string, t *tally) {
		fmt.Fprintf(table, "%s\t%v\t%v\t%v\n", name, t.statements, t.mutants, t.called)
	}
	fmt.Fprintln(table, "package\tstatements\treached\tmutants\tkilled\tin called functions\tkilled")
	for _, name := range slices.Sorted(maps.Keys(packages)) {
		row(name, packages[name])
	}
	row("all", &total)
	fmt.Fprintf(table, "\n%d gave a wrong answer, %d crashed, %d hung and %d survived.\n",
		total.fates[wrongAnswer], total.fates[crashed], total.fates[hung], total.fates[survived])
	return table.Flush()
}

// writeClasses counts the statements and the mutants that are left, by the class under which they are listed.
func writeClasses(w io.Writer, listed map[string]string, sites []*site) error {
	left := map[string]*tally{}
	for _, s := range sites {
		if !s.passes() {
			tallyOf(left, cmp.Or(listed[s.finding()], "NOT LISTED")).add(s)
		}
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nleft as\tstatements\tmutants")
	for _, class := range slices.Sorted(maps.Keys(left)) {
		fmt.Fprintf(table, "%s\t%d\t%d\n", class, left[class].statements.all, left[class].mutants.all)
	}
	return table.Flush()
}

func tallyOf(tallies map[string]*tally, name string) *tally {
	if tallies[name] == nil {
		tallies[name] = new(tally)
	}
	return tallies[name]
}
