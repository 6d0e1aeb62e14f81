// Genvectors writes the vector set from the reference.
package main

import (
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/generate"
)

func main() {
	out := pflag.String("out", "vectors", "the folder of the set")
	pflag.Parse()
	set, err := generate.Set(generate.Standard)
	if err == nil {
		err = set.Write(*out)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(2)
	}
}
