package cases

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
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
		faces.low = pick(w.r, 1, 1, -3)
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
	if oneIn(w.r, 150) {
		return pick(w.r, "d{fate}", "2d{ My-Die_2 }", "(d2)d{a}")
	}
	if oneIn(w.r, 20) {
		return pick(w.r, "", "1", "(1)") + "d" + sides + faces.modifiers(append(faces.drawing(1), pick(w.r, "adv", "dis")))
	}
	count := pick(w.r, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6)
	written := strconv.Itoa(count)
	switch {
	case count == 1 && oneIn(w.r, 2):
		written = ""
	case oneIn(w.r, 12):
		written, count = spacedTokens("(", pick(w.r, "d3+1", "1+2", "3", "5/2", "2d2", "[2,1]", "d4-1"), ")"), 2
	}
	return spacedTokens(written, "d") + sides + faces.modifiers(append(faces.drawing(count), faces.judging(count)...))
}

func (w *poolWriter) sides() (string, faceRange) {
	switch w.r.IntN(16) {
	case 0:
		return pick(w.r, "f", "F", "F.1", "f.2", spacedTokens("F", ".", "1")), faceRange{w.r, -1, 1}
	case 1:
		low := between(w.r, -4, 3)
		high := low + pick(w.r, 0, 1, 2, 3, 5)
		return spacedTokens("", "[", strconv.Itoa(low), ".", ".", strconv.Itoa(high), "]"), faceRange{w.r, low, high}
	case 2:
		return spacedTokens("", "(", pick(w.r, "4", "2+2", "d3+1", "7/2", "2d2", "d4-1"), ")"), faceRange{w.r, 1, 4}
	case 3:
		return gap + pick(w.r, "%", "100", "20", "1", "997"), faceRange{w.r, 1, 20}
	}
	sides := pick(w.r, 2, 3, 3, 4, 4, 6, 6, 10)
	return gap + strconv.Itoa(sides), faceRange{w.r, 1, sides}
}

// modifiers writes the given ones in any order. Side by side, some read as something else, which is worth asking too.
func (f faceRange) modifiers(written []string) string {
	f.r.Shuffle(len(written), func(i, j int) { written[i], written[j] = written[j], written[i] })
	var text strings.Builder
	for _, modifier := range written {
		text.WriteString(pick(f.r, gap, gap, gap, gap, " ") + modifier)
	}
	return text.String()
}

// some calls each writer with a chance that is itself random, so that there are both bare and crowded sets.
func (f faceRange) some(writers ...func() string) []string {
	var written []string
	odds := pick(f.r, 3, 5, 8, 8, 30)
	for _, write := range writers {
		if oneIn(f.r, odds) {
			written = append(written, write())
		}
	}
	return written
}

// drawing writes modifiers that only dice take.
func (f faceRange) drawing(count int) []string {
	written := f.some(
		func() string { return spacedTokens(pick(f.r, "r", "ro", "ro"), f.on()) },
		f.explosion,
		func() string {
			if count > f.high-f.low {
				return "uo"
			}
			return pick(f.r, "u", "u", "uo")
		},
	)
	if count > 1 && count < 4 && oneIn(f.r, 8) {
		written = append(written, "t")
	}
	return written
}

func (f faceRange) explosion() string {
	if oneIn(f.r, 8) {
		return spacedTokens("a", f.on())
	}
	limit := pick(f.r, "", "", "", "", "", "", "(1)", "(2)", "(3)", "(d2)", "(d3-2)")
	return spacedTokens(pick(f.r, "!", "!", "!!", "!p", "!!p"), pick(f.r, "", f.on()), limit)
}

// judging writes modifiers that every kind of set takes.
func (f faceRange) judging(count int) []string {
	return f.some(
		func() string { return spacedTokens("min", strconv.Itoa(f.low+f.r.IntN(3))) },
		func() string { return spacedTokens("max", strconv.Itoa(f.high-f.r.IntN(2))) },
		func() string {
			rule := func() string { return spacedTokens(pick(f.r, "", "", "die:"), f.test(1), ":", f.face()) }
			return spacedTokens("t", "[", rule()+pick(f.r, "", ","+rule()), "]")
		},
		func() string { return spacedTokens("f", "[", f.cond(), "]") },
		func() string { return f.keep(count) },
		f.valuing,
		f.critical,
		func() string {
			return spacedTokens("look", "[", pick(f.r, "red", "1:a,b", "2:Fire-2,1:ice", "1:a, 1:b, 9:c", "1:x"), "]")
		},
		func() string { return pick(f.r, "s", "sa", "sd", "sd") },
	)
}

func (f faceRange) keep(count int) string {
	if count > 1 && oneIn(f.r, 2) {
		return spacedTokens("d", pick(f.r, "", "h", "l"), strconv.Itoa(between(f.r, 1, count-1)))
	}
	return spacedTokens("k", pick(f.r, "", "h", "l"), strconv.Itoa(between(f.r, 1, count)))
}

func (f faceRange) valuing() string {
	switch f.r.IntN(7) {
	case 0:
		return spacedTokens("o", pick(f.r, "", "", "1", "2", "3"), pick(f.r, "", "["+f.test(1)+"]"))
	case 1:
		return spacedTokens("g", strconv.Itoa(between(f.r, 1, max(2, 2*f.high))))
	case 2:
		return spacedTokens("c", "[", f.cond(), "]")
	case 3:
		return spacedTokens("c", "[", pick(f.r, "", "die:"), f.test(1), "]", "f", f.plain())
	case 4:
		return spacedTokens(f.sign(), f.face(), "f", f.plain())
	}
	return spacedTokens(f.sign(), f.face())
}

func (f faceRange) critical() string {
	success, failure := spacedTokens("cs", pick(f.r, "", f.on())), spacedTokens("cf", pick(f.r, "", f.on()))
	return pick(f.r, success, failure, success+failure, failure+success)
}

func (f faceRange) face() string {
	return strconv.Itoa(between(f.r, f.low, f.high))
}

func (f faceRange) sign() string {
	return pick(f.r, "<", "<=", ">", ">=", "=")
}

func (f faceRange) plain() string {
	if face := f.face(); face[0] != '-' && oneIn(f.r, 2) {
		return face
	}
	return spacedTokens(pick(f.r, "<", ">", "=", f.sign()), f.face())
}

func (f faceRange) on() string {
	if oneIn(f.r, 4) {
		return spacedTokens("[", f.test(1), "]")
	}
	return f.plain()
}

func (f faceRange) cond() string {
	return spacedTokens(pick(f.r, "", "", "", "die:", "die:", "all:", "any:", "total:"), f.test(2))
}

func (f faceRange) test(depth int) string {
	if depth > 0 && oneIn(f.r, 3) {
		return fmt.Sprintf(pick(f.r, "%s", "%s", "(%s)"), spacedTokens(f.test(depth-1), pick(f.r, "&", "|", "^"), f.test(depth-1)))
	}
	switch f.r.IntN(8) {
	case 0:
		return spacedTokens("%", pick(f.r, "2", "3"), pick(f.r, "=", "=", "!=", ">"), pick(f.r, "0", "1"))
	case 1:
		low := between(f.r, f.low, f.high)
		return spacedTokens(strconv.Itoa(low), "..", strconv.Itoa(low+f.r.IntN(3)))
	case 2:
		return spacedTokens("!", "=", f.face())
	case 3:
		return f.face()
	}
	return spacedTokens(f.sign(), f.face())
}
