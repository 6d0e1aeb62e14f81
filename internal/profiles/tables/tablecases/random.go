package tablecases

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/draw"
	secretcalls "github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/dicecases"
	"github.com/rollproof/rollproof/internal/profiles/tables/calls"
	"github.com/rollproof/rollproof/reference/dice"
)

// randomRoll makes a generator of table.roll from one of a table and an expression.
func randomRoll(request func(*rand.Rand) (dice.Table, string)) func(*rand.Rand) calls.RollIn {
	return func(r *rand.Rand) calls.RollIn {
		table, expression := request(r)
		return calls.RollIn{Table: table, DiceRollIn: secretcalls.DiceRollIn{
			Expression: expression,
			Seed:       draw.Hex(r, 32),
			ClientSeed: draw.Pick(r, "", "player"),
			Nonce:      r.Int64N(100),
			Rounding:   draw.Pick(r, dicecases.RoundingNames()...),
		}}
	}
}

// limitedRequest asks for anything of the language, or for about as much as the table's limits allow.
func limitedRequest(r *rand.Rand) (dice.Table, string) {
	if draw.OneIn(r, 3) {
		return newTable(randomLimits(r)), dicecases.RandomExpression(r)
	}
	limits := randomLimits(r)
	near := func(limit *int32, choices ...int32) int {
		*limit = draw.Pick(r, choices...)
		return int(*limit) + draw.Pick(r, -1, 0, 0, 1)
	}
	var expression string
	switch r.IntN(10) {
	case 0:
		expression = "1#" + strings.Repeat(draw.Pick(r, "x", "\u00e9", "\U0001f3b2"), near(&limits.Characters, 5, 300)-2)
	case 1:
		expression = instructions(near(&limits.Instructions, 2, 5, 11, 20))
	case 2:
		pattern := draw.Pick(r, "%dLn[a]", "(%d+0)Ln[a,b]", "0i[1]{%dd6}", "[1]+0i[1]{%dd6}", "1i[0]{repeat(d6,%d)}")
		expression = fmt.Sprintf(pattern, near(&limits.Dice, 2, 7, 60, 110))
	case 3:
		pattern := draw.Pick(r, "d1!!(%d)", "d2!!>0(%d)", "d1a1,d1!!p(%d)")
		expression = fmt.Sprintf(pattern, near(&limits.Explosions, 2, 9, 130))
	case 4:
		expression = fmt.Sprintf(draw.Pick(r, "%dd1ro1", "%dd1uo", "%dd2r1"), near(&limits.Rerolls, 2, 3, 6))
	case 5:
		expression = fmt.Sprintf(draw.Pick(r, "repeat(1,%d)", "repeat(1,%d+0)"), near(&limits.Repetitions, 2, 9, 105))
	case 6:
		expression = `"a","$1` + strings.Repeat(draw.Pick(r, "x", "\U0001f3b2"), near(&limits.Sentence, 2, 9, 40)-1) + `"`
	case 7:
		limits.Sides = draw.Pick[int64](r, 2, 3, 6, 20, 1001, 999_999_999)
		pattern := draw.Pick(r, "d%d", "d[1..%d]", "d(%d+0)", "dF+dF.1+d%d")
		expression = fmt.Sprintf(pattern, limits.Sides+draw.Pick[int64](r, -1, 0, 0, 1))
	default:
		limits.Sides = largestSides
		expression = fmt.Sprintf("%dd(2^%d-%d)%s", draw.Between(r, 2, 4), draw.Pick(r, 31, 32, 33, 40, 52, 53),
			draw.Between(r, 1, 3), draw.Pick(r, "", "kh1", "sd", "!![%2=0]", "r[%3=1]", "u", "g9", "/7", "%1000", "cs[%2=1]"))
	}
	return newTable(limits), expression
}

// randomLimits sets a few limits, most of them high enough for a small roll.
func randomLimits(r *rand.Rand) dice.Limits {
	sometimes := func(choices ...int32) int32 {
		if !draw.OneIn(r, 5) {
			return 0
		}
		return draw.Pick(r, choices...)
	}
	return dice.Limits{
		Characters:   sometimes(40, 256, 1000),
		Instructions: sometimes(2, 4, 30),
		Sides:        int64(sometimes(6, 20, 5000, math.MaxInt32)),
		Dice:         sometimes(5, 20, 200),
		Explosions:   sometimes(1, 4, 200),
		Rerolls:      sometimes(1, 4, 200),
		Repetitions:  sometimes(2, 6, 200),
		Sentence:     sometimes(8, 60, largestLimit),
	}
}

// setCheckRequest asks about a test that matches every face or nearly so, on dice on both sides of 1,000 faces.
func setCheckRequest(r *rand.Rand) (dice.Table, string) {
	faces := draw.Pick(r, draw.Between(r, 2, 70), draw.Between(r, 60, 1000), 1000, 1001)
	low := draw.Pick(r, 1, draw.Between(r, -1000, 1000))
	face := low + draw.Pick(r, 0, faces-1, r.IntN(faces), r.IntN(faces))
	divisor := draw.Pick(r, draw.Between(r, 2, 9), draw.Between(r, 10, 130), draw.Between(r, 130, 1100))
	rest := (face%divisor + divisor) % divisor
	first := low + (face-low)%divisor
	slip := draw.Pick(r, 0, 0, 1, 1, 1, -1)
	test := draw.Pick(r,
		fmt.Sprintf("<%d|>=%d", face, face+slip),
		fmt.Sprintf("<=%d^>%d", face, face+slip),
		fmt.Sprintf("!=%d|%%%d=%d", face, divisor, rest+slip),
		fmt.Sprintf("%%%d!=%d|%d|%d", divisor, rest, first, first+divisor),
		fmt.Sprintf("%%%[1]d<%[2]d^%%%[1]d>=%[3]d", divisor, rest, rest+slip),
		fmt.Sprintf("%%%[1]d<=%[2]d&!=%[3]d|%%%[1]d>%[2]d", divisor, rest, face+slip),
		fmt.Sprintf("%d..%d|>%d", low, face, face+slip),
	)
	return newTable(dice.Limits{Sides: 2000}), fmt.Sprintf("0i[1]{d[%d..%d]r[%s]}", low, low+faces-1, test)
}

// namedRequest rolls named dice, and then copies, shows and reckons with them.
func namedRequest(r *rand.Rand) (dice.Table, string) {
	var limits dice.Limits
	if draw.OneIn(r, 5) {
		limits = randomLimits(r)
	}
	named := []dice.NamedDie{randomDie(r, "a", true), randomDie(r, "b-2", draw.OneIn(r, 4))}
	pool := namedPool{r: r}
	var written []string
	for pool.earlier = range draw.Between(r, 1, 4) {
		written = append(written, pool.instruction())
	}
	return newTable(limits, named...), strings.Join(written, ",")
}

func randomDie(r *rand.Rand, name string, isSymbolic bool) dice.NamedDie {
	die, huge := dice.NamedDie{Name: name}, draw.OneIn(r, 8)
	for _, i := range r.Perm(draw.Pick(r, 2, 2, 3, 4, 6)) {
		face := dice.Face{
			ID:    draw.Pick(r, "", "f") + strconv.Itoa(i),
			Label: draw.Pick(r, "Hit", "Miss", "Wild", "7", "0", " a ", "a, b", "x/\"", "$1", "\u00e9\U0001f3b2\u2028"),
		}
		switch {
		case isSymbolic:
		case huge:
			face.Value = new(draw.Pick[int64](r, 1<<62, -1<<62, 1<<53+1, math.MaxInt64, math.MinInt64, 1))
		default:
			face.Value = new(int64(draw.Between(r, -2, 6)))
		}
		die.Faces = append(die.Faces, face)
	}
	return die
}

// A namedPool writes instructions that may refer to the earlier ones.
type namedPool struct {
	r       *rand.Rand
	earlier int
}

func (p namedPool) instruction() string {
	switch r := p.r; r.IntN(12) {
	case 0:
		return "repeat(" + p.set() + ",2)"
	case 1, 2:
		return p.branch()
	case 3:
		return p.number() + draw.Pick(r, "+@", "-@cscf", "+@k1", "*2")
	case 4:
		return fmt.Sprintf(draw.Pick(r, "-%s", "max(%s,1)", "{%s,2}k1", "(%s+3)d{a}", "d2!(%s)"), p.number())
	case 5, 6, 7:
		if p.earlier > 0 {
			shown := draw.Pick(r, "$N", "$N[0]", "$N[1]", "$N+1", `"$N"`, `"$N[0]"`, `"@N"`, `"%1/%2"`, `"%3"`)
			return strings.Replace(shown, "N", strconv.Itoa(1+r.IntN(p.earlier)), 1)
		}
	}
	return p.set()
}

func (p namedPool) branch() string {
	when := draw.Pick(p.r, "0", ">0", "<9", "all:0", "any:>0", "total:<9")
	then := draw.Pick(p.r, p.set(), p.set(), "@", `"%1/%2"`)
	pattern := draw.Pick(p.r, "%si[%s]{%s}", "%si[%s]{%s}{1}", "%sS[%s]{%s}[<99]{2}", "%sS^[%s]{%s}")
	return fmt.Sprintf(pattern, p.number(), when, then)
}

// number stands where a number is needed. Most are allowed there.
func (p namedPool) number() string {
	switch {
	case draw.OneIn(p.r, 12):
		return p.set()
	case draw.OneIn(p.r, 4):
		return "1i[1]{" + p.set() + "}"
	case p.earlier > 0 && !draw.OneIn(p.r, 3):
		return "(" + p.copies() + ")"
	}
	return draw.Pick(p.r, "d{b-2}", "2d{b-2}", "d4")
}

func (p namedPool) set() string {
	if p.earlier > 0 && draw.OneIn(p.r, 2) {
		return p.copies()
	}
	if draw.OneIn(p.r, 40) {
		return "d{c}"
	}
	return draw.Pick(p.r, "", "", "2", "3", "(d2)") + draw.Pick(p.r, "d{a}", "d{a}", "D{ A }", "d{b-2}", "d{b-2}", "d6")
}

func (p namedPool) copies() string {
	first := 1 + p.r.IntN(p.earlier)
	numbers := strconv.Itoa(first)
	if second := 1 + p.r.IntN(p.earlier); second != first {
		numbers += "," + strconv.Itoa(second)
	}
	return draw.Pick(p.r, "b", "b", "b", "m") + "[" + numbers + "]" + draw.Pick(p.r,
		"", "", "", "kh1", "dl1", "min2", "t[0:4]", "f[>0]", ">0", "=0", "o", "g2", "sd", "cscf", "look[1:red]")
}
