package compare

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// CheckSave tells, before the work is done, why finds could not be added to what dir holds.
func CheckSave(dir string, suite profile.Suite) error {
	_, err := savedIn(dir, suite)
	return err
}

// Save adds the finds to the vector set in dir, with the reference's answers. It gives how many were new there.
func Save(dir string, suite profile.Suite, result *Result) (added int, err error) {
	files, err := savedIn(dir, suite)
	if err != nil {
		return 0, err
	}
	for _, d := range result.Disagreements {
		i := slices.IndexFunc(files, func(file vectorfile.Contents) bool { return file.Op == d.Op })
		if i < 0 {
			i, files = len(files), append(files, vectorfile.Contents{Op: d.Op})
		}
		for _, e := range append([]Example{d.Example}, d.Also...) {
			id := fmt.Sprintf("%s/found-%.6x", d.Op, sha256.Sum256(e.In))
			if slices.ContainsFunc(files[i].Cases, func(c vectorfile.Case) bool { return c.ID == id }) {
				continue
			}
			added++
			files[i].Cases = append(files[i].Cases, vectorfile.Case{
				ID: id, Comment: fmt.Sprintf("found by conform compare --seed %d", result.Seed),
				In: e.In, Out: e.Expected.Out, Error: e.Expected.Error,
			})
		}
	}
	if added == 0 {
		return 0, nil
	}
	set, err := vectorfile.New(suite, nil, files...)
	if err != nil {
		return 0, err
	}
	return added, set.Write(dir)
}

func savedIn(dir string, suite profile.Suite) ([]vectorfile.Contents, error) {
	if _, err := os.Stat(filepath.Join(dir, "manifest.json")); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	set, err := vectorfile.Open(dir, suite.Profiles())
	if err != nil {
		return nil, err
	}
	if set.Manifest.Recipe != nil {
		return nil, fmt.Errorf("%s holds a set that genvectors made; save finds in a folder of their own", dir)
	}
	for _, listed := range set.Manifest.Profiles {
		if !slices.ContainsFunc(suite, func(s *profile.Spec) bool { return s.Name == listed.Name && s.Version == listed.Spec }) {
			return nil, fmt.Errorf("%s holds cases for spec %s of %s, which this release does not follow", dir, listed.Spec, listed.Name)
		}
	}
	var files []vectorfile.Contents
	for _, entry := range set.Manifest.Files() {
		notes, notesErr := set.Notes(entry.Op)
		cases, casesErr := set.Cases(entry.Op, nil)
		if err := errors.Join(notesErr, casesErr); err != nil {
			return nil, err
		}
		files = append(files, vectorfile.Contents{Op: entry.Op, Notes: notes, Cases: cases})
	}
	return files, nil
}
