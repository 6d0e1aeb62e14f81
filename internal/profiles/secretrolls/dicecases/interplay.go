package dicecases

import (
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
)

// diceInterplayCases roll one feature inside or after another.
func diceInterplayCases() []profile.Case {
	const neighbours = "{2^53+1,2^53,2^53+2}" // a double cannot tell the first two apart
	return slices.Concat(
		rolling("too-few", "a keep or drop of more dice than count names all that there are",
			rolls("keep-highest", "[1,2,3];@1kh4", "6; 6"),
			rolls("keep-lowest", "[1,2,3];@1kl4", "6; 6"),
			rolls("drop-highest", "[1,2,3];@1dh4", "6; 0"),
			rolls("drop-lowest", "[1,2,3];@1dl4", "6; 0"),
			rolls("after-filter", "[1,2,3,4]f[>1]kh4", "9"),
		),
		rolling("past-2-53", "values are ordered and compared as int64, never as doubles",
			rolls("sort-ascending", neighbours+"sa", "27021597764222979"),
			rolls("sort-descending", "{2^53,2^53+1}sd", "18014398509481985"),
			rolls("occurrences", neighbours+"o", "0"),
			rolls("order-of-runs", "{2^53,2^53+1}o1", "2").holding(`"groups":[[9007199254740993],[9007199254740992]]`),
			rolls("order-of-groups", "{2^53,2^53+1}g1", "2").holding(`"groups":[[9007199254740993],[9007199254740992]]`),
			rolls("critical", "{2^53,2^53+1}cscf", "18014398509481985").holding("critical-success", "critical-failure"),
			rolls("min-and-max", "max(2^53,2^53+1)-min(2^53+1,2^53)", "1"),
		),
		rolling("wide-test", "a test takes the whole int64: it neither cuts it to 32 bits nor subtracts to compare",
			rolls("range", "{2^32+1}c[1..2]", "0"),
			rolls("remainder", "{2^32}c[%3=1]", "1"),
			rolls("largest", "{2^62-1+2^62}>-1", "1"),
			rolls("least", "{(-2)^63}<1", "1"),
			rolls("floor-and-ceiling", "{2^32+1,-2^32+1}min-5max7", "2"),
			rolls("branch", "(2^32+1)i[1..2]{1}{0}", "0"),
		),
		rolling("named", "no named die is declared, not even under a name that every JavaScript object inherits",
			rolls("constructor", "1d{constructor}", cannotRoll),
		),
		rolling("rounding", "floor, ceil and round set the rounding of all that their argument rolls",
			rolls("count-of-a-list", "floor([1]i[1]{(3/2)L[a]}i[any:1]{0})", "0").holding(`"items":["a"]`),
			rolls("count-of-a-repeat", "floor([1]i[1]{repeat(7,3/2)}i[any:1]{0})", "0").holding(`"items":[7]`),
			rolls("body-of-a-repeat", "floor([1]i[1]{repeat(3/2,1)}i[any:1]{0})", "0").holding(`"items":[1]`),
		),
		rolling("previous-set", "only an instruction or a group's member clears the previous set, and nothing restores it",
			rolls("round-of-a-repeat", "[1]i[1]{repeat(@+[5],2)}", "[6,10]"),
			rolls("count-of-a-repeat", "[1]i[1]{repeat(@,[2])}", "[2,2]"),
			rolls("case-of-a-switch", "[1]s[1]{[5]}[1]{@}", "[5,5]"),
		),
	)
}
