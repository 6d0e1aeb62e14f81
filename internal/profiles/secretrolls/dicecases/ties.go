package dicecases

import (
	"fmt"
	"slices"
	"strings"
)

func manyTiesKept() []row {
	return slices.Concat(
		manyTies("keep-highest", "kh3", stretch{"2 1x ", "2x 1x "}),
		manyTies("keep-lowest", "kl3", stretch{"2x 1 ", "2x 1x "}),
	)
}

func manyTiesDropped() []row {
	return slices.Concat(
		manyTies("drop-highest", "dh3", stretch{"2x 1 ", "2 1 "}),
		manyTies("drop-lowest", "dl3", stretch{"2 1x ", "2 1 "}),
	)
}

func manyTiesSorted() []row {
	ones, twos := stretch{"1:a ", "1:b "}, stretch{"2:a ", "2:b "}
	return slices.Concat(
		manyTies("up", "look[6:a,b]sa", ones, twos),
		manyTies("down", "look[6:a,b]sd", twos, ones),
	)
}

// A stretch sketches dice with one piece for each pair of values: first for three pairs, then rest.
type stretch struct{ first, rest string }

// manyTies alternates two values, in sets just past the sizes up to which common unstable sorts keep
// ties in order.
func manyTies(name, modifiers string, stretches ...stretch) []row {
	var rows []row
	for _, pairs := range []int{7, 17} {
		var sketch strings.Builder
		for _, s := range stretches {
			sketch.WriteString(strings.Repeat(s.first, 3) + strings.Repeat(s.rest, pairs-3))
		}
		expression := "[" + strings.Repeat("2,1,", pairs-1) + "2,1]" + modifiers
		tied := rolls(fmt.Sprint("stable-", name, "-", 2*pairs), expression, anyOutput)
		rows = append(rows, tied.showing(strings.TrimSpace(sketch.String())))
	}
	return rows
}
