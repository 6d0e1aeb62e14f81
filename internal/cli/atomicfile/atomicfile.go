// Package atomicfile writes a file whole or not at all.
package atomicfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path, keeping its permissions and any symbolic link to it.
// A device or a pipe, such as /dev/stdout, cannot be replaced and is written to.
func Write(path string, data []byte) error {
	if special(path) {
		return describe(path, os.WriteFile(path, data, 0o666))
	}
	draft, target, err := createDraft(path)
	if err != nil {
		return describe(path, err)
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if old, statErr := os.Stat(target); err == nil && statErr == nil {
		err = draft.Chmod(old.Mode().Perm())
	}
	// Without Sync, a power cut could leave the new name with no contents.
	if err = cmp.Or(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), target)
	}
	return describe(path, err)
}

// Check tells, ahead of long work, whether Write is bound to fail.
func Check(path string) error {
	if special(path) {
		return nil
	}
	draft, _, err := createDraft(path)
	if err == nil {
		err = errors.Join(draft.Close(), os.Remove(draft.Name()))
	}
	return describe(path, err)
}

func special(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// createDraft opens a new file beside the one that path leads to, since a rename is atomic only within a file system.
func createDraft(path string) (draft *os.File, target string, err error) {
	if target, err = filepath.EvalSymlinks(path); err != nil {
		target = path
	}
	if info, err := os.Stat(target); err == nil && info.IsDir() || os.IsPathSeparator(path[len(path)-1]) {
		return nil, "", errors.New("it is a directory")
	}
	name := filepath.Join(filepath.Dir(target), "."+rand.Text()+".tmp")
	draft, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	return draft, target, err
}

// describe names path, and not the draft.
func describe(path string, err error) error {
	if err == nil {
		return nil
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
