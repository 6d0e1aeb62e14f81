package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestOneSlipFailsOneCase(t *testing.T) {
	t.Parallel()
	vectors := writeVectors(t)
	for _, test := range []struct{ name, script, want string }{
		{"crash", "crash", "last words"},
		{"crash in a reply", `{"id":ID,"out":{"x+crash`, "exit status 3"},
		{"crash behind a child", "child+crash", "exit status 3"},
		{"stray line", "debug\nRIGHT\n", "belong on stderr"},
		{"stray number", "42\nRIGHT\n", "| 42"},
		{"stray objects", "{\"id\":99}\n{\"error\":\"x\"}\n{}\nRIGHT\n", `| {"id":99}`},
		{"stray lines", strings.Repeat("Warning: x\n", 50) + "RIGHT\n", "| Warning: x"},
		{"glued text", "debug{RIGHT\n", "| debug{"},
		{"sent twice", "RIGHT\nRIGHT\n", "answered twice"},
		{"previous id", "{\"id\":PREV,\"out\":OUT}\n", "repeated id"},
		{"next id", "{\"id\":NEXT,\"out\":OUT}\n", "wrong id"},
		{"far id", "{\"id\":999,\"out\":OUT}\n", "wrong id: 999"},
		{"string id", "{\"id\":\"ID\",\"out\":OUT}\n", `wrong id: "`},
		{"no id", "{\"out\":OUT}\n", "has no id"},
		{"both", "{\"id\":ID,\"out\":OUT,\"error\":\"x\"}\n", "has both"},
		{"neither", "{\"id\":ID,\"out\":null}\n", "has neither"},
		{"repeated key", "{\"id\":ID,\"out\":1,\"out\":OUT}\n", "repeats the key"},
		{"lone surrogate", "{\"id\":ID,\"out\":\"\\ud800\"}\n", "surrogate"},
		{"internal", "{\"id\":ID,\"error\":\"internal\"}\n", "error internal"},
	} {
		for _, n := range []int{3, lastCase} {
			t.Run(fmt.Sprint(test.name, " in ", n), func(t *testing.T) {
				e, result := runFake(t, vectors, nil, "-", fmt.Sprintf("%d=%s", n, test.script))
				e.expect(t, 1, test.want, "--vectors '"+vectors+"' --only "+testCase(n).ID+" -- ")
				expectNotPassed(t, result, n)
			})
		}
	}
}

func TestMisbehavingAdapters(t *testing.T) {
	t.Parallel()
	vectors := writeVectors(t)
	for _, test := range []struct {
		name, timeout string
		fake          []string
		want          string
		notPassed     []int
	}{
		{"hang", "1s", []string{"-", "3=hang"}, "no reply came within 1s", []int{3}},
		{"unflushed", "1s", []string{"unflushed"}, "flush stdout", []int{1}},
		{"crash that loses replies", "1m", []string{"flushes when idle", "5=abort"}, "exit status 4", []int{5}},
		{"hang that loses replies", "1s", []string{"flushes when idle", "5=freeze"}, "no reply came within 1s", []int{5}},
		{"endless lines", "1s", []string{"-", "3=endless lines"}, "belong on stderr", []int{3}},
		{"endless line", "1m", []string{"-", "3=endless line"}, "64 MiB", []int{3}},
		{"left out", "1m", []string{"-", "3="}, "left out", []int{3}},
		{"next to last left out", "1m", []string{"-", "11="}, "left out", []int{11}},
		{"last left out", "1s", []string{"-", "12="}, "no reply came", []int{12}},
		{"goodbye", "1m", []string{"-", "12=RIGHT\nbye"}, "after its reply", []int{12}},
		{"several slips", "1m", []string{"-", "2=", "5=RIGHT\nRIGHT\n", "7={\"out\":OUT}\n", "8=crash"}, "last words", []int{2, 5, 7, 8}},
		{"crashes again and again", "1m", []string{"-", "*=crash", "8=RIGHT\n", "9=RIGHT\n"}, "3 given up", []int{1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12}},
		{"slow but steady", "1500ms", []string{"-", "*=pause+RIGHT\n"}, "PASS", nil},
		{"loose but lawful", "1m", []string{"-", "0=\uFEFFRIGHT\r\n", "*=\r\n{\"x\":1, \"error\":null, \"out\": OUT, \"id\":ID.0}\r\n"}, "PASS", nil},
		{"banner", "1m", []string{"-", "0=\n> start\nRIGHT\n"}, "| > start", nil},
		{"floods stderr", "1m", []string{"-", "3=flood+RIGHT\n"}, "more lines", nil},
		{"ignores the end of stdin", "1m", []string{"lingers"}, "should exit", nil},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			e, result := runFake(t, vectors, []string{"--timeout", test.timeout}, test.fake...)
			e.expect(t, min(len(test.notPassed), 1), test.want)
			expectNotPassed(t, result, test.notPassed...)
		})
	}
}

func TestRunsThatAreNoPass(t *testing.T) {
	t.Parallel()
	vectors := writeVectors(t)
	offers := func(ops string) string { return `0={"id":0,"out":{"ops":[` + ops + "]}}\n" }
	for _, test := range []struct {
		flags  []string
		script string
		status int
		want   string
	}{
		{nil, "0=crash", 2, "(exit status 3) before it answered hello"},
		{[]string{"--start-timeout", "0.1"}, "0=", 2, "flush stdout"},
		{nil, offers(""), 2, "offers no operation"},
		{nil, offers(`"rol.id"`), 2, "did you mean roll.id?"},
		{nil, offers(`"roll.id"`), 1, "not implemented"},
		{[]string{"--only", "xoshiro.*"}, offers(`"roll.id"`), 1, "not implemented"},
		{nil, "12=RIGHT\n+pause+crash", 1, "after its last reply"},
	} {
		e, _ := runFake(t, vectors, test.flags, "-", test.script)
		e.expect(t, test.status, test.want)
	}
}

func TestAnAdapterThatCannotStartIsToldWhy(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("scripts have no #! line")
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "crlf"), []byte("#!/bin/sh\r\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	for program, want := range map[string]string{
		"python3 adapter.py":       "give each word on its own",
		"DEBUG=1":                  "set variables before conform",
		dir:                        "it is a directory",
		"main.go":                  "here is ./main.go",
		"./main.go":                "make it executable",
		filepath.Join(dir, "crlf"): "must not end in CRLF",
	} {
		conform(t, "run", "--only", "roll.id/*", "--", program).expect(t, 2, "cannot start "+program, want)
	}
}
