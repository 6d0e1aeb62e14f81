package ops

import "github.com/rollproof/rollproof/reference/dice"

var (
	parseRefusals = []refusal{{"invalid_expression", dice.ErrInvalid}, {"limit_exceeded", dice.ErrLimit}}
	rollRefusals  = []refusal{parseRefusals[0], parseRefusals[1], {"cannot_roll", dice.ErrCannotRoll}, {kind: InvalidArgument}}
)

var secretRolls = &Profile{
	Name: "secret-rolls",
	Spec: "0.2+dice.0.3.1",
	Ops: []*Op{
		{
			Name: "json.canonical",
			Notes: "Read the document as PHP's json_decode does at depth 64, and write it with no white space, keys in " +
				"their order, and only quotes, backslashes, control characters, U+2028 and U+2029 escaped. " +
				`Trap: this is not RFC 8785. 1.0 stays 1.0, 1e17 is 1.0e+17, and {} and {"0":…} are lists.`,
			refusals: []refusal{{kind: "invalid_json"}},
			call:     typed[Document, TextOut]{answer: jsonCanonical},
		},
		{
			Name: "xoshiro.stream",
			Notes: "xoshiro256**: the 32 state bytes are four little-endian words, with no mixing or warm-up, and each " +
				"output is taken before the step. An all-zero state is refused. Trap: most libraries seed through SplitMix64.",
			refusals: []refusal{{kind: InvalidArgument}},
			call:     typed[StreamIn, StreamOut]{answer: xoshiroStream, scope: streamScope, explain: explainStream},
		},
		{
			Name:  "xoshiro.ints",
			Needs: []string{"xoshiro.stream"},
			Notes: "PHP's Randomizer::getInt: with n = max - min + 1, W is 2^32 if n <= 2^32 and else 2^64; r is the next " +
				"word mod W, taken again while r >= W - (W mod n); the value is min + (r mod n). " +
				"Trap: a small range uses the low half of a whole word, and a range of one value still uses a word.",
			refusals: []refusal{{kind: InvalidArgument}},
			call:     typed[IntsIn, IntsOut]{answer: xoshiroInts, scope: intsScope, explain: explainInts},
		},
		{
			Name: "seed.state",
			Notes: "HMAC-SHA256 whose key is the 32 raw seed bytes and whose message is the client seed (at most 256 bytes), " +
				"a line feed, and the nonce in signed decimal. Trap: the key is not the hex text, and the separator is not a colon.",
			refusals: []refusal{{kind: InvalidArgument}},
			call:     typed[SeedStateIn, SeedStateOut]{answer: seedState, explain: explainSeedState},
		},
		{
			Name: "seed.commitment",
			Notes: `SHA-256 of "tilttek/dice commitment v2", a zero byte, the 32 raw seed bytes, and the nonce as a ` +
				"big-endian int64. Trap: before tilttek/dice 0.3.0 it was the hash of the seed alone.",
			refusals: []refusal{{kind: InvalidArgument}},
			call:     typed[SeedCommitmentIn, CommitmentOut]{answer: seedCommitment, explain: explainSeedCommitment},
		},
		{
			Name: "dice.canonical",
			Notes: "Parse the expression and write its one canonical spelling (dice.md, sections 1 to 4). " +
				"Trap: modifiers are written in a fixed order, and failures have an order too: " +
				"more than 256 code points, then anything invalid, then the other limits.",
			refusals: parseRefusals,
			call:     typed[DiceCanonicalIn, DiceCanonicalOut]{answer: diceCanonical},
		},
		{
			Name:  "dice.roll",
			Needs: []string{"json.canonical", "xoshiro.ints", "seed.state", "dice.canonical"},
			Notes: "Parse, check the seeds, then roll left to right on one stream and write the result as canonical JSON " +
				"(dice.md, sections 5 and 6). Trap: modifiers apply in a fixed order whatever the spelling, every sort is " +
				"stable, division is exact under the rounding, and a set without parts has [] for them.",
			refusals: rollRefusals,
			call:     typed[DiceRollIn, DiceRollOut]{answer: diceRoll, scope: diceRollScope, explain: explainDiceRoll},
		},
		{
			Name:  "roll.id",
			Needs: []string{"json.canonical"},
			Notes: `The first 32 hex digits of the SHA-256 of the canonical JSON of ["tilttek-secret-rolls/1", scene, position]. ` +
				"Trap: the slash in the label is not escaped, and the position is a number.",
			call: typed[RollIDIn, RollIDOut]{answer: rollID, scope: rollIDScope, explain: explainRollID},
		},
		{
			Name:  "roll.commitment",
			Needs: []string{"json.canonical"},
			Notes: "The SHA-256 of the canonical JSON of a list: the label, then the opening's eight values. Trap: an opening " +
				"has exactly the keys roll, scene, position, expression, rounding, seed, result and context, in that order.",
			refusals: []refusal{{kind: "invalid_opening"}},
			call:     typed[RollCommitmentIn, CommitmentOut]{answer: rollCommitment, scope: commitmentScope, explain: explainCommitment},
		},
		{
			Name:  "roll.verify",
			Needs: []string{"dice.roll", "roll.commitment"},
			Notes: "Valid when the opening reads, hashes to the commitment, has a canonical expression, and rolls again to " +
				"the same result, with the roll id as client seed and nonce 0. " +
				"Trap: results are compared byte for byte, and what does not read is not valid but never an error.",
			call: typed[RollVerifyIn, RollVerifyOut]{answer: rollVerify, scope: verifyScope, explain: explainVerify},
		},
		{
			Name:  "journal.hash",
			Needs: []string{"json.canonical", "roll.commitment"},
			Notes: "The SHA-256 of the canonical JSON of [label, scene, position, kind, roll, commitment, roller, opening, at, " +
				"previous], the opening as an object. Trap: unlike an opening, an entry has free key order, ignores unknown " +
				"keys and takes a missing key as null; its own hash must be well formed, but is not used.",
			refusals: []refusal{{kind: "invalid_entry"}},
			call:     typed[JournalHashIn, HashOut]{answer: journalHash, scope: entryScope, explain: explainEntryHash},
		},
		{
			Name:  "journal.build",
			Needs: []string{"dice.roll", "roll.id", "roll.commitment", "journal.hash"},
			Notes: "Step n becomes entry n, chained from 64 zeros, and the export is canonical JSON. Trap: an opening has " +
				"the canonical form of its expression and the position of its committed entry, and times keep all six decimals.",
			refusals: rollRefusals,
			call:     typed[JournalBuildIn, TextOut]{answer: journalBuild, scope: buildScope, explain: explainBuild},
		},
		{
			Name:  "journal.check",
			Needs: []string{"roll.id", "roll.verify", "journal.hash"},
			Notes: "Read the export, then walk the entries and list every fault of each, in the order of the spec's table. " +
				"Trap: the chain follows each hash as written, a faulty commit or reveal still counts, and reveals may follow the closing.",
			refusals: []refusal{{kind: "invalid_journal"}},
			call:     typed[Document, JournalCheckOut]{answer: journalCheck, scope: checkScope, explain: explainCheck},
		},
	},
}
