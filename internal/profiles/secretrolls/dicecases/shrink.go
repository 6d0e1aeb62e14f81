package dicecases

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/reference/dice"
)

func shrinkDiceCanonical(in calls.DiceCanonicalIn) iter.Seq[calls.DiceCanonicalIn] {
	return func(yield func(calls.DiceCanonicalIn) bool) {
		in := in
		for _, in.Expression = range SmallerExpressions(dice.Table{}, in.Expression) {
			if !yield(in) {
				return
			}
		}
	}
}

func shrinkDiceRoll(in calls.DiceRollIn) iter.Seq[calls.DiceRollIn] {
	return ShrinkRollAt(dice.Table{}, in)
}

// ShrinkRollAt goes on to try the smaller expressions on other streams, since a cut moves every later draw.
func ShrinkRollAt(table dice.Table, in calls.DiceRollIn) iter.Seq[calls.DiceRollIn] {
	return func(yield func(calls.DiceRollIn) bool) {
		in := in
		plainer := in
		for _, plainer.Rounding = range RoundingNames() {
			if len(plainer.Rounding) < len(in.Rounding) && !yield(plainer) {
				return
			}
		}
		smaller := SmallerExpressions(table, in.Expression)
		for stream := range 4 {
			for _, in.Expression = range smaller {
				if (stream == 0 || strings.ContainsAny(in.Expression, "dDlL")) && !yield(in) {
					return
				}
			}
			in.Nonce ^= 1 << stream
		}
	}
}

// SmallerExpressions lists simpler inputs, shortest first. It works on the text, so that it also shrinks what does not
// parse. Of an input that parses, it lists only those that do.
func SmallerExpressions(table dice.Table, expression string) []string {
	tokens := regexp.MustCompile(`(?s)"(?:\\.|[^"\\])*"|\d+|.`).FindAllString(expression, -1)
	var candidates []string
	if len(tokens) > mostTokensForFineCuts {
		candidates = withStretchesCut(tokens)
	} else {
		candidates = slices.Concat(withPartsCut("", tokens, ""), withSmallerNumbers(tokens), withInstructionDropped(tokens))
	}
	pool, err := table.Parse(expression)
	if err == nil {
		candidates = append(candidates, strings.ReplaceAll(pool.Canonical(), ", ", ","))
	}
	order := func(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }
	slices.SortFunc(candidates, order)
	return slices.DeleteFunc(slices.Compact(candidates), func(candidate string) bool {
		_, candidateErr := table.Parse(candidate)
		return order(candidate, expression) >= 0 || err == nil && candidateErr != nil
	})
}

// Fine cuts take memory by the cube of the length, which a table can raise to thousands.
const mostTokensForFineCuts = 300

// withStretchesCut drops a half, a quarter and so on, down to single tokens, at a few places each.
func withStretchesCut(tokens []string) (cut []string) {
	for length := len(tokens) / 2; length > 0; length /= 2 {
		for start := 0; start+length <= len(tokens); start += max(length, len(tokens)/8) {
			// An operator goes together with its operand, so one of two lengths leaves an expression.
			for _, end := range []int{start + length - 1, start + length} {
				cut = append(cut, strings.Join(tokens[:start], "")+strings.Join(tokens[end:], ""))
			}
		}
	}
	return cut
}

// unitsOf cuts tokens into units: a token, or a bracket with all that it holds.
func unitsOf(tokens []string) [][]string {
	var units [][]string
	start, depth := 0, 0
	for i, token := range tokens {
		switch token {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth = max(depth-1, 0)
		}
		if depth == 0 || i == len(tokens)-1 {
			units, start = append(units, tokens[start:i+1]), i+1
		}
	}
	return units
}

// withPartsCut shrinks the tokens between before and after, and then those in each of their brackets.
func withPartsCut(before string, tokens []string, after string) []string {
	units := unitsOf(tokens)
	texts := make([]string, len(units))
	for i, unit := range units {
		texts[i] = strings.Join(unit, "")
	}
	cut := withRunsCut(before, texts, after)
	for i, unit := range units {
		if last := len(unit) - 1; last > 1 {
			left, right := before+strings.Join(texts[:i], ""), strings.Join(texts[i+1:], "")+after
			cut = append(cut, withPartsCut(left+unit[0], unit[1:last], unit[last]+right)...)
			for _, member := range splitAtCommas(unit[1:last]) {
				cut = append(cut, left+member+right, before+member+after)
			}
		}
	}
	return cut
}

// withRunsCut drops short runs of units, as a modifier is. A run of whole operands is also dropped with its operator,
// put in place of the whole input, or replaced by a small literal.
func withRunsCut(before string, units []string, after string) []string {
	const longestModifier = 5 // look[…]
	separates := func(i int) bool { return i < 0 || i == len(units) || strings.ContainsAny(units[i][:1], "+-*/%^,;&|") }
	var cut []string
	for start := range units {
		left := before + strings.Join(units[:start], "")
		for end := start + 1; end <= len(units); end++ {
			operands := separates(start-1) && separates(end)
			withOperator := separates(start) && separates(end) || separates(start-1) && separates(end-1)
			if operands || withOperator || end-start <= longestModifier || end == len(units) {
				cut = append(cut, left+strings.Join(units[end:], "")+after)
			}
			if operands {
				cut = append(cut, strings.Join(units[start:end], ""))
				for _, literal := range []string{"0", "1", "2", "-1"} {
					cut = append(cut, left+literal+strings.Join(units[end:], "")+after)
				}
			}
		}
	}
	return cut
}

// splitAtCommas gives the instructions of a pool, or the members of a bracket.
func splitAtCommas(tokens []string) []string {
	parts := []string{""}
	for _, unit := range unitsOf(tokens) {
		if unit[0] == "," || unit[0] == ";" {
			parts = append(parts, "")
		} else {
			parts[len(parts)-1] += strings.Join(unit, "")
		}
	}
	return parts
}

func withSmallerNumbers(tokens []string) []string {
	var smaller []string
	for i, token := range tokens {
		if n, err := strconv.Atoi(token); err == nil {
			for _, less := range []int{0, 1, 2, n / 10, n / 2, max(n-1, 0), n} {
				smaller = append(smaller, strings.Join(tokens[:i], "")+strconv.Itoa(less)+strings.Join(tokens[i+1:], ""))
			}
		}
	}
	return smaller
}

// withInstructionDropped drops each instruction in turn, and renumbers the references to later ones.
func withInstructionDropped(tokens []string) []string {
	references, digits := regexp.MustCompile(`(?i)[$@]\d+|[bm]\s*\[[\d,\s]+\]`), regexp.MustCompile(`\d+`)
	instructions := splitAtCommas(tokens)
	dropped := make([]string, len(instructions))
	for i := range instructions {
		renumber := func(number string) string {
			if n, err := strconv.Atoi(number); err == nil && n > i+1 {
				return strconv.Itoa(n - 1)
			}
			return number
		}
		rest := strings.Join(slices.Concat(instructions[:i], instructions[i+1:]), ";")
		dropped[i] = references.ReplaceAllStringFunc(rest, func(reference string) string {
			return digits.ReplaceAllStringFunc(reference, renumber)
		})
	}
	return dropped
}
