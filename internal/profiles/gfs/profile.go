// Package gfs is the profile of the Galabet Fair Specification.
package gfs

import (
	"embed"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/internal/profiles/gfs/gfscases"
	"github.com/rollproof/rollproof/internal/profiles/gfs/published"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/jsjson"
)

//go:embed pitfalls fingerprints.txt
var files embed.FS

// Profile is the scheme.
var Profile = &profile.Profile{
	Name:     "gfs",
	Versions: []profile.Version{{Name: "1.0", Ops: operations}},
	Pages:    []string{"gfs.md"},
	Features: games,
	Files:    files,

	Published: published.Scheme,
}

// games are features of the same names. None needs another.
var games = []profile.Feature{
	{Name: "dice", Summary: "the game dice: a number from 0 to 100, in cents"},
	{Name: "limbo", Summary: `the game limbo: a multiplier, with {"houseEdge": 0.01}`},
	{Name: "roulette", Summary: "the game roulette: a pocket from 0 to 36"},
	{Name: "wheel", Summary: `the game wheel: a segment, with {"segments": 10}`},
	{Name: "plinko", Summary: `the game plinko: a path and a bucket, with {"rows": 16}`},
	{Name: "mines", Summary: `the game mines: tiles from a shuffle of 25, with {"mines": 3}`},
	{Name: "keno", Summary: `the game keno: numbers from a shuffle of 40, with {"draws": 10}`},
	{Name: "blackjack", Summary: `the game blackjack: shuffled cards, with {"decks": 1}`},
	{Name: "hilo", Summary: `the game hilo: shuffled cards, with {"decks": 1}`},
}

var (
	argumentRefusals = []profile.Refusal{{Kind: protocol.InvalidArgument}}
	recordRefusals   = []profile.Refusal{{Kind: "invalid_json", Cause: jsjson.ErrSyntax},
		{Kind: protocol.InvalidArgument}}
)

func operations() []*profile.Op {
	commitment := profile.Define(profile.Typed[calls.CommitmentIn, calls.CommitmentOut]{
		Name: "gfs.commitment",
		Notes: "SHA-256 of the server seed, which is exactly 64 lower-case hex digits. Trap: the 64 characters are " +
			"hashed as text, and never decoded.",
		Kind:     profile.Hash,
		Refusals: argumentRefusals,
		Answer:   calls.Commitment,
		Explain:  calls.ExplainCommitment,
		Inputs:   gfscases.Commitment(),
	})
	digest := profile.Define(profile.Typed[calls.DigestIn, calls.DigestOut]{
		Name: "gfs.digest",
		Notes: "HMAC-SHA256 of client:nonce:cursor in UTF-8, keyed with the text of the server seed. A client seed " +
			"is 1 to 64 UTF-16 code units without a colon. Traps: a key decoded from hex, and a nonce cut to 32 " +
			"bits.",
		Kind:     profile.Hash,
		Refusals: argumentRefusals,
		Answer:   calls.Digest,
		Scope:    calls.DigestScope,
		Explain:  calls.ExplainDigest,
		Inputs:   gfscases.Digest(),
	})
	floats := profile.Define(profile.Typed[calls.FloatsIn, calls.FloatsOut]{
		Name:  "gfs.floats",
		Needs: []*profile.Op{digest},
		Notes: "Each digest gives eight floats: four big-endian bytes over 2^32, as doubles. Trap: the cursor is " +
			"the last digest read, (count-1) div 8, and not the number of digests.",
		Kind:     profile.Hash,
		Refusals: argumentRefusals,
		Answer:   calls.Floats,
		Scope:    calls.FloatsScope,
		Explain:  calls.ExplainFloats,
		Inputs:   gfscases.Floats(),
	})
	game := profile.Define(profile.Typed[calls.GameIn, calls.GameOut]{
		Name:  "gfs.game",
		Needs: []*profile.Op{floats},
		Notes: "Nine games made from floats, in doubles and in the order written. A null parameter takes its " +
			"default, and an unused one is ignored. Trap: a shuffle runs from the last place down, and always " +
			"to the end.",
		Kind:     profile.Value,
		Refusals: argumentRefusals,
		Answer:   calls.Game,
		Scope:    calls.GameScope,
		Explain:  calls.ExplainGame,
		Features: calls.GameFeatures,
		Inputs:   gfscases.Game(),
	})
	chain := profile.Define(profile.Typed[calls.ChainIn, calls.ChainOut]{
		Name: "gfs.chain",
		Notes: "Each link is the SHA-256 of the hex text of the one before. The list runs backwards: the " +
			"terminating hash first, the secret last. Trap: links are hashed as text, and never decoded.",
		Kind:    profile.Hash,
		Answer:  calls.Chain,
		Scope:   calls.ChainScope,
		Explain: calls.ExplainChain,
		Inputs:  gfscases.Chain(),
	})
	crash := profile.Define(profile.Typed[calls.CrashIn, calls.CrashOut]{
		Name: "gfs.crash",
		Notes: "h is the first 52 bits of HMAC-SHA256(game hash, salt), both as text. q = (100 × 2^52 × 10^6) div " +
			"(h+1) in exact integers, and the result is max(100, floor(q / 10^6 × (1 - edge))) / 100 in " +
			"doubles. Trap: all integers or all doubles is wrong about once in two million games.",
		Kind:     profile.Value,
		Refusals: argumentRefusals,
		Answer:   calls.Crash,
		Explain:  calls.ExplainCrash,
		Inputs:   gfscases.Crash(),
	})
	canonical := profile.Define(profile.Typed[calls.CanonicalIn, calls.TextOut]{
		Name: "gfs.canonical",
		Notes: "JSON.parse and then JSON.stringify, with keys sorted by UTF-16 code unit. Every number is a " +
			"double, the last of a repeated key wins, and lone surrogates stay. Trap: most libraries spell " +
			"numbers and escapes otherwise.",
		Kind:     profile.Value,
		Refusals: []profile.Refusal{{Kind: "invalid_json"}},
		Answer:   calls.Canonical,
		Scope:    calls.CanonicalScope,
		Inputs:   gfscases.Canonical(),
	})
	recordHash := profile.Define(profile.Typed[calls.RecordIn, calls.HashOut]{
		Name:  "gfs.record_hash",
		Needs: []*profile.Op{canonical},
		Notes: "SHA-256 of the payload: the record's canonical JSON without signature and signer. No field is " +
			"checked. Trap: a typed record drops unknown keys and nulls, which belong to the payload.",
		Kind:     profile.Hash,
		Refusals: recordRefusals,
		Answer:   calls.RecordHash,
		Scope:    calls.RecordScope,
		Explain:  calls.ExplainPayload,
		Inputs:   gfscases.RecordHash(),
	})
	sign := profile.Define(profile.Typed[calls.SignIn, calls.SignOut]{
		Name:  "gfs.sign",
		Needs: []*profile.Op{recordHash},
		Notes: "Ed25519 over the payload. The secret key is the seed and then its public key, in lower-case hex. " +
			"Traps: signing the record hash, and a key whose halves do not belong together.",
		Kind:     profile.Hash,
		Refusals: recordRefusals,
		Answer:   calls.Sign,
		Scope:    calls.SignScope,
		Explain:  calls.ExplainSign,
		Inputs:   gfscases.Sign(),
	})
	verify := profile.Define(profile.Typed[calls.RecordIn, calls.VerifyOut]{
		Name:  "gfs.verify",
		Needs: []*profile.Op{commitment, game, sign},
		Notes: "Every fault, in this order: wrong_spec, unrevealed, wrong_commitment, wrong_cursor, wrong_result, " +
			"unknown_game, bad_signature. Trap: no fault ends the checks, and null or empty means absent.",
		Kind:     profile.Verdict,
		Refusals: recordRefusals,
		Answer:   calls.Verify,
		Scope:    calls.VerifyScope,
		Explain:  calls.ExplainVerify,
		Features: calls.VerifyFeatures,
		Inputs:   gfscases.Verify(),
	})
	return []*profile.Op{
		commitment, digest, floats, game, chain, crash,
		canonical, recordHash, sign, verify,
	}
}
