// Package ultimate is the scheme of the Ultimate Dice Roller, as docs/spec/ultimate.md states it.
//
// A proof holds eight dice. Dice 9 to 20 always equal the first, so such a roll verifies but is not fair.
package ultimate

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/big"
	"slices"
)

const (
	// MaxDice is the most dice in a roll.
	MaxDice = 20
	// IndependentDice is how many dice have bytes of their own. Every later one repeats the first.
	IndependentDice = 8
)

// A FieldError says which value was refused, and why.
type FieldError struct {
	Field  string
	Reason string
}

func (e *FieldError) Error() string { return e.Field + " " + e.Reason }

// A Request is all that decides a roll.
type Request struct {
	ServerSeed string   // any text; it is never decoded from hex
	ClientSeed string   // any text
	Nonce      *big.Int // any integer, as in Python
	Die        string   // d4, d6, d8, d10, d12, d20 or d100
	Count      int64    // 1 to MaxDice
}

// A Result is what a roll shows.
type Result struct {
	Proof string // in lower-case hex
	Faces []int64
}

// A Verdict says which parts of a claimed result are those of the roll.
type Verdict struct {
	FacesMatch bool
	ProofMatch bool
}

// Message gives the text that is hashed. The key is the text of the server seed.
func (r Request) Message() string {
	return fmt.Sprintf("%s:%d", r.ClientSeed, r.Nonce)
}

// Roll rolls the dice. The error is a [*FieldError].
func (r Request) Roll() (Result, error) {
	sides, known := map[string]uint32{"d4": 4, "d6": 6, "d8": 8, "d10": 10, "d12": 12, "d20": 20, "d100": 100}[r.Die]
	switch {
	case !known:
		return Result{}, &FieldError{"die", "is not d4, d6, d8, d10, d12, d20 or d100"}
	case r.Count < 1 || r.Count > MaxDice:
		return Result{}, &FieldError{"count", fmt.Sprintf("is not 1 to %d", MaxDice)}
	case r.Nonce == nil:
		return Result{}, &FieldError{"nonce", "is missing"}
	}
	mac := hmac.New(sha256.New, []byte(r.ServerSeed))
	mac.Write([]byte(r.Message()))
	proof := mac.Sum(nil)

	faces := make([]int64, r.Count)
	for i := range faces {
		offset := 4 * i
		if i >= IndependentDice {
			offset = 0
		}
		faces[i] = int64(binary.BigEndian.Uint32(proof[offset:])%sides) + 1
	}
	return Result{hex.EncodeToString(proof), faces}, nil
}

// Verify rolls again and compares. Unlike rolling, it refuses what is empty. The error is a [*FieldError].
func (r Request) Verify(claimed Result) (Verdict, error) {
	switch {
	case r.ServerSeed == "":
		return Verdict{}, &FieldError{"server seed", "is empty"}
	case r.ClientSeed == "":
		return Verdict{}, &FieldError{"client seed", "is empty"}
	case len(claimed.Faces) == 0:
		return Verdict{}, &FieldError{"the list of faces", "is empty"}
	case claimed.Proof == "":
		return Verdict{}, &FieldError{"proof", "is empty"}
	}
	rolled, err := r.Roll()
	if err != nil {
		return Verdict{}, err
	}
	return Verdict{
		FacesMatch: slices.Equal(claimed.Faces, rolled.Faces),
		ProofMatch: claimed.Proof == rolled.Proof,
	}, nil
}
