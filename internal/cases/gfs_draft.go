package cases

import (
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/reference/gfs"
)

// The key of the first test of RFC 8032, and the public key of the second.
const (
	gfsKeySeed     = "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60"
	gfsSigner      = "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a"
	gfsSecretKey   = gfsKeySeed + gfsSigner
	gfsOtherSigner = "3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c"
)

// A gfsDraft is a record being written. Its values are JSON text, so that a case chooses their spelling. Every method
// leaves the draft as it was.
type gfsDraft []gfsField

type gfsField struct{ key, value string }

// gfsHonest gives the true record of a game. If the game is refused, it claims a result of 0.
func gfsHonest(in ops.GFSGameIn) gfsDraft {
	commitment, _ := gfs.Commitment(in.ServerSeed)
	outcome, err := in.Play()
	result := "0"
	if err == nil {
		result, _ = outcome.ResultJSON()
	}
	return gfsDraft{
		{"spec", gfsQuote(gfs.Spec)}, {"profile", `"single-player"`}, {"game", gfsQuote(string(in.Game))}, {"params", string(in.Params)},
		{"serverSeed", gfsQuote(in.ServerSeed)}, {"commitment", gfsQuote(commitment)}, {"clientSeed", gfsQuote(in.ClientSeed)},
		{"nonce", strconv.FormatInt(in.Nonce, 10)}, {"cursor", strconv.FormatInt(outcome.Cursor, 10)}, {"result", result},
		{"at", "1700000000000"},
	}
}

func gfsQuote(text string) string {
	quoted, _ := jsontext.AppendQuote(nil, text) // cases hold only UTF-8
	return string(quoted)
}

func (d gfsDraft) index(key string) int {
	return slices.IndexFunc(d, func(f gfsField) bool { return f.key == key })
}

// get gives a field's JSON text, or null.
func (d gfsDraft) get(key string) string {
	if i := d.index(key); i >= 0 {
		return d[i].value
	}
	return "null"
}

// getText gives the text of a string without escapes.
func (d gfsDraft) getText(key string) string { return strings.Trim(d.get(key), `"`) }

// plus adds a field at the end, even if that repeats a key.
func (d gfsDraft) plus(key, value string) gfsDraft {
	return append(slices.Clip(d), gfsField{key, value})
}

func (d gfsDraft) with(key, value string) gfsDraft {
	i := d.index(key)
	if i < 0 {
		return d.plus(key, value)
	}
	return slices.Replace(slices.Clone(d), i, i+1, gfsField{key, value})
}

func (d gfsDraft) withText(key, text string) gfsDraft { return d.with(key, gfsQuote(text)) }

func (d gfsDraft) without(keys ...string) gfsDraft {
	return slices.DeleteFunc(slices.Clone(d), func(f gfsField) bool { return slices.Contains(keys, f.key) })
}

func (d gfsDraft) signed() gfsDraft { return d.signedBy(gfsSecretKey) }

// signedBy leaves the signature and the signer empty if the draft cannot be signed.
func (d gfsDraft) signedBy(secretKey string) gfsDraft {
	var signature, signer string
	if record, err := gfs.ParseRecord(d.text()); err == nil {
		signature, signer, _ = record.Sign(secretKey)
	}
	return d.withText("signature", signature).withText("signer", signer)
}

func (d gfsDraft) text() string {
	members := make([]string, len(d))
	for i, f := range d {
		members[i] = `"` + f.key + `":` + f.value
	}
	return "{" + strings.Join(members, ",") + "}"
}

func (d gfsDraft) in() ops.GFSRecordIn { return ops.GFSRecordIn{Record: d.text()} }
