package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/cli/atomicfile"
	"github.com/rollproof/rollproof/internal/cli/progress"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/report"
)

// An output is a flag that names a file to write, or - for stdout.
type output struct {
	flag string
	path string
}

func (o *output) declare(flags *pflag.FlagSet, name, usage string) {
	o.flag = name
	flags.StringVar(&o.path, name, "", usage)
}

// stream gives the standard stream that the path leads to, as /dev/stderr does, or nil. Replacing the file behind a
// stream would lose all else that is written to it.
func (o output) stream() *os.File {
	if o.path == "-" || o.path == "/dev/stdout" {
		return os.Stdout
	}
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := stream.Stat(); err == nil && o.replaces(info) {
			return stream
		}
	}
	return nil
}

// replaces tells whether writing would put an end to a file.
func (o output) replaces(file fs.FileInfo) bool {
	target, err := os.Stat(o.path)
	return err == nil && target.Mode().IsRegular() && os.SameFile(target, file)
}

// refuseOverwriting refuses outputs that would overwrite a file that the command reads. An input need not exist.
func refuseOverwriting(inputs []string, outputs ...output) error {
	for _, input := range inputs {
		info, err := os.Stat(input)
		for _, o := range outputs {
			if err == nil && o.replaces(info) {
				return protocol.Error{
					Message: fmt.Sprintf("--%s would overwrite %s, which this command reads", o.flag, o.path),
					Hint:    fmt.Sprintf("the word after --%s is the file to write", o.flag),
				}
			}
		}
	}
	return nil
}

// checkOutputs finds, before the work is done, the outputs that could not be written. It returns where to write for
// people: stdout, unless an output has that.
func checkOutputs(outputs ...output) (*os.File, error) {
	console, taken := os.Stdout, map[string]string{}
	for _, o := range outputs {
		place, _ := filepath.Abs(o.path) // without a working directory, Check fails
		switch {
		case o.path == "":
			continue
		case o.stream() == os.Stdout:
			console, place = os.Stderr, "stdout"
		case o.stream() == os.Stderr:
			place = "stderr"
		case o.path == "--":
			return nil, fmt.Errorf("--%s needs a file, or - for stdout", o.flag)
		default:
			if err := atomicfile.Check(o.path); err != nil {
				return nil, fmt.Errorf("--%s: %w", o.flag, err)
			}
		}
		if other, ok := taken[place]; ok {
			return nil, fmt.Errorf("--%s and --%s would both write to %s", other, o.flag, place)
		}
		taken[place] = o.flag
	}
	return console, nil
}

// write does nothing if the flag was not given.
func (o output) write(render func(io.Writer) error) error {
	if o.path == "" {
		return nil
	}
	var content bytes.Buffer
	if err := render(&content); err != nil {
		return fmt.Errorf("--%s: %w", o.flag, err)
	}
	if stream := o.stream(); stream != nil {
		_, err := content.WriteTo(stream)
		return unlessPipeClosed(err)
	}
	return atomicfile.Write(o.path, content.Bytes())
}

// unlessPipeClosed drops the error of writing to a reader such as head, which has seen all that it wants.
func unlessPipeClosed(err error) error {
	const errorBrokenPipe, errorNoData = syscall.Errno(109), syscall.Errno(232) // what Windows gives for EPIPE
	onWindows := runtime.GOOS == "windows" && (errors.Is(err, errorBrokenPipe) || errors.Is(err, errorNoData))
	if errors.Is(err, syscall.EPIPE) || onWindows {
		return nil
	}
	return err
}

func terminalFor(file *os.File) report.Terminal {
	wanted := os.Getenv("NO_COLOR") == ""
	return report.Terminal{Colour: wanted && progress.IsTerminal(file) && progress.IsTerminal(os.Stderr)}
}
