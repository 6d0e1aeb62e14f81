package cases

import "github.com/rollproof/rollproof/internal/ops"

// ultimateRollSlips catch mistakes that were planted in another port, and that the other cases let through.
func ultimateRollSlips() []Case {
	invalid := refused(ops.InvalidArgument)
	return []Case{
		{"slip-die-constructor", "a name that every JavaScript object inherits is no die", ultimateRoll(1, "constructor"), invalid},
		{"slip-die-arabic-digit", "a die is matched by its spelling, and its digits are not parsed", ultimateRoll(1, "d\u0666"), invalid},
		{"slip-count-257", "a count is not cut to a byte before it is checked", ultimateRoll(257, "d6"), invalid},
	}
}
