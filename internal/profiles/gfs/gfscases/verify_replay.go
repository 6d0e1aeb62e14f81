package gfscases

import (
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/reference/gfs"
)

func replayCases() []profile.Case {
	dice, mines := exampleRecord(), honestRecord(play(gfs.Mines, `{}`))
	roulette := honestRecord(play(gfs.Roulette, `{}`))
	withNonce := func(nonce int64, spelling string) rawjson.Object {
		in := play(gfs.Dice, `{}`)
		in.Nonce = nonce
		return honestRecord(in).With("nonce", spelling)
	}
	withClient := func(hashed, spelling string) rawjson.Object {
		in := play(gfs.Dice, `{}`)
		in.ClientSeed = hashed
		return honestRecord(in).With("clientSeed", `"`+spelling+`"`)
	}
	made := []profile.Case{
		finds("cursor-missing", "record:cursor-missing", "", without(dice, "cursor"), gfs.WrongCursor),
		finds("cursor-too-low", "record:wrong-cursor", "", mines.With("cursor", "1"), gfs.WrongCursor),
		finds("cursor-as-count", "record:wrong-cursor", "the cursor is not the number of digests", mines.With("cursor", "3"), gfs.WrongCursor),
		finds("cursor-negative", "record:wrong-cursor", "the cursor is only compared, so a negative one is wrong and not refused", dice.With("cursor", "-1"), gfs.WrongCursor),
		finds("cursor-fraction", "record:wrong-cursor", "", mines.With("cursor", "2.5"), gfs.WrongCursor),
		finds("cursor-past-32-bits", "record:wrong-cursor", "", dice.With("cursor", "4294967296"), gfs.WrongCursor),
		finds("cursor-point-zero", "record:number-spelling", "", mines.With("cursor", "2.0")),
		finds("cursor-minus-zero", "record:number-spelling", "", dice.With("cursor", "-0")),
		finds("nonce-point-zero", "record:number-spelling", "", withNonce(42, "42.0")),
		finds("nonce-exponent", "record:number-spelling", "", withNonce(1000, "1e3")),
		finds("nonce-minus-zero", "record:number-spelling", "", withNonce(0, "-0")),
		finds("nonce-of-another-round", "record:wrong-result", "", dice.With("nonce", "43"), gfs.WrongResult),
		finds("client-of-another-round", "gfs:client-verbatim", "the client seed has a capital G, which gives another result", withText(dice, "clientSeed", "Galabet"), gfs.WrongResult),
		finds("client-lone-surrogate", "record:client-surrogate", "a lone surrogate is hashed as one U+FFFD, not as ? or as its own three bytes", withClient("a\ufffd", `a\ud800`)),
		finds("client-surrogates-mixed", "record:client-surrogate", "each lone surrogate is one U+FFFD, and a pair stays", withClient("\ufffd\ufffd\U0001f3b2", `\udc00\ud83c\ud83c\udfb2`)),
		finds("client-surrogate-signed", "record:client-surrogate", "the surrogate is replaced in the message, but kept in the payload", withSignature(withClient("\ufffd", `\udfff`))),
		finds("client-64-with-surrogate", "record:client-surrogate", "", withClient(strings.Repeat("x", 63)+"\ufffd", strings.Repeat("x", 63)+`\ud800`)),
		finds("params-missing", "record:replay", "", without(mines, "params")),
		finds("params-null", "game:parameter-null", "", mines.With("params", "null")),
		finds("parameter-null", "game:parameter-null", "", mines.With("params", `{"mines":null}`)),
		finds("parameter-point-zero", "record:number-spelling", "", mines.With("params", `{"mines":3.0}`)),
		finds("parameter-unused", "game:parameter-unused", "", dice.With("params", `{"mines":99,"label":"x"}`)),
		finds("parameter-changed", "record:replay", "the number of mines comes from params, not from the result", mines.With("params", `{"mines":4}`), gfs.WrongResult),
		finds("limbo-edge-0", "game:parameter-zero", "", honestRecord(play(gfs.Limbo, `{"houseEdge":0}`))),
		finds("game-changed", "record:fault-order", "", withText(dice, "game", "keno"), gfs.WrongCursor, gfs.WrongResult),
		cannotVerify("parameter-out-of-range", "record:replay-refused", "", mines.With("params", `{"mines":25}`)),
		cannotVerify("parameter-fraction", "record:replay-refused", "", mines.With("params", `{"mines":3.5}`)),
		cannotVerify("refused-despite-faults", "record:refusal-first", "", withText(withText(dice, "spec", "GFS/2.0"), "clientSeed", "")),
		cannotVerify("result-missing-despite-faults", "record:refusal-first", "", without(dice.With("cursor", "1"), "result")),
		cannotVerify("parameter-too-few", "record:replay-refused", "", honestRecord(play(gfs.Plinko, `{"rows":7}`))),
		cannotVerify("client-seed-refused", "record:replay-refused", "", withText(dice, "clientSeed", "a:b")),
		finds("cursor-missing-from-mines", "record:cursor-missing", "", without(mines, "cursor"), gfs.WrongCursor),
		finds("nonce-long", "jsjson:number-long", "the nonce is 42", withNonce(42, lengthened("42"))),
		finds("cursor-long", "jsjson:number-long", "the cursor is 2", mines.With("cursor", lengthened("2"))),
		finds("parameter-long", "jsjson:number-long", "there are 3 mines", mines.With("params", `{"mines":`+lengthened("3")+`}`)),
		finds("result-long", "jsjson:number-long", "the result is 20", withSignature(roulette).With("result", lengthened("20"))),
		finds("result-long-and-wrong", "jsjson:number-long", "the result is 200, which Go's strconv reads as 20",
			roulette.With("result", "2"+strings.Repeat("0", 800)+"e-798"), gfs.WrongResult),
	}
	for _, r := range parameterRanges() {
		made = append(made, finds("sound-"+string(r.game)+"-with-"+r.name, "record:replay", "",
			honestRecord(r.with(r.least+1))))
	}
	return made
}

func claimedResultCases() []profile.Case {
	dice, mines, cards := exampleRecord(), honestRecord(play(gfs.Mines, `{}`)), honestRecord(play(gfs.HiLo, `{}`))
	zero, one := honestRecord(playGiving(gfs.Roulette, `{}`, int64(0))),
		honestRecord(play(gfs.Limbo, `{"houseEdge":1}`))
	left := honestRecord(playGiving(gfs.Plinko, `{"rows":8}`, gfs.Drop{Path: make([]int, 8)}))
	right := func(name string, record rawjson.Object, result string) profile.Case {
		return finds("result-"+name, "record:result-canonical", "", record.With("result", result))
	}
	wrong := func(name, rule, comment string, record rawjson.Object, result string) profile.Case {
		return finds("result-"+name, rule, comment, record.With("result", result), gfs.WrongResult)
	}
	const path = `"path":[0,0,0,0,0,0,0,0]`
	shoe := cards.Get("result")
	return []profile.Case{
		cannotVerify("result-missing", "record:result-missing", "", without(dice, "result")),
		wrong("null", "record:result-missing", "", dice, `null`),
		right("respelled", dice, `5.6120e1`),
		right("same-double", dice, `56.119999999999997`),
		wrong("next-double", "record:result-exact", "", dice, `56.120000000000005`),
		wrong("as-text", "record:result-exact", "", dice, `"56.12"`),
		wrong("in-a-list", "record:result-exact", "", dice, `[56.12]`),
		right("zero", zero, `0`),
		right("minus-zero", zero, `-0.0`),
		wrong("false-for-0", "record:result-exact", "false is not 0, though Python and PHP call them equal", zero, `false`),
		wrong("null-for-0", "record:result-exact", "", zero, `null`),
		wrong("fraction", "record:result-exact", "", zero, `0.5`),
		right("whole-multiplier", one, `1`),
		wrong("true-for-1", "record:result-exact", "", one, `true`),
		right("list-respelled", mines, `[ 9.0, 17, 2.2e1 ]`),
		wrong("list-unsorted", "record:result-whole", "", mines, `[17,9,22]`),
		wrong("list-shorter", "record:result-whole", "", mines, `[9,17]`),
		wrong("list-longer", "record:result-whole", "", mines, `[9,17,22,22]`),
		wrong("list-empty", "record:result-whole", "", mines, `[]`),
		wrong("list-of-text", "record:result-exact", "", mines, `["9","17","22"]`),
		wrong("list-as-object", "record:result-exact", "", mines, `{"0":9,"1":17,"2":22}`),
		finds("result-keys-reordered", "record:result-key-order", "", left.With("result", `{`+path+`,"bucket":0}`)),
		finds("result-keys-sorted", "record:result-key-order", "", left.With("result", `{"bucket":0,`+path+`}`)),
		wrong("extra-key", "record:result-whole", "", left, `{"bucket":0,`+path+`,"win":null}`),
		wrong("bucket", "record:result-whole", "", left, `{"bucket":1,`+path+`}`),
		wrong("bucket-missing", "record:result-whole", "", left, `{`+path+`}`),
		wrong("path", "record:result-whole", "", left, `{"bucket":0,"path":[0,0,0,0,0,0,0,1]}`),
		wrong("path-of-booleans", "record:result-exact", "", left, `{"bucket":0,"path":[false,0,0,0,0,0,0,0]}`),
		wrong("cards-lower-case", "record:result-whole", "", cards, strings.ToLower(shoe)),
		wrong("last-card", "record:result-whole", "", cards, shoe[:len(shoe)-len(`AS"]`)]+`XX"]`),
		wrong("card-with-kelvin-sign", "record:result-whole", "Swift's == calls U+212A equal to K", cards, strings.Replace(shoe, "K", "\u212a", 1)),
		wrong("key-in-other-case", "record:result-whole", "", left, `{"Bucket":0,`+path+`}`),
		wrong("another-number", "record:wrong-result", "", dice, `12.34`),
	}
}
