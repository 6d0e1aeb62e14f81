package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/cli/progress"
	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/compare"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/report"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

const versusWord = "--versus"

func compareCommand() command {
	return command{
		name:    "compare",
		usage:   "[flags] -- COMMAND [ARG…] [--versus COMMAND [ARG…]]",
		summary: "look for disagreements on fresh inputs, and shrink them",
		details: "It compares an adapter with the reference, or with the adapter after --versus.\n" +
			"--only and --profile select operations. A FILE to write may be - for stdout.\n" +
			"The exit status is 0 when they agreed on every input, 1 when they did not or an\n" +
			"operation is missing, and 2 when nothing could be judged.",
		setup: func(flags *pflag.FlagSet) action {
			c := &compareFlags{flags: flags}
			c.declare()
			return c.run
		},
	}
}

type compareFlags struct {
	flags *pflag.FlagSet
	selectionFlags
	adapterFlags
	options          compare.Options
	time, shrinkTime duration
	save             string
	json, record     output
}

func (c *compareFlags) declare() {
	c.time, c.shrinkTime = duration(compare.DefaultTime), duration(compare.DefaultShrinkTime)
	c.selectionFlags.declare(c.flags)
	c.flags.IntVar(&c.options.Cases, "cases", 0, "stop after `N` inputs, and by the clock only if --time is given")
	c.flags.Var(&c.time, "time", "search for this `DURATION`")
	c.flags.Var(&c.shrinkTime, "shrink-time", "then shrink for at most this `DURATION`")
	c.flags.Uint64Var(&c.options.Seed, "seed", 0, "make the inputs from the seed `N`, and not from a fresh one")
	c.flags.BoolVar(&c.options.Unfold, "all-failures", false,
		"show every disagreement, even in operations built on a broken one")
	c.flags.BoolVar(&c.options.FailFast, "fail-fast", false, "stop at the first disagreement, and shrink it")
	c.flags.StringVar(&c.save, "save", "", "add the finds to the vector set in `DIR`")
	c.record.declare(c.flags, "record", "keep the inputs and the adapter's answers in `FILE.jsonl.gz`")
	c.json.declare(c.flags, "json", "write a JSON report to `FILE`")
	c.adapterFlags.declare(c.flags)
}

func (c *compareFlags) run(args []string) (int, error) {
	commands, err := c.commands(args)
	if err != nil {
		return 0, err
	}
	if err := c.complete(); err != nil {
		return 0, err
	}
	inputs := slices.Concat(vectorfile.Paths(c.vectors), vectorfile.Paths(c.save), args)
	if err := refuseOverwriting(inputs, c.json, c.record); err != nil {
		return 0, err
	}
	console, err := checkOutputs(c.json, c.record)
	if err != nil {
		return 0, err
	}
	// Making inputs leaves much garbage and keeps little. Memory that is never touched makes the collector run seldom,
	// and unlike a high GOGC it does not multiply what a huge input takes.
	ballast := make([]byte, 48<<20)
	defer runtime.KeepAlive(ballast)
	finishRecording, err := startRecording(c.record.path, &c.options)
	if err != nil {
		return 0, err
	}
	ctx, release := interruptible()
	for _, command := range commands {
		c.options.Adapters = append(c.options.Adapters, c.config(ctx, command))
	}
	result, err := c.watch(ctx)
	recorded, recordErr := finishRecording()
	release()
	if err != nil {
		return 0, err
	}
	// Files come first: a reader of the console may have gone, or may never read.
	jsonErr := c.json.write(func(w io.Writer) error { return report.JSON(w, result) })
	saved, saveErr := c.saveFinds(result)
	terminal := terminalFor(console)
	terminal.AllFailures = c.options.Unfold
	shown := show(result.Verdict, func() error {
		if recorded > 0 {
			fmt.Fprintf(os.Stderr, "answers recorded: %d\n", recorded)
		}
		if saved != "" {
			fmt.Fprintln(os.Stderr, saved)
		}
		return terminal.Comparison(console, os.Stderr, result, c.repeat(result, args))
	})
	return statusOf(result.Verdict), errors.Join(recordErr, jsonErr, saveErr, shown)
}

// complete checks the flags, and fills in the options that they do not set directly.
func (c *compareFlags) complete() (err error) {
	o := &c.options
	if err := c.check(); err != nil {
		return err
	}
	if c.flags.Changed("cases") && o.Cases < 1 {
		return fmt.Errorf("--cases is %d, and must be at least 1", o.Cases)
	}
	if c.flags.Changed("time") || o.Cases == 0 {
		o.Time = time.Duration(c.time)
	}
	if !c.flags.Changed("seed") {
		o.Seed = uint64(rand.Uint32())
	}
	o.RunInvocation = c.runInvocation(c.flags)
	o.ShrinkTime, o.Progress = time.Duration(c.shrinkTime), new(compare.Progress)
	o.SaveTo = c.save
	o.Selection, err = c.open()
	return err
}

func (c *compareFlags) commands(args []string) ([][]string, error) {
	at := slices.Index(args, versusWord)
	if err := checkAdapterCommand(c.flags, args); err != nil || at < 0 {
		return [][]string{args}, err
	}
	first, second := args[:at], args[at+1:]
	if len(second) > 0 && second[0] == "--" {
		second = second[1:]
	}
	if len(first) == 0 || len(second) == 0 || slices.Contains(second, versusWord) {
		return nil, protocol.Error{
			Message: "--versus stands once, between two commands",
			Hint:    "as in: conform compare -- php adapter.php --versus node adapter.mjs",
		}
	}
	return [][]string{first, second}, nil
}

// watch compares with a progress bar, unless a trace has the terminal.
func (c *compareFlags) watch(ctx context.Context) (*compare.Result, error) {
	if !c.trace {
		defer progress.Show(c.progress)()
	}
	return compare.Run(ctx, c.options)
}

func (c *compareFlags) progress() progress.State {
	p, seed := c.options.Progress, fmt.Sprintf("seed %d: ", c.options.Seed)
	switch began := p.Began.Load(); {
	case began == nil:
		return progress.State{Label: waitingForHello}
	case p.ToShrink.Load() > 0:
		return progress.State{Label: seed + "shrinking", Done: p.Shrunk.Load(), Total: p.ToShrink.Load()}
	case c.options.Cases > 0:
		return progress.State{Label: seed + "inputs", Done: p.Answered.Load(), Total: int64(c.options.Cases)}
	default:
		total := int64((c.options.Time + time.Second - 1) / time.Second)
		done := min(int64(time.Since(*began)/time.Second), total)
		return progress.State{Label: seed + "seconds", Done: done, Total: total}
	}
}

// saveFinds gives a line that says what it did.
func (c *compareFlags) saveFinds(result *compare.Result) (string, error) {
	if c.save == "" || len(result.Disagreements) == 0 {
		return "", nil
	}
	added, err := compare.Save(c.save, c.options.Selection.Suite().Profiles(), result)
	if err != nil {
		return "", fmt.Errorf("--save: %w", err)
	}
	run := append(program(), "run", "--vectors", c.save, "--")
	command := safetext.Command(append(run, result.Adapter.Command...)...)
	return fmt.Sprintf("new cases saved: %d; run them with %s", added, command), nil
}

// repeat gives the command that makes the same run, whatever bounded this one.
func (c *compareFlags) repeat(result *compare.Result, args []string) []string {
	words := invocation(c.flags, "vectors", "timeout", "start-timeout", "shrink-time")
	words = slices.Concat(words, c.Words(), c.featureWords())
	if c.options.Unfold {
		words = append(words, "--all-failures")
	}
	words = append(words, "--seed", strconv.FormatUint(result.Seed, 10), "--cases", strconv.Itoa(result.Cases), "--")
	return append(words, args...)
}
