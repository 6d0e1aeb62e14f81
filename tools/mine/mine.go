package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/rollproof/rollproof/internal/profile"
)

// ErrUnknownName is the error for a name that [Names] does not list.
var ErrUnknownName = errors.New("there is no such witness")

// A Job is one run of the searches.
type Job struct {
	Known   []profile.Witness // not searched for again, unless named
	Names   []string          // if any, only these are searched for
	Workers int

	Tried func(hashes int64)                                       // tells of progress
	Found func(found profile.Witness, all []profile.Witness) error // gets all that are known so far, to save them
}

// Names lists every witness that can be searched for.
func Names() []string {
	var names []string
	for _, t := range targets() {
		names = append(names, t.name)
	}
	return names
}

// Run searches, and gives all witnesses, old and new, in a fixed order. A known one that no longer tells its fault from
// the reference counts as missing, and one that no search knows is dropped.
func (j Job) Run() ([]profile.Witness, error) {
	for _, name := range j.Names {
		if !slices.Contains(Names(), name) {
			return nil, fmt.Errorf("%w: %q", ErrUnknownName, name)
		}
	}
	have := inputs{}
	for _, w := range j.Known {
		have[w.Name] = w
	}
	unwanted := func(t *target) bool {
		if len(j.Names) > 0 {
			return !slices.Contains(j.Names, t.name)
		}
		return t.tells(have[t.name].In)
	}
	found := func(t *target, in any) (err error) {
		w := have[t.name]
		if w.In, err = json.Marshal(in); err != nil {
			return err
		}
		have[t.name] = w
		return j.Found(have.witness(t), have.witnesses())
	}
	for _, s := range searches() {
		if err := s.run(slices.DeleteFunc(s.targets, unwanted), j.Workers, j.Tried, found); err != nil {
			return nil, err
		}
	}
	return have.witnesses(), nil
}

func targets() []*target {
	var all []*target
	for _, s := range searches() {
		all = append(all, s.targets...)
	}
	return all
}

// inputs holds the witnesses by name. The rule that each cites is written in its file, and stays.
type inputs map[string]profile.Witness

func (have inputs) witness(t *target) profile.Witness {
	return profile.Witness{Name: t.name, Op: t.op, Rule: have[t.name].Rule, Comment: t.comment, In: have[t.name].In}
}

func (have inputs) witnesses() []profile.Witness {
	var all []profile.Witness
	for _, t := range targets() {
		if have[t.name].In != nil {
			all = append(all, have.witness(t))
		}
	}
	return all
}
