package main

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"slices"

	"github.com/rollproof/rollproof/internal/cli/atomicfile"
	"github.com/rollproof/rollproof/internal/generate"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// frozenPath is there in the source tree alone, which is where answers can change.
const frozenPath = "internal/profiles/frozen.txt"

// newRecord is the text that frozenPath should have, or "" if it stays as it is.
type newRecord string

// holdToFrozen guards the answers of a set and, beside the standard one, those of every older version. The record
// grows when it is told to, and when there is a new version or operation.
func holdToFrozen(set *vectorfile.Set, standard, freeze bool) (newRecord, error) {
	text, err := os.ReadFile(frozenPath)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && !freeze:
		return "", nil
	case err != nil && !missing:
		return "", err
	}
	frozen, err := generate.ParseFrozen(string(text))
	if err != nil {
		return "", protocol.Error{Message: frozenPath + ": " + err.Error(), Hint: "restore it from version control"}
	}
	if !standard {
		return "", show(frozen.Guard(set))
	}
	older, err := generate.Older(profiles.All)
	if err != nil {
		return "", err
	}
	freeze = freeze || slices.ContainsFunc(set.Suite, frozen.Lacks)
	for _, one := range slices.Backward(append(older, set)) {
		if err := cmp.Or(show(frozen.Guard(one)), frozen.Freeze(one)); err != nil {
			return "", err
		}
	}
	if grown := frozen.Text(); freeze && grown != string(text) {
		return newRecord(grown), nil
	}
	return "", nil
}

func (r newRecord) save() (report string, err error) {
	if r == "" {
		return "", nil
	}
	if err := atomicfile.Write(frozenPath, []byte(r)); err != nil {
		return "", err
	}
	return "\nfroze the new answers in " + frozenPath + "\n", nil
}
