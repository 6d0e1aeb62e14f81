package mine

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/atomicfile"
	"github.com/rollproof/rollproof/internal/cases"
	"github.com/rollproof/rollproof/internal/textfile"
)

const maxFileSize = 16 << 20

// Load reads a file of witnesses. One that is not there holds none.
func Load(path string) ([]cases.Witness, error) {
	text, err := textfile.ReadFile(path, maxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var witnesses []cases.Witness
	// Strict, so that a list of something else is not taken for witnesses and then written over.
	if err := json.Unmarshal([]byte(text), &witnesses, json.RejectUnknownMembers(true)); err != nil {
		return nil, fmt.Errorf("%s is not a list of witnesses: %w", path, err)
	}
	return witnesses, nil
}

// Save replaces a file of witnesses in one step, so that stopping a search loses nothing that was found.
func Save(path string, witnesses []cases.Witness) error {
	text, err := json.Marshal(witnesses, jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	return atomicfile.Write(path, append(text, '\n'))
}
