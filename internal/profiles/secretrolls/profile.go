// Package secretrolls is the profile of tilttek/secret-rolls and its dice language.
package secretrolls

import (
	"embed"
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/dicecases"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/features"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/journalcases"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/jsoncases"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/published"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/seedcases"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

//go:embed pitfalls fingerprints.txt
var files embed.FS

// Profile is the scheme.
var Profile = &profile.Profile{
	Name:     "secret-rolls",
	Versions: Versions(operations),
	Pages:    []string{"secret-rolls.md", "dice.md"},
	Features: features.All,
	Files:    files,

	Published: published.Scheme,
}

var (
	parseRefusals = []profile.Refusal{
		{Kind: calls.InvalidExpression, Cause: dice.ErrInvalid},
		{Kind: calls.LimitExceeded, Cause: dice.ErrLimit},
	}
	// RollRefusals name the errors of a roll.
	RollRefusals = append(slices.Clip(parseRefusals),
		profile.Refusal{Kind: "cannot_roll", Cause: dice.ErrCannotRoll},
		profile.Refusal{Kind: protocol.InvalidArgument})
)

func operations(v secretrolls.Version) []*profile.Op {
	under := calls.Under{Rules: secretrolls.Rules{Version: v}}
	jsonCanonical := profile.Define(profile.Typed[calls.Document, calls.TextOut]{
		Name: "json.canonical",
		Notes: "Read the document as PHP's json_decode does at depth 64, and write it with no white space, keys in " +
			"their order, and only quotes, backslashes, control characters, U+2028 and U+2029 escaped. " +
			`Trap: this is not RFC 8785. 1.0 stays 1.0, 1e17 is 1.0e+17, and {} and {"0":…} are lists.`,
		Kind:     profile.Value,
		Refusals: []profile.Refusal{{Kind: "invalid_json"}},
		Answer:   calls.JSONCanonical,
		Scope:    calls.DocumentScope,
		Inputs:   jsoncases.Canonical(),
	})
	xoshiroStream := profile.Define(profile.Typed[calls.StreamIn, calls.StreamOut]{
		Name: "xoshiro.stream",
		Notes: "xoshiro256**: the 32 state bytes are four little-endian words, with no mixing or warm-up, and each " +
			"output is taken before the step. An all-zero state is refused. Trap: most libraries seed through " +
			"SplitMix64.",
		Kind:     profile.Hash,
		Refusals: []profile.Refusal{{Kind: protocol.InvalidArgument}},
		Answer:   calls.XoshiroStream,
		Scope:    calls.StreamScope,
		Explain:  calls.ExplainStream,
		Inputs:   seedcases.Stream(),
	})
	xoshiroInts := profile.Define(profile.Typed[calls.IntsIn, calls.IntsOut]{
		Name:  "xoshiro.ints",
		Needs: []*profile.Op{xoshiroStream},
		Notes: "PHP's Randomizer::getInt: with n = max - min + 1, W is 2^32 if n <= 2^32 and else 2^64; r is the " +
			"next word mod W, taken again while r >= W - (W mod n); the value is min + (r mod n). Trap: a small " +
			"range uses the low half of a whole word, and a range of one value still uses a word.",
		Kind:     profile.Hash,
		Refusals: []profile.Refusal{{Kind: protocol.InvalidArgument}},
		Answer:   calls.XoshiroInts,
		Scope:    calls.IntsScope,
		Explain:  calls.ExplainInts,
		Inputs:   seedcases.Ints(),
	})
	seedState := profile.Define(profile.Typed[calls.SeedStateIn, calls.SeedStateOut]{
		Name: "seed.state",
		Notes: "HMAC-SHA256 whose key is the 32 raw seed bytes and whose message is the client seed (at most 256 " +
			"bytes), a line feed, and the nonce in signed decimal. Trap: the key is not the hex text, and the " +
			"separator is not a colon.",
		Kind:     profile.Hash,
		Refusals: []profile.Refusal{{Kind: protocol.InvalidArgument}},
		Answer:   under.SeedState,
		Explain:  calls.ExplainSeedState,
		Inputs:   seedcases.State(v),
	})
	seedCommitment := profile.Define(profile.Typed[calls.SeedCommitmentIn, calls.CommitmentOut]{
		Name: "seed.commitment",
		Notes: `SHA-256 of "tilttek/dice commitment v2", a zero byte, the 32 raw seed bytes, and the nonce as a ` +
			"big-endian int64. Trap: before tilttek/dice 0.3.0 it was the hash of the seed alone.",
		Kind:     profile.Hash,
		Refusals: []profile.Refusal{{Kind: protocol.InvalidArgument}},
		Answer:   under.SeedCommitment,
		Explain:  under.ExplainSeedCommitment,
		Inputs:   seedcases.Commitment(v),
	})
	diceCanonical := profile.Define(profile.Typed[calls.DiceCanonicalIn, calls.DiceCanonicalOut]{
		Name: "dice.canonical",
		Notes: "Parse the expression and write its one canonical spelling (dice.md, sections 1 to 4). " +
			"Trap: modifiers are written in a fixed order, and failures have an order too: " +
			"more than 256 code points, then anything invalid, then the other limits.",
		Kind:     profile.Value,
		Refusals: parseRefusals,
		Answer:   under.DiceCanonical,
		Features: calls.DiceCanonicalFeatures,
		Inputs:   dicecases.Canonical(v),
	})
	diceRoll := profile.Define(profile.Typed[calls.DiceRollIn, calls.DiceRollOut]{
		Name:  "dice.roll",
		Needs: []*profile.Op{jsonCanonical, xoshiroInts, seedState, diceCanonical},
		Notes: "Parse, check the seeds, then roll left to right on one stream and write the result as canonical JSON " +
			"(dice.md, sections 5 and 6). Trap: modifiers apply in a fixed order whatever the spelling, every " +
			"sort is stable, division is exact under the rounding, and a set without parts has [] for them.",
		Kind:     profile.Value,
		Refusals: RollRefusals,
		Answer:   under.DiceRoll,
		Scope:    under.DiceRollScope,
		Explain:  under.ExplainDiceRoll,
		Features: calls.DiceRollFeatures,
		Inputs:   dicecases.Roll(v),

		ScopeOfAnswer: under.RolledScope,
	})
	rollID := profile.Define(profile.Typed[calls.RollIDIn, calls.RollIDOut]{
		Name:  "roll.id",
		Needs: []*profile.Op{jsonCanonical},
		Notes: `The first 32 hex digits of the SHA-256 of the canonical JSON of ` +
			`["` + v.Label + `", scene, position]. ` +
			"Trap: the slash in the label is not escaped, and the position is a number.",
		Kind:    profile.Hash,
		Answer:  under.RollID,
		Scope:   calls.RollIDScope,
		Explain: under.ExplainRollID,
		Inputs:  journalcases.RollID(v),
	})
	rollCommitment := profile.Define(profile.Typed[calls.RollCommitmentIn, calls.CommitmentOut]{
		Name:  "roll.commitment",
		Needs: []*profile.Op{jsonCanonical},
		Notes: "The SHA-256 of the canonical JSON of a list: the label, then the opening's eight values. Trap: an " +
			"opening has exactly the keys roll, scene, position, expression, rounding, seed, result and context, " +
			"in that order.",
		Kind:     profile.Hash,
		Refusals: []profile.Refusal{{Kind: "invalid_opening"}},
		Answer:   under.RollCommitment,
		Scope:    calls.CommitmentScope,
		Explain:  under.ExplainCommitment,
		Inputs:   journalcases.RollCommitment(v),
	})
	rollVerify := profile.Define(profile.Typed[calls.RollVerifyIn, calls.RollVerifyOut]{
		Name:  "roll.verify",
		Needs: []*profile.Op{diceRoll, rollCommitment},
		Notes: "Valid when the opening reads, hashes to the commitment, has a canonical expression, and rolls again " +
			"to the same result, with the roll id as client seed and nonce 0. Trap: results are compared byte for " +
			"byte, and what does not read is not valid but never an error.",
		Kind:     profile.Verdict,
		Answer:   under.RollVerify,
		Scope:    under.VerifyScope,
		Explain:  under.ExplainVerify,
		Features: under.VerifyFeatures,
		Inputs:   journalcases.RollVerify(v),

		ScopeOfAnswer: under.VerifiedScope,
	})
	journalHash := profile.Define(profile.Typed[calls.JournalHashIn, calls.HashOut]{
		Name:  "journal.hash",
		Needs: []*profile.Op{jsonCanonical, rollCommitment},
		Notes: "The SHA-256 of the canonical JSON of [label, scene, position, kind, roll, commitment, roller, " +
			"opening, at, previous], the opening as an object. Trap: unlike an opening, an entry has free key " +
			"order, ignores unknown keys and takes a missing key as null; its own hash must be well formed, but " +
			"is not used.",
		Kind:     profile.Hash,
		Refusals: []profile.Refusal{{Kind: "invalid_entry"}},
		Answer:   under.JournalHash,
		Scope:    calls.EntryScope,
		Explain:  under.ExplainEntryHash,
		Inputs:   journalcases.JournalHash(v),
	})
	journalBuild := profile.Define(profile.Typed[calls.JournalBuildIn, calls.TextOut]{
		Name:  "journal.build",
		Needs: []*profile.Op{diceRoll, rollID, rollCommitment, journalHash},
		Notes: "Step n becomes entry n, chained from 64 zeros, and the export is canonical JSON. Trap: an opening " +
			"has the canonical form of its expression and the position of its committed entry, and times keep all " +
			"six decimals.",
		Kind:     profile.Hash,
		Refusals: RollRefusals,
		Answer:   under.JournalBuild,
		Scope:    under.BuildScope,
		Explain:  under.ExplainBuild,
		Features: calls.BuildFeatures,
		Inputs:   journalcases.JournalBuild(v),

		ScopeOfAnswer: under.BuiltScope,
	})
	journalCheck := profile.Define(profile.Typed[calls.Document, calls.JournalCheckOut]{
		Name:  "journal.check",
		Needs: []*profile.Op{rollID, rollVerify, journalHash},
		Notes: "Read the export, then walk the entries and list every fault of each, in the order of the spec's " +
			"table. Trap: the chain follows each hash as written, a faulty commit or reveal still counts, and " +
			"reveals may follow the closing.",
		Kind:     profile.Verdict,
		Refusals: []profile.Refusal{{Kind: "invalid_journal"}},
		Answer:   under.JournalCheck,
		Scope:    under.CheckScope,
		Explain:  under.ExplainCheck,
		Features: under.CheckFeatures,
		Inputs:   journalcases.JournalCheck(v),

		ScopeOfAnswer: under.CheckedScope,
	})
	return []*profile.Op{
		jsonCanonical, xoshiroStream, xoshiroInts, seedState, seedCommitment, diceCanonical,
		diceRoll, rollID, rollCommitment, rollVerify, journalHash, journalBuild, journalCheck,
	}
}
