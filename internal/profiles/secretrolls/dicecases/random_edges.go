package dicecases

import (
	"math/rand/v2"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/draw"
)

// randomEdgeExpression lands on or just past a rule that a mistyped character seldom reaches. A recipe is a row of
// slots, and a slot is choices with spaces between them, in which ~ is nothing and _ is a space.
func randomEdgeExpression(r *rand.Rand) string {
	const (
		sets   = "d6 2d6 2d6 3dF d1 2d2 (1+1)d3 d(1+1) [1,2] {1,2} 2d6+@ 2d6;@1 d{a}"
		amount = "0 1 2 3 (0) (0+0) (1+2)"
		scopes = "~ die: all: any: total:"
		texts  = `"a" l[a] repeat(1,2) 1i[1]{"a"} 2`
	)
	recipes := [][]string{
		{sets, "adv dis r1 ro1 u uo ! a2 t k2 k3 d1 d2", "~ ~ adv k1 u t"},
		{sets, "k dl o g look[ !( c[%", "0 1", "~ ~ :a] ) =0]"},
		{sets, "~ >1 c[all:>1] c[die:>1] o g3 min2 uo u_o s", "f1 >2 o g3 max1 max2 3 [1] _a2 ^2"},
		{"2d6t[ 2d6f[ 2d6c[", scopes, "1 2..1 2..2 !<2", "] :2]"},
		{"d6i[ d6s[", scopes, "1 >2", "]{1}"},
		{amount, "d6 d0 d(0+0) d[2..1] dF.0 dF.1 dF.3 l[a] lu[a,b] luu[a] lnn[a] l_u[a] d_F"},
		{"d d (0+1)d", "3 3 1 F 1000 1001", "r ro !", "[<2|>1] [<2^>2] [>0&<4] [>1&<4] [>0&<3] [1..3] [1..2] [!=4] [!=3] <4 <3 >0 [%1=0]"},
		{"( -( abs( max(1, min( repeat(1, repeat( d( d6!( 1+(", texts, ") ) ,2) )^2 )i[1]{2} )d6"},
		{"d{", "a Z z9 1a ~ _a_ a-b a.b", "}", "~ ~ k1"},
		{"2d6look[", "a Z 1:a 0:a 1a -a", "~ ,z ,1:b _b", "]"},
		{"l[", "~ 1..2: 1..2: 2..1: ..2: 1..:", `a "a" "" ~`, "~ ~ [1] [2] [0]", "~ ,b ,3..4:b ,4..5:b ,2..3:b", "] ] ] ~"},
		{`" 1;" 1i[1]{"`, `%1 %2 %3 %4 %01 $0 $1 @1 \q \t $1[] $1[0 $1[a] @1[0]`, `" " "}`},
		{"[4,5]; [4];m[1];", "$0 $1 $2 @0 @1 @_1 b[1,1] m[1]+@1 @ {@} {d2,@} 1i[2]{d2}+@ d2+{1i[2]{d2}+@}", "~ ~ [1] [a] [1a] [-1] [1"},
		{"2ln[a,b]; 2l[a,b]; repeat(d6,2); [1]i[1]{[4,5]}; [1]s[1]{[4,5]};", `$1[0] $1[1] $1[2] $1;$2[1] "$1[1]%2"`},
		{"[7];[1]s[1]{ repeat(", "[2]i[2]{3}", `}[1]{"%1%2"} ,2);"%1%2"`},
		{"(98+0)ln[a]; (99+0)ln[a];", "d1 2d1 3d1 [1,2] {1,2} 2l[a] d6adv d1!(2)"},
		{"repeat(1, repeat(d1!(1), repeat(l[a],", "50 51 100 101 50+1 100+1", ") );repeat(1,50) );repeat(1,49+1)"},
		{"2 3 (-2) (-3) (-1) 0", "^ ^-", "1 2 39 40 62 63 64 65 66"},
		{"-1* 1* 0* 2*", bottomExpression, "~ /-1 %-1 *-1 -1 +1"},
		{`~ "a";`, "1/0 $1 " + tooManySides, "+ ; ^", "1/0 d{a} " + tooManySides},
	}
	var text strings.Builder
	for _, slot := range draw.Pick(r, recipes...) {
		text.WriteString(draw.Pick(r, strings.Fields(slot)...))
	}
	return strings.ReplaceAll(strings.ReplaceAll(text.String(), "~", ""), "_", " ")
}
