package main

import (
	"fmt"
	"os"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/generate"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

const diffUsage = `Usage: genvectors diff [flags] OLD NEW

Compares the vector sets in two folders: counts by operation, then the smallest examples.
Exit status: 0 when they are the same, 1 when they differ, 2 on an error.
`

func runDiff(args []string) error {
	flags := newFlags("genvectors diff", diffUsage)
	format := flags.String("format", "text", "write `FORMAT`: text or markdown")
	all := flags.Bool("all", false, "name every case that differs")
	if err := parse(flags, args); err != nil {
		return err
	}
	word := map[string]func(generate.Summary) string{"text": generate.Summary.Text, "markdown": generate.Summary.Markdown}[*format]
	if word == nil {
		return misuse(flags, "--format is text or markdown, not %q", *format)
	}
	if flags.NArg() != 2 {
		return misuse(flags, "diff takes two folders, OLD and NEW")
	}
	before, err := openEdited(flags.Arg(0))
	if err != nil {
		return err
	}
	after, err := openEdited(flags.Arg(1))
	if err != nil {
		return err
	}
	diff, err := vectorfile.Compare(before, after)
	if err != nil {
		return err
	}
	if _, err := fmt.Print(word(generate.Summary{Diff: diff, NameAll: *all})); err != nil || diff.Empty() {
		return err
	}
	return errDiffers
}

// openEdited takes a file that no longer matches its manifest, since a diff is how one finds out what was edited.
func openEdited(dir string) (*vectorfile.Set, error) {
	set, damaged, err := vectorfile.Salvage(dir)
	for _, damage := range damaged {
		if damage.Lost {
			return nil, damage.Err
		}
		fmt.Fprintln(os.Stderr, "warning:", safetext.Line(damage.Err.Error()))
	}
	return set, err
}
