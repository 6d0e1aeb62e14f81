package gfs

// A Fault is one thing wrong with a record. Its value is the code that the spec gives it.
type Fault string

// The faults, in the order in which they are reported.
const (
	WrongSpec       Fault = "wrong_spec"
	Unrevealed      Fault = "unrevealed"
	WrongCommitment Fault = "wrong_commitment"
	WrongCursor     Fault = "wrong_cursor"
	WrongResult     Fault = "wrong_result"
	UnknownGame     Fault = "unknown_game"
	BadSignature    Fault = "bad_signature"
)

// WrongChain is the fault of a [CrashRound] that is not in its chain. No record has it.
const WrongChain Fault = "wrong_chain"

// Sentence says what the fault means, for a player.
func (f Fault) Sentence() string {
	return map[Fault]string{
		WrongSpec:       "the record does not say that it follows " + Spec,
		Unrevealed:      "the server seed is not revealed yet, so the result cannot be checked",
		WrongCommitment: "the server seed is not the one that was committed to",
		WrongCursor:     "playing again ends at another cursor than the record says",
		WrongResult:     "playing again gives another result than the record says",
		WrongChain:      "the game hash does not lead to the hash that was published",
		UnknownGame:     "the game is not one of " + Spec + ", so the result cannot be checked",
		BadSignature:    "the signature is incomplete, or is not the signer's for this record",
	}[f]
}
