package main

import (
	"errors"
	"io/fs"
	"os"

	"github.com/rollproof/rollproof/internal/cli/textfile"
)

// readInput reads the file that an argument names, or stdin for -. The error leaves the name to the caller.
func readInput(argument string, limit int64) (name, text string, err error) {
	name, file, err := openInput(argument)
	if err == nil {
		defer file.Close()
		text, err = textfile.Read(file, limit)
	}
	return name, text, withoutPath(err)
}

func openInput(argument string) (name string, file *os.File, err error) {
	if argument == "-" {
		return "stdin", os.Stdin, nil
	}
	file, err = os.Open(argument)
	return argument, file, withoutPath(err)
}

func withoutPath(err error) error {
	if named, ok := errors.AsType[*fs.PathError](err); ok {
		return named.Err
	}
	return err
}
