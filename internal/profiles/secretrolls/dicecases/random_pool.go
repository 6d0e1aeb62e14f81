package dicecases

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/draw"
)

// A poolWriter writes one random pool from left to right. It tracks just enough to keep most references valid.
type poolWriter struct {
	r        *rand.Rand
	numeric  []bool // for each instruction written, whether it was meant to give a number
	merged   []int
	hasSet   bool // a bare "@" may stand here
	branches int  // how many are open
}

func randomPool(r *rand.Rand) string {
	w := &poolWriter{r: r}
	count := draw.Pick(r, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4)
	var pool strings.Builder
	for i := range count {
		if i > 0 {
			pool.WriteString(gap + draw.Pick(r, ";", ",") + gap)
		}
		w.hasSet = false
		text, numeric := w.outcome(draw.Pick(r, 0, 0, 1, 1, 1, 2, 2, 3) * 2 / (1 + min(count, 3)/2))
		w.numeric = append(w.numeric, numeric)
		pool.WriteString(text)
	}
	return pool.String()
}

// spacedTokens joins tokens that need not touch.
func spacedTokens(tokens ...string) string {
	return strings.Join(tokens, gap)
}

// several joins two or more items with commas.
func (w *poolWriter) several(most int, item func() string) string {
	items := make([]string, draw.Between(w.r, 2, most))
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, gap+","+gap)
}

// outcome writes what may stand as an instruction or a branch, and tells whether that is a number.
func (w *poolWriter) outcome(depth int) (text string, numeric bool) {
	depth = min(depth, 3)
	switch kind := w.r.IntN(20); {
	case kind < 2:
		return w.list(), false
	case kind == 2, kind < 6 && (len(w.numeric) > 0 || w.branches > 0):
		return w.sentence(), false
	case kind == 6:
		body, _ := w.outcome(depth - 1)
		return spacedTokens("repeat", "(", body, ",", w.count(), ")"), false
	case kind < 10 && depth > 0:
		return w.branching(depth-1, func() string { text, _ := w.outcome(depth - 2); return text }), false
	}
	return w.expr(depth), true
}

func (w *poolWriter) expr(depth int) string {
	if depth <= 0 {
		return w.operand()
	}
	inner := func() string { return w.expr(depth - draw.Between(w.r, 1, 2)) }
	switch w.r.IntN(16) {
	case 0:
		return spacedTokens("-", inner())
	case 1:
		return spacedTokens("(", inner(), ")", draw.Pick(w.r, "*", "/", "%", "-"), "(", inner(), ")")
	case 2:
		return spacedTokens(draw.Pick(w.r, "floor", "ceil", "round", "abs"), "(", inner(), draw.Pick(w.r, "/2", "/-2", "/4", "-4", ""), ")")
	case 3:
		return spacedTokens(draw.Pick(w.r, "min", "max"), "(", w.several(3, inner), ")")
	case 4:
		return spacedTokens(draw.Pick(w.r, "", "", "-"), w.subject(depth-1), "^", draw.Pick(w.r, "0", "1", "2", "3", "-1", "-2", "2^0", "1^2", "d3", "-d2"))
	case 5:
		return w.branching(depth-1, inner)
	case 6:
		return w.group(inner)
	case 7, 8:
		return spacedTokens(draw.Pick(w.r, "", "-"), inner(), draw.Pick(w.r, "/", "/", "%"), draw.Pick(w.r, "2", "2", "-2", "3", "-3", "4", "-4", "5", "-7"))
	case 9:
		return w.wideArithmetic()
	case 10:
		return spacedTokens("(", inner(), ")") + draw.Pick(w.r, "", "", "[fire]", `[a "]" [b]`)
	}
	return spacedTokens(inner(), draw.Pick(w.r, "+", "+", "+", "-", "-", "*"), inner())
}

func (w *poolWriter) operand() string {
	switch kind := w.r.IntN(12); {
	case kind < 2:
		return draw.Pick(w.r, "", "", "", "", "0") + strconv.Itoa(w.r.IntN(10))
	case kind < 4 && len(w.numeric) > 0:
		return w.reference()
	}
	return w.set()
}

// wideArithmetic works where doubles lose digits and int64 ends.
func (w *poolWriter) wideArithmetic() string {
	wide := func() string {
		return draw.Pick(w.r, "2^31", "2^32", "(2^53+1)", "3^39", "-3^39", "2^62", "(2^62-1+2^62)", "(-2)^63", "((-2)^63+1)", "2^63",
			"999999999*999999999", "1000000000", "(10^18+d9)", "-(2^61+d9)")
	}
	small := draw.Pick(w.r, "1", "-1", "2", "-2", "3", "-7", "10", "0", "d4")
	switch w.r.IntN(6) {
	case 0:
		return spacedTokens(draw.Pick(w.r, "abs", "-", "1^", "(-1)^", "0^", "2^-"), "(", wide(), ")")
	case 1:
		return spacedTokens("{", wide(), ",", wide(), ",", small, "}") + draw.Pick(w.r, "", "kh1", "kl2", "g5", "sd", "c[total:>0]", "c[%3=1]")
	}
	return spacedTokens(wide(), draw.Pick(w.r, "+", "-", "*", "/", "/", "%"), draw.Pick(w.r, small, small, wide()))
}

// count writes a small count, which is now and then computed or out of range.
func (w *poolWriter) count() string {
	if draw.OneIn(w.r, 5) {
		return draw.Pick(w.r, "(d3)", "(1+1)", "(2)", "(d2+1)", "(5/2)", "(3/2)", "(d4-1)")
	}
	return strconv.Itoa(draw.Between(w.r, 1, 3))
}

func (w *poolWriter) earlier() int {
	return draw.Between(w.r, 1, len(w.numeric))
}

func (w *poolWriter) reference() string {
	n := w.earlier()
	if !w.numeric[n-1] && !draw.OneIn(w.r, 4) {
		return w.set() // most uses of that output as a number would fail
	}
	if !draw.OneIn(w.r, 3) {
		return fmt.Sprintf("$%d", n)
	}
	return spacedTokens(fmt.Sprintf("$%d", n), "[", draw.Pick(w.r, "0", "0", "0", "0", "1", "1"), "]")
}

// instructionSet writes "@n", "b[]" or "m[]".
func (w *poolWriter) instructionSet() string {
	var numbers []string
	merges := draw.OneIn(w.r, 3)
	for _, i := range w.r.Perm(len(w.numeric))[:draw.Between(w.r, 1, len(w.numeric))] {
		if !slices.Contains(w.merged, i) || draw.OneIn(w.r, 10) {
			numbers = append(numbers, strconv.Itoa(i+1))
			if merges {
				w.merged = append(w.merged, i)
			}
		}
	}
	switch {
	case len(numbers) == 0:
		return "[1,2]"
	case merges:
		return spacedTokens("m", "[", strings.Join(numbers, ","), "]")
	case draw.OneIn(w.r, 2):
		return "@" + numbers[0]
	}
	return spacedTokens("b", "[", strings.Join(numbers, ","), "]")
}

func (w *poolWriter) subject(depth int) string {
	if depth > 0 && draw.OneIn(w.r, 2) {
		return spacedTokens("(", w.expr(depth), ")")
	}
	return w.operand()
}

// branching writes an if or a switch whose branches hold what body writes.
func (w *poolWriter) branching(depth int, body func() string) string {
	text := w.subject(depth)
	w.branches++
	defer func() { w.branches-- }()
	branch := func() string { return spacedTokens("{", body(), "}") }
	keyword, cases := "i", 1
	if draw.OneIn(w.r, 2) {
		keyword, cases = draw.Pick(w.r, "s", spacedTokens("s", "^"), "s^"), draw.Between(w.r, 1, 3)
	}
	text += draw.Pick(w.r, gap, " ") + keyword
	for range cases {
		scope := draw.Pick(w.r, "", "", "", "", "all:", "any:", "total:")
		text = spacedTokens(text, "[", scope, faceRange{w.r, 1, 6}.test(1), "]", branch())
	}
	if draw.OneIn(w.r, 2) {
		text = spacedTokens(text, branch())
	}
	return text
}

func (w *poolWriter) sentence() string {
	var text strings.Builder
	for range draw.Between(w.r, 0, 4) {
		switch kind := w.r.IntN(8); {
		case kind < 4 && len(w.numeric) > 0:
			n := strconv.Itoa(w.earlier())
			text.WriteString(draw.Pick(w.r, "%1", "%2", "%3", "$"+n, "$"+n, "@"+n, "@"+n, "$0"+n, "$"+n+"[0]", "$"+n+"[01]", "$"+n+`\[0]`))
		case kind < 4 && w.branches > 0:
			text.WriteString(draw.Pick(w.r, "%1", "%2"))
		case kind < 6:
			text.WriteString(draw.Pick(w.r, " ", "hit ", "#", "//", "[", "% ", "$ ", "@a", `\n`, `\"`, `\\`, `\%1`, `\$`, `\@2`, `\[`, `\7`, `$\1`))
		default:
			text.WriteString(w.quotedCharacter())
		}
	}
	return `"` + text.String() + `"`
}

func (w *poolWriter) quotedCharacter() string {
	char := string(draw.Character(w.r))
	if char == `"` || char == `\` {
		return `\` + char
	}
	return char
}

func (w *poolWriter) list() string {
	ranged, next := draw.OneIn(w.r, 4), draw.Between(w.r, -3, 3)
	items := w.several(4, func() string {
		if !ranged {
			return w.itemText() + draw.Pick(w.r, "", "", "", "[1]", "[2]", spacedTokens("", "[", "5", "]"))
		}
		low := next
		next += draw.Between(w.r, 1, 4)
		return spacedTokens(strconv.Itoa(low), "..", strconv.Itoa(next-1), ":", w.itemText())
	})
	return spacedTokens(draw.Pick(w.r, "", "1", "2", w.count()), "l"+draw.Pick(w.r, "", "", "", "u", "n", "un", "nu")+"[", items, "]")
}

func (w *poolWriter) itemText() string {
	switch w.r.IntN(6) {
	case 0:
		return `"` + draw.Pick(w.r, "a", "a,b", " a", "a..b", "a//b", "#", "{", "[", `\n.`, `\"`, `\\`, "$1", `\%`, "\f") + w.quotedCharacter() + `"`
	case 1:
		return draw.Pick(w.r, "two words", "a  b", "1..2", "1:a", "1.5", `a"b,c"`, `"a" "\q"`, "d{a,b}", "a;b", "\u00e9", "\u00a0a\u2003",
			"\U0001f3b2", "a\u2028", "<&>", "a/b", "a\f", "\x00a", "\u00c9p\u00e9e", "%1")
	}
	return draw.Pick(w.r, "a", "b", "c", "Orc", "elf", "1", "2", "-3", "07")
}
