package calls

import (
	"fmt"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// A script is a journal being built as the original builds one. Unlike a secretrolls.Writer, that takes any seed
// again, and commits rolls that can never verify.
type script struct {
	rules       secretrolls.Rules
	journal     *secretrolls.Journal
	hidden      map[int64]*secretrolls.Opening // by the number of the step
	closed      bool
	resultBytes int
}

func (in JournalBuildIn) play(rules secretrolls.Rules) (*secretrolls.Journal, error) {
	empty, err := rules.NewWriter(secretrolls.Journal{Scene: in.Scene})
	if err != nil {
		return nil, err
	}
	s := script{rules: rules, journal: empty.Journal(), hidden: map[int64]*secretrolls.Opening{}}
	for i, step := range in.Steps {
		if err := s.play(step); err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	return s.journal, nil
}

func (s *script) play(step JournalStep) error {
	at, err := secretrolls.ParseTime(step.At)
	if err != nil {
		return err
	}
	entry := secretrolls.Entry{Kind: secretrolls.Kind(step.Kind)}
	switch opening := s.hidden[step.Of]; {
	case entry.Kind == secretrolls.Committed && step.Commit != nil:
		if entry, err = s.commit(step.Commit); err != nil {
			return err
		}
	case entry.Kind == secretrolls.Revealed && opening != nil:
		entry.Roll, entry.Commitment, entry.Opening = opening.Roll, s.rules.Commitment(opening), opening
		delete(s.hidden, step.Of)
	case entry.Kind == secretrolls.Closed && !s.closed:
		s.closed = true
	default:
		return fmt.Errorf("%w: not a commit, the reveal of a hidden one, or the first closing", profile.ErrMalformed)
	}
	return s.rules.Append(s.journal, entry, at)
}

func (s *script) commit(c *Commit) (entry secretrolls.Entry, _ error) {
	roll, err := c.roll(s.rules)
	if err != nil {
		return entry, err
	}
	if s.closed {
		return entry, secretrolls.ErrClosed
	}
	position := int64(len(s.journal.Entries) + 1)
	opening, err := s.rules.NewOpening(s.journal.Scene, position, roll)
	if err != nil {
		return entry, err
	}
	// Thousands of steps could each hold a result of megabytes.
	if s.resultBytes += len(opening.Result); s.resultBytes > secretrolls.MaxJournalSize {
		return entry, &dice.Error{Kind: dice.ErrLimit, Reason: "the results of the script pass 32 MiB", Unspecified: true}
	}
	s.hidden[position] = opening
	return secretrolls.Entry{
		Kind: secretrolls.Committed, Roll: opening.Roll, Commitment: s.rules.Commitment(opening), Roller: roll.Roller,
	}, nil
}

func (c *Commit) roll(rules secretrolls.Rules) (roll secretrolls.Roll, err error) {
	if roll.Pool, err = rules.Parse(c.Expression); err != nil {
		return roll, err
	}
	if roll.Seed, err = secretrolls.ParseSeed(c.Seed); err != nil {
		return roll, err
	}
	roll.Rounding = dice.Rounding(c.Rounding)
	if roll.Roller, err = nullableText(c.Roller); err != nil {
		return roll, err
	}
	roll.Context, err = nullableText(c.Context)
	return roll, err
}

func nullableText(text *string) (string, error) {
	switch {
	case text == nil:
		return "", nil
	case *text == "":
		return "", fmt.Errorf("%w: a roller or a context is null or text, but not empty", profile.ErrMalformed)
	}
	return *text, nil
}
