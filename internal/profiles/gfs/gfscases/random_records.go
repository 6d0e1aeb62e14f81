package gfscases

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
)

func randomSign(r *rand.Rand) calls.SignIn {
	key := randomKey(r)
	if draw.OneIn(r, 12) {
		key = key[:64] + draw.Pick(r, exampleSigner, draw.Hex(r, 32), "")
	}
	return calls.SignIn{RecordIn: randomRecord(r), SecretKey: draw.SometimesSpoilt(r, 15, key)}
}

func randomKey(r *rand.Rand) string {
	seed := sha256.Sum256(fmt.Append(nil, r.Uint64()))
	return keyOf(seed[:])
}

// randomRecord changes a true record, perhaps signs it, and perhaps changes it again.
func randomRecord(r *rand.Rand) calls.RecordIn {
	record := honestRecord(randomPlay(r)).With("at", fmt.Sprint(1_700_000_000_000+r.Int64N(1e11)))
	for range draw.Pick(r, 0, 0, 1, 1, 2, 4) {
		record = changedRecord(r, record)
	}
	if draw.OneIn(r, 2) {
		record = signedBy(record, randomKey(r))
		switch r.IntN(5) {
		case 0:
			record = changedRecord(r, record)
		case 1:
			record = changedHex(r, record, draw.Pick(r, "signature", "signer"))
		}
	}
	if draw.OneIn(r, 2) {
		r.Shuffle(len(record), func(i, j int) { record[i], record[j] = record[j], record[i] })
	}
	text := draw.Space(r) + record.String() + draw.Space(r)
	if draw.OneIn(r, 30) {
		text = draw.Pick(r, draw.Mistyped(r, text), draw.Pick(r, badlyFramed(text)...).Value)
	}
	return calls.RecordIn{Record: text}
}

func changedRecord(r *rand.Rand, record rawjson.Object) rawjson.Object {
	switch r.IntN(14) {
	case 0:
		return withText(record, "spec", draw.Pick(r, "GFS/2.0", "GFS/1.00", "gfs/1.0", "GFS/1", ""))
	case 1:
		return changedHex(r, record, "serverSeed")
	case 2, 3:
		return changedHex(r, record, "commitment")
	case 4:
		return record.With("cursor", fmt.Sprint(draw.Between(r, -1, 7), draw.Pick(r, "", "", ".0", ".5")))
	case 5, 6:
		return record.With("result", changedResult(r, record.Get("result")))
	case 7:
		return withText(record, "game",
			string(draw.Pick(r, draw.Pick(r, knownGames()...), draw.Pick(r, unknownGames("")...).Value)))
	case 8:
		return without(record, draw.Pick(r, "spec", "profile", "game", "params", "serverSeed", "serverSeed",
			"commitment", "cursor", "result", "at"))
	case 9:
		return record.With("nonce", fmt.Sprint(draw.Pick(r, record.Get("nonce"), fmt.Sprint(r.IntN(3))),
			draw.Pick(r, ".0", "e0", "E+00")))
	case 10:
		return record.With("clientSeed", draw.JSONString(r))
	case 11:
		return record.With(draw.Pick(r, "signature", "signer"), draw.Pick(r, "null", `""`, `"0"`))
	}
	return record.Plus(draw.Pick(r, "note", "at", "profile", "Signature", "Result", "hash", "0", "__proto__",
		`\u00e9`), draw.JSONValue(r, 2))
}

func changedHex(r *rand.Rand, record rawjson.Object, key string) rawjson.Object {
	text := getText(record, key)
	if len(text) < 64 || strings.Trim(text, "0123456789abcdef") != "" {
		return record
	}
	switch r.IntN(6) {
	case 0:
		return without(record, key)
	case 1:
		return record.With(key, draw.Pick(r, "null", `""`))
	case 2:
		return withText(record, key, strings.ToUpper(text))
	case 3:
		return withText(record, key, draw.SometimesSpoilt(r, 1, text))
	}
	i := r.IntN(len(text))
	return withText(record, key, text[:i]+awkward.OtherDigit(text[i:i+1])+text[i+1:])
}

// changedResult gives another result, or the same one in other words.
func changedResult(r *rand.Rand, result string) string {
	switch r.IntN(5) {
	case 0:
		return draw.Pick(r, "null", "true", "false", "0", "[]", "{}", quote(result), "["+result+"]")
	case 1:
		return strings.NewReplacer("0,", draw.Pick(r, "0.0, ", "-0,", "false,"), "1,",
			draw.Pick(r, "1e0,", "true,")).Replace(result)
	case 2:
		if items := strings.Split(result, ","); len(items) > 3 {
			i := draw.Between(r, 1, len(items)-3)
			items[i], items[i+1] = items[i+1], items[i]
			return strings.Join(items, ",")
		}
	case 3:
		if !strings.ContainsAny(result, `[{"e`) {
			return result + draw.Pick(r, "e0", "0", "000000000001")
		}
	}
	digit := fmt.Sprint(draw.Between(r, 1, 8))
	return strings.Replace(result, digit, "9", 1)
}
