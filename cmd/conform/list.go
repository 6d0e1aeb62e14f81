package main

import (
	"strings"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

func listCommand() command {
	return command{
		name:    "list",
		usage:   "[flags]",
		summary: "print the ids of the selected cases",
		setup: func(flags *pflag.FlagSet) action {
			var selected selectionFlags
			selected.declare(flags)
			return func(args []string) (int, error) { return statusOK, list(selected, args) }
		},
	}
}

func list(selected selectionFlags, args []string) error {
	if err := noArguments("list", args); err != nil {
		return err
	}
	selection, err := selected.open()
	if err != nil {
		return err
	}
	var ids strings.Builder
	err = selection.Each(func(_ harness.SelectedOp, cases []vectorfile.Case) {
		for _, c := range cases {
			ids.WriteString(safetext.Line(c.ID) + "\n")
		}
	})
	if err != nil {
		return err
	}
	return printText(ids.String())
}
