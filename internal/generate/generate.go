// Package generate turns the cases into a vector set, and brings a folder up to date with it.
package generate

import (
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/rollproof/rollproof/internal/diagnose"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/schema"
)

// MaxScale keeps every file below the size that a set may have.
const MaxScale = 100

// Standard is the recipe of the committed set.
var Standard = vectorfile.Recipe{Seed: 0, Scale: 1}

// IsStandard tells whether a recipe is that of the committed set.
func IsStandard(r vectorfile.Recipe) bool {
	return r.Seed == Standard.Seed && r.Scale == Standard.Scale && len(r.Profiles) == 0 && len(r.Specs) == 0
}

// Set makes the set of a recipe, at the versions of suite. Its error lists every case that is at fault, one a line.
func Set(suite profile.Suite, recipe vectorfile.Recipe) (*vectorfile.Set, error) {
	if recipe.Scale < 1 || recipe.Scale > MaxScale {
		return nil, fmt.Errorf("the scale is %d, and must be from 1 to %d", recipe.Scale, MaxScale)
	}
	wanted := slices.DeleteFunc(slices.Clone(suite), func(spec *profile.Spec) bool {
		return len(recipe.Profiles) > 0 && !slices.Contains(recipe.Profiles, spec.Name)
	})
	recipe.Specs = map[string]string{}
	for _, spec := range wanted {
		if spec.Version != spec.NewestVersion() {
			recipe.Specs[spec.Name] = spec.Version
		}
	}
	if len(wanted) == len(suite) {
		recipe.Profiles = nil
	}
	files, err := filesOf(suite, wanted, recipe, schema.ValidateInput)
	if err == nil && len(wanted) == len(suite) && len(recipe.Specs) == 0 { // what docs/spec describes
		err = checkRules(suite, files)
	}
	if err != nil {
		return nil, err
	}
	return vectorfile.New(suite, &recipe, files...)
}

// filesOf makes the files of the wanted profiles. All of them may know pitfalls in its operations.
func filesOf(
	all, wanted profile.Suite, recipe vectorfile.Recipe, fits profile.Validator,
) ([]vectorfile.Contents, error) {
	var files []vectorfile.Contents
	var faults []error
	pitfalls, table := all.Pitfalls(), diagnose.TableOf(all)
	for _, op := range wanted.Ops() {
		file, err := fileOf(op, recipe, fits)
		if spec := wanted.SpecOf(op.Name); spec.Version != spec.NewestVersion() {
			file.Notes += fmt.Sprintf(" That is worded for the newest version, and this is %s: %s.",
				spec.Version, strings.Join(spec.Differences(), "; "))
		}
		table.Tag(pitfalls, op.Name, file.Cases)
		files, faults = append(files, file), append(faults, err)
	}
	return files, errors.Join(faults...)
}

// A maker makes one case. It gives the id even with an error.
type maker func() (vectorfile.Case, error)

// fileOf answers the named cases, then the random ones, on all cores.
func fileOf(op *profile.Op, recipe vectorfile.Recipe, fits profile.Validator) (vectorfile.Contents, error) {
	named := op.Named()
	var makers []maker
	for _, c := range named {
		makers = append(makers, func() (vectorfile.Case, error) { return namedCase(op, c, fits) })
	}
	for _, sampler := range op.Samplers {
		for i := range sampler.InSet * recipe.Scale {
			makers = append(makers, func() (vectorfile.Case, error) { return randomCase(op, sampler, recipe.Seed, i) })
		}
	}
	made, faults := make([]vectorfile.Case, len(makers)), make([]error, len(makers))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, makeCase := range makers {
		group.Go(func() (err error) {
			if made[i], err = makeCase(); err != nil {
				faults[i] = fmt.Errorf("%s: %s", made[i].ID, shorten(err.Error(), 600))
				return err
			}
			made[i].Features = op.Features(made[i].In)
			return nil
		})
	}
	if misnamed := checkNames(op, named); group.Wait() != nil || misnamed != nil {
		return vectorfile.Contents{}, errors.Join(misnamed, errors.Join(faults...))
	}
	return vectorfile.Contents{Op: op.Name, Notes: op.Notes, Cases: made}, nil
}

func checkNames(op *profile.Op, named []profile.Case) error {
	wellFormed := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	random := regexp.MustCompile(`^random-(.*-)?[0-9]+$`)
	taken := map[string]bool{}
	var faults []error
	for _, c := range named {
		switch {
		case !wellFormed.MatchString(c.Name):
			faults = append(faults, fmt.Errorf(`%s/%s: a name is lower-case letters and digits, joined by "-"`,
				op.Name, c.Name))
		case taken[c.Name] || random.MatchString(c.Name):
			faults = append(faults, fmt.Errorf("%s/%s: another case has this name", op.Name, c.Name))
		}
		taken[c.Name] = true
	}
	return errors.Join(faults...)
}

func namedCase(op *profile.Op, c profile.Case, fits profile.Validator) (made vectorfile.Case, err error) {
	made = vectorfile.Case{ID: op.Name + "/" + c.Name, Rule: c.Rule, Comment: c.Comment}
	if c.Rule == "" || c.Want == nil {
		return made, errors.New("a named case needs a rule and an intent")
	}
	if made.In, err = protocol.Marshal(c.In); err != nil {
		return made, err
	}
	answer, err := op.Admit(made.In, fits)
	if err != nil {
		return made, err
	}
	made.Out, made.Error = answer.Out, answer.Error
	return made, c.Want(answer)
}

func randomCase(op *profile.Op, sampler profile.Sampler, seed uint64, index int) (vectorfile.Case, error) {
	series, prefix := op.Name, "random"
	if sampler.Name != "" {
		series, prefix = series+" "+sampler.Name, prefix+"-"+sampler.Name
	}
	sample, err := sampler.Draw(profile.Source(seed, series, index))
	return vectorfile.Case{
		ID: fmt.Sprintf("%s/%s-%03d", op.Name, prefix, index),
		In: sample.In, Out: sample.Answer.Out, Error: sample.Answer.Error,
	}, err
}

// shorten cuts text to about limit bytes.
func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "..."
}
