package main

import (
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/report"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// bareFeatures is the value of list's --features when none is attached to it.
const bareFeatures = "LIST"

func listCommand() command {
	return command{
		name:    "list",
		usage:   "[flags]",
		summary: "print the ids of the selected cases, or describe the features",
		details: "--features with no LIST describes the features, in the order in which to write them.",
		setup: func(flags *pflag.FlagSet) action {
			var selected selectionFlags
			selected.declare(flags)
			flags.Lookup("features").NoOptDefVal = bareFeatures
			return func(args []string) (int, error) { return statusOK, list(selected, args) }
		},
	}
}

func list(selected selectionFlags, args []string) error {
	describe := slices.Equal(selected.Features, []string{bareFeatures})
	if describe {
		selected.Features = nil
		if len(args) > 0 { // the list stands apart from its flag, as it may for run
			selected.Features, args, describe = strings.Split(args[0], ","), args[1:], false
		}
	}
	if err := noArguments("list", args); err != nil {
		return err
	}
	selection, err := selected.open()
	if err != nil {
		return err
	}
	var all []vectorfile.Case
	if err := selection.Each(func(_ harness.SelectedOp,
		cases []vectorfile.Case) {
		all = append(all, cases...)
	}); err != nil {
		return err
	}
	if describe {
		return printText(report.Features(selection.Suite(), all))
	}
	var ids strings.Builder
	for _, c := range all {
		ids.WriteString(safetext.Line(c.ID) + "\n")
	}
	return printText(ids.String())
}
