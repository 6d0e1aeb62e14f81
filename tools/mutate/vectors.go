package main

import (
	"bytes"
	"os"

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

// loadVectors gives the cases of a folder, and those standard cases of each older version that the folder lacks or
// answers otherwise.
func loadVectors(dir string) (vectors []*vector, err error) {
	set, err := vectorfile.Load(os.DirFS(dir), profiles.All)
	if err != nil {
		return nil, err
	}
	if vectors, err = vectorsOf(set); err != nil {
		return nil, err
	}
	inFolder := map[exchange]bool{}
	for _, v := range vectors {
		inFolder[v.exchange()] = true
	}
	older, err := generate.Older(profiles.All)
	if err != nil {
		return nil, err
	}
	for _, set := range older {
		candidates, err := vectorsOf(set)
		if err != nil {
			return nil, err
		}
		for _, v := range candidates {
			if !inFolder[v.exchange()] {
				vectors = append(vectors, v)
			}
		}
	}
	return vectors, nil
}

func vectorsOf(set *vectorfile.Set) (vectors []*vector, err error) {
	for _, file := range set.Manifest.Files() {
		cases, err := set.Cases(file.Op)
		if err != nil {
			return nil, err
		}
		for _, c := range cases {
			vectors = append(vectors, &vector{Case: c, op: file.Op, version: set.Suite.SpecOf(file.Op).Version})
		}
	}
	return vectors, nil
}

type exchange struct{ op, in, out, refusal string }

func (v *vector) exchange() exchange { return exchange{v.op, string(v.In), string(v.Out), v.Error} }

// accepts judges as conform run does.
func (v *vector) accepts(reply probe.Reply) bool {
	if reply.Out != nil && bytes.Equal(reply.Out, v.clean.Out) {
		return true
	}
	want, got := protocol.Answer{Out: v.Out, Error: v.Error}, protocol.Answer{Out: reply.Out, Error: reply.Error}
	return protocol.Same(want, got)
}

func (v *vector) cost() int { return v.clean.Steps + len(v.In) + len(v.Out) }
