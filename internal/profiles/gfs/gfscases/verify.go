package gfscases

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/reference/gfs"
)

func faultsAre(faults ...gfs.Fault) profile.Intent {
	return profile.Gives(calls.VerifyOut{Faults: faults})
}

func finds(name, rule, comment string, record rawjson.Object, faults ...gfs.Fault) profile.Case {
	return profile.Case{name, rule, comment, recordIn(record), faultsAre(faults...)}
}

func cannotVerify(name, rule, comment string, record rawjson.Object) profile.Case {
	return profile.Case{name, rule, comment, recordIn(record), refused}
}

func verifyCases() []profile.Case {
	return slices.Concat(
		soundRecordCases(),
		faultCombinations(),
		specAndGameCases(),
		revealCases(),
		replayCases(),
		claimedResultCases(),
		signatureCases(),
		verifyLookalikeCases(),
		verifyZeroCases(),
		pairCases(faultsAre(), func(pair calls.Pair) any {
			in := play(gfs.Dice, `{}`)
			in.Pair = pair
			return recordIn(honestRecord(in))
		}),
		refusedRecordCases(commonBadJSON(), func(text string) any { return calls.RecordIn{Record: text} }),
	)
}

func soundRecordCases() []profile.Case {
	dice := exampleRecord()
	made := []profile.Case{
		finds("worked-example", "record:sound", "", dice),
		finds("worked-example-mines", "record:sound", "", honestRecord(play(gfs.Mines, `{"mines":3}`))),
		finds("unknown-keys", "record:ignored-fields", "", dice.Plus("note", `"a"`).Plus("Result", "1").Plus("NONCE", "1")),
		finds("profile-other", "record:ignored-fields", "", withText(dice, "profile", "crash")),
		finds("profile-and-time-missing", "record:ignored-fields", "", without(dice, "profile", "at")),
		finds("repeated-key-last-right", "jsjson:keys-repeated", "", dice.With("result", "1").Plus("result", "56.12")),
		finds("repeated-key-last-wrong", "jsjson:keys-repeated", "", dice.Plus("result", "1"), gfs.WrongResult),
	}
	for _, game := range knownGames() {
		made = append(made, finds("sound-"+string(game), "record:signature-holds", "",
			withSignature(honestRecord(play(game, `{}`)))))
	}
	return made
}

// faultCombinations has every set of faults that a record can show.
func faultCombinations() []profile.Case {
	causes := []struct {
		fault      gfs.Fault
		rule       string
		key, value string
		hides      []gfs.Fault
	}{
		{gfs.WrongSpec, "record:wrong-spec", "spec", `"GFS/2.0"`, nil},
		{gfs.Unrevealed, "record:unrevealed", "serverSeed", "null", []gfs.Fault{gfs.WrongCommitment, gfs.WrongCursor, gfs.WrongResult}},
		{gfs.WrongCommitment, "record:wrong-commitment", "commitment", quote(exampleSigner), nil},
		{gfs.WrongCursor, "record:wrong-cursor", "cursor", "1", nil},
		{gfs.WrongResult, "record:wrong-result", "result", "52.21", nil},
		{gfs.UnknownGame, "record:unknown-game", "game", `"poker"`, []gfs.Fault{gfs.WrongCursor, gfs.WrongResult}},
		{gfs.BadSignature, "record:half-signed", "signer", quote(exampleSigner), nil},
	}
	var made []profile.Case
	for set := 1; set < 1<<len(causes); set++ {
		record := exampleRecord()
		var faults, hidden []gfs.Fault
		var names []string
		for i, cause := range causes {
			if set>>i&1 == 1 {
				record, faults, hidden = record.With(cause.key, cause.value), append(faults, cause.fault),
					append(hidden, cause.hides...)
				names = append(names, string(cause.fault))
			}
		}
		if !slices.ContainsFunc(faults, func(f gfs.Fault) bool { return slices.Contains(hidden, f) }) {
			name := "faults-" + strings.ReplaceAll(strings.Join(names, "-"), "_", "-")
			rule := "record:fault-order"
			if len(faults) == 1 {
				rule = causes[bits.TrailingZeros(uint(set))].rule
			}
			made = append(made, finds(name, rule, "", record, faults...))
		}
	}
	return made
}

func specAndGameCases() []profile.Case {
	dice := exampleRecord()
	poker := withText(dice, "game", "poker")
	return append([]profile.Case{
		finds("spec-missing", "record:wrong-spec", "", without(dice, "spec"), gfs.WrongSpec),
		finds("spec-lower-case", "record:wrong-spec", "", withText(dice, "spec", "gfs/1.0"), gfs.WrongSpec),
		finds("spec-longer", "record:wrong-spec", "", withText(dice, "spec", "GFS/1.0.1"), gfs.WrongSpec),
		finds("spec-minor", "record:wrong-spec", "", withText(dice, "spec", "GFS/1.1"), gfs.WrongSpec),
		finds("spec-padded", "record:wrong-spec", "", withText(dice, "spec", "GFS/1.0\n"), gfs.WrongSpec),
		finds("spec-escaped", "record:wrong-spec", "the spec is compared after unescaping", dice.With("spec", `"GFS\/1.0"`)),
		finds("spec-wide-digit", "record:wrong-spec", "U+FF11 is 1 in NFKC", withText(dice, "spec", "GFS/\uff11.0"), gfs.WrongSpec),
		finds("spec-soft-hyphen", "record:wrong-spec", ".NET's comparisons by culture ignore U+00AD", withText(dice, "spec", "GFS/\u00ad1.0"), gfs.WrongSpec),
		finds("unknown-game-unrevealed", "record:unknown-game", "", without(poker, "serverSeed"), gfs.Unrevealed, gfs.UnknownGame),
		finds("game-missing", "record:unknown-game", "", without(dice, "game"), gfs.UnknownGame),
		finds("no-fields", "record:unknown-game", "an empty record has faults, and is not refused", nil, gfs.WrongSpec, gfs.Unrevealed, gfs.UnknownGame),
		finds("unknown-game-hides-replay", "record:unknown-game-unchecked", "", without(poker.With("cursor", "9"), "result"), gfs.UnknownGame),
		finds("unknown-game-not-played", "record:unknown-game-unchecked", "", withText(poker, "clientSeed", "a:b").With("nonce", "-1"), gfs.UnknownGame),
		cannotVerify("unknown-game-malformed-seed", "record:seed-malformed", "", withText(poker, "serverSeed", "abc")),
		cannotVerify("unknown-game-no-commitment", "record:commitment-missing", "", without(poker, "commitment")),
	}, profile.VariantCases("game-",
		append(unknownGames("record:unknown-game"), twinGames("record:unknown-game")...),
		faultsAre(gfs.UnknownGame), func(game gfs.Game) any {
			return recordIn(withText(dice, "game", string(game)))
		})...)
}

func revealCases() []profile.Case {
	dice := exampleRecord()
	const loneSurrogate = "a string with a lone surrogate is text, so it is wrong and not refused"
	hidden, commitment := without(dice, "serverSeed"), getText(dice, "commitment")
	claiming := func(text string) rawjson.Object { return withText(dice, "commitment", text) }
	return []profile.Case{
		finds("seed-missing", "record:unrevealed", "", hidden, gfs.Unrevealed),
		finds("seed-empty", "record:unrevealed", "", withText(dice, "serverSeed", ""), gfs.Unrevealed),
		cannotVerify("seed-zero", "record:seed-malformed", `a seed of "0" is malformed, though PHP's empty() calls it absent`, withText(dice, "serverSeed", "0")),
		cannotVerify("seed-blank", "record:seed-malformed", "", withText(dice, "serverSeed", " ")),
		finds("seed-of-another-round", "record:fault-order", "a wrong commitment does not stop the replay", withText(dice, "serverSeed", exampleSigner), gfs.WrongCommitment, gfs.WrongResult),
		finds("unrevealed-hides-fields", "record:unrevealed-unchecked", "", without(hidden, "commitment", "cursor", "result"), gfs.Unrevealed),
		finds("unrevealed-not-played", "record:unrevealed-unchecked", "",
			withText(withText(hidden, "game", "mines").With("params", `{"mines":25}`), "clientSeed",
				"").With("nonce", "-1"), gfs.Unrevealed),
		cannotVerify("unrevealed-unwritable", "record:unwritable", "", hidden.With("at", "1e400")),
		finds("commitment-upper-case", "record:commitment-case", "", claiming(strings.ToUpper(commitment))),
		finds("commitment-mixed-case", "record:commitment-case", "", claiming("AB"+commitment[2:])),
		finds("commitment-last-digit", "record:wrong-commitment", "", claiming(commitment[:63]+"8"), gfs.WrongCommitment),
		finds("commitment-cut", "record:wrong-commitment", "", claiming(commitment[:62]), gfs.WrongCommitment),
		finds("commitment-longer", "record:wrong-commitment", "", claiming(commitment+"0"), gfs.WrongCommitment),
		finds("commitment-padded", "record:wrong-commitment", "", claiming(commitment+"\n"), gfs.WrongCommitment),
		finds("commitment-empty", "record:wrong-commitment", "", claiming(""), gfs.WrongCommitment),
		finds("commitment-not-hex", "record:wrong-commitment", "", claiming("none"), gfs.WrongCommitment),
		finds("commitment-lone-surrogate", "record:wrong-commitment", loneSurrogate, dice.With("commitment", `"\ud800"`), gfs.WrongCommitment),
		finds("spec-lone-surrogate", "record:wrong-spec", loneSurrogate, dice.With("spec", `"\ud800"`), gfs.WrongSpec),
		finds("game-lone-surrogate", "record:unknown-game", loneSurrogate, dice.With("game", `"\ud800"`), gfs.UnknownGame),
		finds("signature-lone-surrogate", "record:signature-form", loneSurrogate, dice.With("signature", `"\ud800"`).With("signer", `"\udfff"`), gfs.BadSignature),
		cannotVerify("seed-lone-surrogate", "record:seed-malformed", "", dice.With("serverSeed", `"\ud800"`)),
		cannotVerify("commitment-missing", "record:commitment-missing", "", without(dice, "commitment")),
		cannotVerify("commitment-null", "record:commitment-missing", "", dice.With("commitment", "null")),
		cannotVerify("commitment-number", "record:commitment-missing", "", dice.With("commitment", "5")),
	}
}
