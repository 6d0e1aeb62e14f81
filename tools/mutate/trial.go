package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/tools/mutate/probe"
)

const (
	// A mutant hangs when a case takes spareSteps more than slowdown times the steps of its clean run.
	spareSteps = 10_000_000
	slowdown   = 100
	timeLimit  = 5 * time.Minute // for a hang that passes no probe
)

// A vector is a case, with what the clean run made of it.
type vector struct {
	vectorfile.Case
	op    string
	clean probe.Reply
}

func loadVectors(dir string) (vectors []*vector, err error) {
	set, err := vectorfile.Load(os.DirFS(dir), profiles.All)
	if err != nil {
		return nil, err
	}
	for _, file := range set.Manifest.Files() {
		cases, err := set.Cases(file.Op)
		if err != nil {
			return nil, err
		}
		for _, c := range cases {
			vectors = append(vectors, &vector{Case: c, op: file.Op})
		}
	}
	return vectors, nil
}

// accepts judges as conform run does.
func (v *vector) accepts(reply probe.Reply) bool {
	return (reply.Out != nil && bytes.Equal(reply.Out, v.clean.Out)) ||
		len(harness.Judge(protocol.Answer{Out: v.Out, Error: v.Error}, protocol.Answer{Out: reply.Out, Error: reply.Error})) == 0
}

func (v *vector) cost() int { return v.clean.Steps + len(v.In) + len(v.Out) }

// trace runs the unchanged reference, and gives each site the cases that reach it.
func trace(subject string, vectors []*vector, sites []*site) error {
	passed := 0
	// Two cores reach the code that shares out work, whatever the machine.
	atStart, _, err := ask(subject, []string{"GOMAXPROCS=2"}, vectors, func(v *vector, reply probe.Reply) bool {
		if !v.accepts(reply) {
			return false
		}
		v.clean = reply
		passed++
		return true
	})
	if err != nil {
		return err
	}
	if passed < len(vectors) {
		return fmt.Errorf("the reference fails %s with no mutation\nhint: go run ./cmd/genvectors", vectors[passed].ID)
	}
	slices.SortStableFunc(vectors, func(a, b *vector) int { return cmp.Compare(a.cost(), b.cost()) })
	for _, s := range sites {
		for _, v := range vectors {
			if atStart[s.id] || v.clean.Reached[s.id] {
				s.cases, s.function.called = append(s.cases, v), true
			}
		}
	}
	return nil
}

// try runs a mutant on the cases that reach it, up to the first that it fails.
func try(subject string, mutant *site) (err error) {
	// On one core, a mutant meets the same fate every time.
	env := []string{fmt.Sprint(probe.Variable, "=", mutant.id), "GOMAXPROCS=1", "GOTRACEBACK=none"}
	_, mutant.fate, err = ask(subject, env, mutant.cases, (*vector).accepts)
	return err
}

// ask puts cases to a new process of the subject for as long as it passes them. It also gives what starting up reached.
func ask(subject string, env []string, cases []*vector, passes func(*vector, probe.Reply) bool) (map[int]bool, fate, error) {
	ctx, stop := context.WithTimeout(context.Background(), timeLimit)
	defer stop()
	cmd := exec.CommandContext(ctx, subject)
	cmd.Env = append(os.Environ(), env...)
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err := cmp.Or(inErr, outErr, cmd.Start()); err != nil {
		return nil, survived, err
	}
	go send(gob.NewEncoder(stdin), cases)
	atStart, outcome := listen(gob.NewDecoder(stdout), cases, passes)
	timedOut := ctx.Err() != nil
	stop()
	_ = cmd.Wait() // it was stopped, or has crashed
	if timedOut || (outcome == crashed && cmd.ProcessState.ExitCode() == probe.ExitHung) {
		outcome = hung
	}
	return atStart, outcome, nil
}

func send(requests *gob.Encoder, cases []*vector) {
	for _, v := range cases {
		if requests.Encode(probe.Request{Op: v.op, In: v.In, StepLimit: spareSteps + slowdown*v.clean.Steps}) != nil {
			return
		}
	}
}

func listen(replies *gob.Decoder, cases []*vector, passes func(*vector, probe.Reply) bool) (atStart map[int]bool, _ fate) {
	var first probe.Reply
	if replies.Decode(&first) != nil {
		return nil, crashed
	}
	for _, v := range cases {
		var reply probe.Reply
		if replies.Decode(&reply) != nil {
			return nil, crashed
		}
		if !passes(v, reply) {
			return nil, wrongAnswer
		}
	}
	return first.Reached, survived
}
