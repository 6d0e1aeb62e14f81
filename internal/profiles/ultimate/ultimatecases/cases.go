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

var refused = profile.Refused(protocol.InvalidArgument)

func knownDice() []string { return []string{"d4", "d6", "d8", "d10", "d12", "d20", "d100"} }

func rollOf(count int64, die string) calls.RollIn {
	return calls.RollIn{ServerSeed: "server", ClientSeed: "client", Nonce: "1", Die: die, Count: count}
}

func seeded(server, client, nonce string) calls.RollIn {
	return calls.RollIn{ServerSeed: server, ClientSeed: client, Nonce: nonce, Die: "d100", Count: 2}
}

// honestClaim claims the true result, or a face and a proof that are not empty if the roll is refused.
func honestClaim(in calls.RollIn) calls.VerifyIn {
	request, _ := in.Request() // an empty request does not roll
	result, err := request.Roll()
	if err != nil {
		result = ultimate.Result{Proof: hexSeed, Faces: []int64{1}}
	}
	return calls.VerifyIn{RollIn: in, RollOut: calls.RollOut(result)}
}

// rollWhere finds the first nonce at which a roll of so many d100 holds.
func rollWhere(count int64, holds func(calls.RollOut) bool) calls.RollIn {
	in := rollOf(count, "d100")
	in.Nonce = fmt.Sprint(profile.FirstWhere(func(nonce int64) bool {
		in.Nonce = fmt.Sprint(nonce)
		return holds(honestClaim(in).RollOut)
	}))
	return in
}

func proofStarts(prefix string) func(calls.RollOut) bool {
	return func(out calls.RollOut) bool { return strings.HasPrefix(out.Proof, prefix) }
}

// sharedCases holds what rolling and verifying treat alike.
func sharedCases(accepted profile.Intent, build func(calls.RollIn) any) []profile.Case {
	server := func(seed string) any { return build(seeded(seed, "client", "1")) }
	client := func(seed string) any { return build(seeded("server", seed, "1")) }
	texts := func(verbatim string) []profile.Variant[string] {
		return append(awkward.Texts("ultimate:utf8", verbatim), awkward.Lookalikes(verbatim)...)
	}
	made := slices.Concat(
		profile.VariantCases("seed-", append(texts("ultimate:seed-verbatim"), []profile.Variant[string]{
			{"64-hex-digits", "ultimate:seed-verbatim", "", hexSeed},
			{"32-hex-digits", "ultimate:seed-verbatim", "", hexSeed[:32]},
			{"65-bytes", "ultimate:seed-verbatim", "HMAC hashes a key longer than 64 bytes, and does not cut it", hexSeed + "x"},
		}...), accepted, server),
		profile.VariantCases("client-", append(texts("ultimate:client-verbatim"), []profile.Variant[string]{
			{"colon", "ultimate:client-verbatim", "", "a:b:"},
			{"long", "ultimate:client-verbatim", "", strings.Repeat("long", 70)},
		}...), accepted, client),
		profile.VariantCases("nonce-", []profile.Variant[string]{
			{"zero", "ultimate:nonce-sign", "a nonce of 0 is not a missing one", "0"},
			{"negative", "ultimate:nonce-sign", "", "-1"},
			{"2-32", "ultimate:nonce-large", "", "4294967296"},
			{"past-2-53", "ultimate:nonce-large", "", "9007199254740993"},
			{"largest", "ultimate:nonce-large", "", "9223372036854775807"},
			{"least", "ultimate:nonce-large", "", "-9223372036854775808"},
		}, accepted, func(nonce string) any { return build(seeded("server", "client", nonce)) }),
		profile.VariantCases("die-", badDice(), refused, func(die string) any { return build(rollOf(1, die)) }),
		[]profile.Case{
			{"die-wide-digit", "ultimate:die", "U+FF16 is 6 in NFKC", build(rollOf(1, "d\uff16")), refused},
			{"die-soft-hyphen", "ultimate:die", ".NET's comparisons by culture ignore U+00AD", build(rollOf(1, "d\u00ad6")), refused},
			{"count-0", "ultimate:count", "", build(rollOf(0, "d6")), refused},
			{"eight-dice-with-leading-zeros", "ultimate:leading-zeros", "", build(rollWhere(8, proofStarts("00"))), accepted},
		},
	)
	for _, die := range knownDice() {
		made = append(made, profile.Case{"eight-" + die, "ultimate:sides", "", build(rollOf(8, die)), accepted})
	}
	return made
}

func badDice() []profile.Variant[string] {
	return []profile.Variant[string]{
		{"d2", "ultimate:die", "", "d2"},
		{"d7", "ultimate:die", "the sides come from the list, not from reading the name", "d7"},
		{"d0", "ultimate:die", "", "d0"},
		{"d1000", "ultimate:die", "", "d1000"},
		{"percent", "ultimate:die", "", "d%"},
		{"capital", "ultimate:die", "", "D6"},
		{"leading-zero", "ultimate:die", "", "d06"},
		{"bare-number", "ultimate:die", "", "6"},
		{"with-count", "ultimate:die", "", "1d6"},
		{"line-feed", "ultimate:die", "", "d6\n"},
		{"empty", "ultimate:die", "there is no default die", ""},
	}
}
