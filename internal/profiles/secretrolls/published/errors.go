package published

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/phpjson"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// explain says why text does not read in a player's terms: by entry and field, and by the tool that may have done it.
func explain(err error, text string) error {
	field, ok := errors.AsType[*secretrolls.FieldError](err)
	if !ok {
		return err
	}
	pointer := jsontext.Pointer(field.Pointer)
	place, value := placeOf(pointer), textAt(text, pointer)
	switch inner := jsontext.Value(value); {
	case errors.Is(err, secretrolls.ErrKeyOrder):
		return verify.Damaged(place + " has its keys in another order than it was hashed in: " +
			"a tool or a database has probably sorted them")
	case pointer.LastToken() == "at" && looksLikeADate(value):
		return verify.Damaged(fmt.Sprintf("%s is %q, and not written as YYYY-MM-DDTHH:MM:SS.ffffffZ: "+
			"a tool has probably rewritten the dates", place, verify.Shorten(value)))
	case (inner.Kind() == '{' || inner.Kind() == '[') && inner.IsValid():
		return verify.Damaged(place + " is JSON inside a text: a tool has encoded it twice")
	case strings.ContainsFunc(value, unicode.IsControl):
		if original, possible := verify.BeforeRecoding(value); possible {
			return verify.Damaged(fmt.Sprintf("%s was probably decoded twice: it would be %q",
				place, verify.Shorten(original)))
		}
	}
	return fmt.Errorf("%s %w", place, field.Err)
}

func looksLikeADate(text string) bool {
	return regexp.MustCompile(`^(\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}|/Date\()`).MatchString(text) &&
		!regexp.MustCompile(`^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6}Z$`).MatchString(text) // that is no real date
}

// textAt gives the text that stands at a pointer, or "".
func textAt(document string, pointer jsontext.Pointer) string {
	value, _ := phpjson.Parse(document) // it was read once before
	for token := range pointer.Tokens() {
		index, err := strconv.Atoi(token)
		if err != nil {
			value = value.Member(token)
			continue
		}
		for item := range value.Items() {
			if index--; index < 0 {
				value = item
				break
			}
		}
	}
	text, _ := value.Text()
	return text
}

// placeOf turns /entries/3/opening/seed into "entry 4: opening.seed".
func placeOf(pointer jsontext.Pointer) string {
	path := slices.Collect(pointer.Tokens())
	if len(path) < 2 || path[0] != "entries" {
		return cmp.Or(strings.Join(path, "."), "it")
	}
	index, _ := strconv.Atoi(path[1])
	if len(path) == 2 {
		return fmt.Sprintf("entry %d", index+1)
	}
	return fmt.Sprintf("entry %d: %s", index+1, strings.Join(path[2:], "."))
}
