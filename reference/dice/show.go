package dice

import (
	"fmt"
	"strings"
	"unicode"
)

// Totals lists the totals of the instructions that have one: see [Instruction.Total].
func (r Result) Totals() (totals []int64) {
	for i := range r {
		if total, ok := r[i].Total(); ok {
			totals = append(totals, total)
		}
	}
	return totals
}

// Sets lists [Instruction.Sets] of every instruction.
func (r Result) Sets() (sets []*Set) {
	for _, in := range r {
		sets = append(sets, in.Sets()...)
	}
	return sets
}

// Dice lists [Instruction.Dice] of every instruction.
func (r Result) Dice() (dice []Die) {
	for _, in := range r {
		dice = append(dice, in.Dice()...)
	}
	return dice
}

// String gives one line for a chat window: that of each instruction, with "; " between them.
func (r Result) String() string {
	return joinStrings(r, "; ")
}

// Sets lists the sets in rolling order. Besides dice, those are fixed values, groups and copies such as @1.
func (in Instruction) Sets() []*Set {
	var walk setWalk
	walk.visit(in.Detail)
	return walk.sets
}

// Dice lists the dice that were thrown, set by set, the dropped and the rerolled ones too.
// Fixed values, the totals in a group and copies were not thrown: they are in [Instruction.Sets].
func (in Instruction) Dice() (dice []Die) {
	for _, set := range in.Sets() {
		// Only the notation of dice starts with a count.
		if leadingDigits(set.Notation) != "" {
			dice = append(dice, set.Dice...)
		}
	}
	return dice
}

// String gives one line for a chat window: the expression, the dice of each set, and the output.
//
//	4d6kh3: [6, 5, 3, (1)] = 14
//
// An instruction that was merged has no output there. Control characters in a text are written as escapes.
func (in Instruction) String() string {
	line := []byte(in.Expression)
	for i, set := range in.Sets() {
		line = fmt.Appendf(appendIf(line, i == 0, ":"), " [%s]", joinStrings(set.Dice, ", "))
	}
	if in.Detail != nil && in.MergedInto == 0 {
		line = in.Detail.Output().appendText(append(line, " = "...))
	}
	return escapeControls(string(line))
}

// String gives the id of the die's named face, or else its value, and then its marks: ! exploded, r rerolled,
// ✓ success, ✗ failure, ↑ critical success, ↓ critical failure. A die that does not count is in parentheses.
func (d Die) String() string {
	text := []byte(d.Face)
	if d.Face == "" {
		text = appendNumber(text, "", d.Value)
	}
	text = appendIf(appendIf(text, d.Exploded, "!"), d.Rerolled, "r")
	text = appendIf(appendIf(text, d.Success, "✓"), d.Failure, "✗")
	text = appendIf(appendIf(text, d.Critical == CriticalSuccess, "↑"), d.Critical == CriticalFailure, "↓")
	if !d.Kept {
		return "(" + string(text) + ")"
	}
	return string(text)
}

func joinStrings[T fmt.Stringer](items []T, separator string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return strings.Join(texts, separator)
}

// escapeControls keeps a text from breaking the line, steering a terminal or turning the rest around.
func escapeControls(text string) string {
	var escaped strings.Builder
	for _, c := range text {
		if unicode.In(c, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			escaped.WriteString(strings.Trim(fmt.Sprintf("%+q", c), "'"))
		} else {
			escaped.WriteRune(c)
		}
	}
	return escaped.String()
}
