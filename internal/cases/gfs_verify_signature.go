package cases

import (
	"crypto/sha256"
	"encoding/hex"
	"math/big"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/reference/gfs"
)

func gfsSignatureCases() []Case {
	dice := gfsExampleRecord()
	signed, hidden := dice.signed(), dice.without("serverSeed")
	signature := signed.getText("signature")
	hash := sha256.Sum256([]byte(gfsExamplePayload))
	bad := func(name, comment string, record rawObject) Case {
		return gfsFinds(name, comment, record, gfs.BadSignature)
	}
	over := func(message string) rawObject {
		return signed.withText("signature", gfsSignatureOf(gfsSecretKey, []byte(message)))
	}
	spoilt := func(field string) []Case {
		return variantCases(field+"-", spoiltHexTexts(signed.getText(field)), gfsFaults(gfs.BadSignature), func(text string) any {
			return signed.withText(field, text).in()
		})
	}
	return slices.Concat(spoilt("signature"), spoilt("signer"), []Case{
		gfsFinds("signed-unknown-keys", "unknown keys are signed, as JavaScript's JSON", dice.plus("note", gfsAwkwardValue).signed()),
		gfsFinds("signed-as-written", "the payload keeps an upper-case commitment and null params",
			dice.withText("commitment", strings.ToUpper(dice.getText("commitment"))).with("params", "null").signed()),
		gfsFinds("signed-without-params", "no default is filled into the payload", gfsHonest(gfsPlay(gfs.Mines, `{}`)).without("params").signed()),
		gfsFinds("signed-by-any-key", "any key may sign", dice.signedBy(gfsKeyOf(hash[:]))),
		gfsFinds("signed-unrevealed", "a record may be signed before the reveal", hidden.signed(), gfs.Unrevealed),
		gfsFinds("signed-null-seed", "a null seed is absent, yet stays in the payload", dice.with("serverSeed", "null").signed(), gfs.Unrevealed),
		gfsFinds("signed-lie", "a good signature does not make a result right", dice.with("result", "1").signed(), gfs.WrongResult),
		gfsFinds("signed-unknown-game", "a signature holds whatever the game", dice.withText("game", "poker").signed(), gfs.UnknownGame),
		gfsFinds("signature-and-signer-null", "null means absent", dice.with("signature", "null").with("signer", "null")),
		gfsFinds("signature-and-signer-empty", "empty means absent", dice.withText("signature", "").withText("signer", "")),
		gfsFinds("signature-empty-alone", "an empty signature with no signer is no signature", dice.withText("signature", "")),
		gfsFinds("signer-empty-alone", "an empty signer with no signature is no signer", dice.withText("signer", "")),
		gfsFinds("seed-removed-after-signing", "the signature is checked without a seed too", signed.without("serverSeed"), gfs.Unrevealed, gfs.BadSignature),
		bad("seed-added-after-signing", "the server seed is part of the payload", hidden.signed().withText("serverSeed", gfsExampleSeed)),
		bad("time-changed-after-signing", "the time is part of the payload", signed.with("at", "1700000000001")),
		bad("key-added-after-signing", "an unknown key is part of the payload, even when null", signed.plus("note", "null")),
		bad("signer-missing", "a signature without a signer is bad", signed.without("signer")),
		bad("signer-empty", "a signature with an empty signer is bad", signed.withText("signer", "")),
		bad("signature-null", "a signer with a null signature is bad", signed.with("signature", "null")),
		bad("signature-zero", `a signature of "0" is there, though PHP's empty() calls it absent`, dice.withText("signature", "0")),
		bad("signer-zero", `a signer of "0" is there too`, dice.withText("signer", "0")),
		bad("signer-another", "the signature is checked against the record's own signer", signed.withText("signer", gfsOtherSigner)),
		bad("signer-not-a-point", "a signer that is not on the curve is a bad signature, not an exception", signed.withText("signer", "02"+strings.Repeat("0", 62))),
		bad("signature-first-digit", "a change to R spoils the signature", signed.withText("signature", otherDigit(signature[:1])+signature[1:])),
		bad("signature-all-f", "a signature that does not decode is bad, not an exception", signed.withText("signature", strings.Repeat("f", 128))),
		bad("signature-malleated", "RFC 8032 refuses an S of L or more, though the equation holds", signed.withText("signature", plusGroupOrder(signature))),
		bad("signature-of-hash", "a signature of the record hash is not one of the payload", over(string(hash[:]))),
		bad("signature-of-hash-in-hex", "a signature of the hash's hex is not one of the payload", over(hex.EncodeToString(hash[:]))),
		bad("signature-of-raw-text", "a signature of the text as written is not one of the payload", over(dice.String())),
	})
}

func otherDigit(digit string) string {
	if digit == "0" {
		return "1"
	}
	return "0"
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
