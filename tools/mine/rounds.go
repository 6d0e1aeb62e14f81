package main

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/internal/profiles/gfs/gfscases"
	"github.com/rollproof/rollproof/reference/gfs"
)

const (
	half    = 1 << 31
	largest = math.MaxUint32
)

// roundSearch runs through the nonces of the worked example's seeds, and looks at the first digest of each.
func roundSearch() search {
	round := gfscases.Example(0)
	return search{key: round.ServerSeed, prefix: round.ClientSeed + ":", suffix: ":0", targets: slices.Concat(
		diceTargets(),
		limboTargets(),
		[]*target{
			gameWithWord("plinko-exactly-half",
				"one float is exactly 0.5, which goes right: the test is f < 0.5, not f <= 0.5", gfs.Plinko, half),
			gameWithWord("plinko-just-below-half",
				"one float is the last below 0.5, which goes left; as a float32 it would be 0.5", gfs.Plinko, half-1),
			floatsWithWord("float-zero", "one float is exactly 0, and is neither skipped nor moved", 0),
			floatsWithWord("float-largest", "one float is the largest, (2^32 - 1) / 2^32, which stays below 1",
				largest),
			gameWithWord("shuffle-float-zero",
				"one swap has the float 0 and picks place 0, where ceil(f × (i+1)) - 1 would be -1", gfs.HiLo, 0),
			gameWithWord("shuffle-float-largest",
				"one swap has the largest float and picks place i; rounding it to 1 would pass i", gfs.HiLo, largest),
		},
	)}
}

func floatOf(word uint32) float64 { return float64(word) / (1 << 32) }

func firstFloat(digest []byte) float64 { return floatOf(binary.BigEndian.Uint32(digest)) }

func holdsWord(word uint32) func([]byte) bool {
	return func(digest []byte) bool {
		for ; len(digest) >= 4; digest = digest[4:] {
			if binary.BigEndian.Uint32(digest) == word {
				return true
			}
		}
		return false
	}
}

func withDefaults(game gfs.Game) func(int64, []byte) []calls.GameIn {
	return func(nonce int64, _ []byte) []calls.GameIn {
		return []calls.GameIn{{Pair: gfscases.Example(nonce), Game: game, Params: jsontext.Value(`{}`)}}
	}
}

func floatsWithWord(name, comment string, word uint32) *target {
	return newTarget("gfs.floats", name, comment, lead[calls.FloatsIn]{
		sieve: holdsWord(word),
		candidates: func(nonce int64, _ []byte) []calls.FloatsIn {
			return []calls.FloatsIn{{Pair: gfscases.Example(nonce), Count: 8}}
		},
		tells: func(in calls.FloatsIn) bool {
			floats, _, _ := gfs.Round(in.Pair).Floats(in.Count) // a refusal has no floats
			return slices.Contains(floats, floatOf(word))
		},
	})
}

// gameWithWord looks for a game in which every float shows in the result, and one of them is that of word.
func gameWithWord(name, comment string, game gfs.Game, word uint32) *target {
	return newTarget("gfs.game", name, comment, lead[calls.GameIn]{
		sieve:      holdsWord(word),
		candidates: withDefaults(game),
		tells: func(in calls.GameIn) bool {
			outcome, _ := in.Play() // a refusal has no floats
			return slices.Contains(outcome.Floats, floatOf(word))
		},
	})
}

func diceTargets() []*target {
	steps := func(f float64) float64 { return math.Floor(f * 10001) }
	dice := func(name, comment string, wrongSteps func(f float64) float64) *target {
		return newTarget("gfs.game", name, comment, lead[calls.GameIn]{
			sieve:      func(digest []byte) bool { return wrongSteps(firstFloat(digest)) != steps(firstFloat(digest)) },
			candidates: withDefaults(gfs.Dice),
			tells: func(in calls.GameIn) bool {
				outcome, err := in.Play()
				return err == nil && outcome.Result != wrongSteps(outcome.Floats[0])/100
			},
		})
	}
	return []*target{
		dice("dice-highest", "dice reaches 100.00, and is not capped at 99.99", func(f float64) float64 {
			return min(9999, steps(f))
		}),
		dice("dice-lowest", "dice reaches 0.00", func(f float64) float64 { return max(1, steps(f)) }),
		dice("dice-float32", "in single precision, f × 10001 crosses a whole number", func(f float64) float64 {
			return math.Floor(float64(float32(f) * 10001))
		}),
		dice("dice-divisor", "with floats over 2^32 - 1, f × 10001 crosses a whole number", func(f float64) float64 {
			return steps(f * (1 << 32) / largest)
		}),
	}
}
