// Package calls puts the operations of secret-rolls to the reference: their types, answers, scope and steps.
package calls

import (
	"encoding/hex"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/rollproof/rollproof/internal/profile"
)

// The inputs and outputs of the profile secret-rolls, as docs/spec/protocol.md lists them.
type (
	// A Document is text, or hex when its bytes are not UTF-8.
	Document struct {
		Text *string `json:"text,omitzero"`
		Hex  *string `json:"hex,omitzero"`
	}
	// TextOut carries JSON text that must be exact to the byte.
	TextOut struct {
		Text string `json:"text"`
	}
	// CommitmentOut carries a commitment in hex.
	CommitmentOut struct {
		Commitment string `json:"commitment"`
	}
	// HashOut carries a SHA-256 in hex.
	HashOut struct {
		Hash string `json:"hash"`
	}

	// StreamIn is the input of xoshiro.stream.
	StreamIn struct {
		State string `json:"state"`
		Count int64  `json:"count"`
	}
	// StreamOut is the output of xoshiro.stream.
	StreamOut struct {
		Words []string `json:"words"`
	}
	// IntsIn is the input of xoshiro.ints.
	IntsIn struct {
		State string `json:"state"`
		Min   int64  `json:"min,string"`
		Max   int64  `json:"max,string"`
		Count int64  `json:"count"`
	}
	// IntsOut is the output of xoshiro.ints.
	IntsOut struct {
		Values []string `json:"values"`
		Next   string   `json:"next"`
	}

	// SeedStateIn is the input of seed.state.
	SeedStateIn struct {
		Seed       string `json:"seed"`
		ClientSeed string `json:"client_seed"`
		Nonce      int64  `json:"nonce,string"`
	}
	// SeedStateOut is the output of seed.state.
	SeedStateOut struct {
		State string `json:"state"`
	}
	// SeedCommitmentIn is the input of seed.commitment.
	SeedCommitmentIn struct {
		Seed  string `json:"seed"`
		Nonce int64  `json:"nonce,string"`
	}

	// DiceCanonicalIn is the input of dice.canonical.
	DiceCanonicalIn struct {
		Expression string `json:"expression"`
	}
	// DiceCanonicalOut is the output of dice.canonical.
	DiceCanonicalOut struct {
		Canonical string `json:"canonical"`
	}
	// DiceRollIn is the input of dice.roll.
	DiceRollIn struct {
		Expression string `json:"expression"`
		Seed       string `json:"seed"`
		ClientSeed string `json:"client_seed"`
		Nonce      int64  `json:"nonce,string"`
		Rounding   string `json:"rounding"`
	}
	// DiceRollOut is the output of dice.roll.
	DiceRollOut struct {
		Result string `json:"result"`
	}

	// RollIDIn is the input of roll.id.
	RollIDIn struct {
		Scene    string `json:"scene"`
		Position int64  `json:"position"`
	}
	// RollIDOut is the output of roll.id.
	RollIDOut struct {
		Roll string `json:"roll"`
	}
	// RollCommitmentIn is the input of roll.commitment.
	RollCommitmentIn struct {
		Opening string `json:"opening"`
	}
	// RollVerifyIn is the input of roll.verify.
	RollVerifyIn struct {
		Opening    string `json:"opening"`
		Commitment string `json:"commitment"`
	}
	// RollVerifyOut is the output of roll.verify.
	RollVerifyOut struct {
		Valid bool `json:"valid"`
	}

	// JournalHashIn is the input of journal.hash.
	JournalHashIn struct {
		Entry string `json:"entry"`
	}
	// JournalBuildIn is the input of journal.build.
	JournalBuildIn struct {
		Scene string        `json:"scene"`
		Steps []JournalStep `json:"steps"`
	}
	// A JournalStep becomes one entry.
	JournalStep struct {
		Kind    string `json:"kind"`
		At      string `json:"at"`
		Of      int64  `json:"of,omitzero"` // revealed: the position of the committed step
		*Commit        // committed
	}
	// A Commit is what a committed step adds.
	Commit struct {
		Expression string  `json:"expression"`
		Rounding   string  `json:"rounding"`
		Seed       string  `json:"seed"`
		Roller     *string `json:"roller"`
		Context    *string `json:"context"`
	}
	// JournalCheckOut is the output of journal.check.
	JournalCheckOut struct {
		Problems []JournalProblem `json:"problems"`
	}
	// A JournalProblem is one fault of one entry.
	JournalProblem struct {
		Entry int    `json:"entry"`
		Fault string `json:"fault"`
	}
)

// NewDocument wraps any bytes for the wire.
func NewDocument(content string) Document {
	if utf8.ValidString(content) {
		return Document{Text: &content}
	}
	return Document{Hex: new(hex.EncodeToString([]byte(content)))}
}

// Content returns the document's bytes.
func (d Document) Content() (string, error) {
	switch {
	case (d.Text == nil) == (d.Hex == nil):
		return "", errors.Join(profile.ErrMalformed, errors.New("a document has either text or hex"))
	case d.Text != nil:
		return *d.Text, nil
	}
	content, err := hex.DecodeString(*d.Hex)
	if err != nil {
		return "", fmt.Errorf("%w: %w", profile.ErrMalformed, err)
	}
	return string(content), nil
}

// The kinds of error of an expression that does not parse.
const (
	InvalidExpression = "invalid_expression"
	LimitExceeded     = "limit_exceeded"
)
