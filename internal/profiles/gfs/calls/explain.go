package calls

import (
	"encoding/hex"
	"fmt"
	"strconv"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/gfs"
)

// digestsExplained keeps a shoe of eight decks from filling the screen.
const digestsExplained = 5

// ExplainCommitment gives the steps to the answer of gfs.commitment.
func ExplainCommitment(in CommitmentIn) []protocol.Step {
	if _, err := gfs.Commitment(in.ServerSeed); err != nil {
		return nil
	}
	return []protocol.Step{{Label: "hashed, as 64 bytes of text", Value: in.ServerSeed}}
}

// ExplainDigest gives the steps to the answer of gfs.digest.
func ExplainDigest(in DigestIn) []protocol.Step {
	round := gfs.Round(in.Pair)
	if _, err := round.Digest(in.Cursor); err != nil {
		return nil
	}
	return profile.HMACTextSteps(round.ServerSeed, round.Message(in.Cursor))
}

// ExplainFloats gives the steps to the answer of gfs.floats.
func ExplainFloats(in FloatsIn) []protocol.Step {
	out, _ := Floats(in) // a refusal has no floats
	return floatSteps(gfs.Round(in.Pair), out.Floats)
}

// ExplainGame gives the steps to the answer of gfs.game.
func ExplainGame(in GameIn) []protocol.Step {
	outcome, _ := in.Play() // a refusal has no floats
	return floatSteps(gfs.Round(in.Pair), outcome.Floats)
}

func floatSteps(round gfs.Round, floats []float64) []protocol.Step {
	if len(floats) == 0 {
		return nil
	}
	steps := profile.HMACTextSteps(round.ServerSeed, round.Message(0))
	for cursor := int64(0); len(floats) > 0; cursor++ {
		if cursor == digestsExplained {
			return append(steps, protocol.Step{Label: "floats not shown", Value: strconv.Itoa(len(floats))})
		}
		digest, _ := round.Digest(cursor) // it gave the floats
		read := min(len(digest)/4, len(floats))
		steps = append(steps,
			protocol.Step{Label: fmt.Sprintf("digest %d", cursor), Value: hex.EncodeToString(digest)},
			protocol.Step{Label: fmt.Sprintf("floats of digest %d", cursor), Value: fmt.Sprint(floats[:read])})
		floats = floats[read:]
	}
	return steps
}

// ExplainChain gives the steps to the answer of gfs.chain.
func ExplainChain(in ChainIn) []protocol.Step {
	hashes, err := gfs.Chain(in.Secret, 1)
	if err != nil {
		return nil
	}
	return []protocol.Step{{Label: "h0, hashed as 64 bytes of text", Value: hashes[1]}, {Label: "h1", Value: hashes[0]}}
}

// ExplainCrash gives the steps to the answer of gfs.crash.
func ExplainCrash(in CrashIn) []protocol.Step {
	point, err := gfs.Crash(in.GameHash, in.Salt, in.HouseEdge)
	if err != nil {
		return nil
	}
	return append(profile.HMACTextSteps(in.GameHash, in.Salt),
		protocol.Step{Label: "digest", Value: hex.EncodeToString(point.Digest)},
		protocol.Step{Label: "h", Value: strconv.FormatUint(point.H, 10)},
		protocol.Step{Label: "q", Value: point.Quotient.String()},
		protocol.Step{Label: "1 - edge", Value: fmt.Sprint(1 - in.HouseEdge)})
}

// ExplainPayload gives the steps to the answer of gfs.record_hash.
func ExplainPayload(in RecordIn) []protocol.Step {
	record, err := gfs.ParseRecord(in.Record)
	if err != nil {
		return nil
	}
	payload, err := record.Payload()
	if err != nil {
		return nil
	}
	return []protocol.Step{{Label: "payload", Value: payload}}
}

// ExplainSign gives the steps to the answer of gfs.sign.
func ExplainSign(in SignIn) []protocol.Step {
	return ExplainPayload(in.RecordIn)
}

// ExplainVerify gives the steps to the answer of gfs.verify.
func ExplainVerify(in RecordIn) []protocol.Step {
	steps := ExplainPayload(in)
	record, _ := gfs.ParseRecord(in.Record) // what does not read has no fields
	seed, _ := record["serverSeed"].(string)
	if commitment, err := gfs.Commitment(seed); err == nil {
		steps = append(steps, protocol.Step{Label: "commitment of the seed", Value: commitment})
	}
	verdict, err := record.Verify()
	if err != nil || verdict.Replay == nil {
		return steps
	}
	round, _ := record.Round() // both served the replay
	result, _ := verdict.Replay.ResultJSON()
	return append(append(steps, floatSteps(round, verdict.Replay.Floats)...),
		protocol.Step{Label: "cursor of the replay", Value: strconv.FormatInt(verdict.Replay.Cursor, 10)},
		protocol.Step{Label: "result of the replay", Value: result})
}
