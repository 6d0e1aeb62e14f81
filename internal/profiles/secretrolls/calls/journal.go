package calls

import (
	"fmt"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/phpjson"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// The answers of the operations on JSON, openings and journals.

// JSONCanonical answers its operation.
func JSONCanonical(in Document) (TextOut, error) {
	value, err := readDocument(in, phpjson.Parse)
	if err != nil {
		return TextOut{}, err
	}
	text, err := value.Canonical()
	return TextOut{text}, err
}

func readDocument[T any](in Document, read func(string) (T, error)) (value T, err error) {
	content, err := in.Content()
	if err != nil {
		return value, err
	}
	return read(content)
}

// RollID answers its operation.
func RollID(in RollIDIn) (RollIDOut, error) {
	return RollIDOut{secretrolls.RollID(in.Scene, in.Position)}, nil
}

// RollCommitment answers its operation.
func RollCommitment(in RollCommitmentIn) (CommitmentOut, error) {
	opening, err := secretrolls.ReadOpening(in.Opening)
	if err != nil {
		return CommitmentOut{}, err
	}
	return CommitmentOut{opening.Commitment()}, nil
}

// RollVerify answers its operation.
func RollVerify(in RollVerifyIn) (RollVerifyOut, error) {
	opening, err := secretrolls.ReadOpening(in.Opening)
	return RollVerifyOut{err == nil && opening.Verify(in.Commitment) == nil}, nil
}

// JournalHash answers its operation.
func JournalHash(in JournalHashIn) (HashOut, error) {
	entry, err := secretrolls.ReadEntry(in.Entry)
	if err != nil {
		return HashOut{}, err
	}
	return HashOut{entry.ComputedHash()}, nil
}

// JournalCheck answers its operation.
func JournalCheck(in Document) (JournalCheckOut, error) {
	journal, err := readDocument(in, secretrolls.ReadJournal)
	if err != nil {
		return JournalCheckOut{}, err
	}
	var out JournalCheckOut
	for _, problem := range journal.Problems() {
		out.Problems = append(out.Problems, JournalProblem{problem.Entry, string(problem.Fault)})
	}
	return out, nil
}

// JournalBuild answers its operation.
func JournalBuild(in JournalBuildIn) (TextOut, error) {
	journal, err := in.play()
	if err != nil {
		return TextOut{}, err
	}
	return TextOut{journal.JSON()}, nil
}

func (in JournalBuildIn) play() (*secretrolls.Journal, error) {
	writer, err := secretrolls.NewWriter(secretrolls.Journal{Scene: in.Scene})
	if err != nil {
		return nil, err
	}
	openings := map[int64]*secretrolls.Opening{}
	resultBytes := 0
	for i, step := range in.Steps {
		opening, err := step.play(writer, openings)
		if err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
		if opening != nil {
			openings[int64(i+1)] = opening
			resultBytes += len(opening.Result)
		}
		// Thousands of steps could each hold a result of megabytes.
		if resultBytes > secretrolls.MaxJournalSize {
			return nil, &dice.Error{Kind: dice.ErrLimit, Reason: "the results of the script pass 32 MiB", Unspecified: true}
		}
	}
	return writer.Journal(), nil
}

// play adds the step's entry, and returns the opening of a committed step.
func (step JournalStep) play(writer *secretrolls.Writer, openings map[int64]*secretrolls.Opening) (*secretrolls.Opening, error) {
	at, err := secretrolls.ParseTime(step.At)
	switch kind := secretrolls.Kind(step.Kind); {
	case err != nil:
		return nil, err
	case kind == secretrolls.Committed && step.Commit != nil:
		roll, err := step.roll()
		if err != nil {
			return nil, err
		}
		return writer.Commit(roll, at)
	case kind == secretrolls.Revealed && openings[step.Of] != nil:
		return nil, writer.Reveal(openings[step.Of], at)
	case kind == secretrolls.Closed:
		return nil, writer.Close(at)
	}
	return nil, fmt.Errorf("%w: not a commit, the reveal of an earlier one, or a closing", profile.ErrMalformed)
}

func (c *Commit) roll() (roll secretrolls.Roll, err error) {
	if roll.Pool, err = dice.Parse(c.Expression); err != nil {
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
