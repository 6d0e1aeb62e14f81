package gfscases

import (
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/reference/gfs"
)

// The key of the first test of RFC 8032, and the public key of the second.
const (
	exampleKeySeed = "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60"
	exampleSigner  = "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a"
	exampleKey     = exampleKeySeed + exampleSigner
	otherSigner    = "3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c"
)

// honestRecord gives the true record of a game. If the game is refused, it claims a result of 0.
func honestRecord(in calls.GameIn) rawjson.Object {
	commitment, _ := gfs.Commitment(in.ServerSeed)
	outcome, err := in.Play()
	result := "0"
	if err == nil {
		result, _ = outcome.ResultJSON()
	}
	return rawjson.Object{
		{"spec", quote(gfs.Spec)}, {"profile", `"single-player"`}, {"game", quote(string(in.Game))}, {"params", string(in.Params)},
		{"serverSeed", quote(in.ServerSeed)}, {"commitment", quote(commitment)}, {"clientSeed", quote(in.ClientSeed)},
		{"nonce", strconv.FormatInt(in.Nonce, 10)}, {"cursor", strconv.FormatInt(outcome.Cursor, 10)}, {"result", result},
		{"at", "1700000000000"},
	}
}

func quote(text string) string {
	quoted, _ := jsontext.AppendQuote(nil, text) // cases hold only UTF-8
	return string(quoted)
}

// getText gives the text of a string without escapes.
func getText(o rawjson.Object, key string) string { return strings.Trim(o.Get(key), `"`) }

func withText(o rawjson.Object, key, text string) rawjson.Object { return o.With(key, quote(text)) }

func without(o rawjson.Object, keys ...string) rawjson.Object {
	return slices.DeleteFunc(slices.Clone(o), func(f rawjson.Member) bool { return slices.Contains(keys, f.Key) })
}

func withSignature(o rawjson.Object) rawjson.Object { return signedBy(o, exampleKey) }

// signedBy leaves the signature and the signer empty if the draft cannot be signed.
func signedBy(o rawjson.Object, secretKey string) rawjson.Object {
	var signature, signer string
	if record, err := gfs.ParseRecord(o.String()); err == nil {
		signature, signer, _ = record.Sign(secretKey)
	}
	return withText(withText(o, "signature", signature), "signer", signer)
}

func recordIn(o rawjson.Object) calls.RecordIn { return calls.RecordIn{Record: o.String()} }
