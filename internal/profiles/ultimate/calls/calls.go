// Package calls puts the operations of Ultimate to the reference: their types, answers, scope and steps.
package calls

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/ultimate"
)

// The inputs and outputs of the profile ultimate, as docs/spec/protocol.md lists them.
type (
	// RollIn is the input of ultimate.roll.
	RollIn struct {
		ServerSeed string `json:"server_seed"`
		ClientSeed string `json:"client_seed"`
		Nonce      string `json:"nonce"`
		Die        string `json:"die"`
		Count      int64  `json:"count"`
	}
	// RollOut is the output of ultimate.roll.
	RollOut struct {
		Proof string  `json:"proof"`
		Faces []int64 `json:"faces"`
	}
	// VerifyIn is the input of ultimate.verify.
	VerifyIn struct {
		RollIn
		RollOut
	}
	// VerifyOut is the output of ultimate.verify.
	VerifyOut struct {
		FacesMatch bool `json:"faces_match"`
		ProofMatch bool `json:"proof_match"`
	}
)

// maxNonceLength is where Python stops reading an integer.
const maxNonceLength = 4300

// Request gives the input as the reference takes it.
func (in RollIn) Request() (ultimate.Request, error) {
	if len(in.Nonce) > maxNonceLength {
		return ultimate.Request{}, fmt.Errorf("%w: nonce is longer than %d characters", profile.ErrMalformed,
			maxNonceLength)
	}
	nonce, ok := new(big.Int).SetString(in.Nonce, 10)
	if !ok || nonce.String() != in.Nonce {
		return ultimate.Request{}, fmt.Errorf("%w: nonce is not in signed decimal", profile.ErrMalformed)
	}
	return ultimate.Request{ServerSeed: in.ServerSeed, ClientSeed: in.ClientSeed, Nonce: nonce, Die: in.Die,
		Count: in.Count}, nil
}

// Roll answers ultimate.roll.
func Roll(in RollIn) (RollOut, error) {
	request, err := in.Request()
	if err != nil {
		return RollOut{}, err
	}
	result, err := request.Roll()
	return RollOut(result), err
}

// Verify answers ultimate.verify.
func Verify(in VerifyIn) (VerifyOut, error) {
	request, err := in.Request()
	if err != nil {
		return VerifyOut{}, err
	}
	verdict, err := request.Verify(ultimate.Result(in.RollOut))
	return VerifyOut(verdict), err
}

// RollScope says why an input of ultimate.roll is out of scope, if it is.
func RollScope(in RollIn, _ error) error {
	if _, err := strconv.ParseInt(in.Nonce, 10, 64); err != nil {
		return errors.New("nonce does not fit 64 bits")
	}
	return nil
}

// VerifyScope says why an input of ultimate.verify is out of scope, if it is.
func VerifyScope(in VerifyIn, refused error) error {
	if in.Count < 0 || in.Count > ultimate.MaxDice {
		return fmt.Errorf("count is not 0 to %d", ultimate.MaxDice)
	}
	return RollScope(in.RollIn, refused)
}

// ExplainRoll gives the steps to the answer of ultimate.roll.
func ExplainRoll(in RollIn) []protocol.Step {
	request, _ := in.Request() // an empty request does not roll
	result, err := request.Roll()
	if err != nil {
		return nil
	}
	steps := append(profile.HMACTextSteps(request.ServerSeed, request.Message()),
		protocol.Step{Label: "proof", Value: result.Proof})
	for i, face := range result.Faces {
		if i == ultimate.IndependentDice {
			return append(steps, protocol.Step{Label: "every later die",
				Value: fmt.Sprintf("repeats die 1, and shows %d", result.Faces[0])})
		}
		steps = append(steps, protocol.Step{Label: fmt.Sprintf("die %d", i+1),
			Value: fmt.Sprintf("reads %s, and shows %d", result.Proof[8*i:8*i+8], face)})
	}
	return steps
}

// ExplainVerify gives the steps to the answer of ultimate.verify.
func ExplainVerify(in VerifyIn) []protocol.Step {
	return ExplainRoll(in.RollIn)
}
