package main

import (
	"fmt"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/report"
)

func explainCommand() command {
	return command{
		name:    "explain",
		usage:   "[flags] [RULE | FEATURE | OP | ID | PITFALL]",
		summary: "show a rule, a feature, an operation, a case or a known mistake",
		details: "A rule comes with its cases and pitfalls, a feature with its rules, an operation with its shapes and an\n" +
			"example, a case with its intermediate values, and a pitfall with its smallest witness.\n" +
			"With no argument, it lists the operations and their pitfalls.",
		setup: func(flags *pflag.FlagSet) action {
			var selected selectionFlags
			selected.declareSet(flags)
			return func(args []string) (int, error) {
				text, err := explain(selected, args)
				if err != nil {
					return 0, err
				}
				return statusOK, printText(text)
			}
		},
	}
}

func explain(selected selectionFlags, args []string) (string, error) {
	selection, err := selected.open()
	switch {
	case err != nil:
		return "", err
	case len(args) == 0:
		return report.ExplainIndex(selection.Suite()), nil
	case len(args) > 1:
		return "", protocol.Error{
			Message: fmt.Sprintf("explain takes one name, and got %d", len(args)), Hint: "see `conform help explain`",
		}
	}
	page, err := report.Explain(selection.Set(), args[0])
	return page + report.OlderVersion(selection.Specs(nil)), err
}
