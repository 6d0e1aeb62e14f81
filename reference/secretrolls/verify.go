package secretrolls

import (
	"errors"
	"fmt"

	"github.com/rollproof/rollproof/reference/dice"
)

// The reasons for which a roll does not verify. One that does not parse or roll wraps the error of package dice.
var (
	ErrCommitment = errors.New("it does not hash to the commitment")
	ErrExpression = errors.New("its expression does not read back as itself")
	ErrResult     = errors.New("rolling it again gives another result")
)

// A TableError says that a roll hashes to its commitment, but that a named die or a limit keeps it from being rolled
// again. That is no proof of cheating: check it under [Rules] with the table at which it was made.
type TableError struct {
	Die   string // the name of the die that this table lacks, or ""
	Limit string // the key of the limit that the roll passes, such as "dice", or ""

	reason string
	err    error
}

func (e *TableError) Error() string { return "it cannot be rolled again at this table: " + e.reason }
func (e *TableError) Unwrap() error { return e.err }

// notRolled is the error of a roll that package dice refused.
func notRolled(kind, refusal error) error {
	err := fmt.Errorf("%w: %w", kind, refusal)
	if cause, ok := errors.AsType[*dice.Error](refusal); ok && (cause.Die != "" || cause.Limit != "") {
		return &TableError{cause.Die, cause.Limit, cause.Reason, err}
	}
	return err
}

// Verify returns nil if the opening is what commitment hid and rolling it again gives its result, or else says why
// not: [ErrCommitment], [ErrExpression] or [ErrResult], perhaps in a [*TableError].
func (r Rules) Verify(o *Opening, commitment string) error {
	return r.verify(o, commitment, r.Parse)
}

// A diceParser is [Rules.Parse], or something that remembers its answers.
type diceParser func(expression string) (*dice.Pool, error)

func (r Rules) verify(o *Opening, commitment string, parse diceParser) error {
	if !r.commitment(o).is(commitment) {
		return ErrCommitment
	}
	pool, err := parse(o.Expression)
	if err != nil {
		return notRolled(ErrExpression, err)
	}
	if pool.Canonical() != o.Expression {
		return fmt.Errorf("%w: the canonical form is %s", ErrExpression, pool.Canonical())
	}
	return r.checkResult(pool, o.inputs(), o.Result)
}

// RollAgain gives what the opening's seed and expression really roll, whatever its Result claims.
func (r Rules) RollAgain(o *Opening) (dice.Result, error) {
	pool, err := r.Parse(o.Expression)
	if err != nil {
		return nil, err
	}
	return r.roll(pool, o.inputs(), dice.MaxResultBytes)
}

// rollInputs are what decides the result of a pool.
type rollInputs struct {
	seed       Seed
	clientSeed string
	nonce      int64
	rounding   string
}

func (o *Opening) inputs() rollInputs {
	return rollInputs{seed: o.Seed, clientSeed: o.Roll, nonce: 0, rounding: o.Rounding}
}

func (r Rules) roll(pool *dice.Pool, in rollInputs, resultBytes int) (dice.Result, error) {
	generator, err := r.Generator(in.seed, in.clientSeed, in.nonce)
	if err != nil {
		return nil, err
	}
	return pool.RollWithin(resultBytes, generator, dice.Rounding(in.rounding))
}

func (r Rules) checkResult(pool *dice.Pool, in rollInputs, claimed string) error {
	// A roll that outgrows the claimed result cannot equal it, so a short forgery is never costly to check.
	result, err := r.roll(pool, in, len(claimed))
	if err != nil {
		return notRolled(ErrResult, err)
	}
	if !withBytes(result.AppendJSON, func(rolled []byte) bool { return string(rolled) == claimed }) {
		return ErrResult
	}
	return nil
}
