package main

import (
	"cmp"
	"context"
	"encoding/gob"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/rollproof/rollproof/tools/mutate/probe"
)

const (
	// A mutant hangs when a case takes spareSteps more than slowdown times the steps of its clean run.
	spareSteps = 10_000_000
	slowdown   = 100
	timeLimit  = 5 * time.Minute // for a hang that passes no probe
)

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
	reaching := map[int][]*vector{}
	for _, v := range vectors {
		for _, id := range v.clean.Reached {
			reaching[id] = append(reaching[id], v)
		}
	}
	for _, id := range atStart {
		reaching[id] = vectors
	}
	for _, s := range sites {
		if s.cases = reaching[s.id]; s.reached() {
			s.function.called, s.function.file.called = true, true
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

type judge func(*vector, probe.Reply) bool

// ask puts cases to a new process of the subject for as long as it passes them, and tells what starting up reached.
func ask(subject string, env []string, cases []*vector, passes judge) (atStart []int, _ fate, _ error) {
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
		request := probe.Request{Op: v.op, Version: v.version, In: v.In, StepLimit: spareSteps + slowdown*v.clean.Steps}
		if requests.Encode(request) != nil {
			return
		}
	}
}

func listen(replies *gob.Decoder, cases []*vector, passes judge) (atStart []int, _ fate) {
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
