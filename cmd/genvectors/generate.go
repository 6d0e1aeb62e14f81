package main

import (
	"fmt"
	"strings"

	"github.com/rollproof/rollproof/internal/build"
	"github.com/rollproof/rollproof/internal/generate"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

func generateUsage() string {
	lines := []string{`Usage: genvectors [flags]
       genvectors COMMAND [arguments]

Writes the vector set from the reference, and says what changed. It touches only the files of its own set.
Exit status: 0 on success, 1 when files or answers differ, 2 on any other error.

Commands:`}
	for _, c := range commands() {
		lines = append(lines, fmt.Sprintf("  %-12s %s", c.name, c.summary))
	}
	return strings.Join(lines, "\n") + "\n"
}

func runGenerate(args []string) error {
	r := request{flags: newFlags("genvectors")}
	r.declare()
	check := r.flags.Bool("check", false, "write nothing, and exit with 1 if the files are out of date")
	freeze := r.flags.Bool("freeze", false, "before a release: freeze the answers of the cases added since the last")
	version := r.flags.Bool("version", false, "name the build, and the standard set that it makes")
	switch err := parse(r.flags, generateUsage(), args); {
	case err != nil:
		return err
	case r.flags.NArg() > 0:
		return unknownCommand(r.flags.Arg(0))
	case *version:
		return printVersion()
	case *freeze && (*check || r.flags.Changed("out")):
		return misuse(r.flags, "--freeze goes with neither --check nor --out")
	}
	suite, recipe, err := r.recipe()
	if err == nil && !*check {
		err = r.checkDestination(recipe)
	}
	if err != nil {
		return err
	}
	set, err := generate.Set(suite, recipe)
	if err != nil {
		return err
	}
	answers, err := holdToFrozen(set, !r.flags.Changed("out"), *freeze)
	if err != nil {
		return err
	}
	if *check {
		return show(generate.Check(r.out, set))
	}
	var report string
	err = vectorfile.Locked(r.out, func() error {
		// Another process may have filled the folder meanwhile.
		if err := r.checkDestination(recipe); err != nil {
			return err
		}
		if report, err = generate.Update(r.out, set); err != nil {
			return err
		}
		froze, err := answers.save()
		report += froze
		return err
	})
	return show(report, err)
}

// printVersion makes the standard set to name it: with an embedded one, genvectors would not build while it is missing.
func printVersion() error {
	set, err := generate.Set(profiles.All.Newest(), generate.Standard)
	if err != nil {
		return err
	}
	return show(fmt.Sprintf("genvectors %s\nvectors %s\n", build.Version(), set.Digest()), nil)
}
