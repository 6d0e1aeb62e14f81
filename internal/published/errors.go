package published

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rollproof/rollproof/reference/jsjson"
	"github.com/rollproof/rollproof/reference/phpjson"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

type hintedError struct {
	message, hint string
}

func (e hintedError) Error() string { return e.message }

// explain says an error of the reference in a player's terms: by line and column, or by entry and field.
func explain(err error, text string) error {
	if syntax, ok := errors.AsType[*phpjson.SyntaxError](err); ok {
		return atOffset(text, syntax.Offset, syntax.Reason)
	}
	if syntax, ok := errors.AsType[*jsjson.SyntaxError](err); ok {
		return atOffset(text, int(syntax.Offset), syntax.Reason)
	}
	field, ok := errors.AsType[*secretrolls.FieldError](err)
	if !ok {
		return err
	}
	place := placeOf(field.Pointer)
	if errors.Is(err, secretrolls.ErrKeyOrder) {
		return hintedError{
			place + " has its keys in another order than it was hashed in: a tool has probably sorted them",
			"this says nothing against the game master; check the file as it was published, before any tool rewrote it",
		}
	}
	return fmt.Errorf("%s %w", place, field.Err)
}

func atOffset(text string, offset int, reason string) error {
	before := text[:offset]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
	err := hintedError{message: fmt.Sprintf("line %d, column %d: %s", strings.Count(before, "\n")+1, column, reason)}
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		err.hint = "the file is packed, or is neither UTF-8 nor UTF-16 with a byte-order mark; unpack it, or save it as UTF-8"
	}
	return err
}

// placeOf turns /entries/3/opening/seed into "entry 4: opening.seed".
func placeOf(pointer string) string {
	path := strings.Split(pointer, "/")[1:]
	switch {
	case len(path) == 0:
		return "the opening" // a journal that is no object is never taken for one
	case len(path) == 1:
		return path[0]
	}
	index, _ := strconv.Atoi(path[1])
	if len(path) == 2 {
		return fmt.Sprintf("entry %d", index+1)
	}
	return fmt.Sprintf("entry %d: %s", index+1, strings.Join(path[2:], "."))
}
