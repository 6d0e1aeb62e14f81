package main

import (
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/published"
	"github.com/rollproof/rollproof/internal/report"
)

func verifyCommand() command {
	return command{
		name:    "verify",
		usage:   "[flags] FILE…",
		summary: "check a published journal, opening, GFS record or Ultimate roll",
		details: "The keys of a file tell which it is, and - is stdin. The status is 0 when all files hold, 1 when one\n" +
			"does not or is not checked yet, and 2 when one does not read.",
		setup: func(flags *pflag.FlagSet) action {
			var options published.Options
			flags.Var((*hashFlag)(&options.Commitment), "commitment", "check an opening or a GFS record against the commitment `HEX`")
			flags.Var((*hashFlag)(&options.Head), "head", "require that some entry of a journal has the `HASH` that you noted earlier")
			flags.BoolVar(&options.Rolls, "rolls", false, "list each revealed roll of a journal")
			asJSON := flags.Bool("json", false, "write the verdicts as JSON, for programs")
			return func(files []string) (int, error) { return verify(files, options, *asJSON) }
		},
	}
}

func verify(files []string, options published.Options, asJSON bool) (int, error) {
	if len(files) == 0 {
		return 0, protocol.Error{Message: "no file is given", Hint: "name one or more, or - for stdin"}
	}
	// Nearly all that a check allocates lives to its end, so collecting at the usual pace only costs time.
	debug.SetGCPercent(800)
	verdicts := make([]*published.Verdict, len(files))
	for i, file := range files {
		verdicts[i] = verifyFile(file, options)
	}
	if err := checkUsed(options, verdicts); err != nil {
		return 0, err
	}
	if asJSON {
		return verifyStatus(verdicts), report.VerdictsJSON(os.Stdout, verdicts)
	}
	for _, verdict := range verdicts {
		if err := terminalFor(os.Stdout).Verdict(os.Stdout, os.Stderr, verdict); err != nil {
			return 0, err
		}
	}
	return verifyStatus(verdicts), nil
}

func verifyFile(file string, options published.Options) *published.Verdict {
	file, text, err := readInput(file, published.MaxFileSize)
	if err != nil {
		return published.Unread(file, "", err)
	}
	return published.Check(file, text, options)
}

// checkUsed refuses a hash that no file was checked against, since a pass would then claim too much.
func checkUsed(options published.Options, verdicts []*published.Verdict) error {
	hasAny := func(kinds ...published.Kind) bool {
		return slices.ContainsFunc(verdicts, func(v *published.Verdict) bool { return v.Kind == "" || slices.Contains(kinds, v.Kind) })
	}
	switch {
	case options.Head != "" && !hasAny(published.Journal):
		return errors.New("--head is for a journal, and no file is one")
	case options.Commitment != "" && !hasAny(published.Opening, published.GFSRecord):
		return errors.New("--commitment is for an opening or a GFS record, and no file is one")
	}
	return nil
}

func verifyStatus(verdicts []*published.Verdict) int {
	status := statusOK
	for _, verdict := range verdicts {
		if verdict.Status == published.Unreadable {
			return statusUnjudged
		}
		if verdict.Status != published.Holds {
			status = statusFellShort
		}
	}
	return status
}

// A hashFlag is a SHA-256 as people paste one: in either case, and perhaps with white space around it.
type hashFlag string

func (h *hashFlag) Type() string   { return "hash" }
func (h *hashFlag) String() string { return string(*h) }

func (h *hashFlag) Set(text string) error {
	if *h != "" {
		return errors.New("it is given twice, and only one would be checked")
	}
	raw, err := hex.DecodeString(strings.TrimSpace(text))
	if err != nil || len(raw) != 32 {
		return fmt.Errorf("want 64 hex digits, and got %d characters", len(text))
	}
	*h = hashFlag(hex.EncodeToString(raw))
	return nil
}
