package secretrolls

import (
	"errors"
	"fmt"

	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/phpjson"
)

// A VerifiableRoll is a roll that neither of two parties can steer.
//
//  1. The roller takes a [NewSeed] and a nonce, and publishes their [Rules.SeedCommitment].
//  2. The player notes it, and answers with any text as the client seed.
//  3. The roller calls [Rules.RollVerifiable] and publishes the roll. That reveals the seed, so use it only once.
//  4. The player calls [ReadVerifiableRoll] and [Rules.VerifyRoll].
//
// The commitment covers neither the expression nor the rounding: agree on them before step 2. In a version without
// [Version.CommitsToNonce], the roller can choose among nonces.
type VerifiableRoll struct {
	Commitment string
	Seed       Seed
	ClientSeed string
	Nonce      int64
	Expression string
	Rounding   string
	Result     string // canonical JSON

	// UnknownKeys are the keys that reading ignored.
	UnknownKeys []string
}

var verifiableKeys = []string{"commitment", "seed", "client_seed", "nonce", "expression", "rounding", "result"}

// RollVerifiable rolls an expression from the committed seed and nonce, and the player's client seed.
// It refuses a roll that would not verify.
func (r Rules) RollVerifiable(
	seed Seed, nonce int64, clientSeed, expression string, rounding dice.Rounding,
) (*VerifiableRoll, error) {
	if seed == (Seed{}) {
		return nil, errors.New("the seed is all zeros: draw one with NewSeed")
	}
	pool, err := r.Parse(expression)
	if err != nil {
		return nil, err
	}
	v := &VerifiableRoll{
		Commitment: r.SeedCommitment(seed, nonce), Seed: seed, ClientSeed: clientSeed, Nonce: nonce,
		Expression: pool.Canonical(), Rounding: string(rounding),
	}
	result, err := r.roll(pool, v.inputs(), dice.MaxResultBytes)
	if err != nil {
		return nil, err
	}
	v.Result = string(result.AppendJSON(nil))
	published, err := ReadVerifiableRoll(v.JSON())
	if err == nil && published.ClientSeed != clientSeed {
		err = errors.New("the client seed is not UTF-8")
	}
	if err == nil {
		err = r.VerifyRoll(published, v.Commitment)
	}
	if err != nil {
		return nil, fmt.Errorf("this roll would not verify: %w", err)
	}
	return v, nil
}

// VerifyRoll returns nil if the seed and the nonce are what commitment hid, and rolling again gives the result. Pass
// the commitment that was published before the roll, and see that the client seed is yours. The errors are those of
// [Rules.Verify].
func (r Rules) VerifyRoll(v *VerifiableRoll, commitment string) error {
	if v.Commitment != commitment || r.SeedCommitment(v.Seed, v.Nonce) != commitment {
		return ErrCommitment
	}
	pool, err := r.Parse(v.Expression)
	if err != nil {
		return notRolled(ErrExpression, err)
	}
	return r.checkResult(pool, v.inputs(), v.Result)
}

func (v *VerifiableRoll) inputs() rollInputs {
	return rollInputs{v.Seed, v.ClientSeed, v.Nonce, v.Rounding}
}

// ReadVerifiableRoll reads the JSON of a roll.
// Its error is a [*FieldError], a [*phpjson.SyntaxError] or a [*phpjson.RepeatedKeyError].
func ReadVerifiableRoll(text string) (*VerifiableRoll, error) {
	return read(text, phpjson.ParseUnique, (*VerifiableRoll).read)
}

func (v *VerifiableRoll) read(object phpjson.Value) *FieldError {
	var f fields
	f.load(object, verifiableKeys)
	v.Commitment = f.text("commitment", hashRule)
	v.Seed, _ = ParseSeed(f.text("seed", hashRule)) // the same rule
	v.ClientSeed = f.text("client_seed", textRule)
	nonce, isInt := f.value("nonce").Int()
	f.require("nonce", isInt, "an integer of 64 bits")
	v.Nonce = nonce
	v.Expression = f.text("expression", textRule)
	v.Rounding = f.text("rounding", textRule)
	v.Result = f.result()
	v.UnknownKeys = f.unknown
	return f.err
}

// JSON gives the roll as it is published.
func (v *VerifiableRoll) JSON() string {
	w := startObject(nil)
	w.text("commitment", v.Commitment)
	w.text("seed", v.Seed.Hex())
	w.text("client_seed", v.ClientSeed)
	w.number("nonce", v.Nonce)
	w.text("expression", v.Expression)
	w.text("rounding", v.Rounding)
	w.json("result", v.Result)
	return string(w.end())
}

// ReadResult gives the totals, the dice and the chat line of the result as it is written. It verifies nothing.
func (v *VerifiableRoll) ReadResult() (dice.Result, error) {
	return dice.ReadResult(v.Result)
}
