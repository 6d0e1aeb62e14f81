// Genvectors writes the vector set from the reference, and compares sets. docs/vectors.md is its manual.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/cli/suggest"
)

// A command is a subcommand. To add one, give it a file and a row in commands.
type command struct {
	name    string
	summary string
	run     func(args []string) error
}

func commands() []command {
	return []command{
		{"diff", "compare two vector sets", runDiff},
	}
}

// A failure is an error with advice, or with another exit status than statusError.
type failure struct {
	error
	hint   string
	status int
}

const (
	statusDiffers = 1
	statusError   = 2
)

// errDiffers ends a command that has already shown a difference.
var errDiffers = errors.New("they differ")

func main() {
	os.Exit(exitStatus(run(os.Args[1:])))
}

func run(args []string) error {
	for _, c := range commands() {
		if len(args) > 0 && args[0] == c.name {
			return c.run(args[1:])
		}
	}
	return runGenerate(args)
}

// exitStatus prints err, an "error:" for each of its lines.
func exitStatus(err error) int {
	switch {
	case err == nil || errors.Is(err, pflag.ErrHelp):
		return 0
	case errors.Is(err, errDiffers):
		return statusDiffers
	}
	for _, line := range safetext.Lines(err.Error()) {
		fmt.Fprintln(os.Stderr, "error:", line)
	}
	advised, ok := errors.AsType[failure](err)
	if !ok {
		return statusError
	}
	fmt.Fprintln(os.Stderr, "hint:", advised.hint)
	return advised.status
}

// newFlags makes the flags of a command, such as "genvectors diff", whose --help prints usage and then the flags.
func newFlags(name, usage string) *pflag.FlagSet {
	flags := pflag.NewFlagSet(name, pflag.ContinueOnError)
	flags.SortFlags = false
	flags.Usage = func() { fmt.Printf("%s\nFlags:\n%s", usage, flags.FlagUsages()) }
	return flags
}

func parse(flags *pflag.FlagSet, args []string) error {
	err := flags.Parse(args)
	if err == nil || errors.Is(err, pflag.ErrHelp) {
		return err
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return failure{err, suggest.Flag(unknown, flags, "see "+flags.Name()+" --help"), statusError}
	}
	return misuse(flags, "%w", err)
}

func unknownCommand(typed string) error {
	var names []string
	for _, c := range commands() {
		names = append(names, c.name)
	}
	return failure{fmt.Errorf("there is no command %q", typed), suggest.Hint(typed, names, "see genvectors --help"), statusError}
}

func misuse(flags *pflag.FlagSet, format string, args ...any) error {
	return failure{fmt.Errorf(format, args...), "see " + flags.Name() + " --help", statusError}
}
