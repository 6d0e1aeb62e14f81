package seedcases

import (
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/fieldcases"
)

// drawn makes one draw from a chosen word, which is not rejected.
func drawn(name string, word uint64, low, high, value int64) profile.Case {
	in := calls.IntsIn{State: stateStartingWith(word), Min: low, Max: high, Count: 1}
	text := strconv.FormatInt(value, 10)
	want := profile.Satisfies(text+" from one word", func(out calls.IntsOut) bool {
		return out.Values[0] == text && wordsRejected(in, out) == 0
	})
	return profile.Case{Name: name, Comment: fmt.Sprintf("the first word is %016x", word), In: in, Want: want}
}

// rejecting makes count draws, which reject between least and most words.
func rejecting(name, state string, low, high, count int64, least, most int) profile.Case {
	in := calls.IntsIn{State: state, Min: low, Max: high, Count: count}
	want := profile.Satisfies(fmt.Sprintf("%d to %d rejected words", least, most), func(out calls.IntsOut) bool {
		rejected := wordsRejected(in, out)
		return least <= rejected && rejected <= most
	})
	return profile.Case{Name: name, In: in, Want: want}
}

// wordsRejected tells from the word that follows the draws how many words they threw away.
func wordsRejected(in calls.IntsIn, out calls.IntsOut) int {
	stream, _ := calls.XoshiroStream(calls.StreamIn{State: in.State, Count: in.Count + 256})
	return slices.Index(stream.Words[in.Count:], out.Next)
}

func refusedRange(name, state string, low, high int64) profile.Case {
	return profile.Case{Name: name, In: calls.IntsIn{State: state, Min: low, Max: high, Count: 1},
		Want: invalidArgument}
}

func intsCases() []profile.Case {
	return slices.Concat(
		// Both halves of these words, and the whole, leave the same remainder.
		citing("xoshiro:int",
			drawn("remainder", 13<<32|13, 1, 8, 6),
			drawn("remainder-from-ten", 27<<32|27, 10, 13, 13)),
		citing("xoshiro:int-low-half",
			drawn("high-half-ignored", 7<<32|2, 1, 6, 3),
			drawn("high-half-ignored-of-twenty", 3<<32|9, 1, 20, 10)),
		citing("xoshiro:int-word-per-draw",
			rejecting("one-word-a-draw", counting, 1, 6, 8, 0, 0),
			rejecting("two-draws", counting, 1, 8, 2, 0, 0)),
		citing("xoshiro:int-whole-word",
			drawn("wide", 5<<32|9, 0, 1e12, 5<<32|9),
			drawn("wide-past-2-53", 1<<53+1, 0, 1<<60, 1<<53+1)),
		citing("xoshiro:int-width",
			drawn("narrow-with-large-bounds", 1<<32|1, 1<<40, 1<<40+2, 1<<40+1),
			drawn("size-2-32-less-one", 5<<32|9, 0, 1<<32-2, 9),
			drawn("size-2-32", 5<<32|math.MaxUint32, 0, 1<<32-1, math.MaxUint32),
			drawn("size-2-32-signed", 5<<32|9, math.MinInt32, math.MaxInt32, math.MinInt32+9),
			drawn("size-2-32-plus-one", 5<<32|9, 0, 1<<32, 4)),
		citing("xoshiro:int-unsigned",
			drawn("low-half-unsigned", 1<<31, 0, 9, 8),
			drawn("wide-word-unsigned", 1<<63, 0, 1e10-1, 6854775808)),
		citing("xoshiro:int-bounds",
			drawn("highest", 5, 1, 6, 6),
			drawn("negative-range", 4, -10, -5, -6),
			drawn("across-zero", 3, -1, 1, -1),
			drawn("narrow-at-top", 5, math.MaxInt64-5, math.MaxInt64, math.MaxInt64),
			drawn("narrow-at-bottom", 1, math.MinInt64, math.MinInt64+5, math.MinInt64+1)),
		citing("xoshiro:int-huge-range",
			drawn("size-2-63", math.MaxUint64, 0, math.MaxInt64, math.MaxInt64),
			drawn("size-past-int64", 1<<63+2, -5, math.MaxInt64, math.MaxInt64-2),
			drawn("size-2-64-less-one", 3, math.MinInt64+1, math.MaxInt64, math.MinInt64+4),
			drawn("size-2-64", 3, math.MinInt64, math.MaxInt64, math.MinInt64+3),
			drawn("size-2-64-largest-word", math.MaxUint64, math.MinInt64, math.MaxInt64, math.MaxInt64),
			rejecting("full-range", counting, math.MinInt64, math.MaxInt64, 4, 0, 0)),
		citing("xoshiro:int-one-value",
			rejecting("one-value", counting, 5, 5, 3, 0, 0),
			drawn("one-value-largest-word", math.MaxUint64, 7, 7, 7)),
		citing("xoshiro:int-empty-range",
			refusedRange("max-below-min", counting, 2, 1),
			refusedRange("max-below-min-signed", counting, 0, -1),
			noting(refusedRange("max-far-below-min", counting, math.MaxInt64, math.MinInt64), "max - min wraps to 1"),
			noting(refusedRange("max-below-min-past-2-53", counting, 1<<53+1, 1<<53), "both are the same double")),
		citing("xoshiro:zero-state", refusedRange("zero-state", fieldcases.Zeros, 1, 6)),
		rejectionCases())
}

func rejectionCases() []profile.Case {
	// No search finds this state. Seven bits of s1 decide the top bit of a word, and s1 is linear in the state, so it
	// was solved for 33 words. Its free bits were then tried for the other 18.
	const fiftyHighWords = "50554c6327885f14d6f0dfae25453460fb763d9e6ea25f78f2e5af19b7892100"
	return slices.Concat(
		citing("xoshiro:reject-32",
			rejecting("rejected-die", stateStartingWith(math.MaxUint32), 1, 6, 1, 1, 1),
			rejecting("rejected-narrow", stateStartingWith(math.MaxUint32-5), 1, 1000, 1, 1, 1)),
		citing("xoshiro:reject-64",
			rejecting("rejected-wide", stateStartingWith(math.MaxUint64), 1, 1e12, 1, 1, 1),
			rejecting("rejected-wider", stateStartingWith(math.MaxUint64-5), 1, 1e15, 1, 1, 1)),
		citing("xoshiro:reject-edge",
			drawn("high-half-never-rejects", 0xffffffff_00000001, 1, 6, 2),
			drawn("lowest", 6, 1, 6, 1),
			drawn("zero-word", 0, 1, 6, 1)),
		citing("xoshiro:reject-none",
			drawn("power-of-two", math.MaxUint64, 1, 8, 8),
			drawn("size-2-31", math.MaxUint64, 0, 1<<31-1, 1<<31-1),
			drawn("wide-power-of-two", math.MaxUint64, 0, 1<<40-1, 1<<40-1)),
		citing("xoshiro:reject-again",
			rejecting("rejected-often-narrow", counting, 0, 1<<31, 12, 4, 40),
			rejecting("rejected-often-wide", counting, -1, math.MaxInt64, 12, 4, 40),
			noting(rejecting("rejections-counted-by-draw", counting, 0, 1<<31, 80, 52, 200), "more than 51 words are rejected, but not in a row"),
			rejecting("fifty-rejections", fiftyHighWords, -1, math.MaxInt64, 1, 50, 50)))
}

// randomInt64 favours the numbers at which a narrower type gives out.
func randomInt64(r *rand.Rand) int64 {
	switch r.IntN(4) {
	case 0:
		return int64(draw.Pick[uint64](r, 1<<31, 1<<32, 1<<53, 1<<63)+r.Uint64N(5)-2) * draw.Pick[int64](r, 1, -1)
	case 1:
		return int64(r.Uint64()) >> r.IntN(64)
	}
	return int64(draw.Between(r, -3, 20))
}

func randomInts(r *rand.Rand) calls.IntsIn {
	span := draw.Pick(r, r.Uint64N(20), r.Uint64N(1000), uint64(r.Uint32()), r.Uint64(), r.Uint64()>>r.IntN(64),
		uint64(1)<<r.IntN(64)+r.Uint64N(3)-1, draw.Pick[uint64](r, 1<<31, 1<<32, 1<<63, 0)+r.Uint64N(4)-2)
	low := randomInt64(r)
	if low+int64(span) < low && !draw.OneIn(r, 8) {
		low = math.MinInt64
	}
	in := calls.IntsIn{State: randomGeneratorState(r), Min: low, Max: low + int64(span),
		Count: int64(draw.Between(r, 1, 8))}
	if size := span + 1; size != 0 && draw.OneIn(r, 4) {
		// A word next to the first rejected one, which chance alone would never give.
		firstRejected := -(-size % size)
		if size <= 1<<32 {
			firstRejected = 1<<32 - 1<<32%size
		}
		in.State = stateStartingWith(firstRejected + r.Uint64N(3) - 1)
	}
	return in
}

// shrinkInts moves the range to 0, keeping its width, which is what a draw depends on.
func shrinkInts(in calls.IntsIn) iter.Seq[calls.IntsIn] {
	return profile.Shorter(in, func(in calls.IntsIn, offer func(calls.IntsIn) bool) {
		in.Min, in.Max = 0, in.Max-in.Min
		offer(in)
	})
}

func randomIntsWithZeros(r *rand.Rand) calls.IntsIn {
	return calls.IntsIn{State: randomStreamWithZeros(r).State, Max: r.Int64() >> r.IntN(63), Count: 3}
}
