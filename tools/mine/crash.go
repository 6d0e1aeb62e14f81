package main

import (
	"encoding/binary"
	"math"
	"math/big"
	"math/bits"
	"strconv"

	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/internal/profiles/gfs/gfscases"
	"github.com/rollproof/rollproof/reference/gfs"
)

const (
	crashNumerator = 100 << 52 * 1_000_000
	usualNumerator = 99 << 52 // in cents, with the usual edge taken off
)

// crashCents is a wrong way from a crash point's h and q to the cents that get floored.
type crashCents func(p gfs.CrashPoint, edge float64) float64

// crashSearch runs through the salts "0", "1", "2" … for one game hash.
func crashSearch() search {
	gameHash := gfscases.Example(0).ServerSeed
	crash := func(name, comment string, sieve func(h uint64) bool, edges func(h uint64) []float64,
		cents crashCents) *target {
		return newTarget("gfs.crash", name, comment, lead[calls.CrashIn]{
			sieve: func(digest []byte) bool { return sieve == nil || sieve(first52Bits(digest)) },
			candidates: func(salt int64, digest []byte) (candidates []calls.CrashIn) {
				for _, edge := range edges(first52Bits(digest)) {
					candidates = append(candidates,
						calls.CrashIn{GameHash: gameHash, Salt: strconv.FormatInt(salt, 10), HouseEdge: edge})
				}
				return candidates
			},
			tells: func(in calls.CrashIn) bool {
				point, err := gfs.Crash(in.GameHash, in.Salt, in.HouseEdge)
				return err == nil && point.Result != multiplierOf(cents(point, in.HouseEdge))
			},
		})
	}
	usual := func(uint64) []float64 { return []float64{usualEdge} }
	solved := func(h uint64) []float64 { return gfscases.EdgesAtACent(float64(quotient(h)) / 1e6) }
	return search{key: gameHash, targets: []*target{
		crash("crash-exact-integers",
			"exact arithmetic gives a cent more, as in 1 game of 2 million; q is cut to a whole number first",
			justPastACent, usual, exactCents),
		crash("crash-published-formula",
			"floor(100 × 2^52 / (h+1) × (1 - edge)) in doubles gives a cent more; q is cut to a whole number first",
			justPastACent, usual, func(p gfs.CrashPoint, edge float64) float64 {
				return 100 << 52 / float64(p.H+1) * (1 - edge)
			}),
		crash("crash-without-plus-one", "dividing by h in place of h+1 gives another result, as in 1 game of 4 million",
			func(h uint64) bool { return usualNumerator/max(h, 1) != usualNumerator/(h+1) }, usual,
			func(p gfs.CrashPoint, edge float64) float64 { return float64(quotient(p.H-1)) / 1e6 * (1 - edge) }),
		crash("crash-all-doubles", "dividing in doubles rounds q up to the next whole number; divide in exact integers",
			func(h uint64) bool { return quotientInDoubles(h) != float64(quotient(h)) }, solved,
			func(p gfs.CrashPoint, edge float64) float64 { return quotientInDoubles(p.H) / 1e6 * (1 - edge) }),
		crash("crash-quotient-truncated",
			"q is past 2^53, and becomes the nearest double; .NET's BigInteger and GMP truncate it",
			func(h uint64) bool { return h < crashNumerator>>53 }, solved, truncatedCents),
		crash("crash-edge-before-dividing", "multiplying q by 1 - edge before dividing by 10^6 gives another cent",
			nil, solved,
			func(p gfs.CrashPoint, edge float64) float64 { return float64(quotient(p.H)) * (1 - edge) / 1e6 }),
		crash("crash-reciprocal", "multiplying q by 1e-6 in place of dividing by 10^6 gives another cent", nil, solved,
			func(p gfs.CrashPoint, edge float64) float64 { return float64(quotient(p.H)) * 1e-6 * (1 - edge) }),
		crash("crash-edge-subtracted", "c - c × edge in place of c × (1 - edge) gives another cent", nil, solved,
			func(p gfs.CrashPoint, edge float64) float64 { return lessEdge(float64(quotient(p.H))/1e6, edge) }),
		crash("crash-edge-folded", "1 - edge taken exactly in decimal gives another cent; subtract in doubles",
			nil, solved,
			func(p gfs.CrashPoint, edge float64) float64 {
				return float64(quotient(p.H)) / 1e6 * foldedComplement(edge)
			}),
		crash("crash-quotient-rounded-up",
			"the product falls just short of a cent, so a q that is larger by any amount shows", nil, solved,
			func(p gfs.CrashPoint, edge float64) float64 { return float64(quotient(p.H)+1) / 1e6 * (1 - edge) }),
		crash("crash-quotient-too-small", "the product just reaches a cent, so a q that is smaller by any amount shows",
			nil, solved,
			func(p gfs.CrashPoint, edge float64) float64 { return float64(quotient(p.H)-1) / 1e6 * (1 - edge) }),
	}}
}

func first52Bits(digest []byte) uint64 { return binary.BigEndian.Uint64(digest) >> 12 }

// quotient is q, quickly. It is wrong for the 1 in 10^11 values of h whose q passes 64 bits.
func quotient(h uint64) uint64 {
	const high, low = crashNumerator >> 64, crashNumerator & math.MaxUint64
	q, _ := bits.Div64(high, low, max(h, high)+1)
	return q
}

func quotientInDoubles(h uint64) float64 { return math.Floor(crashNumerator / float64(h+1)) }

func justPastACent(h uint64) bool { return usualNumerator%(h+1) < h/1_000_000 }

func exactCents(p gfs.CrashPoint, edge float64) float64 {
	cents := big.NewRat(100<<52, int64(p.H+1))
	cents.Mul(cents, exactComplement(edge))
	whole, _ := new(big.Int).Quo(cents.Num(), cents.Denom()).Float64()
	return whole
}

func truncatedCents(p gfs.CrashPoint, edge float64) float64 {
	truncated, _ := new(big.Float).SetPrec(53).SetMode(big.ToZero).SetInt(p.Quotient).Float64()
	return truncated / 1e6 * (1 - edge)
}
