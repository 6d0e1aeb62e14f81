package cases

import "slices"

// diceEdgeCases kill mutants of the reference that the other cases let through.
func diceEdgeCases() []Case {
	return slices.Concat(
		parsing("edge-label", "a label holds letters, digits and -, and not the characters next to a to z", parseRows{
			{"backtick", "d6look[a`]", isInvalid},
			{"brace", "d6look[a{]", isInvalid},
		}),
		parsing("edge-remainder", "only a sign of comparison can follow the divisor of a test", parseRows{
			{"letter-for-sign", "d6c[%2x1]", isInvalid},
		}),
	)
}
