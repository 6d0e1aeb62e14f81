package calls

import (
	"encoding/hex"
	"fmt"
	"strconv"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
	"github.com/rollproof/rollproof/reference/xoshiro"
)

// The answers of the operations from a seed to a roll.

// XoshiroStream answers xoshiro.stream.
func XoshiroStream(in StreamIn) (StreamOut, error) {
	generator, err := generatorFor(in.State, in.Count)
	if err != nil {
		return StreamOut{}, err
	}
	words := make([]string, in.Count)
	for i := range words {
		words[i] = nextWord(generator)
	}
	return StreamOut{words}, nil
}

// XoshiroInts answers xoshiro.ints.
func XoshiroInts(in IntsIn) (IntsOut, error) {
	generator, err := generatorFor(in.State, in.Count)
	if err != nil {
		return IntsOut{}, err
	}
	values := make([]string, in.Count)
	for i := range values {
		value, err := generator.Int(in.Min, in.Max)
		if err != nil {
			return IntsOut{}, err
		}
		values[i] = strconv.FormatInt(value, 10)
	}
	return IntsOut{values, nextWord(generator)}, nil
}

func generatorFor(state string, count int64) (*xoshiro.Generator, error) {
	if err := profile.CheckCount("count", count); err != nil {
		return nil, err
	}
	raw, err := hex.DecodeString(state)
	if err != nil || len(raw) != 32 || hex.EncodeToString(raw) != state {
		return nil, fmt.Errorf("%w: state is not 64 lower-case hex digits", profile.ErrMalformed)
	}
	return xoshiro.New([32]byte(raw))
}

func nextWord(generator *xoshiro.Generator) string {
	return fmt.Sprintf("%016x", generator.Uint64())
}

// SeedState answers seed.state.
func (u Under) SeedState(in SeedStateIn) (SeedStateOut, error) {
	seed, err := secretrolls.ParseSeed(in.Seed)
	if err != nil {
		return SeedStateOut{}, err
	}
	state, err := u.Rules.State(seed, in.ClientSeed, in.Nonce)
	return SeedStateOut{hex.EncodeToString(state[:])}, err
}

// SeedCommitment answers seed.commitment.
func (u Under) SeedCommitment(in SeedCommitmentIn) (CommitmentOut, error) {
	seed, err := secretrolls.ParseSeed(in.Seed)
	return CommitmentOut{u.Rules.SeedCommitment(seed, in.Nonce)}, err
}

// DiceCanonical answers dice.canonical.
func (u Under) DiceCanonical(in DiceCanonicalIn) (DiceCanonicalOut, error) {
	pool, err := u.Rules.Parse(in.Expression)
	if err != nil {
		return DiceCanonicalOut{}, err
	}
	return DiceCanonicalOut{pool.Canonical()}, nil
}

// DiceRoll answers dice.roll.
func (u Under) DiceRoll(in DiceRollIn) (DiceRollOut, error) {
	pool, generator, err := in.prepare(u.Rules)
	if err != nil {
		return DiceRollOut{}, err
	}
	result, err := pool.Roll(generator, dice.Rounding(in.Rounding))
	text := result.AppendJSON(nil)
	if len(text) > dice.MaxResultBytes { // rolling knows only the least that it must take
		err = &dice.Error{Kind: dice.ErrLimit, Reason: "the result passes 32 MiB", Unspecified: true}
	}
	return DiceRollOut{string(text)}, err
}

// prepare parses, and then checks the seeds.
func (in DiceRollIn) prepare(rules secretrolls.Rules) (*dice.Pool, *xoshiro.Generator, error) {
	pool, err := rules.Parse(in.Expression)
	if err != nil {
		return nil, nil, err
	}
	seed, err := secretrolls.ParseSeed(in.Seed)
	if err != nil {
		return nil, nil, err
	}
	generator, err := rules.Generator(seed, in.ClientSeed, in.Nonce)
	return pool, generator, err
}
