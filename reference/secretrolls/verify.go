package secretrolls

import (
	"errors"
	"fmt"

	"github.com/rollproof/rollproof/reference/dice"
)

// The reasons for which an opening does not verify. One that does not parse or roll wraps the error of package dice.
var (
	ErrCommitment   = errors.New("it does not hash to the commitment")
	ErrNotCanonical = errors.New("its expression is not in canonical form")
	ErrResult       = errors.New("rolling it again gives another result")
)

// Verify returns nil if the opening is what commitment hid and rolling it again gives its result, or else says why not.
func (o *Opening) Verify(commitment string) error {
	if !hashOf(o.AppendPreimage).is(commitment) {
		return ErrCommitment
	}
	// A roll that outgrows the claimed result cannot equal it, so a short forgery is never costly to check.
	limits := dice.DefaultLimits()
	limits.ResultBytes = int64(len(o.Result))
	pool, err := limits.Parse(o.Expression)
	if err != nil {
		return fmt.Errorf("its expression does not parse: %w", err)
	}
	if pool.Canonical() != o.Expression {
		return ErrNotCanonical
	}
	result, err := o.roll(pool)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrResult, err)
	}
	if !withBytes(result.AppendJSON, func(rolled []byte) bool { return string(rolled) == o.Result }) {
		return ErrResult
	}
	return nil
}

// Reroll rolls the opening's expression from its seed, whatever result it claims.
func (o *Opening) Reroll() (dice.Result, error) {
	pool, err := dice.Parse(o.Expression)
	if err != nil {
		return nil, err
	}
	return o.roll(pool)
}

func (o *Opening) roll(pool *dice.Pool) (dice.Result, error) {
	generator, err := o.Seed.Generator(o.Roll, 0)
	if err != nil {
		return nil, err
	}
	return pool.Roll(generator, dice.Rounding(o.Rounding))
}
