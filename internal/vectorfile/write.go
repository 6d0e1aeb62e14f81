package vectorfile

import (
	"errors"
	"io/fs"
	"os"
	"path"
)

// A write first puts every new file in stagedDir. Then it moves each old file to displacedDir and the new one to its
// place. Renaming displacedDir is the one step that commits: until then readText prefers the files in it, and undo
// brings them back. So the old set stays whole even if the process is killed.
const (
	workDir      = ".rollproof-write"
	stagedDir    = workDir + "/new"
	displacedDir = workDir + "/old"
	addedDir     = workDir + "/old/.added" // an empty file for each path that had none before
	committedDir = workDir + "/done"
)

// Write makes a folder hold the set, and creates the folder if need be. It replaces an earlier set there, unless
// genvectors made only one of the two, and touches no other file. When it fails, the earlier set is whole.
func (s *Set) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	if err := undo(root); err != nil {
		return fileError(dir, workDir, err)
	}
	edits, err := s.Edits(dir)
	if err != nil {
		return err
	}
	if len(edits) == 0 {
		return nil
	}
	if err := s.checkOwned(root, edits); err != nil {
		return err
	}
	return errors.Join(apply(root, edits), undo(root))
}

func apply(root *os.Root, edits []Edit) error {
	for _, step := range []func(*os.Root, Edit) error{stage, swap} {
		for _, edit := range edits {
			if err := step(root, edit); err != nil {
				return fileError(root.Name(), edit.Path, err)
			}
		}
	}
	if err := root.Rename(displacedDir, committedDir); err != nil {
		return err
	}
	for _, edit := range edits {
		if dir := path.Dir(edit.Path); edit.Action == Unlisted && dir != "." {
			if left, err := fs.ReadDir(root.FS(), dir); err == nil && len(left) == 0 {
				_ = root.Remove(dir) // an empty folder that stays does no harm
			}
		}
	}
	return nil
}

func stage(root *os.Root, edit Edit) error {
	if edit.Action == Unlisted {
		return nil
	}
	if err := create(root, path.Join(stagedDir, edit.Path), edit.text); err != nil || edit.Action != Missing {
		return err
	}
	return create(root, path.Join(addedDir, edit.Path), nil)
}

func swap(root *os.Root, edit Edit) error {
	if edit.Action != Missing {
		if err := move(root, edit.Path, path.Join(displacedDir, edit.Path)); err != nil {
			return err
		}
	}
	if edit.Action == Unlisted {
		return nil
	}
	return move(root, path.Join(stagedDir, edit.Path), edit.Path)
}

// undo takes back a write that did not commit, and clears away what any write left.
func undo(root *os.Root) error {
	err := eachFile(root, addedDir, func(name string) error {
		if exists(root, path.Join(stagedDir, name)) {
			return nil // it never reached its place
		}
		if err := root.Remove(name); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := root.RemoveAll(addedDir); err != nil {
		return err
	}
	err = eachFile(root, displacedDir, func(name string) error { return move(root, path.Join(displacedDir, name), name) })
	if err != nil {
		return err
	}
	return root.RemoveAll(workDir)
}

// eachFile visits the files under dir, if there is one, by their paths from it.
func eachFile(root *os.Root, dir string, visit func(name string) error) error {
	if !exists(root, dir) {
		return nil
	}
	return fs.WalkDir(root.FS(), dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return visit(name[len(dir)+1:])
	})
}

func create(root *os.Root, name string, text []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	return root.WriteFile(name, text, 0o666)
}

func move(root *os.Root, from, to string) error {
	if err := root.MkdirAll(path.Dir(to), 0o777); err != nil {
		return err
	}
	return root.Rename(from, to)
}
