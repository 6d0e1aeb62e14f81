package calls

import (
	"cmp"
	"errors"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	secretcalls "github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// The largest limits of a table that is in scope.
const (
	LargestSides = 1<<53 - 1
	LargestLimit = 10_000 // any other
)

// RollScope says why an input of table.roll that was refused is out of scope, if it is.
func (u Under) RollScope(in RollIn, refused error) error {
	return cmp.Or(limitsScope(in.Table), u.at(in.Table).DiceRollScope(in.DiceRollIn, refused))
}

// RolledScope is [Under.RollScope] for an input that was rolled.
func (u Under) RolledScope(in RollIn, out secretcalls.DiceRollOut) error {
	return cmp.Or(limitsScope(in.Table), u.at(in.Table).RolledScope(in.DiceRollIn, out), depthScope(out.Result))
}

// CheckScope says why an input of table.check is out of scope, if it is.
func (u Under) CheckScope(in CheckIn, refused error) error {
	plain := u.at(in.Table)
	if err := cmp.Or(limitsScope(in.Table), plain.CheckScope(in.Document, refused)); err != nil || refused != nil {
		return err
	}
	text, _ := in.Content()
	journal, err := secretrolls.ReadJournal(text)
	if err != nil {
		return err
	}
	for _, entry := range journal.Entries {
		if entry.Opening == nil {
			continue
		}
		result, _ := plain.Rules.RollAgain(entry.Opening) // a roll that fails has no result to nest
		if err := depthScope(string(result.AppendJSON(nil))); err != nil {
			return err
		}
	}
	return nil
}

func limitsScope(table dice.Table) error {
	if l := table.Limits(); l.Sides > LargestSides ||
		max(l.Characters, l.Instructions, l.Dice, l.Explosions, l.Rerolls, l.Repetitions, l.Sentence) > LargestLimit {
		return errors.New("sides is above 2^53-1, or another limit above 10,000")
	}
	return nil
}

// depthScope keeps to the results that PHP's json_encode writes.
func depthScope(result string) error {
	const tooDeep = 512
	if strings.Count(result, "{")+strings.Count(result, "[") < tooDeep {
		return nil
	}
	for tokens := jsontext.NewDecoder(strings.NewReader(result)); tokens.StackDepth() < tooDeep; {
		if _, err := tokens.ReadToken(); err != nil || tokens.StackDepth() == 0 {
			return err
		}
	}
	return errors.New("the result nests 512 deep or more")
}
