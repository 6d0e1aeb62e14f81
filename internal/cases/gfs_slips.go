package cases

import (
	"strings"

	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/reference/gfs"
)

// The cases here catch mistakes that were planted in another port, and that the other cases let through.

const (
	inheritedName = "a name that every JavaScript object inherits is not in the table of games"
	wholeSeed     = "the whole seed is hex, though Ruby's ^ and $ match at every line"
)

func gfsGameSlips() []Case {
	return []Case{
		{"slip-game-constructor", inheritedName, gfsPlay("constructor", `{}`), refused(ops.InvalidArgument)},
		{"slip-edge-in-snake-case", "limbo's parameter is houseEdge; house_edge is unknown, and is ignored", gfsPlay(gfs.Limbo, `{"house_edge":0.5}`),
			gives(ops.GFSGameOut{Result: 1.76})},
	}
}

func gfsVerifySlips() []Case {
	const blank = "a signature or signer of one space is there, and is bad"
	in := gfsPlay(gfs.Dice, `{}`)
	in.ServerSeed = hexWhoseHashStarts("ff")
	record := gfsHonest(in)
	ligature := strings.Replace(record.getText("commitment"), "ff", "\ufb00", 1)
	keno := gfsHonest(gfsPlay(gfs.Keno, `{"draws":2}`))
	low, high, _ := strings.Cut(strings.Trim(keno.get("result"), "[]"), ",")
	return []Case{
		gfsFinds("slip-keno-descending", "keno's numbers are compared in their order, not as a set", keno.with("result", rawList(high, low)), gfs.WrongResult),
		gfsCannotVerify("slip-seed-of-two-lines", wholeSeed,
			record.withText("serverSeed", in.ServerSeed+"\n"+in.ServerSeed)),
		gfsFinds("slip-commitment-ligature", "the commitment is lower-cased, not case-folded or upper-cased, which turn U+FB00 into two letters",
			record.withText("commitment", ligature), gfs.WrongCommitment),
		gfsFinds("slip-game-constructor", inheritedName, record.withText("game", "constructor"), gfs.UnknownGame),
		gfsFinds("slip-signature-blank", blank, record.withText("signature", " "), gfs.BadSignature),
		gfsFinds("slip-signer-blank", blank, record.withText("signer", " "), gfs.BadSignature),
	}
}

func gfsCanonicalSlips() []Case {
	return []Case{{
		"slip-keys-differ-after-nul", "keys are compared whole, and do not end at U+0000 as they do for strcmp",
		ops.GFSCanonicalIn{Text: `{"a\u0000c":1,"a\u0000b":2,"a":3}`}, gives(ops.TextOut{Text: `{"a":3,"a\u0000b":2,"a\u0000c":1}`}),
	}}
}

func gfsCrashSlips() []Case {
	// This is the first salt after 129904564 whose q passes 2^53 and tells the two apart. The edge was solved for it.
	in := ops.GFSCrashIn{GameHash: gfsExampleSeed, Salt: "628852145", HouseEdge: 0.030000000012565815}
	return []Case{{
		"slip-quotient-divided-exactly", "q becomes a double before it is divided by 10^6; Python's q / 10**6 rounds only once",
		in, gives(ops.GFSCrashOut{Result: 321922222.27}),
	}}
}
