package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/adapters/starters"
	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/cli/suggest"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
)

func initCommand() command {
	return command{
		name:    "init",
		usage:   "LANGUAGE DIR [--profile NAME]",
		summary: "start a port: write an adapter with its first operation left to fill in",
		details: "LANGUAGE is python, node, php, go, java, csharp or rust. DIR is made if need be, and also gets\n" +
			"a unit test and the profile's vectors. If one of the source files exists, nothing is written.",
		setup: func(flags *pflag.FlagSet) action {
			name := flags.String("profile", profiles.All[0].Name, "start on the profile `NAME`")
			return func(args []string) (int, error) { return statusOK, startPort(args, *name) }
		},
	}
}

func startPort(args []string, profileName string) error {
	if len(args) != 2 || args[1] == "" {
		return protocol.Error{Message: "init takes a language and a folder", Hint: "as in: conform init python my-port"}
	}
	language, err := choose("language", args[0], starters.Languages(),
		func(l starters.Language) string { return l.Name })
	if err != nil {
		return err
	}
	chosen, err := choose("profile", profileName, profiles.All, func(p *profile.Profile) string { return p.Name })
	if err != nil {
		return err
	}
	dir := filepath.Clean(args[1])
	files, err := language.Files(dir, chosen.Newest())
	if err != nil {
		return err
	}
	if err := createAll(dir, files); err != nil {
		return err
	}
	var text strings.Builder
	for _, file := range files {
		fmt.Fprintln(&text, "wrote", safetext.Line(filepath.Join(dir, file.Name)))
	}
	vectors := filepath.Join(dir, "vectors")
	if _, err := os.Lstat(vectors); err == nil {
		fmt.Fprintln(&text, "kept ", safetext.Line(vectors)+", which was there")
	} else if err := copyVectors(vectors, chosen.Name); err != nil {
		return err
	} else {
		fmt.Fprintln(&text, "wrote", safetext.Line(vectors)+", the cases that the unit test loads")
	}
	return printText(text.String() + nextSteps(language, dir, chosen.Newest()))
}

func copyVectors(dir, profileName string) error {
	set, err := openVectors("")
	if err != nil {
		return err
	}
	return set.Only(profileName).Write(dir)
}

func nextSteps(language starters.Language, dir string, spec *profile.Spec) string {
	commands := language.Commands(dir)
	run := safetext.Command(slices.Concat(program(), []string{"run", "--profile", spec.Name, "--"}, commands.Run)...)
	if len(commands.Build) > 0 {
		then := " && "
		if runtime.GOOS == "windows" {
			then = "\n  " // Windows PowerShell has no &&
		}
		run = safetext.Command(commands.Build...) + then + run
	}
	return fmt.Sprintf("\nThe unit test: %s\n\nFill in %s in %s, then run:\n\n  %s\n",
		safetext.Command(commands.Test...), spec.Ops[0].Name, filepath.FromSlash(language.Edit), run)
}

// choose finds the one of all that was typed.
func choose[T any](kind, typed string, all []T, nameOf func(T) string) (none T, err error) {
	var names []string
	for _, one := range all {
		if nameOf(one) == typed {
			return one, nil
		}
		names = append(names, nameOf(one))
	}
	return none, protocol.Error{
		Message: fmt.Sprintf("there is no %s %q", kind, typed),
		Hint: strings.TrimSpace(suggest.Hint(typed, names, "") + " the " + kind + "s are " +
			strings.Join(names, ", ")),
	}
}

// createAll writes all the files or none, and replaces nothing.
func createAll(dir string, files []starters.File) error {
	for _, file := range files {
		path := filepath.Join(dir, file.Name)
		if _, err := os.Lstat(path); err == nil {
			return protocol.Error{
				Message: safetext.Line(path) + " already exists, so nothing was written",
				Hint:    "init overwrites no file: name another folder",
			}
		}
	}
	for i, file := range files {
		if err := create(filepath.Join(dir, file.Name), file.Content); err != nil {
			for _, written := range files[:i] {
				err = errors.Join(err, os.Remove(filepath.Join(dir, written.Name)))
			}
			return err
		}
	}
	return nil
}

func create(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), fs.ModePerm); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
