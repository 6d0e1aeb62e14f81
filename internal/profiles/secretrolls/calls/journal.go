package calls

import (
	"github.com/rollproof/rollproof/reference/phpjson"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// The answers of the operations on JSON, openings and journals.

// JSONCanonical answers json.canonical.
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

// RollID answers roll.id.
func (u Under) RollID(in RollIDIn) (RollIDOut, error) {
	return RollIDOut{u.Rules.RollID(in.Scene, in.Position)}, nil
}

// RollCommitment answers roll.commitment.
func (u Under) RollCommitment(in RollCommitmentIn) (CommitmentOut, error) {
	opening, err := secretrolls.ReadOpening(in.Opening)
	if err != nil {
		return CommitmentOut{}, err
	}
	return CommitmentOut{u.Rules.Commitment(opening)}, nil
}

// RollVerify answers roll.verify.
func (u Under) RollVerify(in RollVerifyIn) (RollVerifyOut, error) {
	opening, err := secretrolls.ReadOpening(in.Opening)
	return RollVerifyOut{err == nil && u.Rules.Verify(opening, in.Commitment) == nil}, nil
}

// JournalHash answers journal.hash.
func (u Under) JournalHash(in JournalHashIn) (HashOut, error) {
	entry, err := secretrolls.ReadEntry(in.Entry)
	if err != nil {
		return HashOut{}, err
	}
	return HashOut{u.Rules.EntryHash(entry)}, nil
}

// JournalCheck answers journal.check.
func (u Under) JournalCheck(in Document) (JournalCheckOut, error) {
	journal, err := readDocument(in, secretrolls.ReadJournal)
	if err != nil {
		return JournalCheckOut{}, err
	}
	var out JournalCheckOut
	for _, problem := range u.Rules.Problems(journal) {
		out.Problems = append(out.Problems, JournalProblem{problem.Entry, string(problem.Fault)})
	}
	return out, nil
}

// JournalBuild answers journal.build.
func (u Under) JournalBuild(in JournalBuildIn) (TextOut, error) {
	journal, err := in.play(u.Rules)
	if err != nil {
		return TextOut{}, err
	}
	return TextOut{journal.JSON()}, nil
}
