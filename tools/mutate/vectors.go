package main

import (
	"bytes"
	"cmp"
	"os"
	"slices"

	"github.com/rollproof/rollproof/internal/generate"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/tools/mutate/probe"
)

// A vector is a case, with what the clean run made of it.
type vector struct {
	vectorfile.Case
	op, version string
	clean       probe.Reply
}

// loadVectors gives the cases of a folder, and those of the older versions that it does not stand in for.
func loadVectors(dir string) ([]*vector, error) {
	set, err := vectorfile.Load(os.DirFS(dir), profiles.All)
	if err != nil {
		return nil, err
	}
	olderSets, err := generate.Older(profiles.All)
	if err != nil {
		return nil, err
	}
	newest, err := vectorsOf(set)
	if err != nil {
		return nil, err
	}
	older, err := vectorsOf(olderSets...)
	return append(newest, differing(older, newest)...), err
}

// differing picks the older cases of each rule of which some case is not among the newest. It takes the rule in every
// version, since a case on which two of them agree may be what tells both from a third.
func differing(older, newest []*vector) []*vector {
	type exchange struct{ op, in, out, refusal string }
	exchangeOf := func(v *vector) exchange { return exchange{v.op, string(v.In), string(v.Out), v.Error} }
	topicOf := func(v *vector) string { return cmp.Or(v.Rule, v.ID) } // a random case has no rule
	known, changed := map[exchange]bool{}, map[string]bool{}
	for _, v := range newest {
		known[exchangeOf(v)] = true
	}
	for _, v := range older {
		if !known[exchangeOf(v)] {
			changed[topicOf(v)] = true
		}
	}
	return slices.DeleteFunc(older, func(v *vector) bool { return !changed[topicOf(v)] })
}

func vectorsOf(sets ...*vectorfile.Set) (vectors []*vector, _ error) {
	for _, set := range sets {
		for _, file := range set.Manifest.Files() {
			cases, err := set.Cases(file.Op)
			if err != nil {
				return nil, err
			}
			for _, c := range cases {
				vectors = append(vectors, &vector{Case: c, op: file.Op, version: set.Suite.SpecOf(file.Op).Version})
			}
		}
	}
	return vectors, nil
}

// accepts judges as conform run does.
func (v *vector) accepts(reply probe.Reply) bool {
	if reply.Out != nil && bytes.Equal(reply.Out, v.clean.Out) {
		return true
	}
	want, got := protocol.Answer{Out: v.Out, Error: v.Error}, protocol.Answer{Out: reply.Out, Error: reply.Error}
	return protocol.Same(want, got)
}

func (v *vector) cost() int { return v.clean.Steps + len(v.In) + len(v.Out) }
