package gfscases

import (
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/reference/gfs"
)

func gfsReplayCases() []profile.Case {
	dice, mines := gfsExampleRecord(), gfsHonest(gfsPlay(gfs.Mines, `{}`))
	withNonce := func(nonce int64, spelling string) rawjson.Object {
		in := gfsPlay(gfs.Dice, `{}`)
		in.Nonce = nonce
		return gfsHonest(in).With("nonce", spelling)
	}
	withClient := func(hashed, spelling string) rawjson.Object {
		in := gfsPlay(gfs.Dice, `{}`)
		in.ClientSeed = hashed
		return gfsHonest(in).With("clientSeed", `"`+spelling+`"`)
	}
	made := []profile.Case{
		gfsFinds("cursor-missing", "a missing cursor is wrong, and is not taken for 0", without(dice, "cursor"), gfs.WrongCursor),
		gfsFinds("cursor-too-low", "a cursor below the replay's is wrong", mines.With("cursor", "1"), gfs.WrongCursor),
		gfsFinds("cursor-as-count", "the cursor is not the number of digests", mines.With("cursor", "3"), gfs.WrongCursor),
		gfsFinds("cursor-negative", "the cursor is only compared, so a negative one is wrong and not refused", dice.With("cursor", "-1"), gfs.WrongCursor),
		gfsFinds("cursor-fraction", "a cursor is not cut to a whole number", mines.With("cursor", "2.5"), gfs.WrongCursor),
		gfsFinds("cursor-past-32-bits", "a cursor is not cut to 32 bits", dice.With("cursor", "4294967296"), gfs.WrongCursor),
		gfsFinds("cursor-point-zero", "2.0 is the number 2", mines.With("cursor", "2.0")),
		gfsFinds("cursor-minus-zero", "-0 is the number 0", dice.With("cursor", "-0")),
		gfsFinds("nonce-point-zero", "a nonce of 42.0 is written as 42 in the message", withNonce(42, "42.0")),
		gfsFinds("nonce-exponent", "a nonce of 1e3 is written as 1000 in the message", withNonce(1000, "1e3")),
		gfsFinds("nonce-minus-zero", "a nonce of -0 is written as 0 in the message", withNonce(0, "-0")),
		gfsFinds("nonce-of-another-round", "another nonce gives another result", dice.With("nonce", "43"), gfs.WrongResult),
		gfsFinds("client-of-another-round", "another client seed gives another result", withText(dice, "clientSeed", "Galabet"), gfs.WrongResult),
		gfsFinds("client-lone-surrogate", "a lone surrogate is hashed as one U+FFFD, not as ? or as its own three bytes", withClient("a\ufffd", `a\ud800`)),
		gfsFinds("client-surrogates-mixed", "each lone surrogate is one U+FFFD, and a pair stays", withClient("\ufffd\ufffd\U0001f3b2", `\udc00\ud83c\ud83c\udfb2`)),
		gfsFinds("client-surrogate-signed", "the surrogate is replaced in the message, but kept in the payload", withSignature(withClient("\ufffd", `\udfff`))),
		gfsFinds("client-64-with-surrogate", "a lone surrogate is one code unit", withClient(strings.Repeat("x", 63)+"\ufffd", strings.Repeat("x", 63)+`\ud800`)),
		gfsFinds("params-missing", "missing params mean the default", without(mines, "params")),
		gfsFinds("params-null", "null params mean the default", mines.With("params", "null")),
		gfsFinds("parameter-null", "a null parameter means the default", mines.With("params", `{"mines":null}`)),
		gfsFinds("parameter-point-zero", "3.0 mines are 3", mines.With("params", `{"mines":3.0}`)),
		gfsFinds("parameter-unused", "a parameter that the game does not use is ignored", dice.With("params", `{"mines":99,"label":"x"}`)),
		gfsFinds("parameter-changed", "the number of mines comes from params, not from the result", mines.With("params", `{"mines":4}`), gfs.WrongResult),
		gfsFinds("limbo-edge-0", "the record's edge is used, even when it is 0", gfsHonest(gfsPlay(gfs.Limbo, `{"houseEdge":0}`))),
		gfsFinds("game-changed", "another game gives another cursor and another result", withText(dice, "game", "keno"), gfs.WrongCursor, gfs.WrongResult),
		gfsCannotVerify("parameter-out-of-range", "what playing refuses is refused, and is not a wrong result", mines.With("params", `{"mines":25}`)),
		gfsCannotVerify("parameter-fraction", "a parameter with a fraction is refused", mines.With("params", `{"mines":3.5}`)),
		gfsCannotVerify("refused-despite-faults", "a refusal outranks the faults found before it", withText(withText(dice, "spec", "GFS/2.0"), "clientSeed", "")),
	}
	for _, r := range gfsRanges() {
		made = append(made, gfsFinds("sound-"+string(r.game)+"-with-"+r.name, "the record's "+r.name+" is used in the replay", gfsHonest(r.with(r.least+1))))
	}
	return made
}

func gfsClaimedResultCases() []profile.Case {
	dice, mines, cards := gfsExampleRecord(), gfsHonest(gfsPlay(gfs.Mines, `{}`)), gfsHonest(gfsPlay(gfs.HiLo, `{}`))
	zero, one := gfsHonest(gfsPlayGiving(gfs.Roulette, `{}`, int64(0))), gfsHonest(gfsPlay(gfs.Limbo, `{"houseEdge":1}`))
	left := gfsHonest(gfsPlayGiving(gfs.Plinko, `{"rows":8}`, gfs.Drop{Path: make([]int, 8)}))
	right := func(name, comment string, record rawjson.Object, result string) profile.Case {
		return gfsFinds("result-"+name, comment, record.With("result", result))
	}
	wrong := func(name, comment string, record rawjson.Object, result string) profile.Case {
		return gfsFinds("result-"+name, comment, record.With("result", result), gfs.WrongResult)
	}
	const path = `"path":[0,0,0,0,0,0,0,0]`
	shoe := cards.Get("result")
	return []profile.Case{
		gfsCannotVerify("result-missing", "a missing result is refused", without(dice, "result")),
		wrong("null", "a null result is there, so it is wrong and not refused", dice, `null`),
		right("respelled", "results are compared as canonical JSON, not as they were written", dice, `5.6120e1`),
		right("same-double", "more digits that read as the same double are the same result", dice, `56.119999999999997`),
		wrong("next-double", "there is no tolerance, and no rounding to cents", dice, `56.120000000000005`),
		wrong("as-text", "a string is not the number that it spells", dice, `"56.12"`),
		wrong("in-a-list", "a list of the result is not the result", dice, `[56.12]`),
		right("zero", "a result of 0 is not a missing one", zero, `0`),
		right("minus-zero", "-0.0 is written as 0", zero, `-0.0`),
		wrong("false-for-0", "false is not 0, though Python and PHP call them equal", zero, `false`),
		wrong("null-for-0", "null is not 0", zero, `null`),
		wrong("fraction", "a claimed result is not cut to a whole number", zero, `0.5`),
		right("whole-multiplier", "a multiplier of 1 is written as 1, not 1.0", one, `1`),
		wrong("true-for-1", "true is not 1", one, `true`),
		right("list-respelled", "numbers in a list are compared as doubles", mines, `[ 9.0, 17, 2.2e1 ]`),
		wrong("list-unsorted", "a claimed list is not sorted first", mines, `[17,9,22]`),
		wrong("list-shorter", "a prefix of the result is wrong", mines, `[9,17]`),
		wrong("list-longer", "an item more is wrong", mines, `[9,17,22,22]`),
		wrong("list-empty", "an empty list is there, and is wrong", mines, `[]`),
		wrong("list-of-text", "strings in a list are not numbers", mines, `["9","17","22"]`),
		wrong("list-as-object", "an object with the keys 0 to 2 is not a list, unlike in PHP", mines, `{"0":9,"1":17,"2":22}`),
		right("keys-reordered", "the order of keys does not count", left, `{`+path+`,"bucket":0}`),
		wrong("extra-key", "a key more is wrong", left, `{"bucket":0,`+path+`,"win":null}`),
		wrong("bucket", "the bucket is compared, not only the path", left, `{"bucket":1,`+path+`}`),
		wrong("bucket-missing", "a missing bucket is not taken for 0", left, `{`+path+`}`),
		wrong("path", "the path is compared, not only the bucket", left, `{"bucket":0,"path":[0,0,0,0,0,0,0,1]}`),
		wrong("path-of-booleans", "false in a list is not 0", left, `{"bucket":0,"path":[false,0,0,0,0,0,0,0]}`),
		wrong("cards-lower-case", "cards are compared with their case", cards, strings.ToLower(shoe)),
		wrong("last-card", "every card is compared, to the last", cards, shoe[:len(shoe)-len(`AS"]`)]+`XX"]`),
	}
}
