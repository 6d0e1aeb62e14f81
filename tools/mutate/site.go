package main

import (
	"fmt"
	"go/token"
	"strings"
)

// A site is a place in the reference that calls a probe: a statement to reach, or a mutant to kill.
type site struct {
	id        int // what the probe is given, from 1
	position  token.Position
	function  *function
	statement *site  // the innermost one that holds it; itself for a statement; nil in a package-level value
	name      string // free of line numbers, for the list of harmless survivors

	cases []*vector // those that reach it, cheapest first
	fate  fate
}

// A function is a declaration at the top of a file.
type function struct {
	name   string // dice.parser.enter
	file   *file
	called bool
	names  map[string]int // how many of its sites have the same text
}

// A file is one of the reference's.
type file struct {
	name   string // dice/parser.go
	called bool   // any of its functions
}

type fate int

const (
	survived fate = iota
	wrongAnswer
	crashed
	hung
)

func (s *site) isStatement() bool { return s.statement == s }
func (s *site) reached() bool     { return len(s.cases) > 0 }

// passes tells whether a statement was reached, or a mutant killed.
func (s *site) passes() bool {
	return s.fate != survived || (s.isStatement() && s.reached())
}

// finding names a site that does not pass. Code that never runs is one finding, whatever it holds.
func (s *site) finding() string {
	switch {
	case !s.function.file.called:
		return s.function.file.name + ": never called"
	case !s.function.called:
		return s.function.name + ": never called"
	case s.statement != nil && !s.statement.reached():
		return s.statement.name
	}
	return s.name
}

// nameOf tells sites with the same text apart by their order.
func (f *function) nameOf(text string) string {
	name := f.name + ": " + strings.Join(strings.Fields(text), " ")
	if f.names[name]++; f.names[name] > 1 {
		return fmt.Sprintf("%s (%d)", name, f.names[name])
	}
	return name
}
