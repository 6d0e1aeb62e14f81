package dicecases

import (
	"math"
	"math/rand/v2"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
)

func randomDiceCanonical(r *rand.Rand) calls.DiceCanonicalIn {
	return calls.DiceCanonicalIn{Expression: RandomExpression(r)}
}

func randomDiceRoll(r *rand.Rand) calls.DiceRollIn {
	in := calls.DiceRollIn{
		Expression: RandomExpression(r),
		Seed:       draw.Hex(r, 32),
		ClientSeed: draw.Pick(r, "", "", "player", draw.Hex(r, 16), string([]rune{draw.Character(r), draw.Character(r)})),
		Nonce:      draw.Pick(r, 0, 1, r.Int64N(1000), r.Int64N(1000), -1, int64(r.Uint64()), math.MaxInt64, math.MinInt64),
		Rounding:   string(draw.Pick(r, Roundings()...)),
	}
	switch r.IntN(200) {
	case 0:
		in.Seed = draw.Pick(r, in.Seed[1:], in.Seed+"\n", strings.ToUpper(in.Seed))
	case 1:
		in.ClientSeed = strings.Repeat("\u00e9", 127) + strings.Repeat("a", draw.Between(r, 1, 3))
	case 2, 3, 4, 5, 6, 7:
		in.Expression = EverydayExpression(r)
	}
	return in
}
