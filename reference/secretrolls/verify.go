package secretrolls

import (
	"errors"
	"fmt"
	"sync"

	"github.com/rollproof/rollproof/reference/dice"
)

// The reasons for which an opening does not verify. One that does not parse or roll wraps the error of package dice.
var (
	ErrCommitment = errors.New("it does not hash to the commitment")
	ErrExpression = errors.New("its expression does not read back as itself")
	ErrResult     = errors.New("rolling it again gives another result")
)

// Verify returns nil if the opening is what commitment hid and rolling it again gives its result, or else says why not.
func (o *Opening) Verify(commitment string) error {
	return o.verify(commitment, dice.Parse)
}

// A parser is dice.Parse, or something that remembers its answers.
type parser func(expression string) (*dice.Pool, error)

// rememberingParser suits a journal, which rolls the same few expressions again and again. Cores can share it.
func rememberingParser() parser {
	var pools sync.Map
	return func(expression string) (*dice.Pool, error) {
		if pool, known := pools.Load(expression); known {
			return pool.(*dice.Pool), nil
		}
		pool, err := dice.Parse(expression)
		if err == nil {
			pools.Store(expression, pool)
		}
		return pool, err
	}
}

func (o *Opening) verify(commitment string, parse parser) error {
	if !hashOf(o.AppendPreimage).is(commitment) {
		return ErrCommitment
	}
	pool, err := parse(o.Expression)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrExpression, err)
	}
	if pool.Canonical() != o.Expression {
		return fmt.Errorf("%w: the canonical form is %s", ErrExpression, pool.Canonical())
	}
	// A roll that outgrows the claimed result cannot equal it, so a short forgery is never costly to check.
	result, err := o.roll(pool, len(o.Result))
	if err != nil {
		return fmt.Errorf("%w: %w", ErrResult, err)
	}
	if !withBytes(result.AppendJSON, func(rolled []byte) bool { return string(rolled) == o.Result }) {
		return ErrResult
	}
	return nil
}

func (o *Opening) roll(pool *dice.Pool, resultBytes int) (dice.Result, error) {
	generator, err := o.Seed.Generator(o.Roll, 0)
	if err != nil {
		return nil, err
	}
	return pool.RollWithin(resultBytes, generator, dice.Rounding(o.Rounding))
}
