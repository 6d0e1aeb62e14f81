package gfscases

import (
	"cmp"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
)

func signCases() []profile.Case {
	sign := func(text, key string) any {
		return calls.SignIn{RecordIn: calls.RecordIn{Record: text}, SecretKey: key}
	}
	signs := func(name, rule, comment, text, payload, key string) profile.Case {
		want := calls.SignOut{Signature: signatureOf(key, []byte(cmp.Or(payload, text))), Signer: key[64:]}
		return profile.Case{name, rule, comment, sign(text, key), profile.Gives(want)}
	}
	zeroAt := func(digit int) string {
		return timeWhere(func(payload []byte) bool { return signatureOf(exampleKey, payload)[digit:digit+2] == "00" })
	}
	const small, zeros = `{"a":1}`, "gfs:leading-zeros"
	made := []profile.Case{
		signs("payload-not-hash", "record:sign", "", small, "", exampleKey),
		signs("key-of-zeros", "record:signer", "", small, "", keyOf(make([]byte, ed25519.SeedSize))),
		signs("signed-by-another", "record:signer", "", `{"a":1,"signer":"`+otherSigner+`"}`, small, exampleKey),
		signs("signature-with-leading-zeros", zeros, "", zeroAt(0), "", exampleKey),
		signs("signature-with-zeros-in-the-middle", zeros, "S, the second half, starts with 00", zeroAt(64), "", exampleKey),
		signs("signature-with-trailing-zeros", zeros, "S is little-endian, so its leading zeros come last", zeroAt(126), "", exampleKey),
		signs("seed-with-leading-zeros", zeros, "", small, "", zeroLedKeys()[0]),
		signs("signer-with-leading-zeros", zeros, "", small, "", zeroLedKeys()[1]),
	}
	for _, p := range payloads("record:sign") {
		made = append(made, signs(p.name, p.rule, p.comment, p.text, p.canonical, exampleKey))
	}
	rules := awkward.HexRules{Length: "record:key-form", Digits: "record:key-form", LowerCase: "record:key-lower-case"}
	badKeys := append(awkward.SpoiltHex(exampleKey, rules), []profile.Variant[string]{
		{"empty", "record:key-form", "", ""},
		{"seed-alone", "record:key-form", "", exampleKeySeed},
		{"of-two-pairs", "record:key-halves", "most libraries do not look", exampleKeySeed + otherSigner},
		{"last-digit", "record:key-halves", "", exampleKey[:127] + "b"},
		{"halves-swapped", "record:key-halves", "", exampleSigner + exampleKeySeed},
	}...)
	return slices.Concat(made,
		profile.VariantCases("key-", badKeys, refused, func(key string) any { return sign(small, key) }),
		refusedRecordCases(commonBadJSON(), func(text string) any { return sign(text, exampleKey) }),
	)
}

func keyOf(seed []byte) string { return hex.EncodeToString(ed25519.NewKeyFromSeed(seed)) }

// keyWithZeroAt finds a secret key that has a zero byte at this hex digit.
func keyWithZeroAt(digit int) string {
	key := func(n int64) string {
		seed := sha256.Sum256(fmt.Append(nil, n))
		return keyOf(seed[:])
	}
	return key(profile.FirstWhere(func(n int64) bool { return key(n)[digit:digit+2] == "00" }))
}

// signatureOf signs any message, with a key that is known to be good.
func signatureOf(secretKey string, message []byte) string {
	key, _ := hex.DecodeString(secretKey)
	return hex.EncodeToString(ed25519.Sign(key, message))
}
