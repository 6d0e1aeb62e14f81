package cases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/reference/gfs"
)

func gfsFaults(faults ...gfs.Fault) Intent { return gives(ops.GFSVerifyOut{Faults: faults}) }

func gfsFinds(name, comment string, record rawObject, faults ...gfs.Fault) Case {
	return Case{name, comment, record.in(), gfsFaults(faults...)}
}

func gfsCannotVerify(name, comment string, record rawObject) Case {
	return Case{name, comment, record.in(), refused(ops.InvalidArgument)}
}

func gfsVerifyCases() []Case {
	return slices.Concat(
		gfsSoundRecordCases(),
		gfsFaultCombinations(),
		gfsSpecAndGameCases(),
		gfsRevealCases(),
		gfsReplayCases(),
		gfsClaimedResultCases(),
		gfsSignatureCases(),
		gfsVerifyLookalikeCases(),
		gfsPairCases(gfsFaults(), func(pair ops.GFSPair) any {
			in := gfsPlay(gfs.Dice, `{}`)
			in.GFSPair = pair
			return gfsHonest(in).in()
		}),
		gfsRefusedRecordCases(gfsCommonBadJSON(), func(text string) any { return ops.GFSRecordIn{Record: text} }),
	)
}

func gfsSoundRecordCases() []Case {
	dice := gfsExampleRecord()
	made := []Case{
		gfsFinds("worked-example", "the spec's example is sound, and a record need not be signed", dice),
		gfsFinds("worked-example-mines", "the spec's three mines, at cursor 2", gfsHonest(gfsPlay(gfs.Mines, `{"mines":3}`))),
		gfsFinds("unknown-keys", "unknown keys are no fault", dice.plus("note", `"a"`).plus("Result", "1").plus("NONCE", "1")),
		gfsFinds("profile-other", "the profile is not looked at", dice.withText("profile", "crash")),
		gfsFinds("profile-and-time-missing", "neither the profile nor the time is needed", dice.without("profile", "at")),
		gfsFinds("repeated-key-last-right", "the last of a repeated key is the one checked", dice.with("result", "1").plus("result", "56.12")),
		gfsFinds("repeated-key-last-wrong", "a right value does not help when a wrong one follows", dice.plus("result", "1"), gfs.WrongResult),
	}
	for _, game := range gfsGames() {
		made = append(made, gfsFinds("sound-"+string(game), "a true record of "+string(game)+", signed", gfsHonest(gfsPlay(game, `{}`)).signed()))
	}
	return made
}

// gfsFaultCombinations has every set of faults that a record can show.
func gfsFaultCombinations() []Case {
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
	var made []Case
	for set := 1; set < 1<<len(causes); set++ {
		record := gfsExampleRecord()
		var faults, hidden []gfs.Fault
		var names []string
		for i, cause := range causes {
			if set>>i&1 == 1 {
				record, faults, hidden = record.with(cause.key, cause.value), append(faults, cause.fault), append(hidden, cause.hides...)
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

func gfsSpecAndGameCases() []Case {
	dice := gfsExampleRecord()
	poker := dice.withText("game", "poker")
	return append([]Case{
		gfsFinds("spec-missing", "a missing spec is a wrong one", dice.without("spec"), gfs.WrongSpec),
		gfsFinds("spec-lower-case", "the spec is compared with its case", dice.withText("spec", "gfs/1.0"), gfs.WrongSpec),
		gfsFinds("spec-longer", "the spec is compared whole, not by prefix", dice.withText("spec", "GFS/1.0.1"), gfs.WrongSpec),
		gfsFinds("spec-minor", "another minor version is wrong too", dice.withText("spec", "GFS/1.1"), gfs.WrongSpec),
		gfsFinds("spec-padded", "the spec is not trimmed", dice.withText("spec", "GFS/1.0\n"), gfs.WrongSpec),
		gfsFinds("spec-escaped", "the spec is compared after unescaping", dice.with("spec", `"GFS\/1.0"`)),
		gfsFinds("game-missing", "a missing game is an unknown one", dice.without("game"), gfs.UnknownGame),
		gfsFinds("no-fields", "an empty record has faults, and is not refused", nil, gfs.WrongSpec, gfs.Unrevealed, gfs.UnknownGame),
		gfsFinds("unknown-game-hides-replay", "with an unknown game the cursor and result are not checked", poker.with("cursor", "9").without("result"), gfs.UnknownGame),
		gfsFinds("unknown-game-not-played", "with an unknown game the client seed and nonce are not checked", poker.withText("clientSeed", "a:b").with("nonce", "-1"), gfs.UnknownGame),
		gfsCannotVerify("unknown-game-malformed-seed", "a malformed seed is refused whatever the game", poker.withText("serverSeed", "abc")),
		gfsCannotVerify("unknown-game-no-commitment", "a seed without a commitment is refused whatever the game", poker.without("commitment")),
	}, variantCases("game-", gfsUnknownGames(), gfsFaults(gfs.UnknownGame), func(game gfs.Game) any {
		return dice.withText("game", string(game)).in()
	})...)
}

func gfsRevealCases() []Case {
	dice := gfsExampleRecord()
	const loneSurrogate = "a string with a lone surrogate is text, so it is wrong and not refused"
	hidden, commitment := dice.without("serverSeed"), dice.getText("commitment")
	claiming := func(text string) rawObject { return dice.withText("commitment", text) }
	return []Case{
		gfsFinds("seed-missing", "a record without a seed is unrevealed", hidden, gfs.Unrevealed),
		gfsFinds("seed-empty", "an empty seed is absent, not malformed", dice.withText("serverSeed", ""), gfs.Unrevealed),
		gfsCannotVerify("seed-zero", `a seed of "0" is malformed, though PHP's empty() calls it absent`, dice.withText("serverSeed", "0")),
		gfsCannotVerify("seed-blank", "a seed of one space is malformed, not absent", dice.withText("serverSeed", " ")),
		gfsFinds("seed-of-another-round", "a wrong commitment does not stop the replay", dice.withText("serverSeed", gfsSigner), gfs.WrongCommitment, gfs.WrongResult),
		gfsFinds("unrevealed-hides-fields", "without a seed the commitment, cursor and result are not checked", hidden.without("commitment", "cursor", "result"), gfs.Unrevealed),
		gfsFinds("unrevealed-not-played", "without a seed nothing that playing refuses is checked",
			hidden.withText("game", "mines").with("params", `{"mines":25}`).withText("clientSeed", "").with("nonce", "-1"), gfs.Unrevealed),
		gfsCannotVerify("unrevealed-unwritable", "a payload that cannot be written is refused, even unrevealed and unsigned", hidden.with("at", "1e400")),
		gfsFinds("commitment-upper-case", "the commitment may be in upper case", claiming(strings.ToUpper(commitment))),
		gfsFinds("commitment-mixed-case", "the commitment may be in mixed case", claiming("AB"+commitment[2:])),
		gfsFinds("commitment-last-digit", "the whole commitment is compared", claiming(commitment[:63]+"8"), gfs.WrongCommitment),
		gfsFinds("commitment-cut", "a prefix of the commitment is wrong, and is not refused", claiming(commitment[:62]), gfs.WrongCommitment),
		gfsFinds("commitment-longer", "more after the commitment makes it wrong", claiming(commitment+"0"), gfs.WrongCommitment),
		gfsFinds("commitment-padded", "the commitment is not trimmed", claiming(commitment+"\n"), gfs.WrongCommitment),
		gfsFinds("commitment-empty", "an empty commitment is text, so it is wrong and not refused", claiming(""), gfs.WrongCommitment),
		gfsFinds("commitment-not-hex", "a commitment that is not hex is wrong, and is not refused", claiming("none"), gfs.WrongCommitment),
		gfsFinds("commitment-lone-surrogate", loneSurrogate, dice.with("commitment", `"\ud800"`), gfs.WrongCommitment),
		gfsFinds("spec-lone-surrogate", loneSurrogate, dice.with("spec", `"\ud800"`), gfs.WrongSpec),
		gfsFinds("game-lone-surrogate", loneSurrogate, dice.with("game", `"\ud800"`), gfs.UnknownGame),
		gfsFinds("signature-lone-surrogate", loneSurrogate, dice.with("signature", `"\ud800"`).with("signer", `"\udfff"`), gfs.BadSignature),
		gfsCannotVerify("seed-lone-surrogate", "a seed of a lone surrogate is malformed, not absent", dice.with("serverSeed", `"\ud800"`)),
		gfsCannotVerify("commitment-missing", "with a seed, a missing commitment is refused", dice.without("commitment")),
		gfsCannotVerify("commitment-null", "with a seed, a null commitment is refused", dice.with("commitment", "null")),
		gfsCannotVerify("commitment-number", "with a seed, a commitment that is not text is refused", dice.with("commitment", "5")),
	}
}

func gfsVerifyLookalikeCases() []Case {
	const blank = "a signature or signer of one space is there, and is bad"
	in := gfsPlay(gfs.Dice, `{}`)
	in.ServerSeed = hexWhoseHashStarts("ff")
	record := gfsHonest(in)
	ligature := strings.Replace(record.getText("commitment"), "ff", "\ufb00", 1)
	keno := gfsHonest(gfsPlay(gfs.Keno, `{"draws":2}`))
	low, high, _ := strings.Cut(strings.Trim(keno.get("result"), "[]"), ",")
	return []Case{
		gfsFinds("keno-descending", "keno's numbers are compared in their order, not as a set", keno.with("result", rawList(high, low)), gfs.WrongResult),
		gfsCannotVerify("seed-of-two-lines", wholeSeed,
			record.withText("serverSeed", in.ServerSeed+"\n"+in.ServerSeed)),
		gfsFinds("commitment-ligature", "the commitment is lower-cased, not case-folded or upper-cased, which turn U+FB00 into two letters",
			record.withText("commitment", ligature), gfs.WrongCommitment),
		gfsFinds("game-constructor", inheritedName, record.withText("game", "constructor"), gfs.UnknownGame),
		gfsFinds("signature-blank", blank, record.withText("signature", " "), gfs.BadSignature),
		gfsFinds("signer-blank", blank, record.withText("signer", " "), gfs.BadSignature),
	}
}
