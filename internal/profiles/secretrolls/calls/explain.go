package calls

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

const (
	hashedBytes = "bytes hashed"
	// shownWords and shownEntries keep an explanation to a screen.
	shownWords   = 8
	shownEntries = 8
)

func hashed(preimage []byte) []protocol.Step {
	return []protocol.Step{{Label: hashedBytes, Value: string(preimage)}}
}

// ExplainStream gives the steps to the answer.
func ExplainStream(in StreamIn) []protocol.Step {
	state, err := hex.DecodeString(in.State)
	if err != nil || len(state) != 32 {
		return nil
	}
	var steps []protocol.Step
	for i := range 4 {
		word := binary.LittleEndian.Uint64(state[8*i:])
		steps = append(steps, protocol.Step{Label: fmt.Sprintf("s[%d]", i), Value: fmt.Sprintf("0x%016x", word)})
	}
	return steps
}

// ExplainInts gives the steps to the answer.
func ExplainInts(in IntsIn) []protocol.Step {
	stream, err := XoshiroStream(StreamIn{in.State, min(in.Count+1, shownWords)})
	if err != nil {
		return nil
	}
	return []protocol.Step{{Label: "first words", Value: strings.Join(stream.Words, " ")}}
}

// ExplainSeedState gives the steps to the answer.
func ExplainSeedState(in SeedStateIn) []protocol.Step {
	return []protocol.Step{
		{Label: "HMAC key, in hex", Value: in.Seed},
		{Label: "HMAC message", Value: string(secretrolls.StateMessage(in.ClientSeed, in.Nonce))},
	}
}

// ExplainSeedCommitment gives the steps to the answer.
func (u Under) ExplainSeedCommitment(in SeedCommitmentIn) []protocol.Step {
	seed, err := secretrolls.ParseSeed(in.Seed)
	if err != nil {
		return nil
	}
	preimage := u.Rules.AppendSeedCommitmentPreimage(nil, seed, in.Nonce)
	return []protocol.Step{{Label: hashedBytes + ", in hex", Value: hex.EncodeToString(preimage)}}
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

// ExplainDiceRoll gives the steps to the answer.
func (u Under) ExplainDiceRoll(in DiceRollIn) []protocol.Step {
	pool, generator, err := in.prepare(u.Rules)
	if err != nil {
		return nil
	}
	steps := []protocol.Step{{Label: "canonical form", Value: pool.Canonical()}}
	log := &drawLog{source: generator}
	if _, _ = pool.Roll(log, dice.Rounding(in.Rounding)); log.draws == nil { // a roll that fails has its draws too
		return steps
	}
	state, _ := u.SeedState(SeedStateIn{in.Seed, in.ClientSeed, in.Nonce}) // prepare has checked the seeds
	return append(steps, protocol.Step{Label: "state", Value: state.State},
		protocol.Step{Label: "draws", Value: strings.Join(log.draws, ", ")})
}

// ExplainRollID gives the steps to the answer.
func (u Under) ExplainRollID(in RollIDIn) []protocol.Step {
	return hashed(u.Rules.AppendRollIDPreimage(nil, in.Scene, in.Position))
}

// ExplainCommitment gives the steps to the answer.
func (u Under) ExplainCommitment(in RollCommitmentIn) []protocol.Step {
	opening, err := secretrolls.ReadOpening(in.Opening)
	if err != nil {
		return nil
	}
	return hashed(u.Rules.AppendCommitmentPreimage(nil, opening))
}

// ExplainVerify gives the steps to the answer.
func (u Under) ExplainVerify(in RollVerifyIn) []protocol.Step {
	opening, err := secretrolls.ReadOpening(in.Opening)
	if err != nil {
		return []protocol.Step{{Label: "does not read", Value: err.Error()}}
	}
	steps := hashed(u.Rules.AppendCommitmentPreimage(nil, opening))
	steps = append(steps, protocol.Step{Label: "commitment", Value: u.Rules.Commitment(opening)})
	steps = append(steps, u.ExplainDiceRoll(rerollOf(opening))...)
	if err := u.Rules.Verify(opening, in.Commitment); err != nil {
		steps = append(steps, protocol.Step{Label: "not valid", Value: err.Error()})
	}
	return steps
}

// ExplainEntryHash gives the steps to the answer.
func (u Under) ExplainEntryHash(in JournalHashIn) []protocol.Step {
	entry, err := secretrolls.ReadEntry(in.Entry)
	if err != nil {
		return nil
	}
	return hashed(u.Rules.AppendEntryPreimage(nil, entry))
}

// ExplainBuild gives the steps to the answer.
func (u Under) ExplainBuild(in JournalBuildIn) []protocol.Step {
	journal, err := in.play(u.Rules)
	if err != nil {
		return nil
	}
	var steps []protocol.Step
	for i, entry := range journal.Entries[:min(len(journal.Entries), shownEntries)] {
		label := fmt.Sprintf("%s for entry %d", hashedBytes, i+1)
		steps = append(steps, protocol.Step{Label: label, Value: string(u.Rules.AppendEntryPreimage(nil, &entry))})
	}
	return steps
}

// ExplainCheck gives the steps to the answer.
func (u Under) ExplainCheck(in Document) []protocol.Step {
	journal, err := readDocument(in, secretrolls.ReadJournal)
	if err != nil {
		return nil
	}
	var steps []protocol.Step
	for _, problem := range u.Rules.Problems(journal) {
		steps = append(steps, protocol.Step{Label: string(problem.Fault), Value: problem.String()})
	}
	return steps
}
