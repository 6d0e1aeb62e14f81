package vectorfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/rollproof/rollproof/internal/profile"
)

// New makes a set in memory from the files of some or all of our operations, given in any order, and validates it as
// [Open] would. A file without notes gets its operation's. The recipe is nil unless genvectors is the caller.
func New(suite profile.Suite, recipe *Recipe, files ...Contents) (*Set, error) {
	manifest, err := listFiles(suite, recipe, files)
	if err != nil {
		return nil, err
	}
	encoded, errs := make([][]byte, len(files)), make([]error, len(files))
	inParallel(len(files), func(i int) {
		encoded[i], errs[i] = encodeValid(suite.Op(files[i].Op), files[i])
	})
	texts := map[string][]byte{}
	for _, profile := range manifest.Profiles {
		for f, entry := range profile.Files {
			i := slices.IndexFunc(files, func(c Contents) bool { return c.Op == entry.Op })
			if errs[i] != nil {
				return nil, fmt.Errorf("%s: %w", entry.Path, errs[i])
			}
			texts[entry.Path], profile.Files[f].SHA256 = encoded[i], hashOf(encoded[i])
		}
	}
	text, err := manifest.encode()
	if err != nil {
		return nil, err
	}
	if _, err := parseManifest(text); err != nil {
		return nil, fmt.Errorf("%s: %w", manifestPath, err)
	}
	return inMemory(manifest, suite.Profiles(), texts), nil
}

// With gives a set in which some profiles have other versions and files. It takes the files on trust.
func (s *Set) With(moved profile.Suite, files []Contents) (*Set, error) {
	listing, err := listFiles(moved, nil, files)
	if err != nil {
		return nil, err
	}
	texts, errs := make([][]byte, len(files)), make([]error, len(files))
	inParallel(len(files), func(i int) { texts[i], errs[i] = files[i].encode() })
	next := &Set{Manifest: s.Manifest, Suite: slices.Clone(s.Suite), read: new(sync.Map)}
	next.Manifest.Profiles = slices.Clone(s.Manifest.Profiles)
	byPath := map[string][]byte{}
	for p, listed := range listing.Profiles {
		for f, entry := range listed.Files {
			text := texts[slices.IndexFunc(files, func(c Contents) bool { return c.Op == entry.Op })]
			byPath[entry.Path], listed.Files[f].SHA256 = text, hashOf(text)
		}
		at := slices.IndexFunc(s.Manifest.Profiles, func(old Profile) bool { return old.Name == listed.Name })
		if at < 0 {
			return nil, fmt.Errorf("the set has no profile %s", listed.Name)
		}
		next.Manifest.Profiles[at] = listed
		next.Suite[slices.Index(s.Suite.Profiles(), moved[p].Profile)] = moved[p]
	}
	next.open = func(path string) (io.ReadCloser, error) {
		if text, replaced := byPath[path]; replaced {
			return io.NopCloser(bytes.NewReader(text)), nil
		}
		return s.open(path)
	}
	return next, errors.Join(errs...)
}

// listFiles makes the manifest, but for its hashes.
func listFiles(suite profile.Suite, recipe *Recipe, files []Contents) (Manifest, error) {
	manifest := Manifest{Format: format, Recipe: recipe}
	for _, ours := range suite {
		profile := Profile{Name: ours.Name, Spec: ours.Version}
		for _, op := range ours.Ops {
			for _, file := range files {
				if file.Op == op.Name {
					entry := File{Op: op.Name, Path: pathOf(ours.Name, op.Name), Count: len(file.Cases)}
					profile.Files = append(profile.Files, entry)
				}
			}
		}
		if len(profile.Files) > 0 {
			manifest.Profiles = append(manifest.Profiles, profile)
		}
	}
	for _, file := range files {
		if suite.Op(file.Op) == nil {
			return Manifest{}, fmt.Errorf("there is no operation %q", file.Op)
		}
	}
	return manifest, nil
}

func encodeValid(op *profile.Op, file Contents) ([]byte, error) {
	file.Notes = cmp.Or(file.Notes, op.Notes)
	text, err := file.encode()
	if err != nil {
		return nil, err
	}
	if len(text) > maxFileSize {
		return nil, fmt.Errorf("it would have %d bytes, and the limit is %d", len(text), maxFileSize)
	}
	written, _, err := parseFile(file.Op, text)
	if err != nil {
		return nil, err
	}
	return text, written.checkShapes(op)
}

// inParallel does n jobs on all cores. Each job keeps its own error, so that every run reports the same one.
func inParallel(n int, job func(i int)) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		group.Go(func() error {
			job(i)
			return nil
		})
	}
	_ = group.Wait()
}
