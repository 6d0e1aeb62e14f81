package seedcases

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/fieldcases"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// seeds makes the inputs of the operations on seeds, under one version.
type seeds struct{ version secretrolls.Version }

// plainSeed has no zero byte.
var plainSeed = strings.Repeat("a1b2", 16)

// Each nonce is asked of both operations, under a rule of each.
var nonces = []struct {
	name, stateRule, commitmentRule string
	value                           int64
}{
	{"zero", "seed:state", "seed:commitment", 0},
	{"one", "seed:state", "seed:commitment-big-endian", 1},
	{"two-bytes", "seed:state-nonce", "seed:commitment-big-endian", 258},
	{"negative", "seed:state-negative-nonce", "seed:commitment-nonce-range", -1},
	{"past-31-bits", "seed:state-nonce", "seed:commitment-big-endian", 1 << 31},
	{"past-32-bits", "seed:state-nonce", "seed:commitment-nonce-range", 1<<32 + 1},
	{"past-2-53", "seed:state-nonce", "seed:commitment-nonce-range", 1<<53 + 1},
	{"largest", "seed:state-nonce", "seed:commitment-nonce-range", math.MaxInt64},
	{"smallest", "seed:state-negative-nonce", "seed:commitment-nonce-range", math.MinInt64},
}

// spellingCases asks about good and bad seeds.
func spellingCases(ask func(name, seed string) profile.Case) []profile.Case {
	rules := map[string]string{"upper-case": "seed:lower-case", "line-feed-after": "seed:line-feed"}
	var all []profile.Case
	for _, value := range fieldcases.Hex("seed", 64) {
		if seed, isString := rawjson.Unquoted(value.JSON); isString {
			c := ask(value.ID(), seed)
			c.Rule = cmp.Or(rules[value.Name], "seed:hex")
			if !value.Reads {
				c.Want = invalidArgument
			}
			all = append(all, c)
		}
	}
	signed := noting(ask("seed-signed", "+"+plainSeed[1:]), "the length is right, and number parsers take a sign")
	signed.Want = invalidArgument
	return append(all, citing("seed:hex", signed)...)
}

func stateOf(in calls.SeedStateIn) string {
	key, _ := hex.DecodeString(in.Seed) // a case with a bad seed has another intent
	mac := hmac.New(sha256.New, key)
	fmt.Fprintf(mac, "%s\n%d", in.ClientSeed, in.Nonce)
	return hex.EncodeToString(mac.Sum(nil))
}

// StateStartsWithZero tells whether the first byte of a state is zero.
func StateStartsWithZero(in calls.SeedStateIn) bool {
	return strings.HasPrefix(stateOf(in), "00")
}

// NonceOfZeroState gives the first nonce whose state starts with a zero byte, when the client seed is empty.
func NonceOfZeroState(seed string) int64 {
	return withZeroState(calls.SeedStateIn{Seed: seed}).Nonce
}

// withZeroState moves the nonce on until the state starts with a zero byte.
func withZeroState(in calls.SeedStateIn) calls.SeedStateIn {
	for !StateStartsWithZero(in) {
		in.Nonce++
	}
	return in
}

func (s seeds) state(name string, in calls.SeedStateIn) profile.Case {
	if limit := s.version.MaxClientSeed; limit != 0 && len(in.ClientSeed) > limit {
		return profile.Case{Name: name, In: in, Want: invalidArgument}
	}
	return profile.Case{Name: name, In: in, Want: profile.Gives(calls.SeedStateOut{State: stateOf(in)})}
}

func (s seeds) stateCases() []profile.Case {
	seeded := func(name, seed string) profile.Case {
		return s.state(name, calls.SeedStateIn{Seed: seed, ClientSeed: "a"})
	}
	twoLines := noting(seeded("seed-of-two-lines", counting+"\n"+counting), "Ruby's ^ and $ match at every line")
	twoLines.Want = invalidArgument
	all := citing("seed:state", s.state("plain", calls.SeedStateIn{Seed: plainSeed, ClientSeed: "a", Nonce: 7}))
	for _, nonce := range nonces {
		in := calls.SeedStateIn{Seed: counting, ClientSeed: "a", Nonce: nonce.value}
		all = append(all, citing(nonce.stateRule, s.state("nonce-"+nonce.name, in))...)
	}
	return slices.Concat(all,
		citing("seed:state-zero-bytes", seeded("seed-zero-bytes-first", "0000"+plainSeed[4:]), seeded("seed-one-zero-byte-first", "00"+plainSeed[2:])),
		citing("seed:hex", seeded("seed-zeros", fieldcases.Zeros)),
		s.clientSeedCases(),
		spellingCases(seeded),
		citing("seed:line-feed", twoLines),
		citing("seed:leading-zeros",
			s.state("state-starts-with-zero-byte", withZeroState(calls.SeedStateIn{Seed: plainSeed, ClientSeed: "a"})),
			s.state("state-of-zeros-starts-with-zero-byte", withZeroState(calls.SeedStateIn{Seed: fieldcases.Zeros, ClientSeed: "a"}))))
}

// clientSeedEdge is the length around which client seeds are tried. A version with no limit is asked the same as the
// newest, and takes them all.
func (s seeds) clientSeedEdge() int {
	return cmp.Or(s.version.MaxClientSeed, secretrolls.Newest().MaxClientSeed)
}

func (s seeds) clientSeedCases() []profile.Case {
	client := func(name, text string) profile.Case {
		return s.state("client-seed-"+name, calls.SeedStateIn{Seed: counting, ClientSeed: text})
	}
	all := slices.Concat(
		citing("seed:client-utf-8", client("latin-1", "\u00e9"), client("three-bytes", "\u9ab0"), client("astral", "\U0001f3b2")),
		citing("seed:client-untouched",
			client("spaces", " A b "), client("line-feeds", "a\n1\r\n"), client("controls", "a\x00\x7f\u0085"),
			client("hex", counting[:32]), client("format-signs", `%s{0}$&:"\/`),
			client("not-normalised", "\ufeffe\u0301\ufffd"), client("composed", "\u00e9\u212b"), client("like-a-proto-key", "__proto__")),
		citing("seed:client-empty", client("empty", ""), s.state("client-seed-empty-with-nonce", calls.SeedStateIn{Seed: plainSeed, Nonce: 7})))
	for _, like := range awkward.Lookalikes("seed:client-untouched") {
		all = append(all, citing(like.Rule, noting(client(like.Name, like.Value), like.Comment))...)
	}
	for _, size := range []int{s.clientSeedEdge(), s.clientSeedEdge() + 1} {
		name := fmt.Sprintf("%d-bytes", size)
		all = append(all, citing("seed:client-length",
			client(name, fieldcases.TextOfBytes("a", size)),
			client(fmt.Sprintf("%s-in-%d-characters", name, (size+1)/2), fieldcases.TextOfBytes("\u00e9", size)),
			client(name+"-astral", fieldcases.TextOfBytes("\U0001f3b2", size)))...)
	}
	return all
}

func (s seeds) commitmentCases() []profile.Case {
	committed := func(name, seed string, nonce int64) profile.Case {
		return profile.Case{Name: name, In: calls.SeedCommitmentIn{Seed: seed, Nonce: nonce}, Want: profile.Answered}
	}
	seeded := func(name, seed string) profile.Case { return committed(name, seed, 0) }
	startingWithZero := func(name, seed string) profile.Case {
		want := profile.Satisfies("a leading zero byte", func(out calls.CommitmentOut) bool {
			return strings.HasPrefix(out.Commitment, "00")
		})
		return profile.Case{Name: name, In: s.withZeroCommitment(seed), Want: want}
	}
	all := citing("seed:commitment", seeded("plain", plainSeed))
	for _, nonce := range nonces {
		all = append(all, citing(nonce.commitmentRule, committed("nonce-"+nonce.name, counting, nonce.value))...)
	}
	return slices.Concat(all,
		citing("seed:commitment-zero-bytes", seeded("seed-zeros", fieldcases.Zeros), seeded("seed-zero-bytes-first", "0000"+plainSeed[4:])),
		spellingCases(seeded),
		citing("seed:leading-zeros",
			startingWithZero("starts-with-zero-byte", plainSeed),
			startingWithZero("of-zeros-starts-with-zero-byte", fieldcases.Zeros)))
}

// withZeroCommitment finds a commitment that starts with a zero byte. It varies the nonce, and then the end of the
// seed, since not every version commits to the nonce.
func (s seeds) withZeroCommitment(seed string) calls.SeedCommitmentIn {
	const noncesTried = 1000
	try := func(n int64) calls.SeedCommitmentIn {
		if n < noncesTried {
			return calls.SeedCommitmentIn{Seed: seed, Nonce: n}
		}
		return calls.SeedCommitmentIn{Seed: fmt.Sprintf("%s%08x", seed[:56], n)}
	}
	return try(profile.FirstWhere(func(n int64) bool { return strings.HasPrefix(s.commitmentOf(try(n)), "00") }))
}

func (s seeds) commitmentOf(in calls.SeedCommitmentIn) string {
	seed, _ := secretrolls.ParseSeed(in.Seed) // only good seeds are searched
	return secretrolls.Rules{Version: s.version}.SeedCommitment(seed, in.Nonce)
}
