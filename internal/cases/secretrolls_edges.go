package cases

import (
	"fmt"
	"math"
	"strings"

	"github.com/rollproof/rollproof/internal/ops"
)

// The cases here kill mutants of the reference that the other cases let through.

func phpEdges() []rewrite {
	return []rewrite{
		{"edge-lowest-bad-byte-replaced", "the byte 80 is not ASCII, and is refused even in a value that a repeated key replaces", "{\"a\":\"\x80\",\"a\":1}", notJSON},
	}
}

func intsEdgeCases() []Case {
	// No search finds this state. Seven bits of s1 decide the top bit of a word, and s1 is linear in the state, so it
	// was solved for 33 words. Its free bits were then tried for the other 18.
	const fiftyHighWords = "50554c6327885f14d6f0dfae25453460fb763d9e6ea25f78f2e5af19b7892100"
	in := ops.IntsIn{State: fiftyHighWords, Min: -1, Max: math.MaxInt64, Count: 1}
	return []Case{
		{"edge-fifty-rejections", "after 50 rejected words in a row, the 51st is still taken", in,
			satisfies("50 rejected words", func(out ops.IntsOut) bool { return wordsRejected(in, out) == 50 })},
	}
}

func edgeClaims() []claim {
	const dense = "a verifier that bounds its work by the size of the claimed result must let every honest one through"
	long := "t[" + strings.Repeat("1000000000:1000000000,", 9) + "2:3]"
	return []claim{
		{"edge-many-short-texts", dense, openingOf(`repeat("a", 100)`), true},
		{"edge-copies-with-long-notation", dense, openingOf("8d1, @1" + long), true},
		{"edge-outputs-after-long-notation", dense, openingOf("1d1" + long + ", repeat(1, 9)"), true},
	}
}

func edgeEntryReadings() []reading {
	const ignored = "an unknown key is ignored, however it is spelt"
	closed := played("x").entry(1)
	first := func(key string) string { return append(rawObject{{key, "1"}}, closed...).String() }
	return []reading{
		{"edge-unknown-key-empty", ignored, first(""), closed, true},
		{"edge-unknown-key-with-escapes", ignored, first(`\"\n`), closed, true},
	}
}

func edgeAudits() []audit {
	const entries = 34 // the reference checks in batches of 32
	var secondClosings []string
	for n := 2; n <= entries; n++ {
		secondClosings = append(secondClosings, fmt.Sprint(n, " second_close"))
	}
	unparsable := func(position int) rawObject { return honestOpening(usualScene, position, plainCommit("1d")) }
	return []audit{
		{"edge-fault-in-every-entry", "every entry of a long journal is checked, and the problems stay in entry order",
			played(strings.Repeat("x ", entries)), strings.Join(secondClosings, "; ")},
		{"edge-same-bad-expression-twice", "an expression that does not parse is a bad opening each time that it is revealed",
			played("c c r1 r2").opened(3, unparsable(1), 1, 3).opened(4, unparsable(2), 2, 4), "3 bad_opening; 4 bad_opening"},
	}
}
