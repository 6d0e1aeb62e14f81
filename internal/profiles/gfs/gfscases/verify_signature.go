package gfscases

import (
	"crypto/sha256"
	"encoding/hex"
	"math/big"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/reference/gfs"
)

func signatureCases() []profile.Case {
	dice := exampleRecord()
	signed, hidden := withSignature(dice), without(dice, "serverSeed")
	signature := getText(signed, "signature")
	hash := sha256.Sum256([]byte(examplePayload))
	other := signedBy(dice, keyOf(hash[:]))
	bad := func(name, rule, comment string, record rawjson.Object) profile.Case {
		return finds(name, rule, comment, record, gfs.BadSignature)
	}
	over := func(message string) rawjson.Object {
		return withText(signed, "signature", signatureOf(exampleKey, []byte(message)))
	}
	rules := awkward.HexRules{Length: "record:signature-form", Digits: "record:signature-form",
		LowerCase: "record:signature-lower-case"}
	spoilt := func(field string) []profile.Case {
		return profile.VariantCases(field+"-", awkward.SpoiltHex(getText(signed, field), rules),
			faultsAre(gfs.BadSignature), func(text string) any {
				return recordIn(withText(signed, field, text))
			})
	}
	return slices.Concat(spoilt("signature"), spoilt("signer"), []profile.Case{
		finds("signed-unknown-keys", "record:signed-payload", "", withSignature(dice.Plus("note", awkwardValue))),
		finds("signed-as-written", "record:signed-payload", "the payload keeps an upper-case commitment and null params",
			withSignature(withText(dice, "commitment", strings.ToUpper(getText(dice, "commitment"))).With("params",
				"null"))),
		finds("signed-without-params", "record:signed-payload", "", withSignature(without(honestRecord(play(gfs.Mines, `{}`)), "params"))),
		finds("signed-by-any-key", "record:signature-holds", "", other),
		finds("signed-unrevealed", "record:signature-always", "", withSignature(hidden), gfs.Unrevealed),
		finds("signed-null-seed", "record:signed-payload", "a null seed is absent, yet stays in the payload", withSignature(dice.With("serverSeed", "null")), gfs.Unrevealed),
		finds("signed-lie", "record:signature-always", "", withSignature(dice.With("result", "1")), gfs.WrongResult),
		finds("signed-unknown-game", "record:signature-always", "", withSignature(withText(dice, "game", "poker")), gfs.UnknownGame),
		finds("signature-and-signer-null", "record:unsigned", "", dice.With("signature", "null").With("signer", "null")),
		finds("signature-and-signer-empty", "record:unsigned", "", withText(withText(dice, "signature", ""), "signer", "")),
		finds("signature-empty-alone", "record:unsigned", "", withText(dice, "signature", "")),
		finds("signer-empty-alone", "record:unsigned", "", withText(dice, "signer", "")),
		finds("seed-removed-after-signing", "record:signature-always", "", without(signed, "serverSeed"), gfs.Unrevealed, gfs.BadSignature),
		bad("seed-added-after-signing", "record:signed-payload", "", withText(withSignature(hidden), "serverSeed", exampleSeed)),
		bad("time-changed-after-signing", "record:signed-payload", "", signed.With("at", "1700000000001")),
		bad("key-added-after-signing", "record:signed-payload", "", signed.Plus("note", "null")),
		bad("signer-missing", "record:half-signed", "", without(signed, "signer")),
		bad("signer-empty", "record:half-signed", "", withText(signed, "signer", "")),
		bad("signature-null", "record:half-signed", "", signed.With("signature", "null")),
		bad("signature-zero", "record:half-signed", `a signature of "0" is there, though PHP's empty() calls it absent`, withText(dice, "signature", "0")),
		bad("signer-zero", "record:half-signed", "", withText(dice, "signer", "0")),
		bad("signer-another", "record:bad-signature", "", withText(signed, "signer", otherSigner)),
		bad("signer-not-a-point", "record:bad-signature", "a signer that is not on the curve is a bad signature, not an exception", withText(signed, "signer", "02"+strings.Repeat("0", 62))),
		bad("signature-first-digit", "record:bad-signature", "", withText(signed, "signature", awkward.OtherDigit(signature[:1])+signature[1:])),
		bad("signature-all-f", "record:bad-signature", "", withText(signed, "signature", strings.Repeat("f", 128))),
		bad("signature-malleated", "record:signature-range", "the group order was added to S, so the equation still holds", withText(signed, "signature", plusGroupOrder(signature))),
		bad("signature-of-another-key-malleated", "record:signature-range", "", withText(other, "signature", plusGroupOrder(getText(other, "signature")))),
		finds("wrong-signature-of-a-lie", "record:signature-always", "", signed.With("result", "1"), gfs.WrongResult, gfs.BadSignature),
		finds("game-changed-after-signing", "record:signature-always", "", withText(signed, "game", "poker"), gfs.UnknownGame, gfs.BadSignature),
		bad("signature-of-hash", "record:bad-signature", "", over(string(hash[:]))),
		bad("signature-of-hash-in-hex", "record:bad-signature", "", over(hex.EncodeToString(hash[:]))),
		bad("signature-of-raw-text", "record:bad-signature", "", over(dice.String())),
	})
}

// plusGroupOrder adds L to the little-endian S of an Ed25519 signature.
func plusGroupOrder(signature string) string {
	order, _ := new(big.Int).SetString("1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed", 16)
	s, _ := hex.DecodeString(signature[64:])
	slices.Reverse(s)
	order.Add(order, new(big.Int).SetBytes(s)).FillBytes(s)
	slices.Reverse(s)
	return signature[:64] + hex.EncodeToString(s)
}
