package tablecases

import (
	"iter"

	"github.com/rollproof/rollproof/internal/profile"
	secretcalls "github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/dicecases"
	"github.com/rollproof/rollproof/internal/profiles/tables/calls"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// The table itself shrinks by the structure of its JSON: limits, dice and faces are dropped, and texts cut.

func shrinkRoll(in calls.RollIn) iter.Seq[calls.RollIn] {
	return func(yield func(calls.RollIn) bool) {
		for smaller := range dicecases.ShrinkRollAt(in.Table, in.DiceRollIn) {
			if !yield(calls.RollIn{Table: in.Table, DiceRollIn: smaller}) {
				return
			}
		}
	}
}

// shrinkJournal cuts entries off the end, and tries each roll alone in a journal of its own: as it is revealed, and
// rolled again from a smaller expression.
func (g gameMaster) shrinkJournal(in calls.CheckIn) iter.Seq[calls.CheckIn] {
	return profile.Shorter(in, func(in calls.CheckIn, offer func(calls.CheckIn) bool) {
		offerExport := func(export string) bool {
			return offer(calls.CheckIn{Table: in.Table, Document: secretcalls.NewDocument(export)})
		}
		text, _ := in.Content()
		journal, err := secretrolls.ReadJournal(text)
		if err != nil {
			return
		}
		for n := range journal.Entries {
			if !offerExport((&secretrolls.Journal{Scene: journal.Scene, Entries: journal.Entries[:n]}).JSON()) {
				return
			}
		}
		for _, entry := range journal.Entries {
			if entry.Opening == nil {
				continue
			}
			for o := range g.simplerOpenings(in, *entry.Opening) {
				if !offerExport(g.export(o)) {
					return
				}
			}
		}
	})
}

func (g gameMaster) simplerOpenings(in calls.CheckIn, o secretrolls.Opening) iter.Seq[*secretrolls.Opening] {
	return func(yield func(*secretrolls.Opening) bool) {
		// An opening that does not roll at this table is as bad with the shortest result.
		o.Scene, o.Position, o.Result = usualScene, 1, "[[]]"
		o.Roll = secretrolls.Rules{Version: g.version}.RollID(o.Scene, o.Position)
		for _, expression := range append([]string{o.Expression}, dicecases.SmallerExpressions(in.Table, o.Expression)...) {
			simpler, err := g.opening(in.Table, 1, expression, o.Seed.Hex())
			if err != nil {
				simpler = new(o)
				simpler.Expression = expression
			}
			if expression != "" && !yield(simpler) {
				return
			}
		}
	}
}
