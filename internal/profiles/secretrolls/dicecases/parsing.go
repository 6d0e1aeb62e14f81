package dicecases

import (
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
)

// What a row of a dice table may expect, besides a canonical form or the outputs of a roll.
const (
	asIs       = "as is" // the input is its own canonical form
	isInvalid  = "invalid_expression"
	overLimit  = "limit_exceeded"
	cannotRoll = "cannot_roll"
)

// parseRows are the examples of one rule of the dice language.
type parseRows []struct{ name, expression, want string }

// parsing makes the cases of dice.canonical for one rule, which is their comment.
func parsing(prefix, rule string, rows parseRows) []profile.Case {
	made := make([]profile.Case, len(rows))
	for i, row := range rows {
		want := profile.Gives(calls.DiceCanonicalOut{Canonical: row.want})
		switch row.want {
		case asIs:
			want = profile.Gives(calls.DiceCanonicalOut{Canonical: row.expression})
		case isInvalid, overLimit:
			want = profile.Refused(row.want)
		}
		made[i] = profile.Case{prefix + "-" + row.name, "", rule, calls.DiceCanonicalIn{Expression: row.expression}, want}
	}
	return made
}
