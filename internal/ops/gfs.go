package ops

import "github.com/rollproof/rollproof/reference/jsjson"

var (
	argumentRefusals = []refusal{{kind: InvalidArgument}}
	recordRefusals   = []refusal{{kind: "invalid_json", cause: jsjson.ErrSyntax}, {kind: InvalidArgument}}
)

var gfsProfile = &Profile{
	Name: "gfs",
	Spec: "1.0",
	Ops: []*Op{
		{
			Name: "gfs.commitment",
			Notes: "SHA-256 of the server seed, which is exactly 64 lower-case hex digits. Trap: the 64 characters are " +
				"hashed as text, and never decoded.",
			refusals: argumentRefusals,
			call:     typed[GFSCommitmentIn, CommitmentOut]{answer: gfsCommitment, explain: explainGFSCommitment},
		},
		{
			Name: "gfs.digest",
			Notes: "HMAC-SHA256 of client:nonce:cursor in UTF-8, keyed with the text of the server seed. A client seed is 1 " +
				"to 64 UTF-16 code units without a colon. Traps: a key decoded from hex, and a nonce cut to 32 bits.",
			refusals: argumentRefusals,
			call:     typed[GFSDigestIn, GFSDigestOut]{answer: gfsDigest, scope: gfsDigestScope, explain: explainGFSDigest},
		},
		{
			Name:  "gfs.floats",
			Needs: []string{"gfs.digest"},
			Notes: "Each digest gives eight floats: four big-endian bytes over 2^32, as doubles. Trap: the cursor is the " +
				"last digest read, (count-1) div 8, and not the number of digests.",
			refusals: argumentRefusals,
			call:     typed[GFSFloatsIn, GFSFloatsOut]{answer: gfsFloats, scope: gfsFloatsScope, explain: explainGFSFloats},
		},
		{
			Name:  "gfs.game",
			Needs: []string{"gfs.floats"},
			Notes: "Nine games made from floats, in doubles and in the order written. A null parameter takes its default, " +
				"and an unused one is ignored. Trap: a shuffle runs from the last place down, and always to the end.",
			refusals: argumentRefusals,
			call:     typed[GFSGameIn, GFSGameOut]{answer: gfsGame, scope: gfsGameScope, explain: explainGFSGame},
		},
		{
			Name: "gfs.chain",
			Notes: "Each link is the SHA-256 of the hex text of the one before. The list runs backwards: the terminating " +
				"hash first, the secret last. Trap: links are hashed as text, and never decoded.",
			call: typed[GFSChainIn, GFSChainOut]{answer: gfsChain, scope: gfsChainScope, explain: explainGFSChain},
		},
		{
			Name: "gfs.crash",
			Notes: "h is the first 52 bits of HMAC-SHA256(game hash, salt), both as text. q = (100 × 2^52 × 10^6) div (h+1) " +
				"in exact integers, and the result is max(100, floor(q / 10^6 × (1 - edge))) / 100 in doubles. Trap: all " +
				"integers or all doubles is wrong about once in two million games.",
			refusals: argumentRefusals,
			call:     typed[GFSCrashIn, GFSCrashOut]{answer: gfsCrash, explain: explainGFSCrash},
		},
		{
			Name: "gfs.canonical",
			Notes: "JSON.parse and then JSON.stringify, with keys sorted by UTF-16 code unit. Every number is a double, the " +
				"last of a repeated key wins, and lone surrogates stay. Trap: most libraries spell numbers and escapes otherwise.",
			refusals: []refusal{{kind: "invalid_json"}},
			call:     typed[GFSCanonicalIn, TextOut]{answer: gfsCanonical, scope: gfsCanonicalScope},
		},
		{
			Name:  "gfs.record_hash",
			Needs: []string{"gfs.canonical"},
			Notes: "SHA-256 of the payload: the record's canonical JSON without signature and signer. No field is checked. " +
				"Trap: a typed record drops unknown keys and nulls, which belong to the payload.",
			refusals: recordRefusals,
			call:     typed[GFSRecordIn, HashOut]{answer: gfsRecordHash, scope: gfsRecordScope, explain: explainGFSPayload},
		},
		{
			Name:  "gfs.sign",
			Needs: []string{"gfs.record_hash"},
			Notes: "Ed25519 over the payload. The secret key is the seed and then its public key, in lower-case hex. Traps: " +
				"signing the record hash, and a key whose halves do not belong together.",
			refusals: recordRefusals,
			call:     typed[GFSSignIn, GFSSignOut]{answer: gfsSign, scope: gfsSignScope, explain: explainGFSSign},
		},
		{
			Name:  "gfs.verify",
			Needs: []string{"gfs.commitment", "gfs.game", "gfs.sign"},
			Notes: "Every fault, in this order: wrong_spec, unrevealed, wrong_commitment, wrong_cursor, wrong_result, " +
				"unknown_game, bad_signature. Trap: no fault ends the checks, and null or empty means absent.",
			refusals: recordRefusals,
			call:     typed[GFSRecordIn, GFSVerifyOut]{answer: gfsVerify, scope: gfsVerifyScope, explain: explainGFSVerify},
		},
	},
}
