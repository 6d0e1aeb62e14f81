// Package calls puts the operations of tables to the reference, as those of secret-rolls at another table.
package calls

import (
	secretcalls "github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// RollIn is the input of table.roll.
type RollIn struct {
	Table dice.Table `json:"table"`
	secretcalls.DiceRollIn
}

// CheckIn is the input of table.check.
type CheckIn struct {
	Table dice.Table `json:"table"`
	secretcalls.Document
}

// Under answers as one version of the original does.
type Under struct {
	Version secretrolls.Version
}

func (u Under) at(table dice.Table) secretcalls.Under {
	return secretcalls.Under{Rules: secretrolls.Rules{Version: u.Version, Table: table}}
}

// Roll answers table.roll.
func (u Under) Roll(in RollIn) (secretcalls.DiceRollOut, error) {
	return u.at(in.Table).DiceRoll(in.DiceRollIn)
}

// Check answers table.check.
func (u Under) Check(in CheckIn) (secretcalls.JournalCheckOut, error) {
	return u.at(in.Table).JournalCheck(in.Document)
}

// ExplainRoll gives the canonical form and the draws.
func (u Under) ExplainRoll(in RollIn) []protocol.Step {
	return u.at(in.Table).ExplainDiceRoll(in.DiceRollIn)
}

// ExplainCheck gives the cause of each problem.
func (u Under) ExplainCheck(in CheckIn) []protocol.Step {
	return u.at(in.Table).ExplainCheck(in.Document)
}
