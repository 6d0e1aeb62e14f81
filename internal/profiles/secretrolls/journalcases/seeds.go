package journalcases

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/protocol"
)

// A seedUse is a seed and a nonce, as both operations on seeds take them.
type seedUse struct {
	name, comment, seed string
	nonce               int64
	valid               bool
}

func seedUses(nonceRule string) []seedUse {
	uses := []seedUse{
		{"nonce-zero", nonceRule, countingHex, 0, true},
		{"nonce-one", nonceRule, countingHex, 1, true},
		{"nonce-two-bytes", nonceRule, countingHex, 258, true},
		{"nonce-negative", nonceRule, countingHex, -1, true},
		{"nonce-past-31-bits", nonceRule, countingHex, 1 << 31, true},
		{"nonce-past-32-bits", nonceRule, countingHex, 1<<32 + 1, true},
		{"nonce-past-2-53", nonceRule, countingHex, 1<<53 + 1, true},
		{"nonce-largest", nonceRule, countingHex, math.MaxInt64, true},
		{"nonce-smallest", nonceRule, countingHex, math.MinInt64, true},
		{"seed-zeros", "a seed of zeros is a seed like any other", zeros64, 0, true},
	}
	for _, rule := range hexRules("seed", 64) {
		if seed, isString := rawjson.Unquoted(rule.value); isString {
			uses = append(uses, seedUse{rule.id(), rule.comment, seed, 0, rule.reads})
		}
	}
	return uses
}

func seedStateCases() []profile.Case {
	var all []profile.Case
	add := func(name, comment string, in calls.SeedStateIn, valid bool) {
		want := profile.Refused(protocol.InvalidArgument)
		if key, _ := hex.DecodeString(in.Seed); valid {
			mac := hmac.New(sha256.New, key)
			fmt.Fprintf(mac, "%s\n%d", in.ClientSeed, in.Nonce)
			want = profile.Gives(calls.SeedStateOut{State: hex.EncodeToString(mac.Sum(nil))})
		}
		all = append(all, profile.Case{name, "", comment, in, want})
	}
	for _, use := range seedUses("the key is the 32 raw seed bytes; the message is the client seed, a line feed and the int64 nonce in signed decimal") {
		add(use.name, use.comment, calls.SeedStateIn{Seed: use.seed, ClientSeed: "a", Nonce: use.nonce}, use.valid)
	}
	add("seed-of-two-lines", "the whole seed is hex, though Ruby's ^ and $ match at every line", calls.SeedStateIn{Seed: countingHex + "\n" + countingHex, ClientSeed: "a"}, false)
	const asIs, limit = "a client seed is hashed as its UTF-8 bytes, untouched", "a client seed is at most 256 bytes of UTF-8"
	for _, row := range []struct{ name, comment, text string }{
		{"empty", "a client seed may be empty, and the line feed is still there", ""},
		{"spaces", asIs, " A b "},
		{"line-feeds", asIs, "a\n1\r\n"},
		{"controls", asIs, "a\x00\x7f\u0085"},
		{"hex", asIs, countingHex[:32]},
		{"format-signs", asIs, `%s{0}$&:"\/`},
		{"latin-1", asIs, "\u00e9"},
		{"not-normalised", asIs, "\ufeffe\u0301\ufffd"},
		{"astral", asIs, "\U0001f3b2"},
		{"256-bytes", limit, textOfBytes("a", 256)},
		{"257-bytes", limit, textOfBytes("a", 257)},
		{"256-bytes-in-128-characters", limit, textOfBytes("\u00e9", 256)},
		{"257-bytes-in-129-characters", limit, textOfBytes("\u00e9", 257)},
		{"256-bytes-astral", limit, textOfBytes("\U0001f3b2", 256)},
		{"257-bytes-astral", limit, textOfBytes("\U0001f3b2", 257)},
	} {
		add("client-seed-"+row.name, row.comment, calls.SeedStateIn{Seed: countingHex, ClientSeed: row.text}, len(row.text) <= 256)
	}
	return all
}

func seedCommitmentCases() []profile.Case {
	var all []profile.Case
	for _, use := range seedUses(`the SHA-256 of "tilttek/dice commitment v2", a zero byte, the raw seed, and the nonce as 8 big-endian bytes of two's complement`) {
		want := profile.Refused(protocol.InvalidArgument)
		if seed, _ := hex.DecodeString(use.seed); use.valid {
			message := binary.BigEndian.AppendUint64(append([]byte("tilttek/dice commitment v2\x00"), seed...), uint64(use.nonce))
			want = profile.Gives(calls.CommitmentOut{Commitment: fmt.Sprintf("%x", sha256.Sum256(message))})
		}
		all = append(all, profile.Case{use.name, "", use.comment, calls.SeedCommitmentIn{Seed: use.seed, Nonce: use.nonce}, want})
	}
	return all
}

// textOfBytes repeats a character, and fills up with "a" to exactly size bytes.
func textOfBytes(char string, size int) string {
	return strings.Repeat(char, size/len(char)) + strings.Repeat("a", size%len(char))
}

// randomDiceSeedText is now and then no seed.
func randomDiceSeedText(r *rand.Rand) string {
	if draw.OneIn(r, 10) {
		if seed, isString := rawjson.Unquoted(draw.Pick(r, hexRules("seed", 64)...).value); isString {
			return seed
		}
	}
	return draw.Hex(r, 32)
}

func randomSeedState(r *rand.Rand) calls.SeedStateIn {
	client := randomCharacters(r)
	if draw.OneIn(r, 6) {
		client = textOfBytes(string(draw.Character(r)), draw.Between(r, 255, 258))
	}
	return calls.SeedStateIn{Seed: randomDiceSeedText(r), ClientSeed: client, Nonce: randomInt64(r)}
}

func randomSeedCommitment(r *rand.Rand) calls.SeedCommitmentIn {
	return calls.SeedCommitmentIn{Seed: randomDiceSeedText(r), Nonce: randomInt64(r)}
}

func randomCharacters(r *rand.Rand) string {
	chars := make([]rune, r.IntN(10))
	for i := range chars {
		chars[i] = draw.Character(r)
	}
	return string(chars)
}
