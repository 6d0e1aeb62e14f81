package ops

var secretRolls = &Profile{
	Name: "secret-rolls",
	Spec: "0.2+dice.0.3.1",
	Ops: []*Op{
		{
			Name: "xoshiro.stream",
			Notes: "xoshiro256**: the 32 state bytes are four little-endian words, with no mixing or warm-up, and each " +
				"output is taken before the step. Trap: most libraries seed through SplitMix64.",
			refusals: []refusal{{kind: InvalidArgument}},
			call:     typed[StreamIn, StreamOut]{answer: xoshiroStream, scope: streamScope},
		},
	},
}
