package dicecases

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode/utf8"

	"github.com/rollproof/rollproof/internal/profile/draw"
)

const (
	maxExpressionLength = 256

	// gap marks, while an expression is being written, a place where white space changes nothing.
	gap = "\ue001"
)

// EverydayExpression makes a valid roll of the kind that is really made at a table.
func EverydayExpression(r *rand.Rand) string {
	bonus := draw.Pick(r, "", fmt.Sprintf("+%d", draw.Between(r, 1, 9)), fmt.Sprintf(" + %d", draw.Between(r, 1, 5)), "-1")
	count, sides := draw.Between(r, 2, 8), draw.Pick(r, 4, 6, 6, 6, 8, 10, 12)
	switch r.IntN(6) {
	case 0:
		return draw.Pick(r, "d20", "1d20", "D20") + bonus
	case 1:
		return draw.Pick(r, "2d20kh1", "2d20kl1", "d20adv", "d20dis", "1d20ro1", "d20+1d4", "4dF") + bonus
	case 2:
		return fmt.Sprintf("%dd%d%s", count, sides, bonus)
	case 3:
		return fmt.Sprintf("%dd%d%s", count, sides, draw.Pick(r, "!", "!!", "dl1", "kh2", "ro<3", "min2", "/2", "*2"))
	case 4:
		return fmt.Sprintf("%dd10%s", count, draw.Pick(r, ">=7", ">=8", ">=6f1", "!10>=8"))
	}
	return draw.Pick(r, "4d6dl1", "4d6kh3", "d%", "1d100<=45", "2d6+1", "3d6", "{1d8!, 1d6!}kh1", "d20+7; 1d8+4", "floor(8d6/2)")
}

// RandomExpression makes an input over the whole dice grammar. Most are valid and roll; the others are near
// misses. It is always valid UTF-8.
func RandomExpression(r *rand.Rand) string {
	switch r.IntN(20) {
	case 0:
		return randomLimitExpression(r)
	case 1, 2, 3:
		return randomEdgeExpression(r)
	}
	text := respelled(r, randomPool(r))
	for utf8.RuneCountInString(text) > maxExpressionLength {
		text = respelled(r, randomPool(r))
	}
	if draw.OneIn(r, 14) {
		return spoiltExpression(r, text)
	}
	return text
}

// respelled varies the spacing and the case of a pool, and may add a comment.
func respelled(r *rand.Rand, pool string) string {
	spaced, upper := draw.OneIn(r, 4), draw.OneIn(r, 8)
	var text strings.Builder
	previous := ' '
	for _, char := range pool {
		switch {
		case string(char) == gap:
			if spaced && draw.OneIn(r, 3) {
				text.WriteString(draw.Pick(r, " ", " ", " ", " ", " ", " ", "  ", "\t", "\n", "\r\n", "\v", "\f", "#,\n", " // \"\r1\n"))
			}
		case upper && 'a' <= char && char <= 'z' && previous != '\\' && draw.OneIn(r, 2):
			text.WriteRune(char - 'a' + 'A')
		default:
			text.WriteRune(char)
		}
		previous = char
	}
	if draw.OneIn(r, 30) {
		text.WriteString(draw.Pick(r, " # fire", "//2", "#\"", " #\u2028+1", "\n", " "))
	}
	return text.String()
}

// spoiltExpression makes a near miss: one character dropped, doubled, replaced or put in.
func spoiltExpression(r *rand.Rand, text string) string {
	chars := []rune(text)
	i := r.IntN(len(chars))
	before, char, after := string(chars[:i]), string(chars[i]), string(chars[i+1:])
	switch r.IntN(6) {
	case 0:
		return before + after
	case 1:
		return before + char + char + after
	case 2:
		return before + " " + char + after
	case 3:
		return before + draw.Pick(r, "\u00a0", "\u0085", "\u2003", "\u2028", "\u3000", "\ufeff", "\x00", "\x1c") + char + after
	case 4:
		if lookalike, ok := randomLookalike(r, text); ok {
			return lookalike
		}
	}
	return before + string(draw.Pick(r, []rune(`0019dfkhlsto!=<>()[]{}.,;:+-*/%^@$"\#&|`)...)) + draw.Pick(r, "", char) + after
}

// randomLookalike swaps one character for another that Unicode-aware digit tests or case folding take for it.
func randomLookalike(r *rand.Rand, text string) (string, bool) {
	pair := draw.Pick(r, [2]string{"1", "\u0661"}, [2]string{"2", "\uff12"}, [2]string{"3", "\u0969"}, [2]string{"2", "\u00b2"},
		[2]string{"k", "\u212a"}, [2]string{"s", "\u017f"}, [2]string{"i", "\u0130"}, [2]string{"d", "\uff44"})
	return strings.Replace(text, pair[0], pair[1], 1), strings.Contains(text, pair[0])
}

// randomLimitExpression lands on a limit of the language, or just either side of it.
func randomLimitExpression(r *rand.Rand) string {
	near := func(limit int) int { return limit + draw.Between(r, -1, 1) }
	switch r.IntN(12) {
	case 0:
		return "1#" + strings.Repeat(draw.Pick(r, "x", "\u00e9", "\u9ab0", "\U0001f3b2"), near(maxExpressionLength-2))
	case 1:
		return "1" + strings.Repeat(draw.Pick(r, ";1", ",d2"), near(9))
	case 2:
		return fmt.Sprintf(draw.Pick(r, "d%d", "d[1..%d]", "d(%d+0)", "0i[1]{d%d}"), near(1000))
	case 3:
		return fmt.Sprintf(draw.Pick(r, "0i[1]{60d2};0i[1]{%dd2}", "60ln[a];(%d+0)ln[b]", "60ln[a];%dln[b]", "0i[1]{repeat(%dd2,1)}{60l[a]}"), near(40))
	case 4:
		return fmt.Sprintf(draw.Pick(r, "d1!!(50);d1!!(%d)", "25d1ro1uo;d1ro1;%dd1ro1", "repeat(1,50);repeat(2,%d)", "repeat(1,50);repeat(2,%d+0)"), near(50))
	case 5:
		depth := near(32)
		open := draw.Pick(r, [2]string{"(", ")"}, [2]string{"-", ""}, [2]string{"abs(", ")"}, [2]string{"{", "}"}, [2]string{"1i[2]{", "}"})
		return strings.Repeat(open[0], depth) + "1" + strings.Repeat(open[1], depth)
	case 6:
		return fmt.Sprintf(draw.Pick(r, "%d", "[-%d]", "d6>%d", "l[%[1]d..%[1]d:a]"), near(1_000_000_000))
	case 7:
		return fmt.Sprintf(`%dln[%s];"%s"`, near(64), strings.Repeat(draw.Pick(r, "a", "\u00e9", "\U0001f3b2"), 8), strings.Repeat("$1", 8))
	case 8:
		return "d2look[" + strings.Repeat("a", near(32)) + "]"
	case 9:
		return "d{" + strings.Repeat("a", near(32)) + "}"
	case 10:
		return fmt.Sprintf("%dd%dg%d", draw.Between(r, 11, 14), draw.Pick(r, 6, 10), draw.Between(r, 7, 16))
	}
	return fmt.Sprintf("%dd3%s", draw.Between(r, 13, 20), draw.Pick(r, "kh5", "kl5", "dh4", "dl4", "look[4:a,4:b,c]sa", "look[4:a,4:b,c]sd"))
}
