package calls

import (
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
	journal, err := in.play(secretrolls.Rules{})
	if err != nil {
		return TextOut{}, err
	}
	return TextOut{journal.JSON()}, nil
}
