package vectorfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
)

// draftName is where a file is written before it is renamed into place. Only the holder of the lock writes, so one
// name will do, and a draft that a killed process left is gone after the next write.
const draftName = ".rollproof-draft"

// ErrForeign is the cause of the error for a folder in which a write would destroy something that is not its own.
var ErrForeign = errors.New("it is left alone, and nothing was written")

// Write makes a folder hold the set. It replaces an earlier set there, unless genvectors made only one of the two,
// and touches no other file. Each file is replaced whole and the manifest comes last, so [Open] notices a write that
// was cut short. Where another process may write too, call it inside [Locked].
func (s *Set) Write(dir string) error {
	edits, err := s.Edits(dir)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fileError(dir, "", err)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return fileError(dir, "", err)
	}
	defer root.Close()
	if err := s.checkOwned(root, edits); err != nil {
		return err
	}
	return apply(root, edits)
}

func apply(root *os.Root, edits []Edit) error {
	defer root.Remove(draftName) //nolint:errcheck // there is none, unless a write failed
	for _, edit := range edits {
		if err := applyOne(root, edit); err != nil {
			return fileError(root.Name(), edit.Path, err)
		}
	}
	return nil
}

func applyOne(root *os.Root, edit Edit) error {
	folder := path.Dir(edit.Path)
	if edit.Action == Unlisted {
		err := root.Remove(edit.Path)
		if left, readErr := fs.ReadDir(root.FS(), folder); readErr == nil && len(left) == 0 {
			_ = root.Remove(folder) // an empty folder that stays does no harm
		}
		return err
	}
	if err := root.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	draft, err := root.Create(draftName)
	if err != nil {
		return err
	}
	_, err = draft.Write(edit.text)
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return root.Rename(draftName, edit.Path)
}

// checkOwned refuses edits that would replace or remove anything but the files of a set of the same kind as s.
func (s *Set) checkOwned(root *os.Root, edits []Edit) error {
	old, err := readManifest(root)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return fmt.Errorf("%w; %w", err, ErrForeign)
	case old.Recipe == nil && s.Manifest.Recipe != nil:
		return fmt.Errorf("%s holds a set that genvectors did not make; %w", root.Name(), ErrForeign)
	case old.Recipe != nil && s.Manifest.Recipe == nil:
		return fmt.Errorf("%s holds a set that genvectors made; %w", root.Name(), ErrForeign)
	}
	for _, edit := range edits {
		if reason := whyForeign(root, old, edit); reason != nil {
			return fmt.Errorf("%w; %w", fileError(root.Name(), edit.Path, reason), ErrForeign)
		}
	}
	return nil
}

var errUnlisted = errors.New("no manifest in the folder lists this file")

func whyForeign(root *os.Root, old Manifest, edit Edit) error {
	info, err := root.Lstat(edit.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errNotRegular
	case edit.Action == Recoded || edit.Path == manifestPath:
		return nil
	}
	files := old.Files()
	listed := slices.IndexFunc(files, func(file File) bool { return file.Path == edit.Path })
	if listed < 0 {
		return errUnlisted
	}
	if edit.Action == Unlisted && readFile(root, old, files[listed], nil).err != nil {
		return errors.New("this file is to be removed, but is not the vector file that the manifest lists")
	}
	return nil
}
