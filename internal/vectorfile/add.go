package vectorfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/rollproof/rollproof/internal/cli/atomicfile"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
)

// Add appends cases to the set in a folder, which genvectors did not make, and gives how many of their ids were new.
// Their answers follow the versions of suite. Such a set cannot be made again, so its files only ever grow, and it
// opens whole wherever a write is cut short.
func Add(dir string, suite profile.Suite, more []Contents) (added int, err error) {
	err = withKept(dir, suite, more, func(k *kept) error {
		for _, file := range more {
			added += k.add(file)
		}
		if len(k.files) == 0 {
			return nil
		}
		edits, err := k.edits()
		if err != nil {
			return err
		}
		return apply(k.root, edits)
	})
	return added, err
}

// CheckAdd tells, ahead of long work, why cases of these operations could not be added.
func CheckAdd(dir string, suite profile.Suite, ops []string) error {
	more := make([]Contents, len(ops))
	for i, op := range ops {
		more[i].Op = op
	}
	return withKept(dir, suite, more, func(k *kept) error {
		for _, op := range ops {
			path := filepath.Join(dir, filepath.FromSlash(k.pathOf(op)))
			if _, err := os.Stat(filepath.Dir(path)); err == nil {
				if err := atomicfile.Check(path); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// kept is what a folder holds before cases are added.
type kept struct {
	root  *os.Root
	suite profile.Suite
	files []Contents
}

func withKept(dir string, suite profile.Suite, more []Contents, work func(*kept) error) error {
	return Locked(dir, func() error {
		root, err := os.OpenRoot(dir)
		if err != nil {
			return fileError(dir, "", err)
		}
		defer root.Close()
		k := &kept{root: root, suite: slices.Clone(suite)}
		listed, err := k.readListed(more)
		if err != nil {
			return err
		}
		for _, op := range k.suite.Ops() {
			path := k.pathOf(op.Name)
			if slices.ContainsFunc(listed, func(file File) bool { return file.Path == path }) {
				continue
			}
			if err := k.readUnlisted(op, path); err != nil && (hasOp(more, op.Name) || hasOp(k.files, op.Name)) {
				return fmt.Errorf("%w; %w", fileError(dir, path, err), ErrForeign)
			}
		}
		return work(k)
	})
}

func hasOp(files []Contents, op string) bool {
	return slices.ContainsFunc(files, func(file Contents) bool { return file.Op == op })
}

func (k *kept) pathOf(op string) string { return pathOf(k.suite.SpecOf(op).Name, op) }

func (k *kept) readListed(more []Contents) ([]File, error) {
	dir := k.root.Name()
	if !exists(k.root, manifestPath) {
		return nil, nil
	}
	set, err := Open(dir, k.suite.Profiles())
	if err != nil {
		return nil, err
	}
	if set.Manifest.Recipe != nil {
		return nil, fmt.Errorf("%s holds a set that genvectors made; save finds in a folder of their own", dir)
	}
	for _, entry := range set.Manifest.Files() {
		listed, _, _ := set.Manifest.find(entry.Op)
		if set.Manifest.operation(entry.Op, k.suite.Profiles()) == nil {
			return nil, fmt.Errorf("%s holds cases of %s %s for %s, which this release does not know",
				dir, listed.Name, listed.Spec, entry.Op)
		}
		theirs, i := set.Suite.SpecOf(entry.Op), slices.Index(k.suite, k.suite.SpecOf(entry.Op))
		grows := slices.ContainsFunc(more, func(file Contents) bool { return theirs.Op(file.Op) != nil })
		if grows && theirs.Version != k.suite[i].Version {
			return nil, fmt.Errorf("%s holds cases of %s %s; save those of %s in another folder",
				dir, theirs.Name, theirs.Version, k.suite[i].Version)
		}
		file, err := set.contents(entry.Op)
		if err != nil {
			return nil, err
		}
		k.suite[i], k.files = theirs, append(k.files, file)
	}
	return set.Manifest.Files(), nil
}

// readUnlisted takes in a new file that was written just before its process was killed, and fails for any other.
func (k *kept) readUnlisted(op *profile.Op, path string) error {
	text, err := readText(k.root, path, maxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	file, _, err := parseFile(op.Name, text)
	wrong := func(c Case) bool { return !protocol.Same(c.Answer(), op.Answer(c.In)) }
	if err != nil || slices.ContainsFunc(file.Cases, wrong) {
		return errUnlisted
	}
	k.add(file)
	return nil
}

func (k *kept) add(more Contents) (added int) {
	i := slices.IndexFunc(k.files, func(file Contents) bool { return file.Op == more.Op })
	if i < 0 {
		i, k.files = len(k.files), append(k.files, Contents{Op: more.Op})
	}
	for _, c := range more.Cases {
		if !slices.ContainsFunc(k.files[i].Cases, func(old Case) bool { return old.ID == c.ID }) {
			k.files[i].Cases = append(k.files[i].Cases, c)
			added++
		}
	}
	return added
}

// edits removes a file that had another path only once the manifest names its new one.
func (k *kept) edits() ([]Edit, error) {
	set, err := New(k.suite, nil, k.files...)
	if err != nil {
		return nil, err
	}
	edits, err := set.Edits(k.root.Name())
	removals := max(0, slices.IndexFunc(edits, func(edit Edit) bool { return edit.Action != Unlisted }))
	return slices.Concat(edits[removals:], edits[:removals]), err
}
