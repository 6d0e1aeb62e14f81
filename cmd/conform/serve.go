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
		usage:   "[flags]",
		summary: "be the adapter of the reference, on stdin and stdout",
		details: "Try: conform run -- conform serve",
		setup: func(flags *pflag.FlagSet) action {
			var spec specFlag
			spec.declare(flags)
			return func(args []string) (int, error) { return serve(spec, args) }
		},
	}
}

func serve(spec specFlag, args []string) (int, error) {
	if err := noArguments("serve", args); err != nil {
		return 0, err
	}
	choice, err := spec.choice()
	if err != nil {
		return 0, err
	}
	return statusOK, adapter.Serve(os.Stdin, os.Stdout, profiles.All.At(choice), build.Version())
}
