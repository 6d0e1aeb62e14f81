package dicecases

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/draw"
)

// A faceRange writes tests on the faces from low to high, so that they hold of some dice and not of others.
type faceRange struct {
	r         *rand.Rand
	low, high int
}

func (w *poolWriter) set() string {
	defer func() { w.hasSet = true }()
	faces := faceRange{w.r, 1, 6}
	switch kind := w.r.IntN(12); {
	case kind < 3 && w.hasSet:
		return "@" + faces.modifiers(faces.judging(3))
	case kind < 7 && kind > 2 && len(w.numeric) > 0:
		return w.instructionSet() + faces.modifiers(faces.judging(3))
	case kind == 7:
		faces.low = draw.Pick(w.r, 1, 1, -3)
		return spacedTokens("[", w.several(6, faces.face), "]") + faces.modifiers(faces.judging(2))
	}
	return w.dice()
}

func (w *poolWriter) group(member func() string) string {
	members := w.several(3, func() string {
		w.hasSet = false
		return member()
	})
	w.hasSet = true
	faces := faceRange{w.r, 1, 8}
	return spacedTokens("{", members, "}") + faces.modifiers(faces.judging(2))
}

func (w *poolWriter) dice() string {
	sides, faces := w.sides()
	if draw.OneIn(w.r, 150) {
		return draw.Pick(w.r, "d{fate}", "2d{ My-Die_2 }", "(d2)d{a}")
	}
	if draw.OneIn(w.r, 20) {
		return draw.Pick(w.r, "", "1", "(1)") + "d" + sides + faces.modifiers(append(faces.drawing(1), draw.Pick(w.r, "adv", "dis")))
	}
	count := draw.Pick(w.r, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6)
	written := strconv.Itoa(count)
	switch {
	case count == 1 && draw.OneIn(w.r, 2):
		written = ""
	case draw.OneIn(w.r, 12):
		written, count = spacedTokens("(", draw.Pick(w.r, "d3+1", "1+2", "3", "5/2", "2d2", "[2,1]", "d4-1"), ")"), 2
	}
	return spacedTokens(written, "d") + sides + faces.modifiers(append(faces.drawing(count), faces.judging(count)...))
}

func (w *poolWriter) sides() (string, faceRange) {
	switch w.r.IntN(16) {
	case 0:
		return draw.Pick(w.r, "f", "F", "F.1", "f.2", spacedTokens("F", ".", "1")), faceRange{w.r, -1, 1}
	case 1:
		low := draw.Between(w.r, -4, 3)
		high := low + draw.Pick(w.r, 0, 1, 2, 3, 5)
		return spacedTokens("", "[", strconv.Itoa(low), ".", ".", strconv.Itoa(high), "]"), faceRange{w.r, low, high}
	case 2:
		return spacedTokens("", "(", draw.Pick(w.r, "4", "2+2", "d3+1", "7/2", "2d2", "d4-1"), ")"), faceRange{w.r, 1, 4}
	case 3:
		return gap + draw.Pick(w.r, "%", "100", "20", "1", "997"), faceRange{w.r, 1, 20}
	}
	sides := draw.Pick(w.r, 2, 3, 3, 4, 4, 6, 6, 10)
	return gap + strconv.Itoa(sides), faceRange{w.r, 1, sides}
}

// modifiers writes the given ones in any order. Side by side, some read as something else, which is worth asking too.
func (f faceRange) modifiers(written []string) string {
	f.r.Shuffle(len(written), func(i, j int) { written[i], written[j] = written[j], written[i] })
	var text strings.Builder
	for _, modifier := range written {
		text.WriteString(draw.Pick(f.r, gap, gap, gap, gap, " ") + modifier)
	}
	return text.String()
}

// some calls each writer with a chance that is itself random, so that there are both bare and crowded sets.
func (f faceRange) some(writers ...func() string) []string {
	var written []string
	odds := draw.Pick(f.r, 3, 5, 8, 8, 30)
	for _, write := range writers {
		if draw.OneIn(f.r, odds) {
			written = append(written, write())
		}
	}
	return written
}

// drawing writes modifiers that only dice take.
func (f faceRange) drawing(count int) []string {
	written := f.some(
		func() string { return spacedTokens(draw.Pick(f.r, "r", "ro", "ro"), f.on()) },
		f.explosion,
		func() string {
			if count > f.high-f.low {
				return "uo"
			}
			return draw.Pick(f.r, "u", "u", "uo")
		},
	)
	if count > 1 && count < 4 && draw.OneIn(f.r, 8) {
		written = append(written, "t")
	}
	return written
}

func (f faceRange) explosion() string {
	if draw.OneIn(f.r, 8) {
		return spacedTokens("a", f.on())
	}
	limit := draw.Pick(f.r, "", "", "", "", "", "", "(1)", "(2)", "(3)", "(d2)", "(d3-2)")
	return spacedTokens(draw.Pick(f.r, "!", "!", "!!", "!p", "!!p"), draw.Pick(f.r, "", f.on()), limit)
}

// judging writes modifiers that every kind of set takes.
func (f faceRange) judging(count int) []string {
	return f.some(
		func() string { return spacedTokens("min", strconv.Itoa(f.low+f.r.IntN(3))) },
		func() string { return spacedTokens("max", strconv.Itoa(f.high-f.r.IntN(2))) },
		func() string {
			rule := func() string { return spacedTokens(draw.Pick(f.r, "", "", "die:"), f.test(1), ":", f.face()) }
			return spacedTokens("t", "[", rule()+draw.Pick(f.r, "", ","+rule()), "]")
		},
		func() string { return spacedTokens("f", "[", f.cond(), "]") },
		func() string { return f.keep(count) },
		f.valuing,
		f.critical,
		func() string {
			return spacedTokens("look", "[", draw.Pick(f.r, "red", "1:a,b", "2:Fire-2,1:ice", "1:a, 1:b, 9:c", "1:x"), "]")
		},
		func() string { return draw.Pick(f.r, "s", "sa", "sd", "sd") },
	)
}

func (f faceRange) keep(count int) string {
	if count > 1 && draw.OneIn(f.r, 2) {
		return spacedTokens("d", draw.Pick(f.r, "", "h", "l"), strconv.Itoa(draw.Between(f.r, 1, count-1)))
	}
	return spacedTokens("k", draw.Pick(f.r, "", "h", "l"), strconv.Itoa(draw.Between(f.r, 1, count)))
}

func (f faceRange) valuing() string {
	switch f.r.IntN(7) {
	case 0:
		return spacedTokens("o", draw.Pick(f.r, "", "", "1", "2", "3"), draw.Pick(f.r, "", "["+f.test(1)+"]"))
	case 1:
		return spacedTokens("g", strconv.Itoa(draw.Between(f.r, 1, max(2, 2*f.high))))
	case 2:
		return spacedTokens("c", "[", f.cond(), "]")
	case 3:
		return spacedTokens("c", "[", draw.Pick(f.r, "", "die:"), f.test(1), "]", "f", f.plain())
	case 4:
		return spacedTokens(f.sign(), f.face(), "f", f.plain())
	}
	return spacedTokens(f.sign(), f.face())
}

func (f faceRange) critical() string {
	success, failure := spacedTokens("cs", draw.Pick(f.r, "", f.on())), spacedTokens("cf", draw.Pick(f.r, "", f.on()))
	return draw.Pick(f.r, success, failure, success+failure, failure+success)
}

func (f faceRange) face() string {
	return strconv.Itoa(draw.Between(f.r, f.low, f.high))
}

func (f faceRange) sign() string {
	return draw.Pick(f.r, "<", "<=", ">", ">=", "=")
}

func (f faceRange) plain() string {
	if face := f.face(); face[0] != '-' && draw.OneIn(f.r, 2) {
		return face
	}
	return spacedTokens(draw.Pick(f.r, "<", ">", "=", f.sign()), f.face())
}

func (f faceRange) on() string {
	if draw.OneIn(f.r, 4) {
		return spacedTokens("[", f.test(1), "]")
	}
	return f.plain()
}

func (f faceRange) cond() string {
	return spacedTokens(draw.Pick(f.r, "", "", "", "die:", "die:", "all:", "any:", "total:"), f.test(2))
}

func (f faceRange) test(depth int) string {
	if depth > 0 && draw.OneIn(f.r, 3) {
		return fmt.Sprintf(draw.Pick(f.r, "%s", "%s", "(%s)"), spacedTokens(f.test(depth-1), draw.Pick(f.r, "&", "|", "^"), f.test(depth-1)))
	}
	switch f.r.IntN(8) {
	case 0:
		return spacedTokens("%", draw.Pick(f.r, "2", "3"), draw.Pick(f.r, "=", "=", "!=", ">"), draw.Pick(f.r, "0", "1"))
	case 1:
		low := draw.Between(f.r, f.low, f.high)
		return spacedTokens(strconv.Itoa(low), "..", strconv.Itoa(low+f.r.IntN(3)))
	case 2:
		return spacedTokens("!", "=", f.face())
	case 3:
		return f.face()
	}
	return spacedTokens(f.sign(), f.face())
}
