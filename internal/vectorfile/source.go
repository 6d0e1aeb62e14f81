package vectorfile

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
)

// A source holds the files of a set: a folder, or a zip archive as a release has them.
type source interface {
	Name() string
	FS() fs.FS
	Close() error
}

func openSource(path string) (source, error) {
	if !isArchive(path) {
		return os.OpenRoot(path)
	}
	files, err := zip.OpenReader(path)
	return archive{files, path}, err
}

func isArchive(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && filepath.Ext(path) == ".zip"
}

type archive struct {
	*zip.ReadCloser
	path string
}

func (a archive) Name() string { return a.path }
func (a archive) FS() fs.FS    { return a.ReadCloser }
