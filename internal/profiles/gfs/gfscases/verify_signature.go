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

func gfsSignatureCases() []profile.Case {
	dice := gfsExampleRecord()
	signed, hidden := withSignature(dice), without(dice, "serverSeed")
	signature := getText(signed, "signature")
	hash := sha256.Sum256([]byte(gfsExamplePayload))
	bad := func(name, comment string, record rawjson.Object) profile.Case {
		return gfsFinds(name, comment, record, gfs.BadSignature)
	}
	over := func(message string) rawjson.Object {
		return withText(signed, "signature", gfsSignatureOf(gfsSecretKey, []byte(message)))
	}
	spoilt := func(field string) []profile.Case {
		return profile.VariantCases(field+"-", awkward.SpoiltHex(getText(signed, field), awkward.HexRules{}), gfsFaults(gfs.BadSignature), func(text string) any {
			return recordIn(withText(signed, field, text))
		})
	}
	return slices.Concat(spoilt("signature"), spoilt("signer"), []profile.Case{
		gfsFinds("signed-unknown-keys", "unknown keys are signed, as JavaScript's JSON", withSignature(dice.Plus("note", gfsAwkwardValue))),
		gfsFinds("signed-as-written", "the payload keeps an upper-case commitment and null params",
			withSignature(withText(dice, "commitment", strings.ToUpper(getText(dice, "commitment"))).With("params", "null"))),
		gfsFinds("signed-without-params", "no default is filled into the payload", withSignature(without(gfsHonest(gfsPlay(gfs.Mines, `{}`)), "params"))),
		gfsFinds("signed-by-any-key", "any key may sign", signedBy(dice, gfsKeyOf(hash[:]))),
		gfsFinds("signed-unrevealed", "a record may be signed before the reveal", withSignature(hidden), gfs.Unrevealed),
		gfsFinds("signed-null-seed", "a null seed is absent, yet stays in the payload", withSignature(dice.With("serverSeed", "null")), gfs.Unrevealed),
		gfsFinds("signed-lie", "a good signature does not make a result right", withSignature(dice.With("result", "1")), gfs.WrongResult),
		gfsFinds("signed-unknown-game", "a signature holds whatever the game", withSignature(withText(dice, "game", "poker")), gfs.UnknownGame),
		gfsFinds("signature-and-signer-null", "null means absent", dice.With("signature", "null").With("signer", "null")),
		gfsFinds("signature-and-signer-empty", "empty means absent", withText(withText(dice, "signature", ""), "signer", "")),
		gfsFinds("signature-empty-alone", "an empty signature with no signer is no signature", withText(dice, "signature", "")),
		gfsFinds("signer-empty-alone", "an empty signer with no signature is no signer", withText(dice, "signer", "")),
		gfsFinds("seed-removed-after-signing", "the signature is checked without a seed too", without(signed, "serverSeed"), gfs.Unrevealed, gfs.BadSignature),
		bad("seed-added-after-signing", "the server seed is part of the payload", withText(withSignature(hidden), "serverSeed", gfsExampleSeed)),
		bad("time-changed-after-signing", "the time is part of the payload", signed.With("at", "1700000000001")),
		bad("key-added-after-signing", "an unknown key is part of the payload, even when null", signed.Plus("note", "null")),
		bad("signer-missing", "a signature without a signer is bad", without(signed, "signer")),
		bad("signer-empty", "a signature with an empty signer is bad", withText(signed, "signer", "")),
		bad("signature-null", "a signer with a null signature is bad", signed.With("signature", "null")),
		bad("signature-zero", `a signature of "0" is there, though PHP's empty() calls it absent`, withText(dice, "signature", "0")),
		bad("signer-zero", `a signer of "0" is there too`, withText(dice, "signer", "0")),
		bad("signer-another", "the signature is checked against the record's own signer", withText(signed, "signer", gfsOtherSigner)),
		bad("signer-not-a-point", "a signer that is not on the curve is a bad signature, not an exception", withText(signed, "signer", "02"+strings.Repeat("0", 62))),
		bad("signature-first-digit", "a change to R spoils the signature", withText(signed, "signature", awkward.OtherDigit(signature[:1])+signature[1:])),
		bad("signature-all-f", "a signature that does not decode is bad, not an exception", withText(signed, "signature", strings.Repeat("f", 128))),
		bad("signature-malleated", "RFC 8032 refuses an S of L or more, though the equation holds", withText(signed, "signature", plusGroupOrder(signature))),
		bad("signature-of-hash", "a signature of the record hash is not one of the payload", over(string(hash[:]))),
		bad("signature-of-hash-in-hex", "a signature of the hash's hex is not one of the payload", over(hex.EncodeToString(hash[:]))),
		bad("signature-of-raw-text", "a signature of the text as written is not one of the payload", over(dice.String())),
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
