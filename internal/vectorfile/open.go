package vectorfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/rollproof/rollproof/internal/cli/textfile"
	"github.com/rollproof/rollproof/internal/profile"
)

// The limits on what is read, in bytes. The largest standard file has about a hundredth of its limit.
const (
	maxManifestSize = 1 << 20
	maxFileSize     = 256 << 20
)

// Open reads the set in a folder and validates all of it. Its errors name the file and the JSON Pointer.
func Open(dir string, known profile.List) (*Set, error) {
	set, damage, err := read(dir, known)
	if err != nil {
		return nil, err
	}
	if len(damage) > 0 {
		return nil, damage[0].Err
	}
	return set, nil
}

// Paths lists the manifest in a folder and the files that it names, or nothing if there is no manifest that reads.
func Paths(dir string) []string {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil
	}
	defer root.Close()
	manifest, err := readManifest(root)
	if err != nil {
		return nil
	}
	paths := []string{filepath.Join(dir, manifestPath)}
	for _, file := range manifest.Files() {
		paths = append(paths, filepath.Join(dir, filepath.FromSlash(file.Path)))
	}
	return paths
}

// Damage is what is wrong with one file of a set.
type Damage struct {
	File       // as the manifest lists it
	Err  error // names the file
	Lost bool  // none of its cases could be read
}

// Salvage reads what it can of a set that may have been edited or damaged. Only the manifest must be sound. The set
// that it returns has the cases that the files hold now, whether or not they fit their operations.
func Salvage(dir string) (*Set, []Damage, error) {
	return read(dir, nil)
}

func read(dir string, known profile.List) (*Set, []Damage, error) {
	root, err := os.OpenRoot(dir)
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
	set, damage := assemble(dir, manifest, known, found)
	return set, damage, nil
}

// A foundFile is what came of reading one file.
type foundFile struct {
	text  []byte // in the line layout; nil if the file does not read
	count int
	err   error
}

// assemble takes the files in the manifest's order.
func assemble(dir string, manifest Manifest, known profile.List, found []foundFile) (*Set, []Damage) {
	texts := map[string][]byte{}
	var damage []Damage
	for _, profile := range manifest.Profiles {
		for i, entry := range profile.Files {
			file := found[i]
			if file.err != nil {
				damage = append(damage, Damage{entry, fileError(dir, entry.Path, file.err), file.text == nil})
				profile.Files[i].Count, profile.Files[i].SHA256 = file.count, hashOf(file.text)
			}
			texts[entry.Path] = file.text
		}
		found = found[len(profile.Files):]
	}
	return inMemory(manifest, known, texts), damage
}

func readManifest(root *os.Root) (Manifest, error) {
	text, err := readText(root, manifestPath, maxManifestSize)
	if errors.Is(err, fs.ErrNotExist) {
		return Manifest{}, fmt.Errorf("%w; a vector set is the folder that holds this file", fileError(root.Name(), manifestPath, err))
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

func readFile(root *os.Root, manifest Manifest, entry File, known profile.List) foundFile {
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
	case count != entry.Count:
		file.err = violation("/count", "it is %d, but %s says %d at %s/count", count, manifestPath, entry.Count, manifest.pointerTo(entry))
	case hash != entry.SHA256 && hashOf(file.text) != entry.SHA256: // a formatter changes no case
		file.err = fmt.Errorf("the file was changed: its SHA-256 is %s, but %s has another at %s/sha256; restore the file, or put this hash there if the edit is meant",
			hash, manifestPath, manifest.pointerTo(entry))
	}
	return file
}

// readText gives a file as UTF-8 with LF line ends. If a write was cut short, it gives the file from before that write.
func readText(root *os.Root, name string, limit int64) ([]byte, error) {
	if displaced := path.Join(displacedDir, name); exists(root, displaced) {
		name = displaced
	}
	// Opening a named pipe would wait for ever.
	if info, err := root.Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("not a regular file")
	}
	file, err := root.Open(name)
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
	}
	return fmt.Errorf("%s: %w", filepath.Join(dir, filepath.FromSlash(name)), err)
}
