package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/cli/suggest"
	"github.com/rollproof/rollproof/internal/diagnose"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/report"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

func explainCommand() command {
	return command{
		name:    "explain",
		usage:   "[flags] [ID | PITFALL | OP]",
		summary: "show a case, a known mistake or an operation",
		details: "A case comes with its intermediate values and the pitfalls that it guards against, a pitfall with its\n" +
			"smallest witness, and an operation with its notes, shapes and an example.\n" +
			"With no argument, it lists the operations and their pitfalls.",
		setup: func(flags *pflag.FlagSet) action {
			vectors := flags.String("vectors", "", "use the vector set in `DIR`, and not the built-in one")
			return func(args []string) (int, error) {
				text, err := explain(*vectors, args)
				if err != nil {
					return 0, err
				}
				return statusOK, printText(text)
			}
		},
	}
}

func explain(vectors string, args []string) (string, error) {
	set, err := openVectors(vectors)
	switch {
	case err != nil:
		return "", err
	case len(args) == 0:
		return report.ExplainIndex(set.Suite), nil
	case len(args) > 1:
		return "", protocol.Error{Message: fmt.Sprintf("explain takes one name, and got %d", len(args)), Hint: "see `conform help explain`"}
	}
	name := args[0]
	if p := set.Suite.Pitfall(name); p != nil {
		witnesses, err := diagnose.Committed().Witnesses(p, set)
		return report.ExplainPitfall(set.Suite, p, witnesses), err
	}
	opName, _, _ := strings.Cut(name, "/")
	cases, err := set.Cases(opName, nil)
	if err != nil {
		return "", err
	}
	if op := set.Suite.Op(name); op != nil {
		return report.ExplainOp(set.Suite, op, cases)
	}
	for _, c := range cases {
		if c.ID == name {
			return report.ExplainCase(set.Suite, opName, c), nil
		}
	}
	return "", nothingToExplain(set.Suite, name, cases)
}

// nothingToExplain suggests a pitfall, an operation, or one of the cases of the operation that name starts with.
func nothingToExplain(suite profile.Suite, name string, cases []vectorfile.Case) error {
	var names []string
	for _, p := range suite.Pitfalls() {
		names = append(names, p.Name)
	}
	for _, op := range suite.Ops() {
		names = append(names, op.Name)
	}
	for _, c := range cases {
		names = append(names, c.ID)
	}
	opName, _, _ := strings.Cut(name, "/")
	hint := "`conform explain` lists the operations and pitfalls, and `conform list` the cases"
	if nearest := cmp.Or(suggest.Nearest(name, names), suggest.Nearest(opName, names)); nearest != "" {
		hint = "did you mean " + nearest + "? " + hint
	}
	return protocol.Error{Message: fmt.Sprintf("there is no case, pitfall or operation %q", safetext.Clip(name, 200)), Hint: hint}
}
