package main

import (
	"fmt"

	"github.com/go-json-experiment/json"

	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/internal/profiles/gfs/gfscases"
	"github.com/rollproof/rollproof/reference/gfs"
)

func limboTargets() []*target {
	solved := func(name, comment string, cents func(f, edge float64) float64) *target {
		return newTarget("gfs.game", name, comment,
			lead[calls.GameIn]{candidates: limboWithEdges, tells: limboDiffers(cents)})
	}
	overF := limboDiffers(func(f, edge float64) float64 { return (1 - edge) / f * 100 })
	return []*target{
		newTarget("gfs.game", "limbo-over-f",
			"0.99 / f gives another cent here, as in 1 round of 503; divide 1e8 by f × 1e8 + 1",
			lead[calls.GameIn]{candidates: withDefaults(gfs.Limbo), tells: overF}),
		newTarget("gfs.game", "limbo-huge", "f is below 1e-7, so the + 1 weighs heavily, and the result has no cap",
			lead[calls.GameIn]{
				sieve:      func(digest []byte) bool { return firstFloat(digest) < 1e-7 },
				candidates: withDefaults(gfs.Limbo),
				tells: limboDiffers(func(f, edge float64) float64 {
					return min(1e8, 1e8/limboDivisor(f)*(1-edge)*100)
				}),
			}),
		solved("limbo-edge-times-100-first", "grouping (1 - edge) × 100 gives another cent; work from left to right",
			func(f, edge float64) float64 { return 1e8 / limboDivisor(f) * ((1 - edge) * 100) }),
		solved("limbo-times-100-before-edge", "multiplying by 100 before 1 - edge gives another cent",
			func(f, edge float64) float64 { return 1e8 / limboDivisor(f) * 100 * (1 - edge) }),
		solved("limbo-edge-before-dividing", "multiplying 1e8 by 1 - edge before dividing gives another cent",
			func(f, edge float64) float64 { return 1e8 * (1 - edge) / limboDivisor(f) * 100 }),
		solved("limbo-dividing-last", "dividing last gives another cent",
			func(f, edge float64) float64 { return 1e8 * (1 - edge) * 100 / limboDivisor(f) }),
		solved("limbo-cancelled", "1 / (f + 1e-8) in place of 1e8 / (f × 1e8 + 1) gives another cent",
			func(f, edge float64) float64 { return 1 / (f + 1e-8) * (1 - edge) * 100 }),
		solved("limbo-edge-subtracted", "m - m × edge in place of m × (1 - edge) gives another cent",
			func(f, edge float64) float64 { return lessEdge(1e8/limboDivisor(f), edge) * 100 }),
		solved("limbo-edge-folded", "1 - edge taken exactly in decimal, as a folded constant is, gives another cent; subtract in doubles",
			func(f, edge float64) float64 { return 1e8 / limboDivisor(f) * foldedComplement(edge) * 100 }),
		solved("limbo-epsilon", "the product falls just short of a cent, and is floored with no epsilon or rounding to help it",
			func(f, edge float64) float64 { return float64(1e8/limboDivisor(f)*(1-edge)*100) + 1e-12 }),
	}
}

// limboDiffers compares the reference with a port that floors other cents.
func limboDiffers(cents func(f, edge float64) float64) func(calls.GameIn) bool {
	return func(in calls.GameIn) bool {
		outcome, err := in.Play()
		params := gfs.Params{"houseEdge": usualEdge}
		if err != nil || json.Unmarshal(in.Params, &params) != nil {
			return false
		}
		return outcome.Result != multiplierOf(cents(outcome.Floats[0], params["houseEdge"]))
	}
}

func limboDivisor(f float64) float64 { return float64(f*1e8) + 1 }

func limboWithEdges(nonce int64, digest []byte) []calls.GameIn {
	var candidates []calls.GameIn
	for _, edge := range gfscases.EdgesAtACent(1e10 / limboDivisor(firstFloat(digest))) {
		params := fmt.Appendf(nil, `{"houseEdge":%v}`, edge)
		candidates = append(candidates, calls.GameIn{Pair: gfscases.Example(nonce), Game: gfs.Limbo, Params: params})
	}
	return candidates
}
