package main

import (
	"runtime/debug"
	"strings"
	"testing"
)

func TestTheProgramIsNamedAsItWasStarted(t *testing.T) {
	const built = "/tmp/go-build1/b001/exe/conform"
	info := func(sum string) *debug.BuildInfo {
		return &debug.BuildInfo{Path: "m/cmd/conform", Main: debug.Module{Path: "m", Version: "v1.2.0", Sum: sum}}
	}
	for want, got := range map[string][]string{
		"bin/conform":                 programOf("bin/conform", info("h1:x")),
		"go run m/cmd/conform":        programOf(built, info("")),
		"go run m/cmd/conform@v1.2.0": programOf(built, info("h1:x")),
	} {
		if strings.Join(got, " ") != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}
