package main

import (
	"context"

	"github.com/rollproof/rollproof/internal/wrongport"
)

const wrongportUsage = `Usage: go run ./cmd/genvectors wrongport -o FILE PITFALL...

Builds an adapter that makes the mistakes of the named pitfalls. It needs the source tree.
`

func runWrongport(args []string) error {
	flags := newFlags("genvectors wrongport", wrongportUsage)
	out := flags.StringP("out", "o", "", "write the program to `FILE`")
	if err := parse(flags, args); err != nil {
		return err
	}
	if *out == "" || flags.NArg() == 0 {
		return misuse(flags, "wrongport needs -o FILE and a pitfall")
	}
	list, err := namedPitfalls(flags)
	if err != nil {
		return err
	}
	tree, err := wrongport.FindTree()
	if err != nil {
		return err
	}
	return tree.Build(context.Background(), *out, list...)
}
