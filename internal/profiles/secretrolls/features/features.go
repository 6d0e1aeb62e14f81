// Package features divides the dice language into parts that a port can write one at a time, and tells which of them
// an expression needs.
package features

import (
	"slices"
	"unicode/utf8"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/reference/dice"
)

// The names of the features.
const (
	Plain        = "plain"
	Arithmetic   = "arithmetic"
	Keep         = "keep"
	Explode      = "explode"
	Reroll       = "reroll"
	Successes    = "successes"
	Faces        = "faces"
	Instructions = "instructions"
	Comments     = "comments"
	Functions    = "functions"
	Clamp        = "clamp"
	Sort         = "sort"
	Marks        = "marks"
	Unique       = "unique"
	Matches      = "matches"
	Conditions   = "conditions"
	Computed     = "computed"
	Groups       = "groups"
	References   = "references"
	Copies       = "copies"
	Repeat       = "repeat"
	Lists        = "lists"
	Sentences    = "sentences"
	Branches     = "branches"
	Named        = "named"
)

// All lists the features in the order in which to write them. Each needs only earlier ones.
var All = []profile.Feature{
	{Name: Plain, Summary: "numbers and plain dice: 5, d20, 3d6, d%"},
	feature(Arithmetic, "operators and parentheses: 2d6+3, -(d4*2), d20/2, d6%2, 2^d4"),
	feature(Keep, "keep and drop, advantage and disadvantage: 4d6kh3, 4d6dl1, d20adv, d20dis"),
	feature(Explode, "exploding dice: 3d6!, d6!!, d6!p, d10!>=9, d6!(2), d6a6"),
	feature(Reroll, "rerolls: 4d6r1, 2d6ro<3"),
	feature(Successes, "counting successes and failures: 5d10>=7, 5d10>=6f1"),
	feature(Faces, "fudge dice, and dice over a range: 4dF, dF.1, d[0..9]"),
	feature(Instructions, "several rolls in one: d20; 2d6, d8"),
	feature(Comments, "comments: d20 # attack, d20 // attack, 2d6[fire]"),
	feature(Functions, "floor, ceil, round, abs, min and max: floor(d6/2), max(d4, d6)", Arithmetic),
	feature(Clamp, "a floor and a ceiling for each die: 4d6min2, 4d6max5"),
	feature(Sort, "sorted dice: 4d6s, 4d6sa, 4d6sd"),
	feature(Marks, "critical marks and labels: d20cs, d20cf<3, 3d6look[1:wild,red]"),
	feature(Unique, "dice that differ: 3d6u, 3d6uo"),
	feature(Matches, "equal dice, and groups that reach a sum: 6d10o2, 6d10g15, 2d6t"),
	feature(Conditions, "tests in brackets, filters and transforms: 4d6f[>2&<6], 4d6t[1:0], d6r[1|2], 4d6c[any:6]"),
	feature(Computed, "a count, sides or explosion limit that is an expression: (d4)d6, d(2*3), d6!(d4)", Arithmetic),
	feature(Groups, "values and totals as a set of dice: [3,5], {d8, 2d6}"),
	feature(References, "the output of an earlier roll, or one item of it: 2d6; $1, $1[0]", Instructions),
	feature(Copies, "earlier dice as a new set: 2d6+@, 2d6; @1, b[1,2], m[1,2]", Instructions),
	feature(Repeat, "a roll made several times: repeat(3d6, 6)"),
	feature(Lists, "draws from a list: L[a,b], 2Lu[a,b[3],c], L[1..2:a,3..6:b]"),
	feature(Sentences, `text with placeholders: "hit", d6; "%1 damage"`, Instructions),
	feature(Branches, "if and switch: d20i[>10]{d6}{0}, d6S[1]{2}[6]{3}", Conditions),
	feature(Named, "named dice, which parse, and roll only where a table declares them: d{fate}"),
}

// feature makes one that needs plain dice, and perhaps more.
func feature(name, summary string, needs ...string) profile.Feature {
	return profile.Feature{Name: name, Summary: summary, Needs: append([]string{Plain}, needs...)}
}

// Of gives the features that a port must have to answer the expressions rightly, in the order of [All] and with all
// that they need. A port that has these, and refuses other syntax as invalid, is right on them. For an invalid
// expression they are those that it reaches for, up to the place where it stops making sense.
func Of(expressions ...string) []string {
	return At(dice.Table{}, expressions...)
}

// At is [Of] for a table that may allow more.
func At(table dice.Table, expressions ...string) []string {
	needed := map[string]bool{}
	for _, expression := range slices.Compact(slices.Sorted(slices.Values(expressions))) {
		needed[Plain] = true
		if utf8.RuneCountInString(expression) > int(table.Limits().Characters) {
			continue // it is refused unread
		}
		scan(expression, needed)
		// The answer may be spelled with more than the question: d6>3! is 1d6!c[>3].
		if pool, err := table.Parse(expression); err == nil {
			scan(pool.Canonical(), needed)
		}
	}
	var names []string
	for _, f := range slices.Backward(All) {
		if needed[f.Name] {
			names = append(names, f.Name)
			for _, name := range f.Needs {
				needed[name] = true
			}
		}
	}
	slices.Reverse(names)
	return names
}
