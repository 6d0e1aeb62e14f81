package vectorfile

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"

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

// listFiles makes the manifest, but for its hashes.
func listFiles(suite profile.Suite, recipe *Recipe, files []Contents) (Manifest, error) {
	manifest := Manifest{Format: format, Recipe: recipe}
	for _, ours := range suite {
		profile := Profile{Name: ours.Name, Spec: ours.Version}
		for _, op := range ours.Ops {
			for _, file := range files {
				if file.Op == op.Name {
					profile.Files = append(profile.Files, File{Op: op.Name, Path: ours.Name + "/" + op.Name + ".json", Count: len(file.Cases)})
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
