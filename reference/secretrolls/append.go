package secretrolls

import (
	"errors"
	"fmt"
	"time"

	"github.com/rollproof/rollproof/reference/dice"
)

// A Roll is what a game master asks for: an Expression or a Pool, and a Rounding.
type Roll struct {
	Pool     *dice.Pool // from [Rules.Parse], or from [dice.Parse] at the default table
	Rounding dice.Rounding
	Seed     Seed   // leave it out, and a new one is drawn
	Roller   string // public at once; optional
	Context  string // hidden until the roll is revealed; optional

	Expression string // such as "4d6kh3"
}

// NewOpening rolls a pool for the entry at a position, from the seed as it is given. With [Rules.Append], it is the
// original's way to write a journal, which can end in one that does not hold. A game uses a [Writer].
func (r Rules) NewOpening(scene string, position int64, roll Roll) (*Opening, error) {
	if err := contextRule.checkOptional("context", roll.Context); err != nil {
		return nil, err
	}
	pool, err := r.poolOf(roll)
	if err != nil {
		return nil, err
	}
	o := &Opening{
		Roll: r.RollID(scene, position), Scene: scene, Position: position,
		Expression: pool.Canonical(), Rounding: string(roll.Rounding), Seed: roll.Seed, Context: roll.Context,
	}
	result, err := r.roll(pool, o.inputs(), dice.MaxResultBytes)
	if err != nil {
		return nil, err
	}
	o.Result = string(result.AppendJSON(nil))
	return o, nil
}

func (r Rules) poolOf(roll Roll) (*dice.Pool, error) {
	switch {
	case (roll.Pool == nil) == (roll.Expression == ""):
		return nil, errors.New("a roll needs either an Expression or a Pool")
	case roll.Pool == nil:
		return r.Parse(roll.Expression)
	}
	return roll.Pool, nil
}

// Append gives an entry its scene, position, time and hashes, and adds it to a journal, whatever it commits or
// reveals. A game uses a [Writer].
func (r Rules) Append(j *Journal, e Entry, at time.Time) error {
	n := len(j.Entries) + 1
	if n > MaxEntries {
		return fmt.Errorf("%w: it has %d entries", ErrFull, MaxEntries)
	}
	e.Scene, e.Position, e.At, e.Previous = j.Scene, int64(n), at.UTC().Format(timeLayout), j.Head()
	if err := errors.Join(rollerRule.checkOptional("roller", e.Roller), timeRule.check("at", e.At)); err != nil {
		return err
	}
	e.Hash = r.EntryHash(&e)
	j.Entries = append(j.Entries, e)
	return nil
}
