package vectorfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"math"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/rollproof/rollproof/internal/profile"
)

// A Set is a manifest and its vector files. It is safe for concurrent use.
type Set struct {
	Manifest Manifest
	Suite    profile.Suite // the profiles that the reader knows, at the versions of the manifest where it knows those

	open func(path string) (io.ReadCloser, error) // gives a file in the line layout
}

// Load opens a set that genvectors wrote and nobody could change, such as the embedded one. It reads the manifest only,
// and validates nothing.
func Load(fsys fs.FS, known profile.List) (*Set, error) {
	text, err := fs.ReadFile(fsys, manifestPath)
	if err != nil {
		return nil, err
	}
	set := &Set{open: func(path string) (io.ReadCloser, error) { return fsys.Open(path) }}
	if err := json.Unmarshal(text, &set.Manifest); err != nil {
		return nil, fmt.Errorf("%s: %w", manifestPath, err)
	}
	set.Suite = set.Manifest.suite(known)
	return set, nil
}

// inMemory makes a set of texts in the line layout, by path.
func inMemory(manifest Manifest, known profile.List, texts map[string][]byte) *Set {
	return &Set{Manifest: manifest, Suite: manifest.suite(known), open: func(path string) (io.ReadCloser, error) {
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

// Notes returns the notes that open an operation's file, or "" if the set has no such file.
func (s *Set) Notes(op string) (string, error) {
	for line, err := range s.lines(op) {
		if err != nil {
			return "", err
		}
		if quoted, ok := bytes.CutPrefix(line, []byte(notesMark)); ok {
			return unquote(bytes.TrimSuffix(quoted, []byte(",")))
		}
	}
	return "", nil
}

// Cases returns those cases of an operation whose id keep accepts, or all of them when keep is nil. An operation that
// the set lacks has none. In and Out are compact and pure ASCII.
func (s *Set) Cases(op string, keep func(id string) bool) ([]Case, error) {
	_, file, _ := s.Manifest.find(op)
	var cases []Case
	if keep == nil {
		cases = make([]Case, 0, file.Count)
	}
	seen := 0
	for line, err := range s.lines(op) {
		if err != nil {
			return nil, err
		}
		id, rest, isCase := cutID(line)
		if !isCase {
			continue
		}
		seen++
		if keep != nil && !keep(id) {
			continue
		}
		c, err := parseCase(id, bytes.Clone(rest))
		if err != nil {
			return nil, fmt.Errorf("%s: case %d: %w", file.Path, seen, err)
		}
		cases = append(cases, c)
	}
	if seen != file.Count {
		return nil, fmt.Errorf("%s: %w: it has %d lines of cases, and the manifest says %d",
			file.Path, errLayout, seen, file.Count)
	}
	return cases, nil
}

// lines yields the lines of an operation's file through one small buffer, so each is good only until the next.
func (s *Set) lines(op string) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		_, entry, ok := s.Manifest.find(op)
		if !ok {
			return
		}
		file, err := s.open(entry.Path)
		if err != nil {
			yield(nil, err)
			return
		}
		defer file.Close()
		scanner := bufio.NewScanner(file)
		scanner.Buffer(make([]byte, 32<<10), math.MaxInt)
		for scanner.Scan() {
			if !yield(scanner.Bytes(), nil) {
				return
			}
		}
		if err := scanner.Err(); err != nil {
			yield(nil, err)
		}
	}
}
