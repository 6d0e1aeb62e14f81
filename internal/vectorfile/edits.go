package vectorfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
)

// An Edit is one step that brings a folder to hold a set.
type Edit struct {
	Path   string
	Action Action

	text []byte // nil for a removal
}

// An Action says why a file is written or removed.
type Action string

// The actions.
const (
	Missing  Action = "is missing"
	Outdated Action = "differs"
	Recoded  Action = "differs only in its layout, line ends or encoding"
	Unlisted Action = "is no longer in the set"
)

// Edits lists what [Set.Write] would do to a folder, byte for byte, and changes nothing.
func (s *Set) Edits(dir string) ([]Edit, error) {
	edits, err := s.texts()
	if err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return edits, nil
	}
	if err != nil {
		return nil, fileError(dir, "", err)
	}
	defer root.Close()
	for i, edit := range edits {
		edits[i].Action = actionFor(root, edit)
	}
	unchanged := func(edit Edit) bool { return edit.Action == "" }
	var removals []Edit
	if old, err := readManifest(root); err == nil {
		for _, file := range old.Files() {
			switch i := slices.IndexFunc(edits, func(e Edit) bool { return e.Path == file.Path }); {
			case i < 0 && exists(root, file.Path):
				removals = append(removals, Edit{Path: file.Path, Action: Unlisted})
			case i >= 0 && edits[i].Action == Outdated && hashOf(edits[i].text) == file.SHA256:
				if readFile(root, old, file, nil).err == nil {
					edits[i].Action = Recoded // a formatter has been over it
				}
			}
		}
	}
	return append(removals, slices.DeleteFunc(edits, unchanged)...), nil
}

// texts gives the edits that fill an empty folder, the manifest last.
func (s *Set) texts() ([]Edit, error) {
	var edits []Edit
	for _, entry := range s.Manifest.Files() {
		file, err := s.open(entry.Path)
		if err != nil {
			return nil, err
		}
		var text bytes.Buffer
		_, err = io.Copy(&text, file)
		if err := errors.Join(err, file.Close()); err != nil {
			return nil, err
		}
		if hashOf(text.Bytes()) != entry.SHA256 {
			return nil, fmt.Errorf("%s is not as genvectors writes it", entry.Path)
		}
		edits = append(edits, Edit{entry.Path, Missing, text.Bytes()})
	}
	manifest, err := s.Manifest.encode()
	return append(edits, Edit{manifestPath, Missing, manifest}), err
}

// actionFor returns "" for a file that is as it should be.
func actionFor(root *os.Root, edit Edit) Action {
	info, err := root.Lstat(edit.Path)
	if err != nil {
		return Missing
	}
	if info.Mode().IsRegular() && info.Size() == int64(len(edit.text)) {
		if raw, err := root.ReadFile(edit.Path); err == nil && bytes.Equal(raw, edit.text) {
			return ""
		}
	}
	if text, err := readText(root, edit.Path, maxFileSize); err == nil && bytes.Equal(text, edit.text) {
		return Recoded
	}
	return Outdated
}
