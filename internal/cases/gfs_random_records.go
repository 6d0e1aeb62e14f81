package cases

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/rollproof/rollproof/internal/ops"
)

func randomGFSRecordIn(r *rand.Rand) any { return randomGFSRecord(r) }

func randomGFSSign(r *rand.Rand) any {
	key := randomGFSKey(r)
	if oneIn(r, 12) {
		key = key[:64] + pick(r, gfsSigner, randomHex(r, 32), "")
	}
	return ops.GFSSignIn{GFSRecordIn: randomGFSRecord(r), SecretKey: sometimesSpoilt(r, 15, key)}
}

func randomGFSKey(r *rand.Rand) string {
	seed := sha256.Sum256(fmt.Append(nil, r.Uint64()))
	return gfsKeyOf(seed[:])
}

// randomGFSRecord changes a true record, perhaps signs it, and perhaps changes it again.
func randomGFSRecord(r *rand.Rand) ops.GFSRecordIn {
	record := gfsHonest(randomGFSPlay(r)).with("at", fmt.Sprint(1_700_000_000_000+r.Int64N(1e11)))
	for range pick(r, 0, 0, 1, 1, 2, 4) {
		record = changedGFSRecord(r, record)
	}
	if oneIn(r, 2) {
		record = record.signedBy(randomGFSKey(r))
		switch r.IntN(5) {
		case 0:
			record = changedGFSRecord(r, record)
		case 1:
			record = changedGFSHex(r, record, pick(r, "signature", "signer"))
		}
	}
	if oneIn(r, 2) {
		r.Shuffle(len(record), func(i, j int) { record[i], record[j] = record[j], record[i] })
	}
	text := randomSpace(r) + record.String() + randomSpace(r)
	if oneIn(r, 30) {
		text = pick(r, mistyped(r, text), pick(r, gfsBadlyFramed(text)...).value)
	}
	return ops.GFSRecordIn{Record: text}
}

func changedGFSRecord(r *rand.Rand, record rawObject) rawObject {
	switch r.IntN(14) {
	case 0:
		return record.withText("spec", pick(r, "GFS/2.0", "GFS/1.00", "gfs/1.0", "GFS/1", ""))
	case 1:
		return changedGFSHex(r, record, "serverSeed")
	case 2, 3:
		return changedGFSHex(r, record, "commitment")
	case 4:
		return record.with("cursor", fmt.Sprint(between(r, -1, 7), pick(r, "", "", ".0", ".5")))
	case 5, 6:
		return record.with("result", changedGFSResult(r, record.get("result")))
	case 7:
		return record.withText("game", string(pick(r, pick(r, gfsGames()...), pick(r, gfsUnknownGames()...).value)))
	case 8:
		return record.without(pick(r, "spec", "profile", "game", "params", "serverSeed", "serverSeed", "commitment", "cursor", "result", "at"))
	case 9:
		return record.with("nonce", fmt.Sprint(pick(r, record.get("nonce"), fmt.Sprint(r.IntN(3))), pick(r, ".0", "e0", "E+00")))
	case 10:
		return record.with("clientSeed", randomJSONString(r))
	case 11:
		return record.with(pick(r, "signature", "signer"), pick(r, "null", `""`, `"0"`))
	}
	return record.plus(pick(r, "note", "at", "profile", "Signature", "Result", "hash", "0", "__proto__", `\u00e9`), randomJSONValue(r, 2))
}

func changedGFSHex(r *rand.Rand, record rawObject, key string) rawObject {
	text := record.getText(key)
	if len(text) < 64 || strings.Trim(text, "0123456789abcdef") != "" {
		return record
	}
	switch r.IntN(6) {
	case 0:
		return record.without(key)
	case 1:
		return record.with(key, pick(r, "null", `""`))
	case 2:
		return record.withText(key, strings.ToUpper(text))
	case 3:
		return record.withText(key, sometimesSpoilt(r, 1, text))
	}
	i := r.IntN(len(text))
	return record.withText(key, text[:i]+otherDigit(text[i:i+1])+text[i+1:])
}

// changedGFSResult gives another result, or the same one in other words.
func changedGFSResult(r *rand.Rand, result string) string {
	switch r.IntN(5) {
	case 0:
		return pick(r, "null", "true", "false", "0", "[]", "{}", gfsQuote(result), "["+result+"]")
	case 1:
		return strings.NewReplacer("0,", pick(r, "0.0, ", "-0,", "false,"), "1,", pick(r, "1e0,", "true,")).Replace(result)
	case 2:
		if items := strings.Split(result, ","); len(items) > 3 {
			i := between(r, 1, len(items)-3)
			items[i], items[i+1] = items[i+1], items[i]
			return strings.Join(items, ",")
		}
	case 3:
		if !strings.ContainsAny(result, `[{"e`) {
			return result + pick(r, "e0", "0", "000000000001")
		}
	}
	digit := fmt.Sprint(between(r, 1, 8))
	return strings.Replace(result, digit, "9", 1)
}
