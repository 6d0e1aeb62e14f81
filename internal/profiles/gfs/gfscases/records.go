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
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/gfs"
)

// The worked example as a record, with keys in order, is its own payload.
const gfsExamplePayload = `{"at":1700000000000,"clientSeed":"galabet",` +
	`"commitment":"ab37723062965715c5e6eeb54816f909a8e787bd3bfaee67a3cc0a3b90707de7","cursor":0,"game":"dice","nonce":42,` +
	`"params":{},"profile":"single-player","result":56.12,"serverSeed":"` + gfsExampleSeed + `","spec":"GFS/1.0"}`

// gfsAwkwardValue meets most of the ways in which JSON libraries differ from JavaScript.
const gfsAwkwardValue = `{"\uff5e":[1.0,-0,1e21,1e-7,1e16,0.00001,9007199254740993],"\ud83c\udfb2":"/<\u00e9\u2028\u007f\b\u001F","9":{},"10":null}`

func gfsExampleRecord() rawjson.Object { return gfsHonest(gfsPlay(gfs.Dice, `{}`)) }

// gfsPayloads pairs records with the payloads that they must have.
func gfsPayloads() []gfsSpelling {
	example := gfsExampleRecord()
	return []gfsSpelling{
		{"worked-example", "the payload is the canonical JSON of the record, with the server seed and the time", example.String(), gfsExamplePayload},
		{"signed", "signature and signer are left out of the payload", withSignature(example).String(), gfsExamplePayload},
		{"signature-alone", "signature is left out, whatever it holds", `{"a":1,"signature":"x"}`, `{"a":1}`},
		{"signer-alone", "signer is left out, whatever it holds", `{"signer":"x","z":1}`, `{"z":1}`},
		{"signature-null", "a null signature and an empty signer are left out too", `{"a":1,"signature":null,"signer":""}`, `{"a":1}`},
		{"signature-repeated", "signature is left out when repeated or escaped", `{"signature":"a","sign\u0061ture":"b","a":1}`, `{"a":1}`},
		{"signature-unwritable", "what is left out need not be writable", `{"a":1,"signature":1e400}`, `{"a":1}`},
		{"signature-inside", "only the top level loses signature and signer", `{"params":{"signature":"a","signer":"b"}}`, ""},
		{"keys-like-signature", "only those two exact keys are left out", `{"Signature":"a","hash":"b","signatures":"c","signerKey":"d"}`, ""},
		{"no-fields", "no field is required or filled in", `{}`, ""},
		{"only-signature", "what is left may be an empty object", `{"signature":"a","signer":"b"}`, `{}`},
		{"unknown-keys", "unknown keys belong to the payload", `{"_note":"a","__proto__":1,"spec":"GFS/1.0"}`, `{"__proto__":1,"_note":"a","spec":"GFS/1.0"}`},
		{"null-fields", "null and empty fields stay in the payload", `{"clientSeed":"","params":null,"serverSeed":null}`, ""},
		{"fields-unchecked", "no field is checked or folded to lower case", `{"commitment":"AB","game":"poker","nonce":-1.5,"serverSeed":"x","spec":"GFS/2"}`, ""},
		{"like-a-list", "a record whose keys are 0 and 1 is still an object", `{"0":1,"1":2}`, ""},
		{"awkward-json", "the payload is JavaScript's JSON, in UTF-8", `{"a":` + gfsAwkwardValue + `}`,
			"{\"a\":{\"10\":null,\"9\":{},\"\U0001f3b2\":\"/<\u00e9\u2028\x7f\\b\\u001f\",\"\uff5e\":[1,0,1e+21,1e-7,10000000000000000,0.00001,9007199254740992]}}"},
		{"client-seed-surrogate", "in the payload a lone surrogate stays an escape", `{"clientSeed":"\uD800"}`, `{"clientSeed":"\ud800"}`},
	}
}

func gfsAsMember(value string) string { return `{"a":` + value + `}` }

// gfsRefusedRecordCases holds the refusals that hashing, signing and verifying share.
func gfsRefusedRecordCases(badJSON []profile.Variant[string], build func(record string) any) []profile.Case {
	return slices.Concat(
		profile.VariantCases("", gfsBadlyFramed(`{"spec":"GFS/1.0"}`), profile.Refused("invalid_json"), build),
		profile.VariantCases("json-", badJSON, profile.Refused("invalid_json"), func(value string) any { return build(gfsAsMember(value)) }),
		profile.VariantCases("", gfsUnwritable(), profile.Refused(protocol.InvalidArgument), func(value string) any {
			return build(gfsExampleRecord().With("at", value).String())
		}),
	)
}

// gfsCommonBadJSON is the part of gfsBadJSON that lenient readers most often take.
func gfsCommonBadJSON() []profile.Variant[string] {
	common := []string{"nan", "leading-zero", "object-trailing-comma", "single-quotes", "comment", "raw-tab"}
	return slices.DeleteFunc(gfsBadJSON(), func(v profile.Variant[string]) bool { return !slices.Contains(common, v.Name) })
}

func gfsRecordHashCases() []profile.Case {
	record := func(text string) any { return calls.RecordIn{Record: text} }
	payloads := gfsPayloads()
	for _, s := range gfsSpellings() {
		payloads = append(payloads, gfsSpelling{"json-" + s.name, s.comment, gfsAsMember(s.text), gfsAsMember(cmp.Or(s.canonical, s.text))})
	}
	var made []profile.Case
	for _, p := range payloads {
		hash := fmt.Sprintf("%x", sha256.Sum256([]byte(cmp.Or(p.canonical, p.text))))
		made = append(made, profile.Case{p.name, "", p.comment, record(p.text), profile.Gives(calls.HashOut{Hash: hash})})
	}
	return append(made, gfsRefusedRecordCases(gfsBadJSON(), record)...)
}

func gfsSignCases() []profile.Case {
	sign := func(text, key string) any {
		return calls.SignIn{RecordIn: calls.RecordIn{Record: text}, SecretKey: key}
	}
	withKey := func(key string) any { return sign(`{"a":1}`, key) }
	signs := func(payload, key string) profile.Intent {
		return profile.Gives(calls.SignOut{Signature: gfsSignatureOf(key, []byte(payload)), Signer: key[64:]})
	}
	zeroKey := gfsKeyOf(make([]byte, ed25519.SeedSize))
	made := []profile.Case{
		{"payload-not-hash", "", "the payload itself is signed, not its hash or the hex of that", withKey(gfsSecretKey), signs(`{"a":1}`, gfsSecretKey)},
		{"key-of-zeros", "", "the first half of the key is the seed, and may be all zeros", withKey(zeroKey), signs(`{"a":1}`, zeroKey)},
		{"signed-by-another", "", "the signer comes from the key, not from the record",
			sign(`{"a":1,"signer":"`+gfsOtherSigner+`"}`, gfsSecretKey), signs(`{"a":1}`, gfsSecretKey)},
	}
	for _, p := range gfsPayloads() {
		made = append(made, profile.Case{p.name, "", p.comment, sign(p.text, gfsSecretKey), signs(cmp.Or(p.canonical, p.text), gfsSecretKey)})
	}
	badKeys := append(awkward.SpoiltHex(gfsSecretKey, awkward.HexRules{}), []profile.Variant[string]{
		{"empty", "", "an empty key is refused", ""},
		{"seed-alone", "", "the 32-byte seed alone is refused", gfsKeySeed},
		{"of-two-pairs", "", "a public half that belongs to another seed is refused; most libraries do not look", gfsKeySeed + gfsOtherSigner},
		{"last-digit", "", "the whole of the public half is compared", gfsSecretKey[:127] + "b"},
		{"halves-swapped", "", "the seed comes first", gfsSigner + gfsKeySeed},
	}...)
	return slices.Concat(made,
		profile.VariantCases("key-", badKeys, profile.Refused(protocol.InvalidArgument), withKey),
		gfsRefusedRecordCases(gfsCommonBadJSON(), func(text string) any { return sign(text, gfsSecretKey) }),
	)
}

func gfsKeyOf(seed []byte) string { return hex.EncodeToString(ed25519.NewKeyFromSeed(seed)) }

// gfsSignatureOf signs any message, with a key that is known to be good.
func gfsSignatureOf(secretKey string, message []byte) string {
	key, _ := hex.DecodeString(secretKey)
	return hex.EncodeToString(ed25519.Sign(key, message))
}
