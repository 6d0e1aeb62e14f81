package ultimatecases

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profiles/ultimate/calls"
)

func randomRoll(r *rand.Rand) calls.RollIn {
	in := calls.RollIn{
		ServerSeed: draw.Pick(r, draw.Hex(r, 16), draw.Hex(r, draw.Between(r, 30, 40)), draw.SeedText(r)),
		ClientSeed: draw.Pick(r, draw.SeedText(r), draw.ClientSeed(r)),
		Nonce:      fmt.Sprint(draw.Pick(r, draw.Counter(r), int64(r.Uint64())>>r.IntN(64))),
		Die:        draw.Pick(r, knownDice()...),
		Count:      int64(draw.Between(r, 1, 20)),
	}
	switch r.IntN(30) {
	case 0:
		in.ServerSeed = ""
	case 1:
		in.ClientSeed = draw.Pick(r, "", ":", in.ClientSeed+":1")
	case 2:
		in.Die = draw.Pick(r, draw.Pick(r, badDice()...).Value, fmt.Sprint("d", r.IntN(101)))
	case 3:
		in.Count = draw.Pick[int64](r, -1, 0, 21, 100)
	}
	return in
}

func randomVerify(r *rand.Rand) calls.VerifyIn {
	in := honestClaim(randomRoll(r))
	switch i, j := r.IntN(len(in.Faces)), r.IntN(len(in.Faces)); r.IntN(8) {
	case 0:
		in.Faces[i] += draw.Pick[int64](r, -1, 1)
	case 1:
		in.Faces[i], in.Faces[j] = in.Faces[j], in.Faces[i]
	case 2:
		in.Faces = in.Faces[:i]
	case 3:
		in.Faces = append(in.Faces, in.Faces[0])
	}
	switch i := r.IntN(len(in.Proof)); r.IntN(8) {
	case 0:
		in.Proof = in.Proof[:i] + awkward.OtherDigit(in.Proof[i:i+1]) + in.Proof[i+1:]
	case 1:
		in.Proof = draw.SometimesSpoilt(r, 1, in.Proof)
	case 2:
		in.Proof = draw.Pick(r, "", in.Proof[:i], strings.ToUpper(in.Proof))
	}
	return in
}

// lookalikeRoll has seeds that a library may rewrite, and often a proof that starts with a zero byte.
func lookalikeRoll(r *rand.Rand) calls.RollIn {
	in := seeded(draw.Lookalike(r), draw.Lookalike(r), "1")
	for wantsZeros := draw.OneIn(r, 3); wantsZeros; {
		in.Nonce = fmt.Sprint(r.Int32())
		wantsZeros = !proofStarts("00")(honestClaim(in).RollOut)
	}
	return in
}

// lookalikeVerify may claim a proof that only a loose comparison takes for the right one.
func lookalikeVerify(r *rand.Rand) calls.VerifyIn {
	in := honestClaim(lookalikeRoll(r))
	proof := in.Proof
	in.Proof = draw.Pick(r, proof, proof, strings.TrimLeft(proof, "0"), "00"+proof, proof+"\u00ad",
		strings.Replace(proof, "1", "\uff11", 1))
	return in
}
