package schema

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/santhosh-tekuri/jsonschema/v5"
)

// A Violation says where a value breaks a rule.
type Violation struct {
	Pointer string // a JSON Pointer; empty for the whole value
	Reason  string
}

// Error escapes all that is not printable, since both parts may quote the value.
func (v *Violation) Error() string {
	var text strings.Builder
	for _, r := range "at " + cmp.Or(v.Pointer, "the top") + ": " + v.Reason {
		if strconv.IsPrint(r) {
			text.WriteRune(r)
		} else {
			text.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return text.String()
}

// unreadable words the error of reading text as JSON.
func unreadable(text []byte, err error) error {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		line := 1 + bytes.Count(text[:min(int(syntax.ByteOffset), len(text))], []byte("\n"))
		return &Violation{string(syntax.JSONPointer), fmt.Sprintf("invalid JSON on line %d: %v", line, syntax.Err)}
	}
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		return &Violation{string(semantic.JSONPointer), fmt.Sprint(semantic.Err)}
	}
	return err
}

// firstViolation picks one leaf of the validator's tree of causes. The tree's order changes from run to run; the pick
// does not.
func firstViolation(err error) error {
	cause, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok {
		return err
	}
	for len(cause.Causes) > 0 {
		cause = slices.MinFunc(cause.Causes, func(a, b *jsonschema.ValidationError) int {
			return cmp.Or(
				cmp.Compare(len(a.InstanceLocation), len(b.InstanceLocation)), // so that /9 comes before /10
				cmp.Compare(a.InstanceLocation, b.InstanceLocation),
				cmp.Compare(a.KeywordLocation, b.KeywordLocation),
			)
		})
	}
	// The validator writes a pointer as a URL's fragment.
	pointer, err := url.PathUnescape(cause.InstanceLocation)
	if err != nil {
		return err
	}
	return &Violation{pointer, cause.Message}
}
