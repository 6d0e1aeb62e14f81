package cases

import (
	"strings"

	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/reference/gfs"
)

// The cases here catch mistakes that were planted in another port, and that the other cases let through.

const inheritedName = "a name that every JavaScript object inherits is not in the table of games"

func gfsGameSlips() []Case {
	return []Case{
		{"slip-game-constructor", inheritedName, gfsPlay("constructor", `{}`), refused(ops.InvalidArgument)},
	}
}

func gfsVerifySlips() []Case {
	in := gfsPlay(gfs.Dice, `{}`)
	in.ServerSeed = hexWhoseHashStarts("ff")
	record := gfsHonest(in)
	ligature := strings.Replace(record.getText("commitment"), "ff", "\ufb00", 1)
	return []Case{
		gfsFinds("slip-commitment-ligature", "the commitment is lower-cased, not case-folded or upper-cased, which turn U+FB00 into two letters",
			record.withText("commitment", ligature), gfs.WrongCommitment),
		gfsFinds("slip-game-constructor", inheritedName, record.withText("game", "constructor"), gfs.UnknownGame),
	}
}
