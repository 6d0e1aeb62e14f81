package generate

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// ErrStale says that a folder does not hold what the source gives.
var ErrStale = errors.New("differs from what the source gives")

// A folder is the place of a generated set, held against the set that it should have.
type folder struct {
	dir    string
	old    *vectorfile.Set // nil if there is no sound manifest
	damage []vectorfile.Damage
	edits  []vectorfile.Edit
	diff   vectorfile.Diff
}

func look(dir string, set *vectorfile.Set) (f folder, err error) {
	f.dir = dir
	if f.edits, err = set.Edits(dir); err != nil || len(f.edits) == 0 {
		return f, err
	}
	if f.old, f.damage, err = vectorfile.OpenEdited(dir); err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			f.damage = []vectorfile.Damage{{Err: err}}
		}
		return f, nil
	}
	f.diff, err = vectorfile.Compare(f.old, set)
	return f, err
}

// Check reports every file and case in which a folder differs from set. It writes nothing.
func Check(dir string, set *vectorfile.Set) (report string, err error) {
	f, err := look(dir, set)
	if err != nil {
		return "", err
	}
	if len(f.edits) == 0 {
		return upToDate(dir, set), nil
	}
	var text strings.Builder
	for _, edit := range f.edits {
		fmt.Fprintln(&text, f.path(edit.Path), edit.Action)
	}
	for _, damage := range f.damage {
		fmt.Fprintln(&text, "damaged:", safetext.Line(damage.Err.Error()))
	}
	if f.old != nil {
		fmt.Fprint(&text, "\n", Summary{Diff: f.diff, NameAll: true}.Text())
	}
	return text.String(), fmt.Errorf("%s %w", dir, ErrStale)
}

// Update makes a folder hold set, and reports what that changed. Call it inside [vectorfile.Locked].
func Update(dir string, set *vectorfile.Set) (report string, err error) {
	f, err := look(dir, set)
	if err != nil {
		return "", err
	}
	if changed := f.changedAnswers(); !changed.Empty() {
		return Summary{Diff: changed}.Text(), ErrAnswerChanged
	}
	if err := set.Write(dir); err != nil {
		return "", err
	}
	if len(f.edits) == 0 {
		return upToDate(dir, set), nil
	}
	var text strings.Builder
	for _, damage := range f.damage {
		fmt.Fprintln(&text, "mended", safetext.Line(damage.Err.Error()))
	}
	for _, edit := range f.edits {
		switch edit.Action {
		case vectorfile.Recoded:
			fmt.Fprintf(&text, "mended %s: its layout, line ends or encoding\n", f.path(edit.Path))
		case vectorfile.Unlisted:
			fmt.Fprintln(&text, "removed", f.path(edit.Path))
		}
	}
	fmt.Fprintf(&text, "wrote %s: %s\n", dir, size(set))
	if f.old != nil {
		text.WriteString(Summary{Diff: f.diff}.Text())
	}
	return text.String(), nil
}

// ErrAnswerChanged is the reason for which the guard stops a generation.
var ErrAnswerChanged = errors.New("answers changed while their spec version did not, " +
	"so ports would start to fail without a word; nothing was written")

// changedAnswers gives the cases that have another answer under the same version. A file that no longer matches its
// manifest proves nothing.
func (f folder) changedAnswers() (changed vectorfile.Diff) {
	for _, op := range f.diff.Ops {
		answers := op.Changes[vectorfile.OtherAnswer]
		damaged := slices.ContainsFunc(f.damage, func(d vectorfile.Damage) bool { return d.Op == op.Op })
		if len(answers) > 0 && op.OldSpec == op.NewSpec && !damaged && f.old.Manifest.Recipe != nil {
			only := vectorfile.OpDiff{Op: op.Op}
			only.Changes[vectorfile.OtherAnswer] = answers
			changed.Ops = append(changed.Ops, only)
		}
	}
	return changed
}

func (f folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

func upToDate(dir string, set *vectorfile.Set) string {
	return fmt.Sprintf("%s is up to date: %s\n", dir, size(set))
}

func size(set *vectorfile.Set) string {
	cases, files := 0, set.Manifest.Files()
	for _, file := range files {
		cases += file.Count
	}
	text := fmt.Sprintf("%d cases of %d operations", cases, len(files))
	if recipe := set.Manifest.Recipe; recipe.Seed != Standard.Seed || recipe.Scale != Standard.Scale {
		text += fmt.Sprintf(", with seed %d and scale %d", recipe.Seed, recipe.Scale)
	}
	parts := []string{text}
	for _, listed := range set.Manifest.Profiles {
		if set.Manifest.Recipe.Specs[listed.Name] != "" {
			parts = append(parts, listed.Name+" at "+listed.Spec)
		}
	}
	return strings.Join(parts, ", ")
}
