package cases

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/reference/gfs"
)

func randomGFSCommitment(r *rand.Rand) any {
	return ops.GFSCommitmentIn{ServerSeed: sometimesSpoilt(r, 5, randomHex(r, 32))}
}

func randomGFSDigest(r *rand.Rand) any {
	return ops.GFSDigestIn{GFSPair: randomGFSPair(r), Cursor: randomGFSInteger(r)}
}

func randomGFSFloats(r *rand.Rand) any {
	return ops.GFSFloatsIn{GFSPair: randomGFSPair(r), Count: int64(8*pick(r, 0, 1, 1, 2, 3, between(r, 4, 12)) + between(r, -1, 4))}
}

func randomGFSGame(r *rand.Rand) any { return randomGFSPlay(r) }

func randomGFSChain(r *rand.Rand) any {
	return ops.GFSChainIn{Secret: randomHex(r, 32), Length: int64(between(r, 1, pick(r, 3, 8, 30)))}
}

func randomGFSCrash(r *rand.Rand) any {
	in := ops.GFSCrashIn{
		GameHash:  sometimesSpoilt(r, 20, randomHex(r, 32)),
		Salt:      pick(r, "0x"+randomHex(r, 32), randomHex(r, 32), randomSeedText(r), randomSeedText(r)),
		HouseEdge: randomGFSEdge(r),
	}
	if point, err := gfs.Crash(in.GameHash, in.Salt, 0); err == nil && oneIn(r, 3) {
		q, _ := point.Quotient.Float64()
		in.HouseEdge = pick(r, EdgesAtACent(q/1e6)...)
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

func randomGFSCanonical(r *rand.Rand) any {
	return ops.GFSCanonicalIn{Text: randomJSONText(r)}
}

func randomGFSPair(r *rand.Rand) ops.GFSPair {
	return ops.GFSPair{ServerSeed: sometimesSpoilt(r, 40, randomHex(r, 32)), ClientSeed: randomGFSClientSeed(r), Nonce: randomGFSInteger(r)}
}

// sometimesSpoilt gives a near miss of the hex one time in n.
func sometimesSpoilt(r *rand.Rand, n int, good string) string {
	if oneIn(r, n) && len(good) >= 64 && strings.ContainsAny(good, "abcdef") {
		return pick(r, spoiltHexTexts(good)...).value
	}
	return good
}

func randomGFSClientSeed(r *rand.Rand) string {
	switch r.IntN(30) {
	case 0:
		return pick(r, gfsBadClientSeeds()...).value
	case 1, 2, 3: // about 64 code units
		pairs := pick(r, 0, 1, r.IntN(32))
		return strings.Repeat("\U0001f3b2", pairs) + strings.Repeat(pick(r, "x", "\u00e9", "\u9f8d"), between(r, 62, 65)-2*pairs)
	}
	return randomSeedText(r)
}

// randomSeedText makes a short text that is not empty.
func randomSeedText(r *rand.Rand) string {
	switch r.IntN(4) {
	case 0:
		return randomHex(r, between(r, 1, 16))
	case 1:
		return pick(r, awkwardTexts()...).value
	}
	text := make([]rune, between(r, 1, 8))
	for i := range text {
		text[i] = randomCharacter(r)
	}
	return string(text)
}

func randomGFSInteger(r *rand.Rand) int64 {
	switch r.IntN(40) {
	case 0:
		return -1 - r.Int64N(3)
	case 1, 2, 3, 4, 5, 6:
		return pick[int64](r, 1<<16, 1<<31, 1<<32, 1e14, 1e15, gfs.MaxInteger-1) + r.Int64N(3) - 1
	}
	return r.Int64N(pick[int64](r, 3, 100, 100_000, gfs.MaxInteger))
}

func randomGFSEdge(r *rand.Rand) float64 {
	if oneIn(r, 12) {
		return pick(r, 1, -0.01, 1.5, 0.999, 1e-9, -1e-9)
	}
	return pick(r, 0, 0.01, 0.01, float64(r.IntN(100))/100, float64(r.IntN(1000))/10000, r.Float64()/8)
}

func randomGFSPlay(r *rand.Rand) ops.GFSGameIn {
	in := ops.GFSGameIn{GFSPair: randomGFSPair(r), Game: pick(r, append(gfsGames(), gfs.Limbo, gfs.Dice)...)}
	if oneIn(r, 50) {
		in.Game = pick(r, gfsUnknownGames()...).value
	}
	var members []string
	if oneIn(r, 6) {
		if other := pick(r, gfsRanges()...); other.name != in.Game.Parameter() {
			members = append(members, fmt.Sprintf("%q:%s", other.name, randomGFSWithin(r, other)))
		}
	}
	if name := in.Game.Parameter(); name != "" && !oneIn(r, 5) {
		members = append(members, fmt.Sprintf("%q:%s", name, randomGFSParameter(r, in)))
	}
	in.Params = jsontext.Value("{" + strings.Join(members, ",") + "}")
	if oneIn(r, 20) {
		in.Params = jsontext.Value("null")
	}
	return in
}

func randomGFSParameter(r *rand.Rand, in ops.GFSGameIn) string {
	if oneIn(r, 15) {
		return "null"
	}
	for _, bounds := range gfsRanges() {
		if bounds.game == in.Game {
			return randomGFSWithin(r, bounds)
		}
	}
	if floats, _, err := gfs.Round(in.GFSPair).Floats(1); err == nil && oneIn(r, 3) {
		return fmt.Sprint(pick(r, EdgesAtACent(1e10/(float64(floats[0]*1e8)+1))...))
	}
	return fmt.Sprint(randomGFSEdge(r))
}

func randomGFSWithin(r *rand.Rand, b gfsRange) string {
	span := b.most - b.least + 1
	value := b.least + r.Int64N(pick(r, span, min(span, 60), min(span, 3)))
	if oneIn(r, 5) {
		value = pick(r, 0, b.least-1, b.least, b.most, min(b.most+1, gfs.MaxInteger))
	}
	if oneIn(r, 8) {
		return fmt.Sprint(value, pick(r, ".0", ".0", "e0", ".5"))
	}
	return fmt.Sprint(value)
}
