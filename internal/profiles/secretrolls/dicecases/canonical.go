package dicecases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
)

// A spelling is a rule of the canonical form, with examples that also roll.
type spelling struct {
	prefix, rule string
	rows         parseRows
}

func diceCanonicalFormCases() []profile.Case {
	var made []profile.Case
	for _, s := range slices.Concat(setSpellings(), treeSpellings()) {
		made = append(made, parsing(s.prefix, s.rule, s.rows)...)
	}
	made = append(made, parsing("write-copy", "b[n] alone is written @n; instruction numbers have no space between them", parseRows{
		{"b-of-one", "[1];b[1]k1", "[1], @1kh1"},
		{"b-of-two", "[1];[2];b[ 2 , 1 ]", "[1], [2], b[2,1]"},
		{"m-of-one", "[1];m[01]", "[1], m[1]"},
	})...)
	made = append(made, parsing("write-computed", "a count or sides that is not a literal keeps its parentheses, however tightly it binds", parseRows{
		{"reference", "1, ($1)d($1), ($1)L[a]", asIs},
		{"indexed-reference", "[1], ($1[0])d($1[0]), ($1[0])L[a]", asIs},
		{"function", "(abs(1))d(abs(1)), (abs(1))L[a]", asIs},
		{"values", "([1])d([1]), ([1])L[a]", asIs},
		{"group", "({1})d({1}), ({1})L[a]", asIs},
		{"previous", "[1]+(@)d(@)", asIs},
		{"copy", "[1], (@1)d(@1), (@1)L[a]", asIs},
		{"branch", "(1i[1]{2})d(1i[1]{2}), (1i[1]{2})L[a]", asIs},
	})...)
	return append(made, parsing("surprise", "the canonical form of a valid input need not read back as the same roll, or at all", parseRows{
		{"longer-than-an-input", "max(" + strings.Repeat("d6,", 50) + "d6)", "max(" + strings.Repeat("1d6, ", 50) + "1d6)"},
		{"item-loses-its-quotes", `1L["1. .2:a"]`, "1L[1. .2:a]"},
		{"item-reads-back-as-a-range", "1L[1. .2:a]", "1L[1..2:a]"},
	})...)
}

// setSpellings holds examples that are one set each, so that their canonical form is also their notation.
func setSpellings() []spelling {
	return []spelling{
		{"write-dice", "counts are always written, d% is d100, dF.2 is dF, and a literal loses its parentheses", parseRows{
			{"count", "d6", "1d6"},
			{"percent", "2d%", "2d100"},
			{"fudge", "df", "1dF"},
			{"fudge-two", "2dF.2", "2dF"},
			{"fudge-one", "2df.1", "2dF.1"},
			{"literals", "((3))d((6))", "3d6"},
			{"range-from-one", "1d[1..6]", asIs},
			{"range-like-fudge", "1d[-1..1]", asIs},
			{"range-of-one", "d[-0..0]", "1d[0..0]"},
			{"advantage", "d20dis", "2d20kl1"},
			{"group", "{d4,(1+2)}k1", "{1d4, 1+2}kh1"},
			{"values", "[ 1, -2 ]s", "[1,-2]sa"},
		}},
		{"write-modifier", "keep, drop, sort and width are written in full, and a X as !!X(1)", parseRows{
			{"keep", "2d6k1", "2d6kh1"},
			{"keep-lowest", "2d6kl1", asIs},
			{"keep-all", "1d6kh1", asIs},
			{"drop", "2d6d1", "2d6dl1"},
			{"drop-highest", "2d6dh1", asIs},
			{"sort", "2d6s", "2d6sa"},
			{"sort-down", "2d6sd", asIs},
			{"width", "2d6o", "2d6o2"},
			{"height", "2d6o[=3]", "2d6o2[3]"},
			{"height-compare", "2d6o3[>3]", asIs},
			{"a", "d6a>=5", "1d6!!>=5(1)"},
			{"a-with-test", "d6a[1|6]", "1d6!![1|6](1)"},
			{"penetrating", "1d6!p", asIs},
			{"compound-penetrating", "1d6!!p5(2)", asIs},
			{"default-trigger-stays", "1d6!6cs6cf1", asIs},
			{"computed-limit", "d6!((d2+1))", "1d6!(1d2+1)"},
			{"bounds", "d6max-0min-02", "1d6min-2max0"},
			{"floor-of-zero", "1d6min0", asIs},
			{"transform", "d6t[ =1 : -2 , die:>=5 : 0 , 2..3 : 9 ]", "1d6t[1:-2,die:>=5:0,2..3:9]"},
			{"filter", "2d6f[=3]", "2d6f[3]"},
			{"filter-scope", "2d6f[any:=3]", "2d6f[any:3]"},
		}},
		{"write-order", "modifiers are written as r, u, !, t, min, max, t[], f[], keep, successes, failures, o, g, cs, cf, look, sort", parseRows{
			{"successes", "2d9sd look[a]cf cs f2 c[>4]k1 f[>1]t[3:4]max8min2 t !9 u r1", "2d9r1u!9tmin2max8t[3:4]f[>1]kh1>4f2cscflook[a]sd"},
			{"occurrences", "2d9cf cs o d1 uo ro1", "2d9ro1uodl1o2cscf"},
			{"groups", "2d9s cs g5 k1", "2d9kh1g5cssa"},
			{"values", "[1,2]look[a]>1k1max5", "[1,2]max5kh1>1look[a]"},
		}},
		{"write-on", "an on or a failure that is one compare other than != has no brackets, and =n is n when n is 0 or more", parseRows{
			{"equal", "d6r=1", "1d6r1"},
			{"bracketed", "d6ro[1]", "1d6ro1"},
			{"zero", "dFr=-0", "1dFr0"},
			{"negative", "dFr[-1]", "1dFr=-1"},
			{"compare", "d6![(>=5)]", "1d6!>=5"},
			{"negative-compare", "dFcs[>-1]cf[<=-1]", "1dFcs>-1cf<=-1"},
			{"not-equal", "1d6ro[!=1]", asIs},
			{"range-of-one", "1d6r[3..3]", asIs},
			{"remainder", "1d6cs[%2=0]", asIs},
			{"two-compares", "d6cf[=1|=2]", "1d6cf[1|2]"},
			{"failure-equal", "d6>4f=1", "1d6>4f1"},
			{"failure-zero", "dF>0f=0", "1dF>0f0"},
			{"failure-negative", "1dF>0f=-1", asIs},
			{"failure-compare", "1d6>4f<=2", asIs},
		}},
		{"write-successes", "successes with no scope and one compare other than != are a sign and a number, but c[] right after a bare explosion", parseRows{
			{"compare", "2d6c[>=5]", "2d6>=5"},
			{"equal", "2d6c[6]", "2d6=6"},
			{"negative", "2dFc[(-1)]", "2dF=-1"},
			{"not-equal", "2d6c[!=6]", asIs},
			{"range", "2d6c[3..3]", asIs},
			{"remainder", "2d6c[%2=0]", asIs},
			{"die", "2d6c[die:=6]", "2d6c[die:6]"},
			{"total", "2d6c[total:>6]", asIs},
			{"after-explosion", "d6>=4!", "1d6!c[>=4]"},
			{"equal-after-explosion", "d6=4!", "1d6!c[4]"},
			{"after-compound", "d6>=4!!", "1d6!!c[>=4]"},
			{"after-penetrating", "1d10>=4!p", "1d10!pc[>=4]"},
			{"after-compound-penetrating", "1d10>=4!!p", "1d10!!pc[>=4]"},
			{"after-reroll-and-explosion", "d6>=4f1!r2", "1d6r2!c[>=4]f1"},
			{"after-explosion-with-on", "d6>=4!6", "1d6!6>=4"},
			{"after-explosion-with-limit", "d6>=4!(2)", "1d6!(2)>=4"},
			{"after-explosion-and-t", "2d6>=4!t", "2d6!t>=4"},
			{"after-explosion-and-floor", "d6>=4!min2", "1d6!min2>=4"},
			{"after-explosion-and-ceiling", "d6>=4!max5", "1d6!max5>=4"},
			{"after-explosion-and-transform", "d6>=4!t[1:2]", "1d6!t[1:2]>=4"},
			{"after-explosion-and-filter", "d6>=4!f[>1]", "1d6!f[>1]>=4"},
			{"after-explosion-and-keep", "d6>=4!k1", "1d6!kh1>=4"},
			{"after-explosion-and-advantage", "d6>=4!adv", "2d6!kh1>=4"},
		}},
		{"write-test", "& binds tighter than | and ^; parentheses go around a looser left side, and a right side that is not tighter", parseRows{
			{"and-in-or", "d6c[(1&2)|(3&4)]", "1d6c[1&2|3&4]"},
			{"and-in-xor", "d6c[(1&2)^(3&4)]", "1d6c[1&2^3&4]"},
			{"or-in-and", "1d6c[(1|2)&(3^4)]", asIs},
			{"or-left", "d6c[((1|2)^3)|4]", "1d6c[1|2^3|4]"},
			{"or-right", "1d6c[1|(2|3)]", asIs},
			{"xor-right", "1d6c[1|(2^3)]", asIs},
			{"or-right-of-xor", "1d6c[1^(2|3)]", asIs},
			{"and-left", "d6c[(1&2)&3]", "1d6c[1&2&3]"},
			{"and-right", "1d6c[1&(2&3)]", asIs},
			{"atoms", "d6c[(=-1)|(-3..-2)|(%03!=01)|%2>=-1]", "1d6c[-1|-3..-2|%3!=1|%2>=-1]"},
		}},
	}
}

func treeSpellings() []spelling {
	return []spelling{
		{"write-operand", "parentheses go around a left operand that binds looser, and a right operand that does not bind tighter", parseRows{
			{"sum-left", "((1+2)-3)+4", "1+2-3+4"},
			{"sum-right", "1+(2+3)", asIs},
			{"difference-right", "1-(2-3)", asIs},
			{"product-left", "((8*2)/4)%3", "8*2/4%3"},
			{"product-right", "2*(3*4)", asIs},
			{"quotient-right", "8/(4/2)", asIs},
			{"remainder-right", "2*(7%4)", asIs},
			{"sums-in-product", "(1+2)*(3-4)", asIs},
			{"sum-in-remainder", "(1+2)%2", asIs},
			{"products-in-sum", "(1*2)+(7%4)-(4/2)", "1*2+7%4-4/2"},
			{"negations", "(-1)*(-2)-(-3)", "-1*-2--3"},
			{"powers", "(2^2)*(2^3)", "2^2*2^3"},
		}},
		{"write-power", "minus binds looser than ^ and tighter than *; a base that is an operation or a negation has parentheses", parseRows{
			{"minus-minus", "-(-1)", "--1"},
			{"minus-zero", "-0", asIs},
			{"minus-power", "-(2^2)", "-2^2"},
			{"minus-product", "-(2*3)", asIs},
			{"minus-sum", "-(2+3)", asIs},
			{"negative-base", "(-2)^2", asIs},
			{"power-base", "(2^3)^2", asIs},
			{"product-base", "(2*3)^2", asIs},
			{"dice-base", "(d6)^(d2)", "1d6^1d2"},
			{"power-exponent", "2^(3^2)", "2^3^2"},
			{"negative-exponent", "2^(-1)", "2^-1"},
			{"product-exponent", "2^(1*2)", asIs},
			{"sum-exponent", "2^(1+2)", asIs},
		}},
		{"write-subject", "the subject of an if or a switch has parentheses when it is an operation or a negation", parseRows{
			{"sum", "(1+2)i[3]{4}", asIs},
			{"power", "(2^2)S[4]{5}", asIs},
			{"negation", "(-1)i[-1]{4}", asIs},
			{"dice", "(d6)i[=1]{(1+2)}{(-3)}", "1d6i[1]{1+2}{-3}"},
			{"branch", "(1i[1]{2})i[2]{3}", "1i[1]{2}i[2]{3}"},
			{"function", "(abs(1))s^[total:=1]{2}", "abs(1)S^[total:1]{2}"},
			{"branch-as-operand", "-(1i[1]{2})^(1i[1]{2})", "-1i[1]{2}^1i[1]{2}"},
		}},
		{"write-part", "a count or sides that is no literal has parentheses; only instructions, arguments and members join with a space", parseRows{
			{"count", "(d2)d(d2)", "(1d2)d(1d2)"},
			{"count-of-function", "(abs(1))d((--2))", "(abs(1))d(--2)"},
			{"count-left-out", "d(1+1)", "1d(1+1)"},
			{"previous", "[1] + @ s", "[1]+@sa"},
			{"commas", "max(1,{2,[3,4]})", "max(1, {2, [3,4]})"},
			{"list", "repeat((1+1)lnu[a, b[1]],2)", "repeat((1+1)Lun[a,b], 2)"},
		}},
	}
}
