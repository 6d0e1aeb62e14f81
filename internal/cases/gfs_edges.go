package cases

import "github.com/rollproof/rollproof/reference/gfs"

// gfsGameEdgeCases kill mutants of the reference that the other cases let through.
func gfsGameEdgeCases() []Case {
	return []Case{
		{"edge-empty-parameter-name", "a game without a parameter reads none, not even one with the empty name", gfsPlay(gfs.Dice, `{"":"x"}`), answered},
	}
}
