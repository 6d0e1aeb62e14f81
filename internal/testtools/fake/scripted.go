package fake

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"golang.org/x/text/encoding/unicode"
)

func serveScripts(args []string) {
	quirk, scripts := args[0], map[string]string{}
	for _, arg := range args[1:] {
		n, script, _ := strings.Cut(arg, "=")
		scripts[n] = script
	}
	var stdout io.Writer = os.Stdout
	if strings.HasPrefix(quirk, "utf-16") {
		order := unicode.LittleEndian
		if quirk == "utf-16be" {
			order = unicode.BigEndian
		}
		stdout = unicode.UTF16(order, unicode.UseBOM).NewEncoder().Writer(stdout)
	}
	out := bufio.NewWriter(stdout)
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
			answer = string(Case(n).Out)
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
	for step := range strings.SplitSeq(scripts["end"], "+") {
		act(out, step)
	}
	out.Flush()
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
	case "flush":
		out.Flush()
	case "close":
		os.Stdout.Close()
	case "quit":
		out.Flush()
		os.Exit(0)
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
		if text, ok := strings.CutPrefix(step, "stderr "); ok {
			fmt.Fprintln(os.Stderr, text)
		} else {
			_, _ = out.WriteString(step)
		}
	}
}
