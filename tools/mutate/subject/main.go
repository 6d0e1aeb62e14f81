// Command subject answers cases for command mutate, which builds it on the instrumented reference.
package main

import (
	"encoding/gob"
	"log"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/tools/mutate/probe"
)

const (
	maxHeap  = 512 << 20
	maxStack = 32 << 20
)

func main() {
	debug.SetMaxStack(maxStack)
	go watchHeap()
	ops := everyOp()
	requests, replies := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)
	for answer := (protocol.Answer{}); ; {
		reached, steps := probe.Trace()
		var request probe.Request
		if replies.Encode(probe.Reply{Out: answer.Out, Error: answer.Error, Reached: reached, Steps: steps}) != nil ||
			requests.Decode(&request) != nil {
			return
		}
		probe.Start(request.StepLimit)
		answer = ops[release{request.Op, request.Version}].Answer(request.In)
	}
}

type release struct{ op, version string }

func everyOp() map[release]*profile.Op {
	ops := map[release]*profile.Op{}
	for _, p := range profiles.All {
		for _, v := range p.Versions {
			for _, op := range (profile.List{p}).At(profile.Choice{p.Name: v.Name}).Ops() {
				ops[release{op.Name, v.Name}] = op
			}
		}
	}
	return ops
}

func watchHeap() {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for range time.Tick(20 * time.Millisecond) {
		if metrics.Read(heap); heap[0].Value.Uint64() > maxHeap {
			log.Fatal("out of memory")
		}
	}
}
