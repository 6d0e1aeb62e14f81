package ultimatecases

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profiles/ultimate/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/ultimate"
)

const hexSeed = "5c1f7d3e8a2b4c6d9e0f1a2b3c4d5e6f7a8b9c0d1e2f3a4b5c6d7e8f9a0b1c2d"

func ultimateDice() []string { return []string{"d4", "d6", "d8", "d10", "d12", "d20", "d100"} }

func ultimateRoll(count int64, die string) calls.RollIn {
	return calls.RollIn{ServerSeed: "server", ClientSeed: "client", Nonce: "1", Die: die, Count: count}
}

func ultimateSeeded(server, client, nonce string) calls.RollIn {
	return calls.RollIn{ServerSeed: server, ClientSeed: client, Nonce: nonce, Die: "d100", Count: 2}
}

// ultimateHonest claims the true result, or a face and a proof that are not empty if the roll is refused.
func ultimateHonest(in calls.RollIn) calls.VerifyIn {
	request, _ := in.Request() // an empty request does not roll
	result, err := request.Roll()
	if err != nil {
		result = ultimate.Result{Proof: hexSeed, Faces: []int64{1}}
	}
	return calls.VerifyIn{RollIn: in, RollOut: calls.RollOut(result)}
}

// ultimateSharedCases holds what rolling and verifying treat alike.
func ultimateSharedCases(accepted profile.Intent, build func(calls.RollIn) any) []profile.Case {
	server := func(seed string) any { return build(ultimateSeeded(seed, "client", "1")) }
	client := func(seed string) any { return build(ultimateSeeded("server", seed, "1")) }
	made := slices.Concat(
		profile.VariantCases("seed-", append(awkward.Texts("", ""), []profile.Variant[string]{
			{"64-hex-digits", "", "a key that looks like 32 bytes of hex is still text", hexSeed},
			{"32-hex-digits", "", "a key that looks like 16 bytes of hex is still text", hexSeed[:32]},
			{"65-bytes", "", "HMAC hashes a key longer than 64 bytes, and does not cut it", hexSeed + "x"},
		}...), accepted, server),
		profile.VariantCases("client-", append(awkward.Texts("", ""), []profile.Variant[string]{
			{"colon", "", "a client seed may hold a colon, unlike in GFS", "a:b:"},
			{"long", "", "a client seed has no longest length", strings.Repeat("long", 70)},
		}...), accepted, client),
		profile.VariantCases("nonce-", []profile.Variant[string]{
			{"zero", "", "a nonce of 0 is not a missing one", "0"},
			{"negative", "", "a nonce may be negative, and keeps its sign", "-1"},
			{"2-32", "", "a nonce is not cut to 32 bits", "4294967296"},
			{"past-2-53", "", "a nonce does not pass through a double", "9007199254740993"},
			{"largest", "", "the largest int64", "9223372036854775807"},
			{"least", "", "the least int64", "-9223372036854775808"},
		}, accepted, func(nonce string) any { return build(ultimateSeeded("server", "client", nonce)) }),
		profile.VariantCases("die-", ultimateBadDice(), profile.Refused(protocol.InvalidArgument), func(die string) any { return build(ultimateRoll(1, die)) }),
		[]profile.Case{{"count-0", "", "no dice is refused", build(ultimateRoll(0, "d6")), profile.Refused(protocol.InvalidArgument)}},
	)
	for _, die := range ultimateDice() {
		made = append(made, profile.Case{"eight-" + die, "", "each die is its eight hex digits, unsigned, mod the sides, plus 1", build(ultimateRoll(8, die)), accepted})
	}
	return made
}

func ultimateBadDice() []profile.Variant[string] {
	return []profile.Variant[string]{
		{"d2", "", "there is no d2", "d2"},
		{"d7", "", "the sides come from the list, not from reading the name", "d7"},
		{"d0", "", "there is no d0", "d0"},
		{"d1000", "", "the name is matched whole, not by prefix", "d1000"},
		{"percent", "", "the hundred-sided die is spelled d100", "d%"},
		{"capital", "", "the name is in lower case", "D6"},
		{"leading-zero", "", "the name has no leading zero", "d06"},
		{"bare-number", "", "the name starts with d", "6"},
		{"with-count", "", "the count is not part of the name", "1d6"},
		{"line-feed", "", "the name is not trimmed", "d6\n"},
		{"empty", "", "there is no default die", ""},
	}
}

func ultimateRollCases() []profile.Case {
	repeats := func(count int) profile.Intent {
		return profile.Satisfies("dice from the ninth on that equal the first", func(out calls.RollOut) bool {
			return slices.Equal(out.Faces[8:], slices.Repeat(out.Faces[:1], count-8)) && !slices.Contains(out.Faces[1:8], out.Faces[0])
		})
	}
	where := func(name, comment string, holds func(calls.RollOut) bool) profile.Case {
		roll := func(nonce int64) calls.RollIn { return ultimateSeeded("server", "client", fmt.Sprint(nonce)) }
		nonce := profile.FirstWhere(func(nonce int64) bool { return holds(ultimateHonest(roll(nonce)).RollOut) })
		return profile.Case{name, "", comment, roll(nonce), profile.Satisfies(name, holds)}
	}
	invalid := profile.Refused(protocol.InvalidArgument)
	return slices.Concat([]profile.Case{
		{"one-die", "", "the message is client:nonce, with no cursor", ultimateRoll(1, "d20"), profile.Answered},
		{"ninth-die-repeats-first", "", "the proof runs out after eight dice, and the ninth reads the first eight digits again", ultimateRoll(9, "d100"), repeats(9)},
		{"tenth-die-repeats-first", "", "the tenth die repeats the first too, and does not wrap round to the second", ultimateRoll(10, "d100"), repeats(10)},
		{"twenty-dice", "", "the most dice: 9 to 20 all equal the first", ultimateRoll(20, "d100"), repeats(20)},
		where("lowest-face", "a remainder of 0 shows 1", func(out calls.RollOut) bool { return out.Faces[0] == 1 }),
		where("highest-face", "the highest remainder shows the number of sides", func(out calls.RollOut) bool { return out.Faces[0] == 100 }),
		where("leading-zeros", "the proof starts with 00, which printing it as a number would lose", func(out calls.RollOut) bool { return out.Proof[:2] == "00" }),
		where("top-of-the-range", "high values are not rejected, or read as negative", func(out calls.RollOut) bool { return out.Proof[:2] == "ff" }),
		{"seed-empty", "", "rolling takes an empty key, though some HMAC libraries refuse one", ultimateSeeded("", "client", "1"), profile.Answered},
		{"client-empty", "", "rolling takes an empty client seed, and the colon stays", ultimateSeeded("server", "", "1"), profile.Answered},
		{"count-21", "", "21 dice are refused, not cut to 20", ultimateRoll(21, "d6"), invalid},
		{"count-negative", "", "a count below 0 is refused", ultimateRoll(-1, "d6"), invalid},
	}, ultimateSharedCases(profile.Answered, func(in calls.RollIn) any { return in }), ultimateLookalikeCases())
}

func ultimateVerifyCases() []profile.Case {
	honest := ultimateHonest(ultimateRoll(10, "d100"))
	faces, proof := honest.Faces, honest.Proof
	claim := func(proof string, faces ...[]int64) any {
		return calls.VerifyIn{RollIn: honest.RollIn, RollOut: calls.RollOut{Proof: proof, Faces: slices.Concat(faces...)}}
	}
	matches := func(faces, proof bool) profile.Intent {
		return profile.Gives(calls.VerifyOut{FacesMatch: faces, ProofMatch: proof})
	}
	invalid := profile.Refused(protocol.InvalidArgument)
	return append([]profile.Case{
		{"honest", "", "a true roll verifies, with its repeated dice", honest, matches(true, true)},
		{"one-die", "", "the fewest dice", ultimateHonest(ultimateRoll(1, "d6")), matches(true, true)},
		{"twenty-dice", "", "the most dice", ultimateHonest(ultimateRoll(20, "d6")), matches(true, true)},
		{"first-face", "", "a wrong face leaves the proof right", claim(proof, []int64{faces[0]%100 + 1}, faces[1:]), matches(false, true)},
		{"last-face", "", "faces past the eighth are compared too", claim(proof, faces[:9], faces[1:2]), matches(false, true)},
		{"faces-swapped", "", "the order counts, not only the total", claim(proof, faces[1:2], faces[:1], faces[2:]), matches(false, true)},
		{"face-missing", "", "the count comes from count, and a prefix does not match", claim(proof, faces[:9]), matches(false, true)},
		{"face-extra", "", "a face more does not match", claim(proof, faces, faces[:1]), matches(false, true)},
		{"faces-past-20", "", "21 claimed faces do not match, and are not refused", claim(proof, faces, faces, faces[:1]), matches(false, true)},
		{"face-0", "", "a face that no die has does not match, and is not refused", claim(proof, []int64{0}), matches(false, true)},
		{"face-plus-sides", "", "claimed faces are not reduced by the sides", claim(proof, []int64{faces[0] + 100}, faces[1:]), matches(false, true)},
		{"face-plus-2-32", "", "claimed faces are not cut to 8 or 32 bits", claim(proof, []int64{faces[0] + 1<<32}, faces[1:]), matches(false, true)},
		{"face-negative", "", "a negative face does not match", claim(proof, []int64{-faces[0]}, faces[1:]), matches(false, true)},
		{"proof-last-digit", "", "the whole proof is compared", claim(proof[:63]+awkward.OtherDigit(proof[63:]), faces), matches(true, false)},
		{"proof-first-digit", "", "the faces come from rolling again, not from the claimed proof", claim(awkward.OtherDigit(proof[:1])+proof[1:], faces), matches(true, false)},
		{"proof-upper-case", "", "the proof is compared exactly, so in lower case", claim(strings.ToUpper(proof), faces), matches(true, false)},
		{"proof-cut", "", "a prefix of the proof does not match", claim(proof[:32], faces), matches(true, false)},
		{"proof-padded", "", "the proof is not trimmed", claim(proof+"\n", faces), matches(true, false)},
		{"proof-zero", "", `a proof of "0" is not empty`, claim("0", faces), matches(true, false)},
		{"proof-not-ascii", "", "any text is compared, though Python's compare_digest throws on non-ASCII", claim("\u00e9", faces), matches(true, false)},
		{"both-wrong", "", "faces and proof are judged separately", claim(hexSeed, faces[1:]), matches(false, false)},
		{"proof-blank", "", "a proof of one space is not empty", claim(" ", faces), matches(true, false)},
		{"proof-empty", "", "an empty proof is refused", claim("", faces), invalid},
		{"faces-empty", "", "an empty list of faces is refused", claim(proof), invalid},
		{"seed-empty", "", "verifying refuses the empty seed that rolling takes", ultimateHonest(ultimateSeeded("", "client", "1")), invalid},
		{"client-empty", "", "verifying refuses the empty client seed that rolling takes", ultimateHonest(ultimateSeeded("server", "", "1")), invalid},
	}, ultimateSharedCases(matches(true, true), func(in calls.RollIn) any { return ultimateHonest(in) })...)
}

func ultimateLookalikeCases() []profile.Case {
	invalid := profile.Refused(protocol.InvalidArgument)
	return []profile.Case{
		{"die-constructor", "", "a name that every JavaScript object inherits is no die", ultimateRoll(1, "constructor"), invalid},
		{"die-arabic-digit", "", "a die is matched by its spelling, and its digits are not parsed", ultimateRoll(1, "d\u0666"), invalid},
		{"count-257", "", "a count is not cut to a byte before it is checked", ultimateRoll(257, "d6"), invalid},
	}
}
