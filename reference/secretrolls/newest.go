package secretrolls

import "github.com/rollproof/rollproof/reference/xoshiro"

// The short forms for the newest version at the default table.

// NewWriter is [Rules.NewWriter] under the zero rules.
func NewWriter(journal Journal, hidden ...*Opening) (*Writer, error) {
	return Rules{}.NewWriter(journal, hidden...)
}

// Problems is [Rules.Problems] under the zero rules.
func (j *Journal) Problems() []Problem { return Rules{}.Problems(j) }

// Verify is [Rules.Verify] under the zero rules.
func (o *Opening) Verify(commitment string) error { return Rules{}.Verify(o, commitment) }

// Commitment is [Rules.Commitment] under the zero rules.
func (o *Opening) Commitment() string { return Rules{}.Commitment(o) }

// AppendPreimage is [Rules.AppendCommitmentPreimage] under the zero rules.
func (o *Opening) AppendPreimage(dst []byte) []byte { return Rules{}.AppendCommitmentPreimage(dst, o) }

// ComputedHash is [Rules.EntryHash] under the zero rules.
func (e *Entry) ComputedHash() string { return Rules{}.EntryHash(e) }

// AppendPreimage is [Rules.AppendEntryPreimage] under the zero rules.
func (e *Entry) AppendPreimage(dst []byte) []byte { return Rules{}.AppendEntryPreimage(dst, e) }

// RollID is [Rules.RollID] under the zero rules.
func RollID(scene string, position int64) string { return Rules{}.RollID(scene, position) }

// AppendRollIDPreimage is [Rules.AppendRollIDPreimage] under the zero rules.
func AppendRollIDPreimage(dst []byte, scene string, position int64) []byte {
	return Rules{}.AppendRollIDPreimage(dst, scene, position)
}

// State is [Rules.State] under the zero rules.
func (s Seed) State(clientSeed string, nonce int64) ([32]byte, error) {
	return Rules{}.State(s, clientSeed, nonce)
}

// Generator is [Rules.Generator] under the zero rules.
func (s Seed) Generator(clientSeed string, nonce int64) (*xoshiro.Generator, error) {
	return Rules{}.Generator(s, clientSeed, nonce)
}

// Commitment is [Rules.SeedCommitment] under the zero rules.
func (s Seed) Commitment(nonce int64) string { return Rules{}.SeedCommitment(s, nonce) }

// AppendCommitmentPreimage is [Rules.AppendSeedCommitmentPreimage] under the zero rules.
func (s Seed) AppendCommitmentPreimage(dst []byte, nonce int64) []byte {
	return Rules{}.AppendSeedCommitmentPreimage(dst, s, nonce)
}
