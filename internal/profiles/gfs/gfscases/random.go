package gfscases

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/reference/gfs"
)

func randomCommitment(r *rand.Rand) calls.CommitmentIn {
	return calls.CommitmentIn{ServerSeed: draw.SometimesSpoilt(r, 5, draw.Hex(r, 32))}
}

func randomDigest(r *rand.Rand) calls.DigestIn {
	return calls.DigestIn{Pair: randomPair(r), Cursor: draw.Counter(r)}
}

func randomFloats(r *rand.Rand) calls.FloatsIn {
	return calls.FloatsIn{Pair: randomPair(r),
		Count: int64(8*draw.Pick(r, 0, 1, 1, 2, 3, draw.Between(r, 4, 12)) + draw.Between(r, -1, 4))}
}

func randomChain(r *rand.Rand) calls.ChainIn {
	return calls.ChainIn{Secret: draw.Hex(r, 32), Length: int64(draw.Between(r, 1, draw.Pick(r, 3, 8, 30)))}
}

func randomCrash(r *rand.Rand) calls.CrashIn {
	in := calls.CrashIn{
		GameHash:  draw.SometimesSpoilt(r, 20, draw.Hex(r, 32)),
		Salt:      draw.Pick(r, "0x"+draw.Hex(r, 32), draw.Hex(r, 32), draw.SeedText(r), draw.SeedText(r)),
		HouseEdge: randomEdge(r),
	}
	if point, err := gfs.Crash(in.GameHash, in.Salt, 0); err == nil && draw.OneIn(r, 3) {
		q, _ := point.Quotient.Float64()
		in.HouseEdge = draw.Pick(r, EdgesAtACent(q/1e6)...)
	}
	return in
}

// EdgesAtACent gives the house edges near 3% that bring cents to within a rounding error of a whole number, where the
// order of the operations decides the result.
func EdgesAtACent(cents float64) []float64 {
	centre := 1 - math.Floor(cents*0.97)/cents
	var edges []float64
	for step := -16.0; step <= 16; step++ {
		edges = append(edges, centre+float64(step*0x1p-57)) // the conversion forbids a fused multiply-add
	}
	return edges
}

func randomCanonical(r *rand.Rand) calls.CanonicalIn {
	return calls.CanonicalIn{Text: draw.JSONText(r)}
}

func randomPair(r *rand.Rand) calls.Pair {
	return calls.Pair{ServerSeed: draw.SometimesSpoilt(r, 40, draw.Hex(r, 32)), ClientSeed: draw.ClientSeed(r),
		Nonce: draw.Counter(r)}
}

func randomEdge(r *rand.Rand) float64 {
	if draw.OneIn(r, 12) {
		return draw.Pick(r, 1, -0.01, 1.5, 0.999, 1e-9, -1e-9)
	}
	return draw.Pick(r, 0, 0.01, 0.01, float64(r.IntN(100))/100, float64(r.IntN(1000))/10000, r.Float64()/8)
}

func randomPlay(r *rand.Rand) calls.GameIn {
	in := calls.GameIn{Pair: randomPair(r), Game: draw.Pick(r, append(knownGames(), gfs.Limbo, gfs.Dice)...)}
	if draw.OneIn(r, 50) {
		in.Game = draw.Pick(r, unknownGames("")...).Value
	}
	var members []string
	if draw.OneIn(r, 6) {
		if other := draw.Pick(r, parameterRanges()...); other.name != in.Game.Parameter() {
			members = append(members, fmt.Sprintf("%q:%s", other.name, randomWithin(r, other)))
		}
	}
	if name := in.Game.Parameter(); name != "" && !draw.OneIn(r, 5) {
		members = append(members, fmt.Sprintf("%q:%s", name, randomParameter(r, in)))
	}
	in.Params = jsontext.Value("{" + strings.Join(members, ",") + "}")
	if draw.OneIn(r, 20) {
		in.Params = jsontext.Value("null")
	}
	return in
}

func randomParameter(r *rand.Rand, in calls.GameIn) string {
	if draw.OneIn(r, 15) {
		return "null"
	}
	for _, bounds := range parameterRanges() {
		if bounds.game == in.Game {
			return randomWithin(r, bounds)
		}
	}
	if floats, _, err := gfs.Round(in.Pair).Floats(1); err == nil && draw.OneIn(r, 3) {
		return fmt.Sprint(draw.Pick(r, EdgesAtACent(1e10/(float64(floats[0]*1e8)+1))...))
	}
	return fmt.Sprint(randomEdge(r))
}

func randomWithin(r *rand.Rand, b parameterRange) string {
	span := b.most - b.least + 1
	value := b.least + r.Int64N(draw.Pick(r, span, min(span, 60), min(span, 3)))
	if draw.OneIn(r, 5) {
		value = draw.Pick(r, 0, b.least-1, b.least, b.most, min(b.most+1, gfs.MaxInteger))
	}
	if draw.OneIn(r, 8) {
		return fmt.Sprint(value, draw.Pick(r, ".0", ".0", "e0", ".5"))
	}
	return fmt.Sprint(value)
}
