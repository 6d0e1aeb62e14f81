package generate

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// A Folder is the place of a generated set, and what was there at first.
type Folder struct {
	dir        string
	old        *vectorfile.Set // nil if there is no sound manifest
	unreadable error           // why old is nil
	damage     []vectorfile.Damage
}

// Look reads what a folder holds. The folder need not exist.
func Look(dir string) *Folder {
	folder := &Folder{dir: dir}
	folder.old, folder.damage, folder.unreadable = vectorfile.Salvage(dir)
	return folder
}

// Recipe returns the recipe of the set in the folder, or nil.
func (f *Folder) Recipe() *vectorfile.Recipe {
	if f.old == nil {
		return nil
	}
	return f.old.Manifest.Recipe
}

// ErrStale says that a folder does not hold what the source gives.
var ErrStale = errors.New("differs from what the source gives")

// Check tells w of every file and case in which the folder differs from set. It writes nothing else.
func (f *Folder) Check(w io.Writer, set *vectorfile.Set) error {
	edits, err := set.Edits(f.dir)
	if err != nil {
		return err
	}
	if len(edits) == 0 {
		fmt.Fprintf(w, "%s is up to date: %s\n", f.dir, size(set))
		return nil
	}
	for _, edit := range edits {
		fmt.Fprintln(w, f.path(edit.Path), edit.Action)
	}
	for _, damage := range f.damage {
		fmt.Fprintln(w, "damaged:", safetext.Line(damage.Err.Error()))
	}
	if f.old != nil {
		diff, err := vectorfile.Compare(f.old, set)
		if err != nil {
			return err
		}
		fmt.Fprint(w, "\n", Summary{Diff: diff, NameAll: true}.Text())
	} else if !errors.Is(f.unreadable, fs.ErrNotExist) {
		fmt.Fprintln(w, "damaged:", safetext.Line(f.unreadable.Error()))
	}
	return fmt.Errorf("%s %w", f.dir, ErrStale)
}

// Update makes the folder hold set, and tells w what that changed.
func (f *Folder) Update(w io.Writer, set *vectorfile.Set) error {
	var diff vectorfile.Diff
	edits, err := set.Edits(f.dir)
	if err == nil && f.Recipe() != nil {
		diff, err = vectorfile.Compare(f.old, set)
	}
	if err != nil {
		return err
	}
	unverified, err := f.unverified(set)
	if err != nil {
		return err
	}
	if err := f.guard(w, diff, unverified); err != nil {
		return err
	}
	if err := writeUndisturbed(set, f.dir); err != nil {
		return err
	}
	if len(edits) == 0 {
		fmt.Fprintf(w, "%s is up to date: %s\n", f.dir, size(set))
		return nil
	}
	f.tellMended(w, edits, unverified)
	fmt.Fprintf(w, "wrote %s: %s\n", f.dir, size(set))
	if f.old != nil {
		fmt.Fprint(w, Summary{Diff: diff}.Text())
	}
	return nil
}

// writeUndisturbed lets a write that has begun come to its end, so that Ctrl-C leaves nothing half done.
func writeUndisturbed(set *vectorfile.Set, dir string) error {
	held := make(chan os.Signal, 1)
	signal.Notify(held, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer signal.Stop(held)
	return set.Write(dir)
}

func (f *Folder) tellMended(w io.Writer, edits []vectorfile.Edit, unverified []string) {
	if f.unreadable != nil && !errors.Is(f.unreadable, fs.ErrNotExist) {
		fmt.Fprintln(w, "mended", safetext.Line(f.unreadable.Error()))
	}
	for _, damage := range f.damage {
		fmt.Fprintln(w, "mended", safetext.Line(damage.Err.Error()))
		if damage.Lost && slices.Contains(unverified, damage.Op) {
			fmt.Fprintf(w, "warning: %s has changed in the source too, and its old answers were not there to compare\n", damage.Op)
		}
	}
	for _, edit := range edits {
		switch edit.Action {
		case vectorfile.Recoded:
			fmt.Fprintf(w, "mended %s: its layout, line ends or encoding\n", f.path(edit.Path))
		case vectorfile.Unlisted:
			fmt.Fprintln(w, "removed", f.path(edit.Path))
		}
	}
}

func (f *Folder) path(name string) string {
	return filepath.Join(f.dir, filepath.FromSlash(name))
}

func size(set *vectorfile.Set) string {
	cases, files := 0, set.Manifest.Files()
	for _, file := range files {
		cases += file.Count
	}
	text := fmt.Sprintf("%d cases of %d operations", cases, len(files))
	if recipe := set.Manifest.Recipe; recipe != nil && *recipe != Standard {
		text += fmt.Sprintf(", with seed %d and scale %d", recipe.Seed, recipe.Scale)
	}
	return text
}
