// Command conform checks an implementation of provably fair dice against the vectors. See docs/conform.md.
package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/cli/suggest"
	"github.com/rollproof/rollproof/internal/protocol"
)

// Exit statuses.
const (
	statusOK          = 0
	statusFellShort   = 1
	statusUnjudged    = 2
	statusInterrupted = 130
)

// A command is one subcommand.
type command struct {
	name     string
	usage    string // what follows the name
	summary  string
	details  string
	appendix func() string // more help, after the flags; may be nil
	// setup declares the flags, and returns what to do once they are parsed.
	setup func(flags *pflag.FlagSet) action
}

// An action gives the exit status. An error is shown, and makes that statusUnjudged.
type action func(args []string) (int, error)

// commands is the table, in the order in which help lists it.
func commands() []command {
	return []command{
		initCommand(),
		runCommand(),
		compareCommand(),
		listCommand(),
		verifyCommand(),
		rollCommand(),
		explainCommand(),
		reportCommand(),
		serveCommand(),
		helpCommand(),
	}
}

func main() {
	status, err := dispatch(os.Args[1:])
	if err != nil {
		remark, ok := errors.AsType[protocol.Error](err)
		if !ok {
			remark = protocol.Error{Message: err.Error()}
		}
		terminalFor(os.Stderr).Error(os.Stderr, remark)
		status = statusUnjudged
	}
	os.Exit(status)
}

func dispatch(args []string) (int, error) {
	if len(args) == 0 {
		fmt.Fprint(os.Stderr, overview())
		return statusUnjudged, nil
	}
	name := args[0]
	switch name {
	case "--version", "version":
		return statusOK, printVersion()
	case "--help", "-h":
		name = "help"
	}
	c, err := findCommand(name, "--version", "--help")
	if err != nil {
		return 0, err
	}
	flags, act := c.flags()
	switch err := flags.Parse(args[1:]); {
	case errors.Is(err, pflag.ErrHelp):
		return statusOK, printText(c.help())
	case err != nil:
		return 0, c.flagError(flags, err)
	}
	if err := refuseEmpty(flags); err != nil {
		return 0, err
	}
	return act(flags.Args())
}

// findCommand suggests a command, or one of others, when there is none of that name.
func findCommand(name string, others ...string) (command, error) {
	all := commands()
	if i := slices.IndexFunc(all, func(c command) bool { return c.name == name }); i >= 0 {
		return all[i], nil
	}
	var names []string
	for _, c := range all {
		names = append(names, c.name)
	}
	return command{}, protocol.Error{
		Message: fmt.Sprintf("there is no subcommand %q", name),
		Hint:    suggest.Hint(name, append(names, others...), "the subcommands are "+strings.Join(names, ", ")),
	}
}

func printText(text string) error {
	_, err := os.Stdout.WriteString(text)
	return err
}
