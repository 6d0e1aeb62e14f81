package vectorfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile"
)

// A Set is a manifest and its vector files. It is safe for concurrent use.
type Set struct {
	Manifest Manifest
	Suite    profile.Suite // the profiles that the reader knows, at the versions of the manifest where it knows those

	open func(path string) (io.ReadCloser, error) // gives a file as [Contents.encode] writes it
	read *sync.Map                                // by path, the function that reads a file once
}

// Load opens a set that genvectors wrote and nobody could change, such as the embedded one. It reads the manifest only,
// and validates nothing.
func Load(fsys fs.FS, known profile.List) (*Set, error) {
	text, err := fs.ReadFile(fsys, manifestPath)
	if err != nil {
		return nil, err
	}
	set := &Set{read: new(sync.Map), open: func(path string) (io.ReadCloser, error) { return fsys.Open(path) }}
	if err := json.Unmarshal(text, &set.Manifest); err != nil {
		return nil, fmt.Errorf("%s: %w", manifestPath, err)
	}
	set.Suite = set.Manifest.suite(known)
	return set, nil
}

// inMemory makes a set of encoded files, by path.
func inMemory(manifest Manifest, known profile.List, texts map[string][]byte) *Set {
	return &Set{Manifest: manifest, Suite: manifest.suite(known), read: new(sync.Map),
		open: func(path string) (io.ReadCloser, error) {
			return io.NopCloser(bytes.NewReader(texts[path])), nil
		}}
}

// Known gives a profile of the manifest at its version, or nil if the reader does not know that.
func (s *Set) Known(listed Profile) *profile.Spec {
	for _, spec := range s.Suite {
		if version, _ := spec.Profile.Version(listed.Spec); spec.Name == listed.Name && version.Name == spec.Version {
			return spec
		}
	}
	return nil
}

// Only gives one profile of a generated set, as `genvectors --profile` writes it.
func (s *Set) Only(name string) *Set {
	only, recipe := *s, *s.Manifest.Recipe
	recipe.Profiles = []string{name}
	only.Manifest.Recipe = &recipe
	only.Manifest.Profiles = slices.DeleteFunc(slices.Clone(s.Manifest.Profiles), func(p Profile) bool {
		return p.Name != name
	})
	return &only
}

// Digest is a SHA-256 in hex that two sets share only if they have the same spec versions and files.
func (s *Set) Digest() string {
	var listing []byte
	for _, profile := range s.Manifest.Profiles {
		for _, file := range profile.Files {
			listing = fmt.Appendf(listing, "%s %s %s %s\n", profile.Name, profile.Spec, file.Op, file.SHA256)
		}
	}
	return hashOf(listing)
}

// contents reads an operation's file. An operation that the set lacks has no cases.
func (s *Set) contents(op string) (Contents, error) {
	_, entry, ok := s.Manifest.find(op)
	if !ok || entry.Count == 0 {
		return Contents{Op: op}, nil
	}
	once, _ := s.read.LoadOrStore(entry.Path, sync.OnceValues(func() (Contents, error) { return s.decode(entry) }))
	contents, err := once.(func() (Contents, error))()
	contents.Cases = slices.Clone(contents.Cases) // the caller's to filter and sort
	return contents, err
}

func (s *Set) decode(entry File) (Contents, error) {
	contents := Contents{Op: entry.Op}
	file, err := s.open(entry.Path)
	if err != nil {
		return contents, err
	}
	defer file.Close()
	contents.Cases = make([]Case, 0, entry.Count)
	// The text is our own, so the search for repeated keys would only cost time.
	if err := json.UnmarshalRead(file, &contents, jsontext.AllowDuplicateNames(true)); err != nil {
		return contents, fmt.Errorf("%s: %w", entry.Path, err)
	}
	if len(contents.Cases) != entry.Count {
		return contents, fmt.Errorf("%s has %d cases, but %s says %d",
			entry.Path, len(contents.Cases), manifestPath, entry.Count)
	}
	return contents, nil
}

// Cases reads those of an operation. Their In and Out are compact and pure ASCII.
func (s *Set) Cases(op string) ([]Case, error) {
	contents, err := s.contents(op)
	return contents.Cases, err
}

// CasesOf reads the cases of several operations, on all cores.
func (s *Set) CasesOf(ops []string) ([][]Case, error) {
	cases, errs := make([][]Case, len(ops)), make([]error, len(ops))
	inParallel(len(ops), func(i int) { cases[i], errs[i] = s.Cases(ops[i]) })
	return cases, errors.Join(errs...)
}
