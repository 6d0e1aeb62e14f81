package dicecases

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
)

// lookalikeRows put texts that libraries take for something else where each is a whole string of the result.
func lookalikeRows() []row {
	var rows []row
	for _, text := range awkward.Lookalikes("") {
		quoted := `"` + text.Value + `"`
		item := text.Value
		if strings.ContainsAny(item, "[,]") {
			item = quoted
		}
		drawn := parses("item-"+text.Name, "1L["+item+"]", asIs)
		drawn.outputs = "[" + quoted + "]"
		sentence := rolls("sentence-"+text.Name, quoted, quoted)
		rows = append(rows, sentence.noting(text.Comment), drawn.noting(text.Comment))
	}
	return rows
}

// twinRows draw both of two items that some comparison calls equal.
func twinRows() []row {
	var rows []row
	for _, pair := range awkward.Twins("") {
		first, second := pair.Value[0], pair.Value[1]
		both := rolls("twin-items-"+pair.Name, "2Lu["+first+","+second+"]", `["`+second+`","`+first+`"]`)
		rows = append(rows, both.drawing(2, 2).noting(pair.Comment))
	}
	return rows
}

// randomLookalikeExpression fills sentences, items and labels with texts that a library may change unasked.
func randomLookalikeExpression(r *rand.Rand) string {
	first, second := draw.Lookalike(r), draw.Lookalike(r)
	if draw.OneIn(r, 3) {
		twins := draw.Pick(r, awkward.Twins("")...).Value
		twins = draw.Pick(r, twins, twins,
			[2]string{"I", "\u0131"}, [2]string{"i", "\u0130"}, [2]string{"12", "\u0661\u0662"})
		first, second = twins[0], twins[1]
	}
	if draw.OneIn(r, 6) {
		label := draw.Pick(r, "null", "TRUE", "NaN", "Infinity", "INIT", "e"+draw.Hex(r, 15), "T2026-01-01", "x007")
		return fmt.Sprintf("2d6look[1:%s,%s]", label, draw.Pick(r, "false", "I", "i", "\u0131", "a\u0661"))
	}
	return fmt.Sprintf(draw.Pick(r,
		`"%s";"%s"`, `l["%s"];l[%s]`, `2lu["%s","%s"]`, `2lun["%s","%s"];$1[0]`, `d2i[1]{"%s"}{"%s"};"%%1"`,
		`repeat("%s",2);$1[1];"%s"`, `l[1..2:"%s",3..4:"%s"];"$1"`,
	), first, second)
}

func randomLookalikeCanonical(r *rand.Rand) calls.DiceCanonicalIn {
	return calls.DiceCanonicalIn{Expression: randomLookalikeExpression(r)}
}

func randomLookalikeRoll(r *rand.Rand) calls.DiceRollIn {
	return calls.DiceRollIn{
		Expression: randomLookalikeExpression(r),
		Seed:       draw.Hex(r, 32),
		ClientSeed: draw.Pick(r, "", draw.Lookalike(r)),
		Nonce:      r.Int64N(1000),
		Rounding:   draw.Pick(r, RoundingNames()...),
	}
}
