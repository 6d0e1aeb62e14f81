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
func Write(path string, data []byte) error {
	draft, err := Create(path)
	if err != nil {
		return err
	}
	defer draft.Discard()
	if _, err := draft.Write(data); err != nil {
		return err
	}
	return draft.Commit()
}

// Check tells, ahead of long work, whether Write is bound to fail.
func Check(path string) error {
	if special(path) {
		return nil
	}
	draft, err := Create(path)
	if err == nil {
		draft.Discard()
	}
	return err
}

// A Draft is a file that is being written, and takes the place of another once it is committed.
type Draft struct {
	file   *os.File
	path   string // as the user gave it
	target string // what the path leads to; empty if that is written to directly
}

// Create opens a draft beside the file that path leads to, since a rename is atomic only within a file system.
// A device or a pipe, such as /dev/stdout, cannot be replaced and is written to.
func Create(path string) (*Draft, error) {
	if special(path) {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		return &Draft{file: file, path: path}, describe(path, err)
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	if info, err := os.Stat(target); err == nil && info.IsDir() || os.IsPathSeparator(path[len(path)-1]) {
		return nil, describe(path, errors.New("it is a directory"))
	}
	name := filepath.Join(filepath.Dir(target), "."+rand.Text()+".tmp")
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	return &Draft{file, path, target}, describe(path, err)
}

func special(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

func (d *Draft) Write(data []byte) (int, error) {
	n, err := d.file.Write(data)
	return n, describe(d.path, err)
}

// Commit puts the draft in its place.
func (d *Draft) Commit() (err error) {
	if d.target == "" {
		return describe(d.path, d.file.Close())
	}
	if old, statErr := os.Stat(d.target); statErr == nil {
		err = d.file.Chmod(old.Mode().Perm())
	}
	// Without Sync, a power cut could leave the new name with no contents.
	if err = cmp.Or(err, d.file.Sync(), d.file.Close()); err == nil {
		err = os.Rename(d.file.Name(), d.target)
	}
	return describe(d.path, err)
}

// Discard removes a draft that was not committed.
func (d *Draft) Discard() {
	d.file.Close()
	if d.target != "" {
		os.Remove(d.file.Name())
	}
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
