package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/cli/progress"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/report"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

const waitingForHello = "waiting for the adapter to answer hello (does it flush stdout?)"

func runCommand() command {
	return command{
		name:    "run",
		usage:   "[flags] -- COMMAND [ARG…]",
		summary: "check an implementation against the vectors",
		details: "COMMAND starts its adapter: see `conform help protocol`. A FILE to write may be - for stdout.\n" +
			"The exit status is 0 when at least one case ran and all selected cases passed,\n" +
			"1 when the implementation fell short, and 2 when nothing could be judged.",
		setup: func(flags *pflag.FlagSet) action {
			r := &runFlags{flags: flags}
			r.declare()
			return r.run
		},
	}
}

type runFlags struct {
	flags *pflag.FlagSet
	selectionFlags
	adapterFlags
	failFast, allFailures bool
	known                 string
	toUpdate              harness.Known

	json, junit, markdown, writeKnown output
}

func (r *runFlags) declare() {
	r.selectionFlags.declare(r.flags)
	r.flags.BoolVar(&r.allFailures, "all-failures", false, "show every failure, and not only the first few")
	r.flags.BoolVar(&r.failFast, "fail-fast", false, "stop at the first failure")
	r.flags.StringVar(&r.known, "known-failures", "", "expect the ids and globs in `FILE` not to pass")
	r.writeKnown.declare(r.flags, "write-known-failures", "merge the cases that did not pass into the list in `FILE`")
	r.json.declare(r.flags, "json", "write a JSON report to `FILE`")
	r.junit.declare(r.flags, "junit", "write a JUnit report to `FILE`")
	r.markdown.declare(r.flags, "markdown", "write a Markdown report to `FILE`")
	r.adapterFlags.declare(r.flags)
}

func (r *runFlags) run(command []string) (int, error) {
	options, err := r.options(command)
	if err != nil {
		return 0, err
	}
	inputs := append(vectorfile.Paths(r.vectors), command...)
	if err := refuseOverwriting(inputs, r.writeKnown); err != nil {
		return 0, err
	}
	if err := refuseOverwriting(append(inputs, r.known), r.json, r.junit, r.markdown); err != nil {
		return 0, err
	}
	console, err := checkOutputs(r.json, r.junit, r.markdown, r.writeKnown)
	if err != nil {
		return 0, err
	}
	if r.toUpdate, err = r.listToUpdate(options.Known); err != nil {
		return 0, err
	}
	ctx, release := interruptible()
	options.Adapter = r.config(ctx, command)
	result, err := r.watch(ctx, options)
	release()
	if err != nil {
		return 0, err
	}
	// Files come first: a reader of the console may have gone, or may never read.
	err = r.writeFiles(result)
	terminal := terminalFor(console)
	terminal.AllFailures = r.allFailures
	shown := show(result.Verdict, func() error { return terminal.Write(console, os.Stderr, result) })
	return statusOf(result.Verdict), errors.Join(err, shown)
}

func (r *runFlags) options(command []string) (options harness.Options, err error) {
	if err := checkAdapterCommand(r.flags, command); err != nil {
		return options, err
	}
	if err := r.check(); err != nil {
		return options, err
	}
	options = harness.Options{
		FailFast:   r.failFast,
		Invocation: r.runInvocation(r.flags),
		Progress:   new(harness.Progress),
	}
	if r.known != "" {
		if options.Known, err = harness.ReadKnown(r.known); err != nil {
			return options, err
		}
	}
	options.Selection, err = r.open()
	return options, err
}

// watch runs with a progress bar, unless a trace has the terminal.
func (r *runFlags) watch(ctx context.Context, options harness.Options) (*harness.Result, error) {
	if !r.trace {
		p := options.Progress
		defer progress.Show(func() progress.State {
			if !p.Started.Load() {
				return progress.State{Label: waitingForHello}
			}
			return progress.State{Label: "cases", Done: p.Done.Load(), Total: p.Total.Load()}
		})()
	}
	return harness.Run(ctx, options)
}

func (r *runFlags) writeFiles(result *harness.Result) error {
	return errors.Join(
		r.json.write(func(w io.Writer) error { return report.JSON(w, result) }),
		r.junit.write(func(w io.Writer) error { return report.JUnit(w, result) }),
		r.markdown.write(func(w io.Writer) error { return report.Markdown(w, result) }),
		r.writeKnownFailures(result),
	)
}

func (r *runFlags) writeKnownFailures(result *harness.Result) error {
	if r.writeKnown.path == "" {
		return nil
	}
	if result.Counts.NotRun > 0 || result.Verdict == harness.Unjudged || result.Verdict == harness.Interrupted {
		result.Warnings = append(result.Warnings, protocol.Error{
			Message: "the known failures were not written, since the run did not get through its cases",
		})
		return nil
	}
	standard, err := openVectors("")
	if err != nil {
		return err
	}
	lines, err := r.toUpdate.Updated(result, standard)
	if err != nil {
		return err
	}
	return r.writeKnown.write(func(w io.Writer) error {
		_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
		return err
	})
}

// listToUpdate gives the list that --write-known-failures merges into: its own file, with the list that the run
// is given.
func (r *runFlags) listToUpdate(given harness.Known) (harness.Known, error) {
	if info, err := os.Stat(r.writeKnown.path); err != nil || !info.Mode().IsRegular() || r.writeKnown.stream() != nil {
		return given, nil //nolint:nilerr // there is nothing to keep
	}
	return given.MergedInto(r.writeKnown.path)
}

func statusOf(verdict harness.Verdict) int {
	switch verdict {
	case harness.Pass:
		return statusOK
	case harness.Fail:
		return statusFellShort
	case harness.Interrupted:
		return statusInterrupted
	}
	return statusUnjudged
}
