package ops

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"

	"github.com/rollproof/rollproof/reference/ultimate"
)

var ultimateProfile = &Profile{
	Name: "ultimate",
	Spec: "1",
	Ops: []*Op{
		{
			Name: "ultimate.roll",
			Notes: "The proof is HMAC-SHA256 of client:nonce, keyed with the text of the server seed. Die i shows hex digits " +
				"8i to 8i+7, mod sides, plus 1. Trap: dice 9 to 20 all read the first eight digits again.",
			refusals: argumentRefusals,
			call:     typed[UltimateRollIn, UltimateRollOut]{answer: ultimateRoll, scope: ultimateRollScope, explain: explainUltimateRoll},
		},
		{
			Name:  "ultimate.verify",
			Needs: []string{"ultimate.roll"},
			Notes: "Rolls again, and compares the faces and the proof separately and exactly. Trap: an empty seed, which " +
				"rolling takes, is refused here, and so is an empty proof or face list.",
			refusals: argumentRefusals,
			call: typed[UltimateVerifyIn, UltimateVerifyOut]{
				answer: ultimateVerify, scope: ultimateVerifyScope, explain: explainUltimateVerify,
			},
		},
	},
}

// The inputs and outputs of the profile ultimate, as docs/spec/protocol.md lists them.
type (
	// UltimateRollIn is the input of ultimate.roll.
	UltimateRollIn struct {
		ServerSeed string `json:"server_seed"`
		ClientSeed string `json:"client_seed"`
		Nonce      string `json:"nonce"`
		Die        string `json:"die"`
		Count      int64  `json:"count"`
	}
	// UltimateRollOut is the output of ultimate.roll.
	UltimateRollOut struct {
		Proof string  `json:"proof"`
		Faces []int64 `json:"faces"`
	}
	// UltimateVerifyIn is the input of ultimate.verify.
	UltimateVerifyIn struct {
		UltimateRollIn
		UltimateRollOut
	}
	// UltimateVerifyOut is the output of ultimate.verify.
	UltimateVerifyOut struct {
		FacesMatch bool `json:"faces_match"`
		ProofMatch bool `json:"proof_match"`
	}
)

// maxNonceLength is where Python stops reading an integer.
const maxNonceLength = 4300

// Request gives the input as the reference takes it.
func (in UltimateRollIn) Request() (ultimate.Request, error) {
	if len(in.Nonce) > maxNonceLength {
		return ultimate.Request{}, fmt.Errorf("%w: nonce is longer than %d characters", errMalformed, maxNonceLength)
	}
	nonce, ok := new(big.Int).SetString(in.Nonce, 10)
	if !ok || nonce.String() != in.Nonce {
		return ultimate.Request{}, fmt.Errorf("%w: nonce is not in signed decimal", errMalformed)
	}
	return ultimate.Request{ServerSeed: in.ServerSeed, ClientSeed: in.ClientSeed, Nonce: nonce, Die: in.Die, Count: in.Count}, nil
}

func ultimateRoll(in UltimateRollIn) (UltimateRollOut, error) {
	request, err := in.Request()
	if err != nil {
		return UltimateRollOut{}, err
	}
	result, err := request.Roll()
	return UltimateRollOut(result), err
}

func ultimateVerify(in UltimateVerifyIn) (UltimateVerifyOut, error) {
	request, err := in.Request()
	if err != nil {
		return UltimateVerifyOut{}, err
	}
	verdict, err := request.Verify(ultimate.Result(in.UltimateRollOut))
	return UltimateVerifyOut(verdict), err
}

func ultimateRollScope(in UltimateRollIn, _ error) error {
	if _, err := strconv.ParseInt(in.Nonce, 10, 64); err != nil {
		return errors.New("nonce does not fit 64 bits")
	}
	return nil
}

func ultimateVerifyScope(in UltimateVerifyIn, refused error) error {
	if in.Count < 0 || in.Count > ultimate.MaxDice {
		return fmt.Errorf("count is not 0 to %d", ultimate.MaxDice)
	}
	return ultimateRollScope(in.UltimateRollIn, refused)
}

func explainUltimateRoll(in UltimateRollIn) []Step {
	request, _ := in.Request() // an empty request does not roll
	result, err := request.Roll()
	if err != nil {
		return nil
	}
	steps := append(hmacTextSteps(request.ServerSeed, request.Message()), Step{"proof", result.Proof})
	for i, face := range result.Faces {
		if i == ultimate.IndependentDice {
			return append(steps, Step{"every later die", fmt.Sprintf("repeats die 1, and shows %d", result.Faces[0])})
		}
		steps = append(steps, Step{fmt.Sprintf("die %d", i+1), fmt.Sprintf("reads %s, and shows %d", result.Proof[8*i:8*i+8], face)})
	}
	return steps
}

func explainUltimateVerify(in UltimateVerifyIn) []Step {
	return explainUltimateRoll(in.UltimateRollIn)
}
