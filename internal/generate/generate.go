// Package generate turns the cases into a vector set, and brings a folder up to date with it.
package generate

import (
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/rollproof/rollproof/internal/cases"
	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/internal/pitfalls"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// MaxScale keeps every file below the size that a set may have.
const MaxScale = 100

// Standard is the recipe of the committed set.
var Standard = vectorfile.Recipe{Seed: 0, Scale: 1}

// Set makes the set of a recipe. Its error lists every case that is at fault, one a line.
func Set(recipe vectorfile.Recipe) (*vectorfile.Set, error) {
	return Tagged(recipe, pitfalls.Committed())
}

// Tagged is [Set], with the pitfalls of the cases taken from another table than the committed one.
func Tagged(recipe vectorfile.Recipe, table *pitfalls.Table) (*vectorfile.Set, error) {
	if recipe.Scale < 1 || recipe.Scale > MaxScale {
		return nil, fmt.Errorf("the scale is %d, and must be from 1 to %d", recipe.Scale, MaxScale)
	}
	var files []vectorfile.Contents
	var faults []error
	for _, op := range ops.All() {
		topic := cases.Find(op.Name)
		if topic == nil {
			faults = append(faults, fmt.Errorf("%s has no topic in internal/cases", op.Name))
			continue
		}
		file, err := fileOf(op, topic, recipe)
		table.Tag(op.Name, file.Cases)
		files, faults = append(files, file), append(faults, err)
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	return vectorfile.New(&recipe, files...)
}

// fileOf answers the named cases, then the random ones, on all cores.
func fileOf(op *ops.Op, topic *cases.Topic, recipe vectorfile.Recipe) (vectorfile.Contents, error) {
	named := topic.Named()
	made := make([]vectorfile.Case, len(named)+topic.RandomCount*recipe.Scale)
	faults := make([]error, len(made))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range made {
		group.Go(func() (err error) {
			if i < len(named) {
				made[i], err = namedCase(op, named[i])
			} else {
				made[i], err = randomCase(op, topic, recipe.Seed, i-len(named))
			}
			if err != nil {
				faults[i] = fmt.Errorf("%s: %s", made[i].ID, shorten(err.Error(), 600))
			}
			return err
		})
	}
	if misnamed := checkNames(op, named); group.Wait() != nil || misnamed != nil {
		return vectorfile.Contents{}, errors.Join(misnamed, errors.Join(faults...))
	}
	return vectorfile.Contents{Op: op.Name, Cases: made}, nil
}

func checkNames(op *ops.Op, named []cases.Case) error {
	wellFormed := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	random := regexp.MustCompile(`^random-[0-9]+$`)
	taken := map[string]bool{}
	var faults []error
	for _, c := range named {
		switch {
		case !wellFormed.MatchString(c.Name):
			faults = append(faults, fmt.Errorf(`%s/%s: a name is lower-case letters and digits, joined by "-"`, op.Name, c.Name))
		case taken[c.Name] || random.MatchString(c.Name):
			faults = append(faults, fmt.Errorf("%s/%s: another case has this name", op.Name, c.Name))
		}
		taken[c.Name] = true
	}
	return errors.Join(faults...)
}

// namedCase gives the id even with an error.
func namedCase(op *ops.Op, c cases.Case) (vectorfile.Case, error) {
	made := vectorfile.Case{ID: op.Name + "/" + c.Name, Comment: c.Comment}
	if strings.TrimSpace(c.Comment) == "" || c.Want == nil {
		return made, errors.New("a named case needs a comment and an intent")
	}
	answer, err := ask(op, c.In, &made)
	if err != nil {
		return made, err
	}
	return made, c.Want(answer)
}

// randomCase gives the id even with an error.
func randomCase(op *ops.Op, topic *cases.Topic, seed uint64, index int) (vectorfile.Case, error) {
	made, err := topic.Draw(op, cases.Source(seed, op.Name, index))
	made.ID, made.Comment = fmt.Sprintf("%s/random-%03d", op.Name, index), "a seeded random input"
	return made, err
}

// ask puts an input and the reference's answer into c, or says why the input is out of scope.
func ask(op *ops.Op, typed any, c *vectorfile.Case) (ops.Answer, error) {
	in, err := vectorfile.Marshal(typed)
	if err != nil {
		return ops.Answer{}, err
	}
	answer, err := cases.Admit(op, in)
	c.In, c.Out, c.Error = in, answer.Out, answer.Error
	return answer, err
}

// shorten cuts text to about limit bytes.
func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "..."
}
