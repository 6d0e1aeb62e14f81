package published

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/reference/jsjson"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// MaxFileSize leaves room for the largest journal once an editor has indented it.
const MaxFileSize = 256 << 20

// Check gives the verdict on the text of one file.
func Check(file, text string, options Options) *Verdict {
	v := &Verdict{File: file}
	switch err := v.check(text, options); {
	case err != nil:
		return Unread(file, v.Kind, explain(err, text))
	case v.Status != "":
	case len(v.Faults) > 0:
		v.Status = Fails
	default:
		v.Status = Holds
	}
	return v
}

// Unread gives the verdict on a file that does not read.
func Unread(file string, kind Kind, err error) *Verdict {
	v := &Verdict{File: file, Kind: kind, Status: Unreadable, Error: err.Error()}
	if hinted, ok := errors.AsType[hintedError](err); ok {
		v.Hint = hinted.hint
	}
	return v
}

func (v *Verdict) check(text string, options Options) error {
	// Only a journal can be large, so it is read first, and its keys come for free.
	journal, journalErr := readJournal(text)
	var object map[string]any
	var keys []string
	var err error
	switch {
	case journalErr == nil:
		keys = append([]string{"scene", "entries"}, journal.UnknownKeys...)
	case errors.Is(journalErr, secretrolls.ErrTooLarge):
		return journalErr
	default:
		if object, err = readObject(text); err != nil {
			return err
		}
		keys = slices.Collect(maps.Keys(object))
	}
	if v.Kind, err = kindOf(keys); err != nil {
		return err
	}
	if journalErr != nil || journal.Reshaped {
		v.noteRepeatedKey(text)
	}
	switch v.Kind {
	case Opening:
		return v.checkOpening(text, options)
	case GFSRecord:
		return v.checkRecord(object, options)
	case UltimateRoll:
		return v.checkUltimate(object)
	}
	if journalErr == nil {
		v.checkJournal(journal, options)
	}
	return journalErr
}

func readObject(text string) (map[string]any, error) {
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("the file is empty")
	}
	value, err := jsjson.Parse(text)
	if err != nil {
		return nil, err
	}
	object, isObject := value.(map[string]any)
	if !isObject {
		return nil, hintedError{"the file holds JSON, but not an object", kindsHint}
	}
	return object, nil
}

// noteRepeatedKey names the first place where a forger may have put a value that people see and the originals skip.
func (v *Verdict) noteRepeatedKey(text string) {
	err := jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowInvalidUTF8(true)).SkipValue()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok && errors.Is(err, jsontext.ErrDuplicateName) {
		v.Uncovered = append(v.Uncovered, string(syntax.JSONPointer))
		v.note("The key %s is repeated, and only its last value was checked. Keys after it may be repeated too.", syntax.JSONPointer)
	}
}
