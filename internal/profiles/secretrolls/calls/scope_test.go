package calls

import (
	"testing"
)

func TestAnAnsweredRollHasTheScopeOfAnyOther(t *testing.T) {
	const seed = "0000000000000000000000000000000000000000000000000000000000000001"
	var u Under
	for expression, inScope := range map[string]bool{
		"3d6":                 true,
		"1d6look[99999:red]":  true,
		"1d6look[100000:red]": false,
	} {
		in := DiceRollIn{Expression: expression, Seed: seed, Rounding: "HalfEven"}
		out, err := u.DiceRoll(in)
		if err != nil {
			t.Fatal(expression, err)
		}
		if quick, slow := u.RolledScope(in, out), u.DiceRollScope(in, nil); (quick == nil) != inScope || (slow == nil) != inScope {
			t.Errorf("%s: got %v and %v, want in scope: %v", expression, quick, slow, inScope)
		}
	}
}
