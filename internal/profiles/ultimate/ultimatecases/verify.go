package ultimatecases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profiles/ultimate/calls"
)

func verifyCases() []profile.Case {
	honest := honestClaim(rollOf(10, "d100"))
	faces, proof := honest.Faces, honest.Proof
	claim := func(proof string, faces ...[]int64) any {
		return calls.VerifyIn{RollIn: honest.RollIn,
			RollOut: calls.RollOut{Proof: proof, Faces: slices.Concat(faces...)}}
	}
	matches := func(faces, proof bool) profile.Intent {
		return profile.Gives(calls.VerifyOut{FacesMatch: faces, ProofMatch: proof})
	}
	letter := strings.IndexAny(proof, "abcdef")
	zeroless := honestClaim(rollWhere(1, proofStarts("00")))
	zeroless.Proof = zeroless.Proof[2:]
	reversed := honestClaim(rollOf(2, "d100"))
	slices.Reverse(reversed.Faces)
	return append([]profile.Case{
		{"honest", "ultimate:verify", "", honest, matches(true, true)},
		{"one-die", "ultimate:verify", "", honestClaim(rollOf(1, "d6")), matches(true, true)},
		{"twenty-dice", "ultimate:count", "", honestClaim(rollOf(20, "d6")), matches(true, true)},
		{"first-face", "ultimate:proof-judged-alone", "a wrong face leaves the proof right", claim(proof, []int64{faces[0]%100 + 1}, faces[1:]), matches(false, true)},
		{"second-face", "ultimate:proof-judged-alone", "", claim(proof, faces[:1], []int64{faces[1]%100 + 1}, faces[2:]), matches(false, true)},
		{"last-face", "ultimate:faces-equal", "faces past the eighth are compared too", claim(proof, faces[:9], faces[1:2]), matches(false, true)},
		{"faces-swapped", "ultimate:faces-order", "", claim(proof, faces[1:2], faces[:1], faces[2:]), matches(false, true)},
		{"face-missing", "ultimate:faces-number", "", claim(proof, faces[:9]), matches(false, true)},
		{"face-extra", "ultimate:faces-number", "", claim(proof, faces, faces[:1]), matches(false, true)},
		{"faces-past-20", "ultimate:faces-number", "", claim(proof, faces, faces, faces[:1]), matches(false, true)},
		{"face-0", "ultimate:faces-equal", "", claim(proof, []int64{0}), matches(false, true)},
		{"face-plus-sides", "ultimate:faces-equal", "", claim(proof, []int64{faces[0] + 100}, faces[1:]), matches(false, true)},
		{"face-plus-2-32", "ultimate:faces-equal", "", claim(proof, []int64{faces[0] + 1<<32}, faces[1:]), matches(false, true)},
		{"face-negative", "ultimate:faces-equal", "", claim(proof, []int64{-faces[0]}, faces[1:]), matches(false, true)},
		{"proof-last-digit", "ultimate:proof-equal", "", claim(proof[:63]+awkward.OtherDigit(proof[63:]), faces), matches(true, false)},
		{"proof-first-digit", "ultimate:judged-separately", "", claim(awkward.OtherDigit(proof[:1])+proof[1:], faces), matches(true, false)},
		{"proof-of-another-roll", "ultimate:judged-separately", "", claim(hexSeed, faces), matches(true, false)},
		{"proof-upper-case", "ultimate:proof-lower-case", "", claim(strings.ToUpper(proof), faces), matches(true, false)},
		{"proof-upper-case-and-face-missing", "ultimate:proof-lower-case", "", claim(strings.ToUpper(proof), faces[1:]), matches(false, false)},
		{"proof-cut", "ultimate:proof-equal", "", claim(proof[:32], faces), matches(true, false)},
		{"proof-padded", "ultimate:proof-equal", "", claim(proof+"\n", faces), matches(true, false)},
		{"proof-zero", "ultimate:verify-empty", "", claim("0", faces), matches(true, false)},
		{"proof-not-ascii", "ultimate:proof-equal", "any text is compared, though Python's compare_digest throws on non-ASCII", claim("\u00e9", faces), matches(true, false)},
		{"proof-one-capital", "ultimate:proof-lower-case", "", claim(proof[:letter]+strings.ToUpper(proof[letter:letter+1])+proof[letter+1:], faces), matches(true, false)},
		{"proof-soft-hyphen", "ultimate:proof-equal", ".NET's comparisons by culture ignore U+00AD", claim(proof+"\u00ad", faces), matches(true, false)},
		{"proof-without-its-zeros", "ultimate:proof-equal", "the proof starts with 00, and is not compared as a number", zeroless, matches(true, false)},
		{"faces-reversed", "ultimate:faces-order", "", reversed, matches(false, true)},
		{"both-wrong", "ultimate:proof-equal", "", claim(hexSeed, faces[1:]), matches(false, false)},
		{"proof-blank", "ultimate:verify-empty", "", claim(" ", faces), matches(true, false)},
		{"proof-empty", "ultimate:verify-empty", "", claim("", faces), refused},
		{"faces-empty", "ultimate:verify-empty", "", claim(proof), refused},
		{"seed-empty", "ultimate:verify-empty", "", honestClaim(seeded("", "client", "1")), refused},
		{"client-empty", "ultimate:verify-empty", "", honestClaim(seeded("server", "", "1")), refused},
	}, sharedCases(matches(true, true), func(in calls.RollIn) any { return honestClaim(in) })...)
}
