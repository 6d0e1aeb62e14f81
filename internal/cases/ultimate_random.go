package cases

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/rollproof/rollproof/internal/ops"
)

func randomUltimateRoll(r *rand.Rand) any { return randomUltimateRequest(r) }

func randomUltimateRequest(r *rand.Rand) ops.UltimateRollIn {
	in := ops.UltimateRollIn{
		ServerSeed: pick(r, randomHex(r, 16), randomHex(r, between(r, 30, 40)), randomSeedText(r)),
		ClientSeed: pick(r, randomSeedText(r), randomGFSClientSeed(r)),
		Nonce:      fmt.Sprint(pick(r, randomGFSInteger(r), int64(r.Uint64())>>r.IntN(64))),
		Die:        pick(r, ultimateDice()...),
		Count:      int64(between(r, 1, 20)),
	}
	switch r.IntN(30) {
	case 0:
		in.ServerSeed = ""
	case 1:
		in.ClientSeed = pick(r, "", ":", in.ClientSeed+":1")
	case 2:
		in.Die = pick(r, pick(r, ultimateBadDice()...).value, fmt.Sprint("d", r.IntN(101)))
	case 3:
		in.Count = pick[int64](r, -1, 0, 21, 100)
	}
	return in
}

func randomUltimateVerify(r *rand.Rand) any {
	in := ultimateHonest(randomUltimateRequest(r))
	switch i, j := r.IntN(len(in.Faces)), r.IntN(len(in.Faces)); r.IntN(8) {
	case 0:
		in.Faces[i] += pick[int64](r, -1, 1)
	case 1:
		in.Faces[i], in.Faces[j] = in.Faces[j], in.Faces[i]
	case 2:
		in.Faces = in.Faces[:i]
	case 3:
		in.Faces = append(in.Faces, in.Faces[0])
	}
	switch i := r.IntN(len(in.Proof)); r.IntN(8) {
	case 0:
		in.Proof = in.Proof[:i] + otherDigit(in.Proof[i:i+1]) + in.Proof[i+1:]
	case 1:
		in.Proof = sometimesSpoilt(r, 1, in.Proof)
	case 2:
		in.Proof = pick(r, "", in.Proof[:i], strings.ToUpper(in.Proof))
	}
	return in
}
