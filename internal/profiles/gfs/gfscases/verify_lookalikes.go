package gfscases

import (
	"fmt"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/reference/gfs"
)

// These objects are canonical, and stay so only where no library changes a text unasked.
const (
	lookalikeObject = `{"$type":"a","guid":"6F9619FF-8B86-D011-B42D-00C04FC964FF","number":"1.0e3"}`
	twinKeysObject  = "{\"e\u0301\":\"e\u0301\",\"\u00e9\":\"\u00e9\"}"
)

func verifyLookalikeCases() []profile.Case {
	in := play(gfs.Dice, `{}`)
	in.ServerSeed = hexWhoseHashStarts("ff")
	record := honestRecord(in)
	ligature := strings.Replace(getText(record, "commitment"), "ff", "\ufb00", 1)
	keno := honestRecord(play(gfs.Keno, `{"draws":2}`))
	low, high, _ := strings.Cut(strings.Trim(keno.Get("result"), "[]"), ",")
	return []profile.Case{
		finds("keno-descending", "record:result-whole", "", keno.With("result", rawjson.List(high, low)), gfs.WrongResult),
		cannotVerify("seed-of-two-lines", "gfs:seed-length", twoLines,
			withText(record, "serverSeed", in.ServerSeed+"\n"+in.ServerSeed)),
		finds("commitment-ligature", "record:commitment-case", "case-folding and upper-casing turn U+FB00 into two letters",
			withText(record, "commitment", ligature), gfs.WrongCommitment),
		finds("game-constructor", "record:unknown-game", inheritedName, withText(record, "game", "constructor"), gfs.UnknownGame),
		finds("signature-blank", "record:half-signed", "", withText(record, "signature", " "), gfs.BadSignature),
		finds("signer-blank", "record:half-signed", "", withText(record, "signer", " "), gfs.BadSignature),
		finds("fields-twin-to-known", "record:ignored-fields", "U+017F upper-cases to S, and .NET's comparisons by culture ignore U+00AD",
			record.Plus("\u017fpec", `"x"`).Plus("re\u00adsult", "1")),
		finds("keys-like-metadata", "record:ignored-fields", "Json.NET takes these keys for metadata",
			append(rawjson.Object{{"$ref", `"1"`}, {"$type", `"a"`}}, record...)),
		finds("signed-time-as-text", "record:signed-payload", "Json.NET reads it as a date, and drops the last zero",
			withSignature(withText(record, "at", "2026-01-01T00:00:00.10Z"))),
		finds("signed-texts-like-other-things", "record:signed-payload", "", withSignature(record.Plus("note", lookalikeObject))),
		finds("signed-twin-keys", "record:signed-payload", "", withSignature(record.Plus("note", twinKeysObject))),
		finds("note-decomposed-after-signing", "record:signed-payload", "U+00E9 was signed, and e with U+0301 is another text",
			withText(withSignature(withText(record, "note", "\u00e9")), "note", "e\u0301"), gfs.BadSignature),
	}
}

// verifyZeroCases puts a zero byte first in each hash and key that verifying meets.
func verifyZeroCases() []profile.Case {
	const rule = "gfs:leading-zeros"
	dice := exampleRecord()
	hashed := honestRecord(playIn(calls.Pair{ServerSeed: hexWhoseHashStarts("00"), ClientSeed: "galabet"}, gfs.Dice,
		`{}`))
	signedAt := func(at int64) rawjson.Object { return withSignature(dice.With("at", fmt.Sprint(at))) }
	signed := signedAt(profile.FirstWhere(func(at int64) bool {
		return getText(signedAt(at),
			"signature")[:2] == "00"
	}))
	keyed := signedBy(dice, zeroLedKeys()[1])
	stripped := func(record rawjson.Object, field string) rawjson.Object {
		return withText(record, field, getText(record, field)[2:])
	}
	return []profile.Case{
		finds("commitment-with-leading-zeros", rule, "", hashed),
		finds("commitment-without-its-zeros", rule, "", stripped(hashed, "commitment"), gfs.WrongCommitment),
		finds("digest-with-leading-zeros", rule, "", honestRecord(playIn(zeroLedRound(), gfs.Dice, `{}`))),
		finds("signature-with-leading-zeros", rule, "", signed),
		finds("signature-without-its-zeros", rule, "", stripped(signed, "signature"), gfs.BadSignature),
		finds("signer-with-leading-zeros", rule, "", keyed),
		finds("signer-without-its-zeros", rule, "", stripped(keyed, "signer"), gfs.BadSignature),
	}
}
