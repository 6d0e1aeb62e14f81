// Package tables is the profile of secret-rolls with an application's own dice and limits.
package tables

import (
	"embed"

	"github.com/rollproof/rollproof/internal/profile"
	base "github.com/rollproof/rollproof/internal/profiles/secretrolls"
	secretcalls "github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/tables/calls"
	"github.com/rollproof/rollproof/internal/profiles/tables/tablecases"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

//go:embed pitfalls fingerprints.txt
var files embed.FS

// Profile is the scheme.
var Profile = &profile.Profile{
	Name:     "tables",
	Versions: base.Versions(operations),
	Base:     base.Profile,
	Pages:    []string{"tables.md"},
	Features: calls.Features,
	Files:    files,
}

func operations(v secretrolls.Version) []*profile.Op {
	plain, _ := base.Profile.At(v.Name) // it has the same versions
	under := calls.Under{Version: v}
	roll := profile.Define(profile.Typed[calls.RollIn, secretcalls.DiceRollOut]{
		Name:  "table.roll",
		Needs: []*profile.Op{plain.Op("dice.roll")},
		Notes: "dice.roll under the table's limits and with its named dice, each of which shows face int(0, faces - 1). " +
			"Trap: unknown and misplaced named dice fail before anything is drawn, the limit of sides spares named and " +
			"fudge dice, and a set that is not numeric gives labels as its output but its value as a number.",
		Kind:     profile.Value,
		Refusals: base.RollRefusals,
		Answer:   under.Roll,
		Scope:    under.RollScope,
		Explain:  under.ExplainRoll,
		Features: calls.RollFeatures,
		Inputs:   tablecases.Roll(),

		ScopeOfAnswer: under.RolledScope,
	})
	check := profile.Define(profile.Typed[calls.CheckIn, secretcalls.JournalCheckOut]{
		Name:  "table.check",
		Needs: []*profile.Op{plain.Op("journal.check"), roll},
		Notes: "journal.check, with each opening parsed and rolled at the table. Trap: an opening that passes a limit " +
			"or needs a die that the table lacks is a bad_opening, and not an error.",
		Kind:     profile.Verdict,
		Refusals: []profile.Refusal{{Kind: "invalid_journal"}},
		Answer:   under.Check,
		Scope:    under.CheckScope,
		Explain:  under.ExplainCheck,
		Features: under.CheckFeatures,
		Inputs:   tablecases.Check(v),
	})
	return []*profile.Op{roll, check}
}
