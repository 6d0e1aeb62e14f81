package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/generate"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

const standardDir = "vectors"

// A request is the flags that say which set is wanted, and where.
type request struct {
	flags *pflag.FlagSet
	out   string
	asked vectorfile.Recipe
	specs []string
}

func (r *request) declare() {
	r.flags.StringVar(&r.out, "out", standardDir, "the `DIR` of the set; one that is there keeps its next four flags")
	r.flags.StringSliceVar(&r.asked.Profiles, "profile", nil, "write only the profile `NAME`; repeatable; needs --out")
	r.flags.StringArrayVar(&r.specs, "spec", nil,
		"follow that version of a profile, given as `PROFILE=VERSION`; needs --out")
	r.flags.Uint64Var(&r.asked.Seed, "seed", generate.Standard.Seed,
		"draw the random cases from the seed `N`; needs --out")
	r.flags.IntVar(&r.asked.Scale, "scale", generate.Standard.Scale,
		fmt.Sprintf("make `N` times as many random cases, up to %d; needs --out", generate.MaxScale))
}

// recipe takes what the flags leave open from the set that is there. Without --out it is always the standard one.
func (r *request) recipe() (suite profile.Suite, recipe vectorfile.Recipe, err error) {
	switch {
	case r.out == "":
		return nil, recipe, misuse(r.flags, "--out needs a folder")
	case r.flags.Changed("profile") && len(r.asked.Profiles) == 0:
		return nil, recipe, misuse(r.flags, "--profile needs a name")
	}
	choice, err := profiles.All.Choose(r.specs)
	if err != nil {
		return nil, recipe, fmt.Errorf("--spec: %w", err)
	}
	recipe = r.asked
	if found := r.found(); found != nil && r.flags.Changed("out") {
		if err := r.keep(*found, &recipe, choice); err != nil {
			return nil, recipe, err
		}
	}
	for _, name := range recipe.Profiles {
		if _, err := profiles.All.Find(name); err != nil {
			return nil, recipe, err
		}
	}
	suite, recipe.Specs = profiles.All.At(choice), map[string]string{}
	for _, spec := range suite {
		if spec.Version != spec.NewestVersion() {
			recipe.Specs[spec.Name] = spec.Version
		}
	}
	if !generate.IsStandard(recipe) && !r.flags.Changed("out") {
		err = misuse(r.flags, "--profile, --spec, --seed and --scale need --out DIR, since %s is for the standard set",
			standardDir)
	}
	return suite, recipe, err
}

func (r *request) found() *vectorfile.Recipe {
	if manifest := vectorfile.ManifestIn(r.out); manifest != nil {
		return manifest.Recipe
	}
	return nil
}

func (r *request) keep(found vectorfile.Recipe, recipe *vectorfile.Recipe, choice profile.Choice) error {
	if !r.flags.Changed("seed") {
		recipe.Seed = found.Seed
	}
	if !r.flags.Changed("scale") {
		recipe.Scale = found.Scale
	}
	if !r.flags.Changed("profile") {
		recipe.Profiles = found.Profiles
	}
	for _, p := range profiles.All {
		if name, kept := found.Specs[p.Name]; kept && choice[p.Name] == "" {
			version, err := p.Version(name)
			if err != nil {
				return fmt.Errorf("the set in %s: %w", r.out, err)
			}
			choice[p.Name] = version.Name
		}
	}
	return nil
}

// checkDestination refuses a folder that the user is unlikely to have meant.
func (r *request) checkDestination(recipe vectorfile.Recipe) error {
	switch found := r.found(); {
	case r.flags.Changed("out"):
		if found != nil && generate.IsStandard(*found) && !generate.IsStandard(recipe) {
			return protocol.Error{
				Message: r.out + " holds the standard set, which another profile, version, seed or scale would replace",
				Hint:    "give --out another folder",
			}
		}
	case found == nil:
		// An installed genvectors may run anywhere, and other projects have a folder of this name too.
		entries, _ := os.ReadDir(r.out) // the write reports a folder that cannot be read
		if i := slices.IndexFunc(entries, isUnrelated); i >= 0 {
			return protocol.Error{
				Message: fmt.Sprintf("%s holds %q and no generated set, so it may be another project's folder",
					r.out, entries[i].Name()),
				Hint: "give --out another folder, or --out " + r.out + " to write beside what is there",
			}
		}
	case !generate.IsStandard(*found):
		return protocol.Error{
			Message: r.out + " holds a set with another profile, version, seed or scale, " +
				"which the standard set would replace",
			Hint: "give --out " + r.out + " to bring that set up to date, or delete it",
		}
	}
	return nil
}

func isUnrelated(entry os.DirEntry) bool {
	_, err := profiles.All.Find(entry.Name())
	return err != nil && entry.Name()[0] != '.' && entry.Name() != "manifest.json"
}
