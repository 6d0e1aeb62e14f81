package dicecases

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/features"
)

// forms are the ways to use one feature, with "|" between them. They hold no syntax but the feature's own and that of
// the features it needs, and these blanks:
//
//	~c a count   ~s sides   ~f a low face   ~k 1 or 2   ~> a sign   ~T a test   ~w a word
//	~D dice with modifiers   ~M modifiers for any set   ~N anything that gives a number
type forms struct {
	modifiers string // after dice
	numbers   string // where a number may stand
	wholes    string // as a whole input only
}

var formsOf = map[string]forms{
	features.Plain:        {numbers: "~D|~D|d~s|~kD~s|~k d ~s|~kd%|~f"},
	features.Arithmetic:   {numbers: "~N+~f|~N - ~N|~N*~c|~N/~c|(~N+~N)/~c|-~N/2|~N%~c|(~N)^2|~f-(~N-~N)"},
	features.Keep:         {modifiers: "kh~k|kl~k|k~k|dl~k|dh~k|d~k", numbers: "d~sadv|1d~sdis"},
	features.Explode:      {modifiers: "!|!!|!p|!!p|!>~f(~k)|!!<=~k|!~f|!(~k)|a~f"},
	features.Reroll:       {modifiers: "r~f|r<~f|r<=~k|ro~f|ro~>~f"},
	features.Successes:    {modifiers: "~>~f|>=~f|>=~ff1|>~ff<=~k"},
	features.Faces:        {numbers: "~cdF|dF|~cdF.1|~cdf.2|~cd[0..~s]|~cd[-~f..~f]|d[~f..~s]"},
	features.Instructions: {wholes: "~N;~N|~N, ~N|~N; ~N,~N"},
	features.Comments:     {numbers: "~D[~w]|~D [~w ~w][~f]", wholes: "~N # ~w|~N//~w + ~f|# ~w\n~N"},
	features.Functions: {
		numbers: "floor(~N/~c)|ceil(~N/~c)|round(~N/2)|floor(-~N/~c)|abs(~N-~N)|min(~N,~N)|max(~N, ~N, ~f)",
	},
	features.Clamp:      {modifiers: "min~c|max~c|min~kmax~c|max~c min-~k"},
	features.Sort:       {modifiers: "s|sa|sd"},
	features.Marks:      {modifiers: "cs|cf|cscf|cs>~f|cf<=~kcs~f|look[~w]|look[~k:~w,~w]"},
	features.Unique:     {modifiers: "u|uo"},
	features.Matches:    {modifiers: "o|o~k|o3|g~s|g~s", numbers: "2d~ct"},
	features.Conditions: {modifiers: "f[~T]|f[~T]|f[any:~T]|f[all:~T]|f[total:>~s]|t[~T:~f]|t[~f:0,die:~T:-1]"},
	features.Computed:   {numbers: "(d~c)d~s|(~k+~k)d~s|~cd(~c*2)|d(d~s)|(~kd2)d(d~c+1)"},
	features.Groups:     {numbers: "[~f,~s,~f]~M|[-~f, ~f, ~s]~M|{~N,~N,~N}~M|{~D, ~f, ~D}~M|{~N}"},
	features.References: {wholes: "~N;$1|~D; $1[~k]|~N,~D,$2[0]|~N;~N;$1|~D;$1;$2"},
	features.Copies:     {wholes: "~D;@1~M|~D;~D;b[1,2]~M|~D;~D;m[2,1]~M|~D, m[1]~M|~D;~D;@2~M;b[3,1]"},
	features.Repeat:     {wholes: "repeat(~N,~c)|repeat(~D, ~k)|repeat(~N,d~c)|repeat(repeat(~N,~k),2)"},
	features.Lists: {
		wholes: `L[~w,~w]|~cl[~w,~w[~c],~w]|2Lu[~w,~w[~f],~w]|~cLn[~w,"~w, "]|~kL[1..2:~w,3..~s:~w]`,
	},
	features.Sentences: {wholes: `"~w ~w"|~N;"%1 ~w"|~D;"%2 = %1"|~N;~N;"~w: %3"|~D;"@1\n\"~w\""`},
	features.Branches: {
		numbers: "~Di[~T]{~N}|~Di[>~s]{~N}{~N}|~Di[any:~T]{~f}{~N}|d6S^[~T]{~N}[~T]{~N}{~f}",
		wholes:  "d6S[~T]{~N}[~T]{~N}|~DS[all:~T]{~N}[total:>~s]{~f}{0}",
	},
	features.Named: {numbers: "d{~w}|~cd{~w}|~kD{ ~w_~f }"},
}

// tests fill the blank ~T. They stand apart from the forms, as some hold a "|".
var tests = []string{"~f", "~>~f", "!=~f", "~k..~c", "%2=0", ">~k&<6", "1|>~f", "<~f^%2=1"}

// A subset makes expressions within some features, which include plain dice.
type subset struct {
	r     *rand.Rand
	names []string
}

// subsetOf adds to the features all that they need.
func subsetOf(r *rand.Rand, names ...string) subset {
	for _, f := range slices.Backward(features.All) {
		if slices.Contains(names, f.Name) {
			names = append(names, f.Needs...)
		}
	}
	return subset{r, slices.Compact(slices.Sorted(slices.Values(names)))}
}

// FewFeatures draws up to three features, the early ones most often, and gives a maker of expressions that need no
// others.
func FewFeatures(r *rand.Rand) func() string {
	var names []string
	for range draw.Between(r, 1, 3) {
		names = append(names, features.All[r.IntN(draw.Pick(r, 6, len(features.All)))].Name)
	}
	return func() string { return subsetOf(r, names...).using(draw.Pick(r, names...)) }
}

func alternatives(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return c == '|' })
}

// using makes an expression that surely uses one of the subset's features.
func (s subset) using(name string) string {
	own := formsOf[name]
	all := append(alternatives(own.numbers), alternatives(own.wholes)...)
	for _, modifier := range alternatives(own.modifiers) {
		all = append(all, "~cd~s"+modifier)
	}
	return s.fill(draw.Pick(s.r, all...), 1)
}

// fill fills the blanks of a form. Below depth 0, a number is only dice.
func (s subset) fill(form string, depth int) string {
	before, rest, found := strings.Cut(form, "~")
	if !found {
		return form
	}
	return before + s.fill(s.blank(rest[0], depth), depth-1) + s.fill(rest[1:], depth)
}

func (s subset) blank(kind byte, depth int) string {
	switch kind {
	case 'c':
		return draw.Pick(s.r, "3", "3", "4") // every die makes a result longer
	case 's':
		return draw.Pick(s.r, "6", "6", "8", "10", "20")
	case 'f':
		return fmt.Sprint(draw.Between(s.r, 1, 5))
	case 'k':
		return draw.Pick(s.r, "1", "2")
	case '>':
		return draw.Pick(s.r, "<", "<=", "=", ">=", ">")
	case 'T':
		return draw.Pick(s.r, tests...)
	case 'w':
		return draw.Pick(s.r, "fire", "cold", "Hit", "miss", "gold", "wild")
	case 'M':
		return s.modifiers(features.Explode, features.Reroll, features.Unique) // these are for dice alone
	case 'N':
		if numbers := alternatives(formsOf[draw.Pick(s.r, s.names...)].numbers); depth > 0 && len(numbers) > 0 {
			return draw.Pick(s.r, numbers...)
		}
	}
	return "~cd~s" + s.modifiers()
}

// modifiers takes one from about every second feature that has any, but for those excepted.
func (s subset) modifiers(excepted ...string) (form string) {
	for _, name := range s.names {
		own := alternatives(formsOf[name].modifiers)
		if len(own) > 0 && !slices.Contains(excepted, name) && draw.OneIn(s.r, 2) {
			form += draw.Pick(s.r, own...)
		}
	}
	return form
}

// byFeature gives each feature inputs that need only it and what it cannot do without, and adds a generator that
// mixes a few. A comparison goes on with that one alone, as the inputs of one feature soon look alike.
func byFeature[In any](each int, input func(r *rand.Rand, expression string) In) []profile.Generator[In] {
	var all []profile.Generator[In]
	for _, f := range features.All {
		own := func(r *rand.Rand) In { return input(r, subsetOf(r, f.Name).using(f.Name)) }
		all = append(all, profile.Generator[In]{Name: f.Name, Make: own, InSet: each, Few: each})
	}
	mixed := func(r *rand.Rand) In { return input(r, FewFeatures(r)()) }
	return append(all, profile.Generator[In]{Name: "few-features", Make: mixed, InSet: 40, Weight: 4})
}

func canonicalOf(_ *rand.Rand, expression string) calls.DiceCanonicalIn {
	return calls.DiceCanonicalIn{Expression: expression}
}

func rollOfFreshSeed(r *rand.Rand, expression string) calls.DiceRollIn {
	return calls.DiceRollIn{Expression: expression, Seed: draw.Hex(r, 32),
		Rounding: string(draw.Pick(r, Roundings()...))}
}
