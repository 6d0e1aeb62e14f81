package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/report"
)

const runFileHint = "a RUN.json is what `conform run --json RUN.json -- COMMAND` writes"

func reportCommand() command {
	return command{
		name:    "report",
		usage:   "RUN.json… [--html FILE] [--markdown FILE]",
		summary: "set runs side by side, as a page or a Markdown table",
		details: "Each RUN.json comes from `conform run --json`, and becomes a column. - is stdin, or stdout as a FILE.\n" +
			"The exit status is 0 once the table is written, whatever the verdicts in it.",
		setup: func(flags *pflag.FlagSet) action {
			var html, markdown output
			html.declare(flags, "html", "write one page that works offline to `FILE`")
			markdown.declare(flags, "markdown", "write a Markdown table to `FILE`")
			return func(files []string) (int, error) { return statusOK, sideBySide(files, html, markdown) }
		},
	}
}

func sideBySide(files []string, html, markdown output) error {
	if err := cmp.Or(html.spare(files), markdown.spare(files)); err != nil {
		return err
	}
	switch {
	case len(files) == 0:
		return protocol.Error{Message: "no RUN.json is given", Hint: runFileHint}
	case html.path == "" && markdown.path == "":
		return protocol.Error{Message: "there is nothing to write",
			Hint: "give --html FILE or --markdown FILE, with - for stdout"}
	}
	if _, err := checkOutputs(html, markdown); err != nil {
		return err
	}
	var runs []report.Run
	for _, file := range files {
		run, err := readRun(file)
		if err != nil {
			return err
		}
		runs = append(runs, run)
	}
	table := report.NewTable(profiles.All.Newest(), runs)
	if table.MixedSets() {
		fmt.Fprintln(os.Stderr, "warning:", report.MixedSetsWarning)
	}
	return errors.Join(html.write(table.HTML), markdown.write(table.Markdown))
}

// spare refuses to write over a run. In `--html *.json`, the first of them is taken for the page.
func (o output) spare(runs []string) error {
	target, err := os.Stat(o.path)
	if err != nil || !target.Mode().IsRegular() {
		return nil //nolint:nilerr // there is nothing to lose
	}
	isRun := strings.EqualFold(filepath.Ext(o.path), ".json")
	for _, run := range runs {
		info, err := os.Stat(run)
		isRun = isRun || err == nil && os.SameFile(info, target)
	}
	if !isRun {
		return nil
	}
	return protocol.Error{
		Message: fmt.Sprintf("--%s would overwrite %s, which looks like a run", o.flag, safetext.Line(o.path)),
		Hint:    fmt.Sprintf("the word after --%s is the file to write", o.flag),
	}
}

func readRun(file string) (run report.Run, err error) {
	var text string
	if run.File, text, err = readInput(file, report.MaxJSONSize); err == nil {
		run.Result, err = report.ReadJSON([]byte(text))
	}
	if err == nil {
		return run, nil
	}
	advised, _ := errors.AsType[protocol.Error](err)
	return run, protocol.Error{Message: safetext.Line(run.File + ": " + err.Error()),
		Hint: cmp.Or(advised.Hint, runFileHint)}
}
