package seedcases

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/fieldcases"
)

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

// mirrored gives a state that reads the same from either end, if s1 does, so that byte order plays no part.
func mirrored(s1 uint64) string {
	const outer = 0x0102030404030201
	return stateOfWords(outer, s1, s1, outer)
}

// stream asks for count words, of which it states the first.
func stream(name, state string, count int64, first ...uint64) profile.Case {
	want := profile.Satisfies(fmt.Sprintf("%d words that start with %x", count, first), func(out calls.StreamOut) bool {
		spelt := func(word uint64, text string) bool { return text == fmt.Sprintf("%016x", word) }
		return len(out.Words) == int(count) && slices.EqualFunc(first, out.Words[:len(first)], spelt)
	})
	return profile.Case{Name: name, In: calls.StreamIn{State: state, Count: count}, Want: want}
}

func streamCases() []profile.Case {
	const factor = 5 << 7 * 9 // what the output function comes to while nothing passes 64 bits
	return slices.Concat(
		citing("xoshiro:output",
			stream("output", mirrored(0x0001020303020100), 1, 0x0001020303020100*factor),
			stream("output-of-another-state", mirrored(0x0004a0b1b1a00400), 1, 0x0004a0b1b1a00400*factor)),
		citing("xoshiro:word-digits",
			stream("word-with-zero-bytes", mirrored(0x0000000101000000), 1, 0x0000000101000000*factor),
			stream("word-of-zeros", mirrored(0), 1, 0)),
		citing("xoshiro:state-bytes",
			stream("first-word", stateOfWords(0, 1, 0, 0), 1, factor),
			stream("second-state-word", stateOfWords(7, 0x0001020304050607, 8, 9), 1, 0x0001020304050607*factor)),
		citing("xoshiro:output-64-bits",
			stream("largest-word", stateStartingWith(math.MaxUint64), 1, math.MaxUint64),
			stream("output-of-top-bit", mirrored(0x8800000000000088), 1),
			stream("output-of-two-top-bits", mirrored(0xc8010203030201c8), 1),
			stream("output-of-high-bits", mirrored(0xf8e2d3c4c4d3e2f8), 1)),
		citing("xoshiro:step",
			stream("four-words", stateOfWords(1, 2, 4, 8), 4, 2*factor, 7*factor),
			stream("four-words-of-another-state", stateOfWords(16, 3, 9, 5), 4, 3*factor, 26*factor),
			stream("one-two-three-four", stateOfWords(1, 2, 3, 4), 10, 11520, 0, 1509978240, 1215971899390074240)),
		citing("xoshiro:step-64-bits",
			stream("top-bits", stateOfWords(1<<63, 1<<63, 1<<63, 1<<63), 6, 576),
			stream("all-ones", strings.Repeat("f", 64), 6, 0xffffffffffffedf7),
			stream("counting-bytes", counting, 4),
			stream("long", counting, 300)),
		citing("xoshiro:zero-state",
			profile.Case{Name: "zero-state", In: calls.StreamIn{State: fieldcases.Zeros, Count: 1},
				Want: invalidArgument}),
		citing("xoshiro:sparse-state",
			stream("only-s0", stateOfWords(1, 0, 0, 0), 6, 0, factor),
			stream("only-s2", stateOfWords(0, 0, 1, 0), 6, 0, factor),
			stream("only-s3", stateOfWords(0, 0, 0, 1<<63), 6, 0, 0)))
}

func randomGeneratorState(r *rand.Rand) string {
	switch r.IntN(40) {
	case 0:
		return fieldcases.Zeros
	case 1, 2, 3:
		word := func() uint64 { return draw.Pick(r, 0, 1<<r.IntN(64), math.MaxUint64, r.Uint64()) }
		return stateOfWords(word(), word(), word(), word())
	}
	return draw.Hex(r, 32)
}

func randomStream(r *rand.Rand) calls.StreamIn {
	return calls.StreamIn{State: randomGeneratorState(r), Count: int64(draw.Between(r, 1, 12))}
}

// randomStreamWithZeros has zero bytes at the start of its state and of its first word.
func randomStreamWithZeros(r *rand.Rand) calls.StreamIn {
	s0, word := r.Uint64()<<(8*draw.Between(r, 1, 8)), r.Uint64()>>(8*draw.Between(r, 1, 7))
	return calls.StreamIn{State: stateOfWords(s0, Unscramble(word), r.Uint64(), r.Uint64()), Count: 4}
}
