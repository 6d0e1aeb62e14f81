package cases

import "github.com/rollproof/rollproof/internal/ops"

// gfsCrashGuards tell pitfalls apart that the other cases catch alike.
func gfsCrashGuards() []Case {
	return []Case{{
		"doubles-but-not-exact", "100 × 2^52 / (h+1) × (1 - edge) in doubles reaches the next cent, which exact integers do not",
		ops.GFSCrashIn{GameHash: gfsExampleSeed, Salt: "guard-0", HouseEdge: 0.01098352763270627}, gives(ops.GFSCrashOut{Result: 6.06}),
	}}
}
