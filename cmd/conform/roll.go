package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/cli/suggest"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/report"
	"github.com/rollproof/rollproof/internal/verify"
)

func rollCommand() command {
	calculators := verify.Calculators(profiles.All.Schemes())
	return command{
		name:     "roll",
		usage:    strings.Join(calculatorNames(calculators), "|") + " [flags]",
		summary:  "say what seeds give, from the values on a page",
		details:  "The first line is the result. With a range of nonces, each line is a nonce, a tab and its result.",
		appendix: func() string { return calculatorHelp(calculators) },
		setup: func(flags *pflag.FlagSet) action {
			var fields fieldFlags
			for _, c := range calculators {
				fields.declare(flags, c.Fields)
			}
			flags.VisitAll(func(flag *pflag.Flag) { flag.Hidden = true }) // the appendix has them, by calculator
			explain := flags.Bool("explain", false, "show the steps that lead to the result")
			asJSON := flags.Bool("json", false, "write the results as JSON, for programs")
			return func(args []string) (int, error) {
				values, err := fields.values()
				if err != nil {
					return 0, err
				}
				c, err := chooseCalculator(calculators, args, values)
				if err != nil {
					return 0, err
				}
				return statusOK, unlessPipeClosed(roll(c, values, *explain, *asJSON))
			}
		},
	}
}

func calculatorNames(calculators []verify.Calculator) (names []string) {
	for _, c := range calculators {
		names = append(names, c.Name)
	}
	return names
}

func calculatorHelp(calculators []verify.Calculator) string {
	var text strings.Builder
	for _, c := range calculators {
		flags := pflag.NewFlagSet(c.Name, pflag.ContinueOnError)
		flags.SortFlags = false
		new(fieldFlags).declare(flags, c.Fields)
		fmt.Fprintf(&text, "\n%s: %s\n%s    conform roll %s %s\n", c.Name, c.Summary,
			flags.FlagUsages(), c.Name, c.Example)
	}
	return text.String()
}

// chooseCalculator also adds to values the argument that follows the calculator's name.
func chooseCalculator(all []verify.Calculator, args []string, values verify.Values) (verify.Calculator, error) {
	names := calculatorNames(all)
	hint := "name one of " + strings.Join(names, ", ") + "; `conform help roll` has an example of each"
	if len(args) == 0 {
		return verify.Calculator{}, protocol.Error{Message: "what to roll is not given", Hint: hint}
	}
	i := slices.Index(names, args[0])
	if i < 0 {
		return verify.Calculator{}, protocol.Error{
			Message: fmt.Sprintf("there is no scheme %q to roll with", args[0]),
			Hint:    suggest.Hint(args[0], names, hint),
		}
	}
	c, rest := all[i], args[1:]
	if c.Argument != nil && len(rest) > 0 {
		values[c.Argument.Name], rest = append(values[c.Argument.Name], rest[0]), rest[1:]
	}
	if len(rest) > 0 {
		return c, protocol.Error{
			Message: fmt.Sprintf("roll %s does not take the argument %q", c.Name, rest[0]),
			Hint:    "put a value with spaces in quotes, as in: conform roll " + c.Name + " " + c.Example,
		}
	}
	return c, nil
}

func roll(c verify.Calculator, values verify.Values, explain, asJSON bool) error {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush() // the results before an error stand
	list := report.JSONList{To: out, Key: "rolls"}
	var notes []string
	for outcome, err := range c.Run(values, explain) {
		switch {
		case err != nil:
			return cmp.Or(list.Close(), err)
		case asJSON:
			err = list.Add(outcome)
		default:
			notes, err = outcome.Notes, report.Outcome(out, outcome, values.IsRange(), explain)
		}
		if err != nil {
			return err
		}
	}
	err := cmp.Or(list.Close(), out.Flush())
	for _, note := range notes {
		fmt.Fprintln(os.Stderr, "note:", note)
	}
	return err
}
