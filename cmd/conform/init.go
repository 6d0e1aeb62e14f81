package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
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
		details: "LANGUAGE is python, node, php or go. DIR is made if need be. If one of the files exists, nothing is written.",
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
	language, err := choose("language", args[0], starters.Languages(), func(l starters.Language) string { return l.Name })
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
	run := slices.Concat(program(), []string{"run", "--profile", chosen.Name, "--"}, language.Command(dir))
	fmt.Fprintf(&text, "\nFill in %s in %s, then run:\n\n  %s\n", chosen.Newest().Ops[0].Name, language.Edit, safetext.Command(run...))
	return printText(text.String())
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
		Hint:    strings.TrimSpace(suggest.Hint(typed, names, "") + " the " + kind + "s are " + strings.Join(names, ", ")),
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
	if err := os.MkdirAll(dir, fs.ModePerm); err != nil {
		return err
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
