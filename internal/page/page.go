// Package page is the Go side of the page on which players check files and roll from seeds. The folder web has what
// the browser shows, wasm joins the two, and tools/page builds them into one file.
package page

import (
	"fmt"
	"io"
	"maps"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/cli/textfile"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/verify"
)

// A Request is one question of the page. web/types.d.ts describes the replies.
type Request struct {
	Action     string        `json:"action"`     // "calculators", "calculate", "check" or "rolls"
	Calculator string        `json:"calculator"` // its name
	Values     verify.Values `json:"values"`
	From       int           `json:"from"` // the part of a list of rolls that is wanted
	Count      int           `json:"count"`
	Unproved   bool          `json:"unproved"` // list only the rolls that are not proved

	File       *io.SectionReader            `json:"-"` // the one to check
	FieldFiles map[string]*io.SectionReader `json:"-"` // by the names of their fields
	Progress   func(verify.Progress)        `json:"-"`
}

// A Checker answers the requests of one page.
type Checker struct {
	Profiles profile.List

	// The rolls of the last file stay here, since handing them all to the page would freeze it.
	rolls, unproved []verify.Roll
}

// longestText is above all that an honest file gives.
const longestText = 10_000

// shownSafely keeps a file from hiding or reordering words with characters that cannot be seen.
var shownSafely = json.WithMarshalers(json.MarshalToFunc(func(out *jsontext.Encoder, text string) error {
	return out.WriteToken(jsontext.String(safetext.Line(safetext.Clip(text, longestText))))
}))

// Answer gives the reply in JSON. What is wrong with a player's file or values is a reply, and no error.
func (c *Checker) Answer(request Request) ([]byte, error) {
	var reply any
	switch request.Action {
	case "calculators":
		reply = c.calculators()
	case "calculate":
		reply = c.calculate(request)
	case "check":
		reply = c.check(request)
	case "rolls":
		reply = c.listRolls(request)
	default:
		return nil, fmt.Errorf("there is no action %q", request.Action)
	}
	return json.Marshal(reply, shownSafely)
}

// A part is some of the items of a list.
type part[T any] struct {
	Items []T  `json:"items"`
	More  bool `json:"more"`
}

// values gives what the player typed, with the text of the files that they picked for fields.
func (r Request) values() (verify.Values, error) {
	values := verify.Values{}
	maps.Copy(values, r.Values)
	for name, file := range r.FieldFiles {
		text, err := textfile.Read(file, verify.MaxFieldFile)
		if err != nil {
			return nil, fmt.Errorf("--%s: %w", name, err)
		}
		values[name] = []string{text}
	}
	return values, nil
}
