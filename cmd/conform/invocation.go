package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/protocol"
)

// checkAdapterCommand makes sure that args are a command, and that no word meant for the harness has slipped into it.
func checkAdapterCommand(flags *pflag.FlagSet, args []string) error {
	switch {
	case flags.ArgsLenAtDash() > 0:
		return protocol.Error{
			Message: fmt.Sprintf("unexpected argument %q before --", args[0]),
			Hint:    "select cases with --only, and quote a glob so that the shell leaves it alone",
		}
	case len(args) == 0:
		return protocol.Error{
			Message: "no adapter is given",
			Hint:    "put its command after --, as in: conform " + flags.Name() + " -- node adapter.mjs",
		}
	}
	return nil
}

// invocation gives the words that start this subcommand again, with --spec and the named flags, if they were given.
func invocation(flags *pflag.FlagSet, kept ...string) []string {
	words := append(program(), flags.Name())
	for _, name := range kept {
		if flag := flags.Lookup(name); flag.Changed {
			words = append(words, "--"+name, flag.Value.String())
		}
	}
	specs, _ := flags.GetStringArray("spec") // none, where there is no such flag
	for _, spec := range specs {
		words = append(words, "--spec", spec)
	}
	return words
}

// program gives the words that start conform. `go run` builds it as …/b001/exe/conform, which is gone afterwards, or
// takes it from the build cache as …/HASH-d/conform.
func program() []string {
	info, _ := debug.ReadBuildInfo()
	return programOf(os.Args[0], info)
}

func programOf(executable string, info *debug.BuildInfo) []string {
	dir := filepath.ToSlash(filepath.Dir(executable))
	cached := strings.HasSuffix(dir, "-d") && len(filepath.Base(dir)) == 64+len("-d")
	if info == nil || !cached && !strings.HasSuffix(dir, "/b001/exe") {
		return []string{executable}
	}
	if info.Main.Sum != "" { // it was fetched, and a checkout has no checksum
		return []string{"go", "run", info.Path + "@" + info.Main.Version}
	}
	local := "." + strings.TrimPrefix(info.Path, info.Main.Path)
	if _, err := os.Stat(local); err == nil {
		return []string{"go", "run", local}
	}
	return []string{"go", "run", info.Path}
}
