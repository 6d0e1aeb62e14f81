package main

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/generate"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

const diffUsage = `Usage: genvectors diff [flags] OLD NEW

Compares two vector sets: counts by operation, then the smallest examples.
OLD and NEW are each a folder, or a version of a profile, as PROFILE=VERSION or VERSION alone.
Exit status: 0 when they are the same, 1 when they differ, 2 on an error.
`

var wordings = map[string]func(generate.Summary) string{
	"text": generate.Summary.Text, "markdown": generate.Summary.Markdown,
}

func runDiff(args []string) error {
	flags := newFlags("genvectors diff")
	format := flags.String("format", "text", "write `FORMAT`: text or markdown")
	all := flags.Bool("all", false, "name every case that differs")
	switch err := parse(flags, diffUsage, args); {
	case err != nil:
		return err
	case wordings[*format] == nil:
		return misuse(flags, "--format is text or markdown, not %q", *format)
	case flags.NArg() != 2:
		return misuse(flags, "diff takes two folders or versions, OLD and NEW")
	}
	before, err := readSide(flags.Arg(0))
	if err != nil {
		return err
	}
	after, err := readSide(flags.Arg(1))
	if err != nil {
		return err
	}
	summary, err := summarize(before, after)
	if err != nil {
		return err
	}
	if summary.NameAll = *all; !summary.Empty() {
		err = errDiffers
	}
	return show(wordings[*format](summary), err)
}

// A side is a set from a folder, or the versions of one that is yet to be made.
type side struct {
	set    *vectorfile.Set
	choice profile.Choice
}

func readSide(arg string) (s side, err error) {
	if _, err := os.Stat(arg); err != nil {
		for _, p := range profiles.All {
			if _, unknown := p.Version(arg); unknown == nil {
				arg = p.Name + "=" + arg
			}
		}
		if strings.Contains(arg, "=") && !strings.ContainsAny(arg, `/\`) {
			choice, err := profiles.All.Choose([]string{arg})
			return side{choice: choice}, err
		}
	}
	// A file that no longer matches its manifest is taken, since a diff is how one finds out what was edited.
	set, damaged, err := vectorfile.OpenEdited(arg)
	for _, damage := range damaged {
		if damage.Lost {
			return s, damage.Err
		}
		fmt.Fprintln(os.Stderr, "warning:", safetext.Line(damage.Err.Error()))
	}
	return side{set: set}, err
}

// made gives the side's set. A version's is made as the folder on the other side was.
func (s side) made(other side) (*vectorfile.Set, error) {
	if s.set != nil {
		return s.set, nil
	}
	recipe, choice := generate.Standard, profile.Choice{}
	recipe.Profiles = slices.Collect(maps.Keys(s.choice))
	if other.set != nil && other.set.Manifest.Recipe != nil {
		recipe = *other.set.Manifest.Recipe
		maps.Copy(choice, recipe.Specs)
	}
	maps.Copy(choice, s.choice)
	return generate.Set(profiles.All.At(choice), recipe)
}

func summarize(before, after side) (summary generate.Summary, err error) {
	old, err := before.made(after)
	if err != nil {
		return summary, err
	}
	next, err := after.made(before)
	if err != nil {
		return summary, err
	}
	if summary.Diff, err = vectorfile.Compare(old, next); err != nil {
		return summary, err
	}
	if before.set == nil && after.set == nil {
		summary.Diff = summary.Moved()
	}
	summary.Remarks = changedRules(summary.Specs)
	return summary, nil
}

// changedRules says what lies between the two versions of each profile, where both are known.
func changedRules(changes []vectorfile.SpecChange) (lines []string) {
	for _, change := range changes {
		p, err := profiles.All.Find(change.Profile)
		if err != nil {
			continue
		}
		a, errA := p.At(change.Old)
		b, errB := p.At(change.New)
		if errA != nil || errB != nil {
			continue
		}
		for _, line := range slices.Concat(a.Differences(), b.Differences()) {
			between := slices.Contains(a.Differences(), line) != slices.Contains(b.Differences(), line)
			if between && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}
