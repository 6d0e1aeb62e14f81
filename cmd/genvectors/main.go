// Genvectors writes the vector set from the reference, and compares sets. docs/vectors.md is its manual.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/cli/suggest"
	"github.com/rollproof/rollproof/internal/generate"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// A command is a subcommand. To add one, give it a file and a row in commands.
type command struct {
	name    string
	summary string
	run     func(args []string) error
}

func commands() []command {
	return []command{
		{"diff", "compare two vector sets, or two versions", runDiff},
	}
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
	if advised, ok := errors.AsType[protocol.Error](err); ok && advised.Hint != "" {
		fmt.Fprintln(os.Stderr, "hint:", safetext.Line(advised.Hint))
	}
	for _, known := range advice {
		if errors.Is(err, known.cause) {
			fmt.Fprintln(os.Stderr, "hint:", known.hint)
			return known.status
		}
	}
	return statusError
}

var advice = []struct {
	cause  error
	hint   string
	status int
}{
	{generate.ErrStale, "run the same command without --check to bring it up to date", statusDiffers},
	{generate.ErrAnswerChanged, "if the rule did change, add a version as docs/changing-the-spec.md shows; " +
		"if not, mend the reference", statusDiffers},
	{vectorfile.ErrForeign, "give --out another folder, or, if this is a damaged set, " +
		"restore it from version control or delete it", statusError},
}

// show prints a report. That it could not be printed outweighs what it says.
func show(report string, err error) error {
	if report == "" {
		return err
	}
	_, printErr := os.Stdout.WriteString(report)
	return cmp.Or(printErr, err)
}

// newFlags makes the flags of a command, such as "genvectors diff".
func newFlags(name string) *pflag.FlagSet {
	flags := pflag.NewFlagSet(name, pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	return flags
}

// parse answers --help with usage and then the flags.
func parse(flags *pflag.FlagSet, usage string, args []string) error {
	err := flags.Parse(args)
	if errors.Is(err, pflag.ErrHelp) {
		return show(usage+"\nFlags:\n"+flags.FlagUsages(), err)
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return protocol.Error{Message: err.Error(), Hint: suggest.Flag(unknown, flags, "see "+flags.Name()+" --help")}
	}
	if err != nil {
		return misuse(flags, "%v", err)
	}
	return nil
}

func unknownCommand(typed string) error {
	var names []string
	for _, c := range commands() {
		names = append(names, c.name)
	}
	return protocol.Error{
		Message: fmt.Sprintf("there is no command %q", typed),
		Hint:    suggest.Hint(typed, names, "see genvectors --help; other tools are run as go run ./tools/NAME"),
	}
}

func misuse(flags *pflag.FlagSet, format string, args ...any) error {
	return protocol.Error{Message: fmt.Sprintf(format, args...), Hint: "see " + flags.Name() + " --help"}
}
