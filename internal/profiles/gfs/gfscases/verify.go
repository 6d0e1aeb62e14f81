package gfscases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/gfs"
)

func gfsFaults(faults ...gfs.Fault) profile.Intent {
	return profile.Gives(calls.VerifyOut{Faults: faults})
}

func gfsFinds(name, comment string, record rawjson.Object, faults ...gfs.Fault) profile.Case {
	return profile.Case{name, "", comment, recordIn(record), gfsFaults(faults...)}
}

func gfsCannotVerify(name, comment string, record rawjson.Object) profile.Case {
	return profile.Case{name, "", comment, recordIn(record), profile.Refused(protocol.InvalidArgument)}
}

func gfsVerifyCases() []profile.Case {
	return slices.Concat(
		gfsSoundRecordCases(),
		gfsFaultCombinations(),
		gfsSpecAndGameCases(),
		gfsRevealCases(),
		gfsReplayCases(),
		gfsClaimedResultCases(),
		gfsSignatureCases(),
		gfsVerifyLookalikeCases(),
		gfsPairCases(gfsFaults(), func(pair calls.Pair) any {
			in := gfsPlay(gfs.Dice, `{}`)
			in.Pair = pair
			return recordIn(gfsHonest(in))
		}),
		gfsRefusedRecordCases(gfsCommonBadJSON(), func(text string) any { return calls.RecordIn{Record: text} }),
	)
}

func gfsSoundRecordCases() []profile.Case {
	dice := gfsExampleRecord()
	made := []profile.Case{
		gfsFinds("worked-example", "the spec's example is sound, and a record need not be signed", dice),
		gfsFinds("worked-example-mines", "the spec's three mines, at cursor 2", gfsHonest(gfsPlay(gfs.Mines, `{"mines":3}`))),
		gfsFinds("unknown-keys", "unknown keys are no fault", dice.Plus("note", `"a"`).Plus("Result", "1").Plus("NONCE", "1")),
		gfsFinds("profile-other", "the profile is not looked at", withText(dice, "profile", "crash")),
		gfsFinds("profile-and-time-missing", "neither the profile nor the time is needed", without(dice, "profile", "at")),
		gfsFinds("repeated-key-last-right", "the last of a repeated key is the one checked", dice.With("result", "1").Plus("result", "56.12")),
		gfsFinds("repeated-key-last-wrong", "a right value does not help when a wrong one follows", dice.Plus("result", "1"), gfs.WrongResult),
	}
	for _, game := range gfsGames() {
		made = append(made, gfsFinds("sound-"+string(game), "a true record of "+string(game)+", signed", withSignature(gfsHonest(gfsPlay(game, `{}`)))))
	}
	return made
}

// gfsFaultCombinations has every set of faults that a record can show.
func gfsFaultCombinations() []profile.Case {
	causes := []struct {
		fault      gfs.Fault
		key, value string
		hides      []gfs.Fault
	}{
		{gfs.WrongSpec, "spec", `"GFS/2.0"`, nil},
		{gfs.Unrevealed, "serverSeed", "null", []gfs.Fault{gfs.WrongCommitment, gfs.WrongCursor, gfs.WrongResult}},
		{gfs.WrongCommitment, "commitment", gfsQuote(gfsSigner), nil},
		{gfs.WrongCursor, "cursor", "1", nil},
		{gfs.WrongResult, "result", "52.21", nil},
		{gfs.UnknownGame, "game", `"poker"`, []gfs.Fault{gfs.WrongCursor, gfs.WrongResult}},
		{gfs.BadSignature, "signer", gfsQuote(gfsSigner), nil},
	}
	var made []profile.Case
	for set := 1; set < 1<<len(causes); set++ {
		record := gfsExampleRecord()
		var faults, hidden []gfs.Fault
		var names []string
		for i, cause := range causes {
			if set>>i&1 == 1 {
				record, faults, hidden = record.With(cause.key, cause.value), append(faults, cause.fault), append(hidden, cause.hides...)
				names = append(names, string(cause.fault))
			}
		}
		if !slices.ContainsFunc(faults, func(f gfs.Fault) bool { return slices.Contains(hidden, f) }) {
			name := "faults-" + strings.ReplaceAll(strings.Join(names, "-"), "_", "-")
			made = append(made, gfsFinds(name, "every fault is reported, in the spec's order: "+strings.Join(names, ", "), record, faults...))
		}
	}
	return made
}

func gfsSpecAndGameCases() []profile.Case {
	dice := gfsExampleRecord()
	poker := withText(dice, "game", "poker")
	return append([]profile.Case{
		gfsFinds("spec-missing", "a missing spec is a wrong one", without(dice, "spec"), gfs.WrongSpec),
		gfsFinds("spec-lower-case", "the spec is compared with its case", withText(dice, "spec", "gfs/1.0"), gfs.WrongSpec),
		gfsFinds("spec-longer", "the spec is compared whole, not by prefix", withText(dice, "spec", "GFS/1.0.1"), gfs.WrongSpec),
		gfsFinds("spec-minor", "another minor version is wrong too", withText(dice, "spec", "GFS/1.1"), gfs.WrongSpec),
		gfsFinds("spec-padded", "the spec is not trimmed", withText(dice, "spec", "GFS/1.0\n"), gfs.WrongSpec),
		gfsFinds("spec-escaped", "the spec is compared after unescaping", dice.With("spec", `"GFS\/1.0"`)),
		gfsFinds("game-missing", "a missing game is an unknown one", without(dice, "game"), gfs.UnknownGame),
		gfsFinds("no-fields", "an empty record has faults, and is not refused", nil, gfs.WrongSpec, gfs.Unrevealed, gfs.UnknownGame),
		gfsFinds("unknown-game-hides-replay", "with an unknown game the cursor and result are not checked", without(poker.With("cursor", "9"), "result"), gfs.UnknownGame),
		gfsFinds("unknown-game-not-played", "with an unknown game the client seed and nonce are not checked", withText(poker, "clientSeed", "a:b").With("nonce", "-1"), gfs.UnknownGame),
		gfsCannotVerify("unknown-game-malformed-seed", "a malformed seed is refused whatever the game", withText(poker, "serverSeed", "abc")),
		gfsCannotVerify("unknown-game-no-commitment", "a seed without a commitment is refused whatever the game", without(poker, "commitment")),
	}, profile.VariantCases("game-", gfsUnknownGames(), gfsFaults(gfs.UnknownGame), func(game gfs.Game) any {
		return recordIn(withText(dice, "game", string(game)))
	})...)
}

func gfsRevealCases() []profile.Case {
	dice := gfsExampleRecord()
	const loneSurrogate = "a string with a lone surrogate is text, so it is wrong and not refused"
	hidden, commitment := without(dice, "serverSeed"), getText(dice, "commitment")
	claiming := func(text string) rawjson.Object { return withText(dice, "commitment", text) }
	return []profile.Case{
		gfsFinds("seed-missing", "a record without a seed is unrevealed", hidden, gfs.Unrevealed),
		gfsFinds("seed-empty", "an empty seed is absent, not malformed", withText(dice, "serverSeed", ""), gfs.Unrevealed),
		gfsCannotVerify("seed-zero", `a seed of "0" is malformed, though PHP's empty() calls it absent`, withText(dice, "serverSeed", "0")),
		gfsCannotVerify("seed-blank", "a seed of one space is malformed, not absent", withText(dice, "serverSeed", " ")),
		gfsFinds("seed-of-another-round", "a wrong commitment does not stop the replay", withText(dice, "serverSeed", gfsSigner), gfs.WrongCommitment, gfs.WrongResult),
		gfsFinds("unrevealed-hides-fields", "without a seed the commitment, cursor and result are not checked", without(hidden, "commitment", "cursor", "result"), gfs.Unrevealed),
		gfsFinds("unrevealed-not-played", "without a seed nothing that playing refuses is checked",
			withText(withText(hidden, "game", "mines").With("params", `{"mines":25}`), "clientSeed", "").With("nonce", "-1"), gfs.Unrevealed),
		gfsCannotVerify("unrevealed-unwritable", "a payload that cannot be written is refused, even unrevealed and unsigned", hidden.With("at", "1e400")),
		gfsFinds("commitment-upper-case", "the commitment may be in upper case", claiming(strings.ToUpper(commitment))),
		gfsFinds("commitment-mixed-case", "the commitment may be in mixed case", claiming("AB"+commitment[2:])),
		gfsFinds("commitment-last-digit", "the whole commitment is compared", claiming(commitment[:63]+"8"), gfs.WrongCommitment),
		gfsFinds("commitment-cut", "a prefix of the commitment is wrong, and is not refused", claiming(commitment[:62]), gfs.WrongCommitment),
		gfsFinds("commitment-longer", "more after the commitment makes it wrong", claiming(commitment+"0"), gfs.WrongCommitment),
		gfsFinds("commitment-padded", "the commitment is not trimmed", claiming(commitment+"\n"), gfs.WrongCommitment),
		gfsFinds("commitment-empty", "an empty commitment is text, so it is wrong and not refused", claiming(""), gfs.WrongCommitment),
		gfsFinds("commitment-not-hex", "a commitment that is not hex is wrong, and is not refused", claiming("none"), gfs.WrongCommitment),
		gfsFinds("commitment-lone-surrogate", loneSurrogate, dice.With("commitment", `"\ud800"`), gfs.WrongCommitment),
		gfsFinds("spec-lone-surrogate", loneSurrogate, dice.With("spec", `"\ud800"`), gfs.WrongSpec),
		gfsFinds("game-lone-surrogate", loneSurrogate, dice.With("game", `"\ud800"`), gfs.UnknownGame),
		gfsFinds("signature-lone-surrogate", loneSurrogate, dice.With("signature", `"\ud800"`).With("signer", `"\udfff"`), gfs.BadSignature),
		gfsCannotVerify("seed-lone-surrogate", "a seed of a lone surrogate is malformed, not absent", dice.With("serverSeed", `"\ud800"`)),
		gfsCannotVerify("commitment-missing", "with a seed, a missing commitment is refused", without(dice, "commitment")),
		gfsCannotVerify("commitment-null", "with a seed, a null commitment is refused", dice.With("commitment", "null")),
		gfsCannotVerify("commitment-number", "with a seed, a commitment that is not text is refused", dice.With("commitment", "5")),
	}
}

func gfsVerifyLookalikeCases() []profile.Case {
	const blank = "a signature or signer of one space is there, and is bad"
	in := gfsPlay(gfs.Dice, `{}`)
	in.ServerSeed = hexWhoseHashStarts("ff")
	record := gfsHonest(in)
	ligature := strings.Replace(getText(record, "commitment"), "ff", "\ufb00", 1)
	keno := gfsHonest(gfsPlay(gfs.Keno, `{"draws":2}`))
	low, high, _ := strings.Cut(strings.Trim(keno.Get("result"), "[]"), ",")
	return []profile.Case{
		gfsFinds("keno-descending", "keno's numbers are compared in their order, not as a set", keno.With("result", rawjson.List(high, low)), gfs.WrongResult),
		gfsCannotVerify("seed-of-two-lines", wholeSeed,
			withText(record, "serverSeed", in.ServerSeed+"\n"+in.ServerSeed)),
		gfsFinds("commitment-ligature", "the commitment is lower-cased, not case-folded or upper-cased, which turn U+FB00 into two letters",
			withText(record, "commitment", ligature), gfs.WrongCommitment),
		gfsFinds("game-constructor", inheritedName, withText(record, "game", "constructor"), gfs.UnknownGame),
		gfsFinds("signature-blank", blank, withText(record, "signature", " "), gfs.BadSignature),
		gfsFinds("signer-blank", blank, withText(record, "signer", " "), gfs.BadSignature),
	}
}
