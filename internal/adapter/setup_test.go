package adapter

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/rollproof/rollproof/internal/testtools/fake"
)

func expectUnusable(t *testing.T, config Config, want string) {
	t.Helper()
	if a := askEveryCase(t, config); a.usable || len(a.Problems) != 1 || !strings.Contains(a.text.String(), want) {
		t.Errorf("usable is %v; want %q in:\n%s", a.usable, want, &a.text)
	}
}

// Each would otherwise wait for the whole timeout, and say something else.
func TestAWrongSetUpIsNamed(t *testing.T) {
	t.Parallel()
	const indented = "{\n  \"id\": ID,\n  \"out\": OUT\n}"
	for _, test := range []struct {
		name    string
		command []string
		want    string
	}{
		{"no stdin", fake.Scripted("-", "0=quit"), "its stdin was not passed on"},
		{"docker", fake.Scripted("-", "0=quit", "/usr/bin/docker"), "docker run -i --rm"},
		{"gradle", fake.Scripted("-", "0=BUILD SUCCESSFUL\n+quit", "gradlew.bat"), "only if the run task sets standardInput"},
		{"takes arguments", fake.Scripted("-", "0=usage: port SEED\n+crash"), "not as arguments"},
		{"indented", fake.Scripted("-", "0=starting\n"+indented+"\n"), "several lines"},
		{"indented, with no last newline", fake.Scripted("-", "0="+indented), "several lines"},
		{"indented after hello", fake.Scripted("-", "*="+indented+"\n"), "several lines"},
		{"broken by a newline", fake.Scripted("-", "0={\"id\": 0,\n\"out\": OUT}\n"), "must stand on one line"},
		{"capitals", fake.Scripted("-", `0={"Id":0,"Out":OUT,"Error":null}`+"\n"), `the key "Id", and not "id"`},
		{"capitals after hello", fake.Scripted("-", `*={"id":ID,"Out":OUT}`+"\n"), `the key "Out", and not "out"`},
		{"capitals inside", fake.Scripted("-", `0={"id":0,"out":{"Ops":["roll.id"]}}`+"\n"), `the key "Ops"`},
		{"UTF-16LE", fake.Scripted("utf-16le"), "UTF-16"},
		{"UTF-16BE", fake.Scripted("utf-16be"), "UTF-16"},
		{"no newline", fake.Scripted("-", "0=RIGHT"), "does not end with a newline"},
		{"no envelope", fake.Scripted("-", "0=OUT\n"), "wrap each answer"},
		{"Python's repr", fake.Scripted("-", "0={'id': 0, 'out': {}}\n"), "json.dumps"},
		{"wrong id", fake.Scripted("-", `0={"id":1,"out":OUT}`+"\n"), "the request's id, 0"},
		{"refused", fake.Scripted("-", `0={"id":0,"error":"internal"}`+"\n"), "the reply is an error"},
		{"wrong type", fake.Scripted("-", `0={"id":0,"out":{"version":1}}`+"\n"), "wrong type at /out/version"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			expectUnusable(t, patient(test.command), test.want)
		})
	}
}

func TestASilentAdapterIsToldToFlush(t *testing.T) {
	t.Parallel()
	expectUnusable(t, Config{Command: fake.Scripted("-", "0="), StartTimeout: 100 * time.Millisecond}, "flush stdout")
}

func TestAnAdapterThatCannotStartIsToldWhy(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("scripts have no #! line")
	}
	t.Chdir(t.TempDir())
	for name, mode := range map[string]os.FileMode{"crlf": 0o700, "plain": 0o600} {
		if err := os.WriteFile(name, []byte("#!/bin/sh\r\n"), mode); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", "."+string(filepath.ListSeparator)+os.Getenv("PATH")) // as Windows always has it
	for program, want := range map[string]string{
		"python3 adapter.py": "give each word on its own",
		"DEBUG=1":            "set variables before conform",
		"./":                 "it is a directory",
		"plain":              "here is ./plain",
		"./plain":            "make it executable",
		"./crlf":             "must not end in CRLF",
		"crlf":               "must be named as ./crlf",
	} {
		expectUnusable(t, patient([]string{program}), want)
	}
}

func FuzzMisformedHello(f *testing.F) {
	f.Add("{\n\"id\": 0,\n\"out\": {\"ops\": []}\n}")
	f.Add("\xff\xfe{\x00\"\x00i\x00d\x00\"\x00:\x000\x00}\x00\n\x00")
	f.Fuzz(func(t *testing.T, output string) {
		if fault, found := misformedHello([]byte(output)); found &&
			(fault.Fix == "" || !strings.Contains(output, "{")) {
			t.Errorf("found %v", fault)
		}
	})
}
