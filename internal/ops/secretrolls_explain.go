package ops

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

const (
	hashedBytes = "bytes hashed"
	// shownWords and shownEntries keep an explanation to a screen.
	shownWords   = 8
	shownEntries = 8
)

func explainStream(in StreamIn) []Step {
	state, err := hex.DecodeString(in.State)
	if err != nil || len(state) != 32 {
		return nil
	}
	var steps []Step
	for i := range 4 {
		steps = append(steps, Step{fmt.Sprintf("s[%d]", i), fmt.Sprintf("0x%016x", binary.LittleEndian.Uint64(state[8*i:]))})
	}
	return steps
}

func explainInts(in IntsIn) []Step {
	stream, err := xoshiroStream(StreamIn{in.State, min(in.Count+1, shownWords)})
	if err != nil {
		return nil
	}
	return []Step{{"first words", strings.Join(stream.Words, " ")}}
}

func explainSeedState(in SeedStateIn) []Step {
	return []Step{
		{"HMAC key, in hex", in.Seed},
		{"HMAC message", string(secretrolls.StateMessage(in.ClientSeed, in.Nonce))},
	}
}

func explainSeedCommitment(in SeedCommitmentIn) []Step {
	seed, err := secretrolls.ParseSeed(in.Seed)
	if err != nil {
		return nil
	}
	return []Step{{hashedBytes + ", in hex", hex.EncodeToString(seed.AppendCommitmentPreimage(nil, in.Nonce))}}
}

// A drawLog notes the draws that pass through it.
type drawLog struct {
	source dice.Source
	draws  []string
}

func (l *drawLog) Int(low, high int64) (int64, error) {
	n, err := l.source.Int(low, high)
	l.draws = append(l.draws, fmt.Sprintf("int(%d, %d) = %d", low, high, n))
	return n, err
}

func explainDiceRoll(in DiceRollIn) []Step {
	pool, generator, err := in.prepare()
	if err != nil {
		return nil
	}
	steps := []Step{{"canonical form", pool.Canonical()}}
	log := &drawLog{source: generator}
	if _, _ = pool.Roll(log, dice.Rounding(in.Rounding)); log.draws == nil { // a roll that fails has its draws too
		return steps
	}
	state, _ := seedState(SeedStateIn{in.Seed, in.ClientSeed, in.Nonce}) // prepare has checked the seeds
	return append(steps, Step{"state", state.State}, Step{"draws", strings.Join(log.draws, ", ")})
}

func explainRollID(in RollIDIn) []Step {
	return []Step{{hashedBytes, string(secretrolls.AppendRollIDPreimage(nil, in.Scene, in.Position))}}
}

func explainCommitment(in RollCommitmentIn) []Step {
	opening, err := secretrolls.ReadOpening(in.Opening)
	if err != nil {
		return nil
	}
	return []Step{{hashedBytes, string(opening.AppendPreimage(nil))}}
}

func explainVerify(in RollVerifyIn) []Step {
	opening, err := secretrolls.ReadOpening(in.Opening)
	if err != nil {
		return []Step{{"does not read", err.Error()}}
	}
	steps := []Step{{hashedBytes, string(opening.AppendPreimage(nil))}, {"commitment", opening.Commitment()}}
	steps = append(steps, explainDiceRoll(rerollOf(opening))...)
	if err := opening.Verify(in.Commitment); err != nil {
		steps = append(steps, Step{"not valid", err.Error()})
	}
	return steps
}

func explainEntryHash(in JournalHashIn) []Step {
	entry, err := secretrolls.ReadEntry(in.Entry)
	if err != nil {
		return nil
	}
	return []Step{{hashedBytes, string(entry.AppendPreimage(nil))}}
}

func explainBuild(in JournalBuildIn) []Step {
	journal, err := in.play()
	if err != nil {
		return nil
	}
	var steps []Step
	for i, entry := range journal.Entries[:min(len(journal.Entries), shownEntries)] {
		steps = append(steps, Step{fmt.Sprintf("%s for entry %d", hashedBytes, i+1), string(entry.AppendPreimage(nil))})
	}
	return steps
}

func explainCheck(in Document) []Step {
	journal, err := readDocument(in, secretrolls.ReadJournal)
	if err != nil {
		return nil
	}
	var steps []Step
	for _, problem := range journal.Problems() {
		steps = append(steps, Step{string(problem.Fault), problem.String()})
	}
	return steps
}
