// Command go is the adapter that serves the Go reference over stdin and stdout. See docs/spec/protocol.md.
package main

import (
	"fmt"
	"os"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/build"
	"github.com/rollproof/rollproof/internal/profiles"
)

func main() {
	if err := adapter.Serve(os.Stdin, os.Stdout, profiles.All.Newest(), build.Version()); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}
