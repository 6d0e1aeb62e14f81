//go:build unix

package atomicfile_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/rollproof/rollproof/internal/cli/atomicfile"
)

func TestWriteKeepsLinkAndPermissionsAndLeavesNoDraft(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	err := errors.Join(os.WriteFile(file, []byte("older"), 0o600), os.Symlink("file", link), atomicfile.Check(link),
		atomicfile.Write(link, []byte("new")))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(file)
	info, _ := os.Stat(file)
	entries, _ := os.ReadDir(dir)
	if string(text) != "new" || info.Mode().Perm() != 0o600 || len(entries) != 2 {
		t.Errorf("the file has %q and the mode %v; the folder has %v", text, info.Mode(), entries)
	}
}

func TestCheckRefusesWhatWriteWould(t *testing.T) {
	dir := t.TempDir()
	for _, path := range []string{dir, dir + "/new/", dir + "/no/folder"} {
		if checked, written := atomicfile.Check(path), atomicfile.Write(path, nil); checked == nil || written == nil {
			t.Errorf("%s: Check gives %v, and Write %v", path, checked, written)
		}
	}
}
