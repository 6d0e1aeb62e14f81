package published

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/reference/phpjson"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

func (v *Verdict) checkOpening(text string, options Options) error {
	opening, err := secretrolls.ReadOpening(text)
	if err != nil {
		return err
	}
	if options.Commitment == "" {
		return hintedError{
			"an opening proves nothing without the commitment that was published before it",
			"give that with --commitment HEX",
		}
	}
	err = opening.Verify(options.Commitment)
	if err != nil {
		v.fault(string(secretrolls.BadOpening), "The opening does not verify: %v.", err)
		v.noteHonestCause(err)
	}
	v.Subject = fmt.Sprintf("opening of position %d in scene %s", opening.Position, opening.Scene)
	v.Rolls = []Roll{rollOf(opening, err == nil)}
	return nil
}

// noteHonestCause keeps a quirk of the original from reading as proof of cheating.
func (v *Verdict) noteHonestCause(cause error) {
	const note = "An honest roll can have an expression that does not read back, if its canonical form passes 256 " +
		"characters or has a list item that looks like a range. The original refuses it too."
	if errors.Is(cause, secretrolls.ErrExpression) && !slices.Contains(v.Notes, note) {
		v.Notes = append(v.Notes, note)
	}
}

func rollOf(opening *secretrolls.Opening, holds bool) Roll {
	var outputs []string
	result, _ := phpjson.Parse(opening.Result) // it was read once before
	for instruction := range result.Items() {
		output, _ := instruction.Member("output").Canonical()
		outputs = append(outputs, output)
	}
	return Roll{Expression: opening.Expression, Result: strings.Join(outputs, ", "), Context: opening.Context, Holds: holds}
}
