package ops

import (
	"encoding/hex"
	"fmt"
	"strconv"

	"github.com/rollproof/rollproof/reference/gfs"
)

// digestsExplained keeps a shoe of eight decks from filling the screen.
const digestsExplained = 5

// hmacTextSteps shows a key and a message that are both text, with the bytes of a message that is not plain ASCII.
func hmacTextSteps(key, message string) []Step {
	steps := []Step{{"HMAC key, as text", key}, {"HMAC message", message}}
	if strconv.QuoteToASCII(message) != `"`+message+`"` {
		steps = append(steps, Step{"HMAC message, in hex", hex.EncodeToString([]byte(message))})
	}
	return steps
}

func explainGFSCommitment(in GFSCommitmentIn) []Step {
	if _, err := gfs.Commitment(in.ServerSeed); err != nil {
		return nil
	}
	return []Step{{"hashed, as 64 bytes of text", in.ServerSeed}}
}

func explainGFSDigest(in GFSDigestIn) []Step {
	round := gfs.Round(in.GFSPair)
	if _, err := round.Digest(in.Cursor); err != nil {
		return nil
	}
	return hmacTextSteps(round.ServerSeed, round.Message(in.Cursor))
}

func explainGFSFloats(in GFSFloatsIn) []Step {
	out, _ := gfsFloats(in) // a refusal has no floats
	return gfsFloatSteps(gfs.Round(in.GFSPair), out.Floats)
}

func explainGFSGame(in GFSGameIn) []Step {
	outcome, _ := in.Play() // a refusal has no floats
	return gfsFloatSteps(gfs.Round(in.GFSPair), outcome.Floats)
}

func gfsFloatSteps(round gfs.Round, floats []float64) []Step {
	if len(floats) == 0 {
		return nil
	}
	steps := hmacTextSteps(round.ServerSeed, round.Message(0))
	for cursor := int64(0); len(floats) > 0; cursor++ {
		if cursor == digestsExplained {
			return append(steps, Step{"floats not shown", strconv.Itoa(len(floats))})
		}
		digest, _ := round.Digest(cursor) // it gave the floats
		read := min(len(digest)/4, len(floats))
		steps = append(steps,
			Step{fmt.Sprintf("digest %d", cursor), hex.EncodeToString(digest)},
			Step{fmt.Sprintf("floats of digest %d", cursor), fmt.Sprint(floats[:read])})
		floats = floats[read:]
	}
	return steps
}

func explainGFSChain(in GFSChainIn) []Step {
	hashes, err := gfs.Chain(in.Secret, 1)
	if err != nil {
		return nil
	}
	return []Step{{"h0, hashed as 64 bytes of text", hashes[1]}, {"h1", hashes[0]}}
}

func explainGFSCrash(in GFSCrashIn) []Step {
	point, err := gfs.Crash(in.GameHash, in.Salt, in.HouseEdge)
	if err != nil {
		return nil
	}
	return append(hmacTextSteps(in.GameHash, in.Salt),
		Step{"digest", hex.EncodeToString(point.Digest)},
		Step{"h", strconv.FormatUint(point.H, 10)},
		Step{"q", point.Quotient.String()},
		Step{"1 - edge", fmt.Sprint(1 - in.HouseEdge)})
}

func explainGFSPayload(in GFSRecordIn) []Step {
	record, err := gfs.ParseRecord(in.Record)
	if err != nil {
		return nil
	}
	payload, err := record.Payload()
	if err != nil {
		return nil
	}
	return []Step{{"payload", payload}}
}

func explainGFSSign(in GFSSignIn) []Step {
	return explainGFSPayload(in.GFSRecordIn)
}

func explainGFSVerify(in GFSRecordIn) []Step {
	steps := explainGFSPayload(in)
	record, _ := gfs.ParseRecord(in.Record) // what does not read has no fields
	seed, _ := record["serverSeed"].(string)
	if commitment, err := gfs.Commitment(seed); err == nil {
		steps = append(steps, Step{"commitment of the seed", commitment})
	}
	verdict, err := record.Verify()
	if err != nil || verdict.Replay == nil {
		return steps
	}
	round, _ := record.Round() // both served the replay
	result, _ := verdict.Replay.ResultJSON()
	return append(append(steps, gfsFloatSteps(round, verdict.Replay.Floats)...),
		Step{"cursor of the replay", strconv.FormatInt(verdict.Replay.Cursor, 10)},
		Step{"result of the replay", result})
}
