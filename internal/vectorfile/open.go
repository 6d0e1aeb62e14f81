package vectorfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/cli/textfile"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
)

// The limits on what is read, in bytes. The largest standard file has about a hundredth of its limit.
const (
	maxManifestSize = 1 << 20
	maxFileSize     = 256 << 20
)

// Open reads the set in a folder or a .zip, and validates all of it. Its errors name the file and the JSON Pointer.
func Open(dir string, known profile.List) (*Set, error) {
	set, damage, err := read(dir, known)
	if err != nil {
		return nil, err
	}
	switch {
	case len(damage) == 0:
		return set, nil
	case set.Manifest.Recipe == nil || isArchive(dir):
		return nil, damage[0].Err
	}
	return nil, protocol.Error{
		Message: damage[0].Err.Error(),
		Hint: "if a generation was interrupted, or the edit is not meant, this mends the set: " +
			safetext.Command("genvectors", "--out", dir),
	}
}

// Paths lists the manifest in a folder and the files that it names, or nothing if there is no manifest that reads.
func Paths(dir string) []string {
	manifest := ManifestIn(dir)
	if manifest == nil {
		return nil
	}
	paths := []string{filepath.Join(dir, manifestPath)}
	for _, file := range manifest.Files() {
		paths = append(paths, filepath.Join(dir, filepath.FromSlash(file.Path)))
	}
	return paths
}

// ManifestIn gives the manifest in a folder, or nil if there is none that reads.
func ManifestIn(dir string) *Manifest {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil
	}
	defer root.Close()
	manifest, err := readManifest(root)
	if err != nil {
		return nil
	}
	return &manifest
}

// Damage is what is wrong with one file of a set.
type Damage struct {
	Op   string
	Err  error // names the file
	Lost bool  // none of its cases could be read
}

// OpenEdited reads the files of a set as they are, to be compared, and says which of them [Open] would refuse for
// other reasons than the shapes of their cases. Only the manifest must be sound.
func OpenEdited(dir string) (*Set, []Damage, error) { return read(dir, nil) }

func read(dir string, known profile.List) (*Set, []Damage, error) {
	root, err := openSource(dir)
	if err != nil {
		return nil, nil, fmt.Errorf("%w; a vector set is a folder with a %s", fileError(dir, "", err), manifestPath)
	}
	defer root.Close()
	manifest, err := readManifest(root)
	if err != nil {
		return nil, nil, err
	}
	entries := manifest.Files()
	found := make([]foundFile, len(entries))
	inParallel(len(entries), func(i int) { found[i] = readFile(root, manifest, entries[i], known) })
	texts := map[string][]byte{}
	var damage []Damage
	for _, listed := range manifest.Profiles {
		for i, entry := range listed.Files {
			file := found[len(texts)]
			if file.err != nil {
				damage = append(damage, Damage{entry.Op, fileError(dir, entry.Path, file.err), file.text == nil})
			}
			if file.err != nil || file.count != entry.Count {
				listed.Files[i].Count, listed.Files[i].SHA256 = file.count, hashOf(file.text)
			}
			texts[entry.Path] = file.text
		}
	}
	return inMemory(manifest, known, texts), damage, nil
}

// A foundFile is what came of reading one file.
type foundFile struct {
	text  []byte // encoded again; nil if the file does not read
	count int
	err   error
}

func readManifest(root source) (Manifest, error) {
	text, err := readText(root, manifestPath, maxManifestSize)
	if errors.Is(err, fs.ErrNotExist) {
		return Manifest{}, fmt.Errorf("%w; a vector set is the folder that holds this file, written last",
			fileError(root.Name(), manifestPath, err))
	}
	if err != nil {
		return Manifest{}, fileError(root.Name(), manifestPath, err)
	}
	manifest, err := parseManifest(text)
	if err != nil {
		return Manifest{}, fileError(root.Name(), manifestPath, err)
	}
	return manifest, nil
}

func readFile(root source, manifest Manifest, entry File, known profile.List) foundFile {
	saved, err := readText(root, entry.Path, maxFileSize)
	if err != nil {
		return foundFile{err: err}
	}
	contents, count, err := parseFile(entry.Op, saved)
	if err != nil {
		return foundFile{err: err}
	}
	file := foundFile{count: len(contents.Cases)}
	if file.text, err = contents.encode(); err != nil {
		return foundFile{err: err}
	}
	if op := manifest.operation(entry.Op, known); op != nil {
		// Before the count and the hash, which any edit upsets: this error tells more.
		file.err = contents.checkShapes(op)
	}
	switch hash := hashOf(saved); {
	case file.err != nil:
	case count != file.count:
		file.err = violation("/count", "it is %d, but there are %d cases", count, file.count)
	case manifest.Recipe == nil && contents.grewFrom(entry):
	case count != entry.Count:
		file.err = violation("/count", "it is %d, but %s says %d at %s/count",
			count, manifestPath, entry.Count, manifest.pointerTo(entry))
	case hash != entry.SHA256 && hashOf(file.text) != entry.SHA256: // a formatter changes no case
		file.err = fmt.Errorf("the file was changed: its SHA-256 is %s, but %s has another at %s/sha256; "+
			"restore the file, or put this hash there if the edit is meant",
			hash, manifestPath, manifest.pointerTo(entry))
	}
	return file
}

// grewFrom tells whether these are the cases that the manifest knows and then more, as [Add] leaves them until it has
// written the manifest too.
func (c Contents) grewFrom(entry File) bool {
	if len(c.Cases) <= entry.Count {
		return false
	}
	c.Cases = c.Cases[:entry.Count]
	text, err := c.encode()
	return err == nil && hashOf(text) == entry.SHA256
}

var errNotRegular = errors.New("not a regular file")

// readText gives a file as UTF-8 with LF line ends.
func readText(root source, name string, limit int64) ([]byte, error) {
	// Opening a named pipe would wait for ever.
	if info, err := fs.Stat(root.FS(), name); err == nil && !info.Mode().IsRegular() {
		return nil, errNotRegular
	}
	file, err := root.FS().Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := textfile.Read(file, limit)
	return bytes.ReplaceAll([]byte(text), []byte("\r\n"), []byte("\n")), err
}

func exists(root *os.Root, name string) bool {
	_, err := root.Lstat(name)
	return err == nil
}

// fileError puts a file's whole path before err, in place of a system call's name.
func fileError(dir, name string, err error) error {
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		err = system.Err
	} else if rename, ok := errors.AsType[*os.LinkError](err); ok {
		err = rename.Err
	}
	return fmt.Errorf("%s: %w", filepath.Join(dir, filepath.FromSlash(name)), err)
}
