package journalcases

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"iter"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/protocol"
)

// countingHex is the bytes 00 to 1f, as a state or a seed.
const countingHex = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"

func stateOfWords(words ...uint64) string {
	var raw []byte
	for _, word := range words {
		raw = binary.LittleEndian.AppendUint64(raw, word)
	}
	return hex.EncodeToString(raw)
}

// stateStartingWith undoes the output function, rotl(s1 × 5, 7) × 9, so that the first word is the one given.
func stateStartingWith(word uint64) string {
	return stateOfWords(0x9e3779b97f4a7c15, Unscramble(word), 2, 3)
}

// Unscramble gives the second state word for which xoshiro256** puts out word.
func Unscramble(word uint64) uint64 {
	const inverseOf9, inverseOf5 = 0x8e38e38e38e38e39, 0xcccccccccccccccd // modulo 2^64
	return bits.RotateLeft64(word*inverseOf9, -7) * inverseOf5
}

func streamCases() []profile.Case {
	stream := func(name, comment, state string, count int64, first ...uint64) profile.Case {
		want := profile.Satisfies(fmt.Sprintf("%d words that start with %x", count, first), func(out calls.StreamOut) bool {
			return len(out.Words) == int(count) && slices.EqualFunc(first, out.Words[:len(first)], func(word uint64, text string) bool {
				return text == fmt.Sprintf("%016x", word)
			})
		})
		return profile.Case{name, "", comment, calls.StreamIn{State: state, Count: count}, want}
	}
	const one = "a state is refused only when all four of its words are zero"
	return []profile.Case{
		stream("first-word", "the first word is rotl(s1 × 5, 7) × 9, taken before any step, with s1 read little-endian from bytes 8 to 15", stateOfWords(0, 1, 0, 0), 1, 5760),
		stream("one-two-three-four", "the state 1, 2, 3, 4 is used as it is, with no mixing or warm-up", stateOfWords(1, 2, 3, 4), 10, 11520, 0, 1509978240, 1215971899390074240),
		stream("only-s0", one, stateOfWords(1, 0, 0, 0), 6, 0, 5760),
		stream("only-s2", one, stateOfWords(0, 0, 1, 0), 6, 0, 5760),
		stream("only-s3", one, stateOfWords(0, 0, 0, 1<<63), 6, 0, 0),
		stream("top-bits", "words are unsigned, and shifts and products are cut to 64 bits", stateOfWords(1<<63, 1<<63, 1<<63, 1<<63), 6, 576),
		stream("all-ones", "words are unsigned, and shifts and products are cut to 64 bits", strings.Repeat("f", 64), 6, 0xffffffffffffedf7),
		stream("largest-word", "a word is exact in all 64 bits", stateStartingWith(math.MaxUint64), 1, math.MaxUint64),
		stream("counting-bytes", "the 32 bytes are four little-endian words, in order", countingHex, 4),
		stream("long", "the state stays within 64 bits a word, however long the stream", countingHex, 300),
		{"zero-state", "", "an all-zero state is refused", calls.StreamIn{State: zeros64, Count: 1}, profile.Refused(protocol.InvalidArgument)},
	}
}

func intsCases() []profile.Case {
	const empty = "max below min is refused"
	refusal := func(name, comment, state string, low, high int64) profile.Case {
		return profile.Case{name, "", comment, calls.IntsIn{State: state, Min: low, Max: high, Count: 1}, profile.Refused(protocol.InvalidArgument)}
	}
	return slices.Concat(singleDraws(), drawRuns(), rejectionRunCases(), []profile.Case{
		refusal("max-below-min", empty, countingHex, 2, 1),
		refusal("max-below-min-signed", empty, countingHex, 0, -1),
		refusal("max-far-below-min", empty+", even where max - min wraps to 1", countingHex, math.MaxInt64, math.MinInt64),
		refusal("max-below-min-past-2-53", empty+", even where both are the same double", countingHex, 1<<53+1, 1<<53),
		refusal("zero-state", "an all-zero state is refused", zeros64, 1, 6),
	})
}

// singleDraws each make one draw from a chosen word.
func singleDraws() []profile.Case {
	const (
		narrow = "with n ≤ 2^32 values, a draw is min + (the low 32 bits of a word mod n)"
		wide   = "with n > 2^32 values, a draw is min + (the whole unsigned word mod n)"
		whole  = "when n divides W, no word is rejected"
	)
	var all []profile.Case
	for _, row := range []struct {
		name, comment    string
		word             uint64
		low, high, value int64
	}{
		{"lowest", narrow, 6, 1, 6, 1},
		{"highest", "max is included", 5, 1, 6, 6},
		{"zero-word", "low words are never rejected", 0, 1, 6, 1},
		{"high-half-ignored", narrow, 7<<32 | 2, 1, 6, 3},
		{"high-half-never-rejects", "a narrow range judges only the low half of a word", 0xffffffff_00000001, 1, 6, 2},
		{"low-half-unsigned", "the low half of a word is unsigned", 1 << 31, 0, 9, 8},
		{"negative-range", narrow, 4, -10, -5, -6},
		{"across-zero", narrow, 3, -1, 1, -1},
		{"narrow-at-top", narrow, 5, math.MaxInt64 - 5, math.MaxInt64, math.MaxInt64},
		{"narrow-at-bottom", narrow, 1, math.MinInt64, math.MinInt64 + 5, math.MinInt64 + 1},
		{"narrow-with-large-bounds", "the number of values decides between 32 and 64 bits, not the bounds", 1<<32 | 1, 1 << 40, 1<<40 + 2, 1<<40 + 1},
		{"one-value-largest-word", whole, math.MaxUint64, 7, 7, 7},
		{"power-of-two", whole, math.MaxUint64, 1, 8, 8},
		{"size-2-31", whole, math.MaxUint64, 0, 1<<31 - 1, 1<<31 - 1},
		{"size-2-32-less-one", narrow, 5<<32 | 9, 0, 1<<32 - 2, 9},
		{"size-2-32", whole, 5<<32 | math.MaxUint32, 0, 1<<32 - 1, math.MaxUint32},
		{"size-2-32-signed", narrow, 5<<32 | 9, math.MinInt32, math.MaxInt32, math.MinInt32 + 9},
		{"size-2-32-plus-one", wide, 5<<32 | 9, 0, 1 << 32, 4},
		{"wide-word-unsigned", wide, 1 << 63, 0, 1e10 - 1, 6854775808},
		{"wide-past-2-53", wide, 1<<53 + 1, 0, 1 << 60, 1<<53 + 1},
		{"wide-power-of-two", whole, math.MaxUint64, 0, 1<<40 - 1, 1<<40 - 1},
		{"size-2-63", whole, math.MaxUint64, 0, math.MaxInt64, math.MaxInt64},
		{"size-past-int64", "n may pass int64, and so may the remainder", 1<<63 + 2, -5, math.MaxInt64, math.MaxInt64 - 2},
		{"size-2-64-less-one", wide, 3, math.MinInt64 + 1, math.MaxInt64, math.MinInt64 + 4},
		{"size-2-64", "the full range has 2^64 values, and min is still added to the word", 3, math.MinInt64, math.MaxInt64, math.MinInt64 + 3},
		{"size-2-64-largest-word", whole, math.MaxUint64, math.MinInt64, math.MaxInt64, math.MaxInt64},
	} {
		in := calls.IntsIn{State: stateStartingWith(row.word), Min: row.low, Max: row.high, Count: 1}
		value := strconv.FormatInt(row.value, 10)
		want := profile.Satisfies(value+" from one word", func(out calls.IntsOut) bool { return out.Values[0] == value && wordsRejected(in, out) == 0 })
		all = append(all, profile.Case{row.name, "", fmt.Sprintf("%s; the first word is %016x", row.comment, row.word), in, want})
	}
	return all
}

// drawRuns are about how many words the draws use.
func drawRuns() []profile.Case {
	run := func(name, comment, state string, low, high, count int64, leastRejected, mostRejected int) profile.Case {
		in := calls.IntsIn{State: state, Min: low, Max: high, Count: count}
		return profile.Case{name, "", comment, in, profile.Satisfies(fmt.Sprintf("%d to %d rejected words", leastRejected, mostRejected), func(out calls.IntsOut) bool {
			rejected := wordsRejected(in, out)
			return leastRejected <= rejected && rejected <= mostRejected
		})}
	}
	const rejection = "when r ≥ W - (W mod n), a whole new word is taken, as often as it takes"
	return []profile.Case{
		run("one-value", "a range of one value still uses a word", countingHex, 5, 5, 3, 0, 0),
		run("one-word-a-draw", "each draw takes a new word, and the high half is thrown away", countingHex, 1, 6, 8, 0, 0),
		run("full-range", "each draw of the full range takes one word", countingHex, math.MinInt64, math.MaxInt64, 4, 0, 0),
		run("rejected-die", rejection, stateStartingWith(math.MaxUint32), 1, 6, 1, 1, 1),
		run("rejected-wide", rejection, stateStartingWith(math.MaxUint64), 1, 1e12, 1, 1, 1),
		run("rejected-often-narrow", rejection, countingHex, 0, 1<<31, 12, 4, 40),
		run("rejected-often-wide", rejection, countingHex, -1, math.MaxInt64, 12, 4, 40),
		run("rejections-counted-by-draw", "only words rejected in a row count toward giving up", countingHex, 0, 1<<31, 80, 52, 200),
	}
}

// wordsRejected tells from the word that follows the draws how many words they threw away.
func wordsRejected(in calls.IntsIn, out calls.IntsOut) int {
	stream, _ := calls.XoshiroStream(calls.StreamIn{State: in.State, Count: in.Count + 256})
	return slices.Index(stream.Words[in.Count:], out.Next)
}

func randomState(r *rand.Rand) string {
	switch r.IntN(40) {
	case 0:
		return zeros64
	case 1, 2, 3:
		word := func() uint64 { return draw.Pick(r, 0, 1<<r.IntN(64), math.MaxUint64, r.Uint64()) }
		return stateOfWords(word(), word(), word(), word())
	}
	return draw.Hex(r, 32)
}

func randomStream(r *rand.Rand) calls.StreamIn {
	return calls.StreamIn{State: randomState(r), Count: int64(draw.Between(r, 1, 12))}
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
	in := calls.IntsIn{State: randomState(r), Min: low, Max: low + int64(span), Count: int64(draw.Between(r, 1, 8))}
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

func rejectionRunCases() []profile.Case {
	// No search finds this state. Seven bits of s1 decide the top bit of a word, and s1 is linear in the state, so it
	// was solved for 33 words. Its free bits were then tried for the other 18.
	const fiftyHighWords = "50554c6327885f14d6f0dfae25453460fb763d9e6ea25f78f2e5af19b7892100"
	in := calls.IntsIn{State: fiftyHighWords, Min: -1, Max: math.MaxInt64, Count: 1}
	return []profile.Case{
		{"fifty-rejections", "", "after 50 rejected words in a row, the 51st is still taken", in,
			profile.Satisfies("50 rejected words", func(out calls.IntsOut) bool { return wordsRejected(in, out) == 50 })},
	}
}
