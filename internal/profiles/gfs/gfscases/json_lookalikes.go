package gfscases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/awkward"
)

func longNumberSpellings() []spelling {
	zeros := func(count int) string { return strings.Repeat("0", count) }
	const rule = "jsjson:number-long"
	return []spelling{
		{"long-integer-part", rule, "Go's strconv misplaces the point past 800 digits", lengthened("2.5"), `2.5`},
		{"long-leading-zeros", rule, "", "0." + zeros(1100) + "5612e1102", `56.12`},
		{"long-exponent-digits", rule, "", "5612e-" + zeros(1100) + "2", `56.12`},
		{"long-tie", rule, "exactly halfway, so to even", "9007199254740993." + zeros(1100), `9007199254740992`},
		{"long-past-a-tie", rule, "the last digit rounds it up", "9007199254740993" + zeros(1100) + "1e-1101", `9007199254740994`},
		{"long-exponent-of-five-digits", rule, "some readers cap the exponent, or the digits at 4,300", "25" + zeros(10_500) + "e-10501", `2.5`},
	}
}

// lookalikeSpellings has texts that a library may rewrite, and keys that it may take for one.
func lookalikeSpellings() []spelling {
	var all []spelling
	for _, v := range awkward.Lookalikes("jsjson:string-verbatim") {
		text := quote(v.Value)
		all = append(all, spelling{"string-" + v.Name, v.Rule, v.Comment, "{" + text + ":" + text + "}", ""})
	}
	for _, v := range awkward.Twins("jsjson:keys-distinct") {
		first, second := quote(slices.Min(v.Value[:])), quote(slices.Max(v.Value[:]))
		all = append(all, spelling{"keys-apart-" + v.Name, v.Rule, v.Comment, "{" + first + ":1," + second + ":2}", ""})
	}
	return all
}
