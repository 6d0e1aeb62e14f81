package main

import (
	"errors"
	"io/fs"
	"os"

	"github.com/rollproof/rollproof/internal/cli/textfile"
)

// readInput reads the file that an argument names, or stdin for -. The error leaves the name to the caller.
func readInput(argument string, limit int64) (name, text string, err error) {
	name, file := "stdin", os.Stdin
	if argument != "-" {
		name = argument
		file, err = os.Open(name)
	}
	if err == nil {
		defer file.Close()
		text, err = textfile.Read(file, limit)
	}
	if named, ok := errors.AsType[*fs.PathError](err); ok {
		err = named.Err
	}
	return name, text, err
}
