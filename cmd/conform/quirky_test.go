package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
)

// quirkyAdapter answers any input as the reference does, but for the named quirks. One that ends in a dot takes away
// the operations that start with it.
func quirkyAdapter(quirks []string) {
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 1<<26)
	for served := 0; lines.Scan(); served++ {
		var request struct {
			ID int            `json:"id"`
			Op string         `json:"op"`
			In jsontext.Value `json:"in"`
		}
		if err := json.Unmarshal(lines.Bytes(), &request); err != nil {
			panic(err)
		}
		var answer protocol.Answer
		if request.Op == "hello" {
			answer.Out = quirkyHello(quirks)
		} else {
			answer = profiles.All.Newest().Op(request.Op).Answer(request.In)
			for _, quirk := range quirks {
				answer = withQuirk(quirk, request.In, answer, served)
			}
		}
		reply, _ := json.Marshal(answer, jsontext.AllowInvalidUTF8(true))
		fmt.Printf("{\"id\":%d,%s\n", request.ID, reply[1:])
	}
	if slices.Contains(quirks, "bad exit") {
		os.Exit(4)
	}
}

func quirkyHello(quirks []string) []byte {
	var names []string
	for _, op := range profiles.All.Newest().Ops() {
		if !slices.ContainsFunc(quirks, func(q string) bool { return strings.HasSuffix(q, ".") && strings.HasPrefix(op.Name, q) }) {
			names = append(names, op.Name)
		}
	}
	hello, _ := json.Marshal(map[string]any{"name": "quirky", "version": "1", "ops": names})
	return hello
}

func withQuirk(quirk string, in []byte, answer protocol.Answer, served int) protocol.Answer {
	replace := func(old, with string) {
		if answer.Out != nil {
			answer.Out = bytes.ReplaceAll(answer.Out, []byte(old), []byte(with))
		}
	}
	switch triggered := answer.Out != nil && bytes.Contains(in, []byte("^")); {
	case quirk == "slash":
		replace("/", `\\/`)
	case quirk == "true":
		replace("true", "True")
	case quirk == "slow":
		time.Sleep(20 * time.Millisecond)
	case quirk == "noise" && bytes.Contains(in, []byte("^")):
		fmt.Println("a warning")
	case quirk == "crash" && triggered:
		os.Exit(3)
	case quirk == "hang" && triggered:
		time.Sleep(time.Minute)
	case quirk == "internal" && triggered, quirk == "tires" && served == 100:
		return protocol.Answer{Error: protocol.Internal}
	}
	return answer
}
