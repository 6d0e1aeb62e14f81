package main

import (
	"cmp"
	"errors"
	"os"
	"runtime/debug"
	"sync/atomic"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/cli/progress"
	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/report"
	"github.com/rollproof/rollproof/internal/verify"
)

func verifyCommand() command {
	return command{
		name:    "verify",
		usage:   "[flags] FILE…",
		summary: "check a published journal, bet, roll or crash round, or a history of them",
		details: "The keys of a file tell what it is, and - is stdin. A history is a JSON list or JSON Lines.\n" +
			"The flags give what you know from elsewhere; one that no file is checked against is an error.\n" +
			"The status is 0 when all files hold, 1 when one does not or is not checked yet, and 2 when one\n" +
			"does not read.",
		setup: func(flags *pflag.FlagSet) action {
			var v verification
			v.fields.declare(flags, verify.Fields(profiles.All.Schemes()))
			v.spec.declare(flags)
			flags.BoolVar(&v.rolls, "rolls", false, "list each roll, with its dice and what decided it")
			flags.BoolVar(&v.asJSON, "json", false, "write the verdicts as JSON, for programs")
			return v.run
		},
	}
}

type verification struct {
	fields        fieldFlags
	spec          specFlag
	rolls, asJSON bool
	progress      atomic.Pointer[verify.Progress]
}

func (v *verification) run(files []string) (int, error) {
	if len(files) == 0 {
		return 0, protocol.Error{Message: "no file is given", Hint: "name one or more, or - for stdin"}
	}
	verifier, err := v.verifier()
	if err != nil {
		return 0, err
	}
	// A streamed file keeps so little alive that collecting at the usual pace only costs time.
	debug.SetGCPercent(300)
	debug.SetMemoryLimit(160 << 20)

	list := report.JSONList{To: os.Stdout, Key: "files"}
	status := statusOK
	var held []*verify.Verdict
	for i, file := range files {
		verdict := v.check(verifier, file)
		held, status = append(held, verdict), max(status, exitStatusOf(verdict))
		// No pass is shown before each flag is known to count. A file that does not read may be the one it was for.
		if err := verifier.Unused(); err != nil && status != statusUnjudged {
			if i == len(files)-1 {
				return 0, err
			}
			continue
		}
		for _, verdict := range held {
			if v.asJSON {
				err = list.Add(verdict)
			} else {
				err = terminalFor(os.Stdout).Verdict(os.Stdout, os.Stderr, verdict)
			}
			if err != nil {
				return 0, err
			}
		}
		held = nil
	}
	return status, list.Close()
}

func (v *verification) verifier() (*verify.Verifier, error) {
	values, err := v.fields.values()
	if err != nil {
		return nil, err
	}
	versions, err := v.spec.choice()
	if err != nil {
		return nil, err
	}
	// A profile that builds on another has no files of its own: they are those of its base.
	for _, p := range profiles.All {
		if version := versions[p.Name]; p.Base != nil && p.Published == nil && version != "" {
			versions[p.Base.Name] = cmp.Or(versions[p.Base.Name], version)
			delete(versions, p.Name)
		}
	}
	return verify.New(profiles.All.Schemes(), verify.Options{
		Values: values, Versions: versions, Rolls: v.rolls,
		Progress: func(p verify.Progress) { v.progress.Store(&p) },
	})
}

func (v *verification) check(verifier *verify.Verifier, argument string) *verify.Verdict {
	name, file, err := openInput(argument)
	if err != nil {
		return verify.Unread(name, err)
	}
	defer file.Close()
	var size int64
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return verify.Unread(name, errors.New("it is a folder; name the files in it"))
	} else if err == nil && info.Mode().IsRegular() && file != os.Stdin {
		size = info.Size()
	}
	v.progress.Store(&verify.Progress{Unit: "bytes"})
	defer progress.Show(func() progress.State {
		p := v.progress.Load()
		return progress.State{Label: safetext.Line(name) + ", " + p.Unit, Done: p.Done, Total: p.Total}
	})()
	return verifier.Check(name, file, size)
}

func exitStatusOf(verdict *verify.Verdict) int {
	switch verdict.Status {
	case verify.Holds:
		return statusOK
	case verify.Unreadable:
		return statusUnjudged
	}
	return statusFellShort
}
