package vectorfile_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rollproof/rollproof"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

func TestOneProfileOpensFromAZip(t *testing.T) {
	standard, err := vectorfile.Load(rollproof.Vectors(), profiles.All)
	if err != nil {
		t.Fatal(err)
	}
	only, dir, path := standard.Only("ultimate"), t.TempDir(), filepath.Join(t.TempDir(), "set.zip")
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	if err := errors.Join(only.Write(dir), archive.AddFS(os.DirFS(dir)), archive.Close()); err != nil {
		t.Fatal(err)
	}
	open := func(content []byte) (*vectorfile.Set, error) {
		if err := os.WriteFile(path, content, 0o666); err != nil {
			t.Fatal(err)
		}
		return vectorfile.Open(path, profiles.All)
	}
	if set, err := open(packed.Bytes()); err != nil || set.Digest() != only.Digest() ||
		len(set.Manifest.Profiles) != 1 {
		t.Errorf("it opens as another set, or not at all: %v", err)
	}
	if _, err := open(packed.Bytes()[:packed.Len()/2]); err == nil ||
		!strings.Contains(err.Error(), "not a valid zip") {
		t.Errorf("half of the archive gives %v", err)
	}
}
