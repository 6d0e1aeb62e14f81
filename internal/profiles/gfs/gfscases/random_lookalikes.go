package gfscases

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/reference/gfs"
)

// These generators aim at what libraries do unasked: they rewrite texts that look like something, misread long numbers,
// and lose leading zeros.

// lookalikePair has a client seed that looks like something else, or a first digest that starts with a zero byte.
func lookalikePair(r *rand.Rand) calls.Pair {
	pair := calls.Pair{ServerSeed: zeroLedHex(r), ClientSeed: strings.ReplaceAll(draw.Lookalike(r), ":", "")}
	if draw.OneIn(r, 3) {
		pair.Nonce = profile.FirstWhere(func(nonce int64) bool {
			pair.Nonce = nonce
			digest, _ := gfs.Round(pair).Digest(0)
			return digest[0] == 0
		})
	}
	return pair
}

// zeroLedHex makes 64 hex digits that start with zeros, or whose hash does.
func zeroLedHex(r *rand.Rand) string {
	if zeros := r.IntN(4); zeros > 0 {
		return strings.Repeat("00", zeros) + draw.Hex(r, 32-zeros)
	}
	for {
		if text := draw.Hex(r, 32); sha256.Sum256([]byte(text))[0] == 0 {
			return text
		}
	}
}

func lookalikeCommitment(r *rand.Rand) calls.CommitmentIn {
	return calls.CommitmentIn{ServerSeed: zeroLedHex(r)}
}

func lookalikeDigest(r *rand.Rand) calls.DigestIn { return calls.DigestIn{Pair: lookalikePair(r)} }

func lookalikeFloats(r *rand.Rand) calls.FloatsIn {
	return calls.FloatsIn{Pair: lookalikePair(r), Count: 2}
}

func lookalikePlay(r *rand.Rand) calls.GameIn {
	bounds := draw.Pick(r, parameterRanges()[:4]...) // the results of the card games are long
	value := fmt.Sprint(bounds.least + r.Int64N(8))
	params := rawjson.Object{{draw.Lookalike(r), quote(draw.Lookalike(r))},
		{bounds.name, draw.Pick(r, value, lengthened(value))}}
	return playIn(lookalikePair(r), bounds.game, params.String())
}

func lookalikeChain(r *rand.Rand) calls.ChainIn {
	return calls.ChainIn{Secret: zeroLedHex(r), Length: int64(draw.Between(r, 1, 3))}
}

func lookalikeCrash(r *rand.Rand) calls.CrashIn {
	in := calls.CrashIn{GameHash: zeroLedHex(r), Salt: draw.Lookalike(r), HouseEdge: 0.01}
	for wantsZeros := draw.OneIn(r, 3); wantsZeros; {
		in.GameHash = draw.Hex(r, 32)
		point, _ := gfs.Crash(in.GameHash, in.Salt, in.HouseEdge)
		wantsZeros = point.Digest[0] != 0
	}
	return in
}

// lookalikeMembers have keys and values that look like something else, twin keys, or a long number.
func lookalikeMembers(r *rand.Rand) rawjson.Object {
	members := rawjson.Object{{draw.Pick(r, "$type", "$ref", "$id", "note", draw.Lookalike(r)),
		quote(draw.Lookalike(r))}}
	switch r.IntN(3) {
	case 0:
		return members.Plus("n", draw.LongNumber(r))
	case 1:
		twins := draw.Pick(r, awkward.Twins("")...).Value
		return members.Plus(twins[1], quote(twins[0])).Plus(twins[0], quote(twins[1]))
	}
	return members
}

func lookalikeCanonical(r *rand.Rand) calls.CanonicalIn {
	return calls.CanonicalIn{Text: lookalikeMembers(r).String()}
}

// lookalikeRecord may have a hash that starts with a zero byte.
func lookalikeRecord(r *rand.Rand) calls.RecordIn {
	if draw.OneIn(r, 4) {
		for {
			if text := fmt.Appendf(nil, `{"nonce":%d}`, r.Uint32()); sha256.Sum256(text)[0] == 0 {
				return calls.RecordIn{Record: string(text)}
			}
		}
	}
	return recordIn(lookalikeMembers(r))
}

// zeroLedKeys have a zero byte first in the seed, and first in the public key. They are too slow to find each time.
var zeroLedKeys = sync.OnceValue(func() []string { return []string{keyWithZeroAt(0), keyWithZeroAt(64)} })

func lookalikeSign(r *rand.Rand) calls.SignIn {
	return calls.SignIn{RecordIn: lookalikeRecord(r), SecretKey: draw.Pick(r, zeroLedKeys()...)}
}

// lookalikeVerify signs a true record, and may then put one twin for another, or spell a number at length.
func lookalikeVerify(r *rand.Rand) calls.RecordIn {
	twins := draw.Pick(r, awkward.Twins("")...).Value
	record := honestRecord(playIn(lookalikePair(r), draw.Pick(r, gfs.Dice, gfs.Roulette, gfs.Limbo), `{}`))
	record = signedBy(withText(append(lookalikeMembers(r), record...), "label", twins[0]),
		draw.Pick(r, zeroLedKeys()...))
	switch r.IntN(4) {
	case 0:
		record = withText(record, "label", twins[1])
	case 1:
		field := draw.Pick(r, "result", "at")
		record = record.With(field, lengthened(record.Get(field)))
	}
	return recordIn(record)
}
