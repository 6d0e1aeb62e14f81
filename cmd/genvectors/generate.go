package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/build"
	"github.com/rollproof/rollproof/internal/generate"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

const standardDir = "vectors"

func generateUsage() string {
	lines := []string{`Usage: genvectors [flags]
       genvectors COMMAND [arguments]

Writes the vector set from the reference, and says what changed. It touches only the files of its own set.
Exit status: 0 on success, 1 when files or answers differ, 2 on any other error.

Commands:`}
	for _, c := range commands() {
		lines = append(lines, fmt.Sprintf("  %-12s %s", c.name, c.summary))
	}
	return strings.Join(lines, "\n") + "\n"
}

func runGenerate(args []string) error {
	flags := newFlags("genvectors", generateUsage())
	out := flags.String("out", standardDir, "the `DIR` of the set; one that is there keeps its seed and scale")
	check := flags.Bool("check", false, "write nothing, and exit with 1 if the files differ from what the source gives")
	var asked vectorfile.Recipe
	flags.Uint64Var(&asked.Seed, "seed", generate.Standard.Seed, "draw the random cases from the seed `N`; needs --out")
	flags.IntVar(&asked.Scale, "scale", generate.Standard.Scale, fmt.Sprintf("make `N` times as many random cases, up to %d; needs --out", generate.MaxScale))
	version := flags.Bool("version", false, "name the build, and the standard set that it makes")
	switch err := parse(flags, args); {
	case err != nil:
		return err
	case flags.NArg() > 0:
		return unknownCommand(flags.Arg(0))
	case *version:
		return printVersion()
	case *out == "":
		return misuse(flags, "--out needs a folder")
	case asked != generate.Standard && !flags.Changed("out"):
		return misuse(flags, "--seed and --scale need --out DIR, since %s is for the standard set", standardDir)
	}
	folder := generate.Look(*out)
	recipe := recipeFor(flags, asked, folder.Recipe())
	action := folder.Check
	if !*check {
		action = folder.Update
		if err := checkDestination(flags, *out, recipe, folder.Recipe()); err != nil {
			return err
		}
	}
	set, err := generate.Set(profiles.All.Newest(), recipe)
	if err != nil {
		return err
	}
	return advise(action(os.Stdout, set))
}

// printVersion makes the standard set to name it: embedding it would keep genvectors from building while it is missing.
func printVersion() error {
	set, err := generate.Set(profiles.All.Newest(), generate.Standard)
	if err == nil {
		_, err = fmt.Printf("genvectors %s\nvectors %s\n", build.Version(), set.Digest())
	}
	return err
}

// recipeFor takes what the flags leave open from the set that is there. Without --out it is always the standard one.
func recipeFor(flags *pflag.FlagSet, asked vectorfile.Recipe, found *vectorfile.Recipe) vectorfile.Recipe {
	if found == nil || !flags.Changed("out") {
		return asked
	}
	if !flags.Changed("seed") {
		asked.Seed = found.Seed
	}
	if !flags.Changed("scale") {
		asked.Scale = found.Scale
	}
	return asked
}

// checkDestination refuses a folder that the user is unlikely to have meant.
func checkDestination(flags *pflag.FlagSet, dir string, recipe vectorfile.Recipe, found *vectorfile.Recipe) error {
	switch {
	case flags.Changed("out"):
		if found != nil && *found == generate.Standard && recipe != generate.Standard {
			return failure{fmt.Errorf("%s holds the standard set, which another seed or scale would replace", dir), "give --out another folder", statusError}
		}
	case found == nil:
		// An installed genvectors may run anywhere, and other projects have a folder of this name too.
		entries, _ := os.ReadDir(dir) // the write reports a folder that cannot be read
		if i := slices.IndexFunc(entries, isUnrelated); i >= 0 {
			return failure{
				fmt.Errorf("%s holds %q and no generated set, so it may be another project's folder", dir, entries[i].Name()),
				"give --out another folder, or --out " + dir + " to write beside what is there", statusError,
			}
		}
	case *found != generate.Standard:
		return failure{
			fmt.Errorf("%s holds a set with another seed or scale, which the standard set would replace", dir),
			"give --out " + dir + " to bring that set up to date, or delete it", statusError,
		}
	}
	return nil
}

func isUnrelated(entry os.DirEntry) bool {
	name := entry.Name()
	return name[0] != '.' && name != "manifest.json" && !slices.ContainsFunc(profiles.All, func(p *profile.Profile) bool { return p.Name == name })
}

func advise(err error) error {
	for _, known := range []failure{
		{generate.ErrStale, "run the same command without --check to bring it up to date", statusDiffers},
		{generate.ErrAnswerChanged, "if the rule did change, give its profile a new version; if not, mend the reference", statusDiffers},
		{generate.ErrCannotTell, "restore the file from version control, or delete it to take the source's answers unchecked", statusDiffers},
		{vectorfile.ErrForeign, "give --out another folder, or, if this is a damaged set, restore it from version control or delete it", statusError},
	} {
		if errors.Is(err, known.error) {
			return failure{err, known.hint, known.status}
		}
	}
	return err
}
