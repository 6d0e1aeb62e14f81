package main

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math"

	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/seedcases"
	"github.com/rollproof/rollproof/reference/xoshiro"
)

// boundarySearch needs no luck: it builds each state so that the first word is the one wanted.
func boundarySearch() search {
	const narrow, wide = 997, 1_000_000_000_000_000_009
	return search{key: "boundary", targets: []*target{
		boundary("last-fair-word-32",
			"the low half of the first word is W - (W mod n) - 1 with W = 2^32, the last that is taken", narrow, 0),
		boundary("first-rejected-word-32",
			"the low half of the first word is W - (W mod n) with W = 2^32, the first that is rejected", narrow, 1),
		boundary("last-fair-word-64", "the first word is W - (W mod n) - 1 with W = 2^64, the last that is taken",
			wide, 0),
		boundary("first-rejected-word-64", "the first word is W - (W mod n) with W = 2^64, the first that is rejected",
			wide, 1),
		boundary("power-of-two-takes-every-word-32", "n divides 2^32, so even a low half of all ones is taken", 8, 0),
		boundary("power-of-two-takes-every-word-64", "n divides 2^64, so even a word of all ones is taken", 1<<40, 0),
	}}
}

// boundary puts the first word at the last fair one (past is 0), or one further (past is 1). The fault is a boundary
// that is off by one to the other side.
func boundary(name, comment string, size, past uint64) *target {
	mask := uint64(math.MaxUint64)
	if size <= 1<<32 {
		mask = math.MaxUint32
	}
	lastFair := mask - (mask%size+1)%size
	return newTarget("xoshiro.ints", name, comment, lead[calls.IntsIn]{
		candidates: func(_ int64, digest []byte) []calls.IntsIn {
			state := [32]byte(digest)
			word := binary.LittleEndian.Uint64(digest[8:])&^mask | (lastFair + past)
			binary.LittleEndian.PutUint64(state[8:], seedcases.Unscramble(word))
			return []calls.IntsIn{{State: hex.EncodeToString(state[:]), Min: 1, Max: int64(size), Count: 2}}
		},
		tells: func(in calls.IntsIn) bool {
			state, _ := hex.DecodeString(in.State)
			return drawsDiffer(state, in.Max-in.Min+1, in.Count, mask, lastFair+2*past-1)
		},
	})
}

func rejectionSearch() search {
	const dice, sides = 100, 997
	seed := make([]byte, 32)
	for i := range seed {
		seed[i] = byte(i)
	}
	rejection := lead[calls.DiceRollIn]{
		candidates: func(nonce int64, _ []byte) []calls.DiceRollIn {
			expression := fmt.Sprintf("%dd%d", dice, sides)
			return []calls.DiceRollIn{{Expression: expression, Seed: hex.EncodeToString(seed), Nonce: nonce,
				Rounding: "HalfAwayFromZero"}}
		},
		tells: func(in calls.DiceRollIn) bool {
			key, _ := hex.DecodeString(in.Seed)
			state := hmac.New(sha256.New, key)
			fmt.Fprintf(state, "%s\n%d", in.ClientSeed, in.Nonce)
			return drawsDiffer(state.Sum(nil), sides, dice, math.MaxUint32, math.MaxUint32)
		},
	}
	return search{key: string(seed), prefix: "\n", targets: []*target{
		newTarget("dice.roll", "rejected-word",
			"one of these dice meets a word that must be rejected, as 1 in 44,461 such rolls does", rejection),
	}}
}

// drawsDiffer compares the reference's draws with those of a port that takes every masked word up to lastTaken.
func drawsDiffer(state []byte, size, count int64, mask, lastTaken uint64) bool {
	if len(state) != 32 {
		return false
	}
	right, err := xoshiro.New([32]byte(state))
	if err != nil {
		return false
	}
	wrong := *right
	for range count {
		word := wrong.Uint64() & mask
		for word > lastTaken {
			word = wrong.Uint64() & mask
		}
		if value, err := right.Int(0, size-1); err == nil && uint64(value) != word%uint64(size) {
			return true
		}
	}
	return false
}
