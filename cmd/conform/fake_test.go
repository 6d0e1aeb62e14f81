package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
)

// fakeAdapter serves the set of writeVectors. The first argument is a quirk of the whole process. Each further one,
// N=SCRIPT, is what to do in place of the reply to case N (0 is hello, and a star is any case): steps joined by "+".
// A step that is no keyword is printed, with RIGHT, OUT, ID, PREV and NEXT filled in.
func fakeAdapter(args []string) {
	quirk, scripts := args[0], map[string]string{}
	for _, arg := range args[1:] {
		n, script, _ := strings.Cut(arg, "=")
		scripts[n] = script
	}
	out := bufio.NewWriter(os.Stdout)
	for in := bufio.NewReader(os.Stdin); ; {
		line, err := in.ReadBytes('\n')
		if err != nil {
			break
		}
		var request struct {
			ID int `json:"id"`
			In struct {
				Position int `json:"position"`
				Count    int `json:"count"`
			} `json:"in"`
		}
		if err := json.Unmarshal(line, &request); err != nil {
			panic(err)
		}
		n := request.In.Position + request.In.Count
		script, ok := scripts[fmt.Sprint(n)]
		if !ok && n > 0 {
			script, ok = scripts["*"]
		}
		if !ok {
			script = "RIGHT\n"
		}
		answer := `{"name":"fake","version":"1","ops":["xoshiro.stream","roll.id"]}`
		if n > 0 {
			answer = string(testCase(n).Out)
		}
		fill := strings.NewReplacer("RIGHT", fmt.Sprintf(`{"id":%d,"out":%s}`, request.ID, answer), "OUT", answer,
			"ID", fmt.Sprint(request.ID), "PREV", fmt.Sprint(request.ID-1), "NEXT", fmt.Sprint(request.ID+1))
		for step := range strings.SplitSeq(script, "+") {
			act(out, fill.Replace(step))
		}
		if n == 0 || quirk != "unflushed" && (quirk != "flushes when idle" || in.Buffered() == 0) {
			out.Flush()
		}
	}
	out.Flush()
	if quirk == "lingers" {
		time.Sleep(time.Minute)
	}
}

func act(out *bufio.Writer, step string) {
	switch step {
	case "crash":
		out.Flush()
		fmt.Fprintln(os.Stderr, "last words")
		os.Exit(3)
	case "hang":
		out.Flush()
		fmt.Fprintln(os.Stderr, "hanging")
		time.Sleep(time.Minute)
	case "abort":
		os.Exit(4)
	case "freeze":
		time.Sleep(time.Minute)
	case "pause":
		time.Sleep(200 * time.Millisecond)
	case "endless line", "endless lines":
		chunk := strings.Repeat("x", 64<<10) + map[bool]string{true: "\n"}[step == "endless lines"]
		for {
			if _, err := out.WriteString(chunk); err != nil {
				return
			}
		}
	case "flood":
		fmt.Fprint(os.Stderr, strings.Repeat("noise\n", 1<<20))
	case "child":
		child := exec.Command(os.Args[0], "sleep")
		child.Stdout, child.Stderr = os.Stdout, os.Stderr
		if err := child.Start(); err != nil {
			panic(err)
		}
		fmt.Fprintf(os.Stderr, "child %d.\n", child.Process.Pid)
	default:
		_, _ = out.WriteString(step)
	}
}
