package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof"
	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/cli/suggest"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

func (c command) flags() (*pflag.FlagSet, action) {
	flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	return flags, c.setup(flags)
}

func (c command) flagError(flags *pflag.FlagSet, err error) error {
	remark := protocol.Error{Message: err.Error(), Hint: fmt.Sprintf("`conform help %s` lists the flags", c.name)}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		remark.Hint = suggest.Flag(unknown, flags, remark.Hint)
		if strings.Contains(c.usage, "-- COMMAND") && (flags.NArg() > 0 || unknown.GetSpecifiedName() == "versus") {
			remark.Hint = "an adapter's command, its flags and any --versus stand after --: conform " +
				c.name + " " + c.usage
		}
	}
	return remark
}

func noArguments(name string, args []string) error {
	if len(args) == 0 {
		return nil
	}
	return protocol.Error{
		Message: fmt.Sprintf("%s takes no argument, and got %q", name, args[0]),
		Hint:    "see `conform help " + name + "`",
	}
}

// selectionFlags choose the cases.
type selectionFlags struct {
	vectors string
	spec    specFlag
	harness.Filters
}

func (s *selectionFlags) declare(flags *pflag.FlagSet) {
	flags.StringArrayVar(&s.Only, "only", nil,
		"select a case, an operation, a rule, or a `GLOB` such as 'dice.*'; repeatable")
	flags.StringArrayVar(&s.Skip, "skip", nil, "leave out what `GLOB` selects; repeatable")
	flags.StringSliceVar(&s.Features, "features", nil, "select the inputs that need only the features in `LIST`")
	flags.StringSliceVar(&s.Profiles, "profile", nil, "select the profile `NAME`; repeatable")
	s.declareSet(flags)
}

// declareSet declares only the flags that say which vectors there are.
func (s *selectionFlags) declareSet(flags *pflag.FlagSet) {
	s.spec.declare(flags)
	flags.StringVar(&s.vectors, "vectors", "", "use the vector set in `DIR` or a .zip, and not the built-in one")
}

func (s *selectionFlags) open() (*harness.Selection, error) {
	choice, err := s.spec.choice()
	if err != nil {
		return nil, err
	}
	set, err := openVectors(s.vectors)
	if err != nil {
		return nil, err
	}
	if s.vectors == "" {
		return harness.SelectStandard(set, s.Filters, choice)
	}
	if err := agreeOnVersions(choice, set, s.vectors); err != nil {
		return nil, err
	}
	return harness.Select(set, s.Filters)
}

// runInvocation gives the words that start `conform run` as the flags have it, but for the cases that it selects.
func (s *selectionFlags) runInvocation(flags *pflag.FlagSet) []string {
	words := invocation(flags, "vectors", "timeout", "start-timeout")
	words[len(program())] = "run"
	return append(words, s.featureWords()...)
}

func (s *selectionFlags) featureWords() []string {
	if len(s.Features) == 0 {
		return nil
	}
	return []string{"--features", strings.Join(s.Features, ",")}
}

// openVectors opens the set in dir, or the built-in one.
func openVectors(dir string) (*vectorfile.Set, error) {
	if dir == "" {
		return vectorfile.Load(rollproof.Vectors(), profiles.All)
	}
	return vectorfile.Open(dir, profiles.All)
}

// refuseEmpty catches a flag whose value came from an unset variable, and which would otherwise do nothing unseen.
func refuseEmpty(flags *pflag.FlagSet) (err error) {
	flags.Visit(func(flag *pflag.Flag) {
		if value := flag.Value.String(); value == "" || value == "[]" {
			err = fmt.Errorf("--%s is empty", flag.Name)
		}
	})
	return err
}

// adapterFlags say how an adapter is supervised.
type adapterFlags struct {
	startTimeout, timeout duration
	trace                 bool
	jobs                  int
}

func (a *adapterFlags) declare(flags *pflag.FlagSet) {
	a.startTimeout, a.timeout = duration(time.Minute), duration(10*time.Second)
	flags.IntVarP(&a.jobs, "jobs", "j", 1, "share the work among `N` processes of the adapter")
	flags.Var(&a.timeout, "timeout", "allow a reply this `DURATION`, counted from the previous reply")
	flags.Var(&a.startTimeout, "start-timeout", "allow the reply to hello this `DURATION`")
	flags.BoolVar(&a.trace, "trace", false, "show the lines that cross the wire, on stderr")
}

const maxJobs = 256

func (a *adapterFlags) check() error {
	if a.jobs < 1 || a.jobs > maxJobs {
		return fmt.Errorf("--jobs is %d, and must be from 1 to %d", a.jobs, maxJobs)
	}
	return nil
}

func (a *adapterFlags) config(ctx context.Context, command []string) adapter.Config {
	config := adapter.Config{
		Command: command, Jobs: a.jobs, StartTimeout: time.Duration(a.startTimeout), Timeout: time.Duration(a.timeout),
	}
	if a.trace {
		config.Trace = interruptibleWriter{os.Stderr, ctx.Done()}
	}
	return config
}

// A duration is a flag for a time above zero. A bare number is seconds.
type duration time.Duration

func (d *duration) Type() string   { return "duration" }
func (d *duration) String() string { return time.Duration(*d).String() }

func (d *duration) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	value, err := time.ParseDuration(text)
	if err != nil || value <= 0 {
		return errors.New("want a time above zero, such as 500ms, 30s or 2m")
	}
	*d = duration(value)
	return nil
}
