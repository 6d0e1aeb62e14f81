package main

import (
	"os"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/build"
	"github.com/rollproof/rollproof/internal/profiles"
)

func serveCommand() command {
	return command{
		name:    "serve",
		summary: "be the adapter of the reference, on stdin and stdout",
		details: "Try: conform run -- conform serve",
		setup:   func(*pflag.FlagSet) action { return serve },
	}
}

func serve(args []string) (int, error) {
	if err := noArguments("serve", args); err != nil {
		return 0, err
	}
	return statusOK, adapter.Serve(os.Stdin, os.Stdout, profiles.All.Newest(), build.Version())
}
