package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/cli/atomicfile"
	"github.com/rollproof/rollproof/internal/cli/textfile"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/gfs"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls"
)

const maxFileSize = 16 << 20

// Load reads a file of witnesses. One that is not there holds none.
func Load(path string) ([]profile.Witness, error) {
	text, err := textfile.ReadFile(path, maxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var witnesses []profile.Witness
	// Strict, so that a list of something else is not taken for witnesses and then written over.
	if err := json.Unmarshal([]byte(text), &witnesses, json.RejectUnknownMembers(true)); err != nil {
		return nil, fmt.Errorf("%s is not a list of witnesses: %w", path, err)
	}
	return witnesses, nil
}

// Save replaces a file of witnesses in one step, so that stopping a search loses nothing that was found.
func Save(path string, witnesses []profile.Witness) error {
	text, err := json.Marshal(witnesses, jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	return atomicfile.Write(path, append(text, '\n'))
}

// files tells where each profile keeps its witnesses, from the root of the source tree.
var files = map[*profile.Profile]string{
	gfs.Profile:         "internal/profiles/gfs/gfscases/witnesses.json",
	secretrolls.Profile: "internal/profiles/secretrolls/witnesses/witnesses.json",
}

func loadAll(tree string) (all []profile.Witness, err error) {
	for _, file := range files {
		if _, err := os.Stat(filepath.Join(tree, filepath.Dir(file))); err != nil {
			return nil, fmt.Errorf("%w; run this at the root of the source tree", err)
		}
		witnesses, err := Load(filepath.Join(tree, file))
		if err != nil {
			return nil, err
		}
		all = append(all, witnesses...)
	}
	return all, nil
}

func saveAll(tree string, all []profile.Witness) error {
	for owner, file := range files {
		spec := owner.Newest()
		own := slices.DeleteFunc(slices.Clone(all), func(w profile.Witness) bool { return spec.Op(w.Op) == nil })
		if err := Save(filepath.Join(tree, file), own); err != nil {
			return err
		}
	}
	return nil
}
