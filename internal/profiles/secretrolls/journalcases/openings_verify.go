package journalcases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/dicecases"
)

// A claim is an opening that reads, and whether it verifies against its own commitment.
type claim struct {
	name, rule, comment string
	opening             rawjson.Object
	valid               bool
}

func verifies(name, opening, commitment string, valid bool) profile.Case {
	in := calls.RollVerifyIn{Opening: opening, Commitment: rawjson.TextIn(commitment)}
	return profile.Case{Name: name, In: in, Want: profile.Gives(calls.RollVerifyOut{Valid: valid})}
}

func (f forge) verifyCases() []profile.Case {
	var all []profile.Case
	for _, c := range slices.Concat(f.honestClaims(), f.commonClaims(), f.expressionClaims(), f.roundingClaims(),
		f.resultClaims(), f.twinClaims(), f.surprisingClaims()) {
		all = append(all, citing(c.rule,
			noting(verifies(c.name, c.opening.String(), f.commitmentOf(c.opening), c.valid), c.comment))...)
	}
	honest := f.openingOf("1")
	for _, s := range f.loneOpeningReadings() {
		// The roll of 1 is the same from any seed, so only three fields can spoil an opening that reads.
		sameRoll := !slices.ContainsFunc([]string{"expression", "rounding", "result"}, func(key string) bool {
			return s.fields.Get(key) != honest.Get(key)
		})
		if sameRoll || !s.reads {
			all = append(all,
				citing(s.rule, noting(verifies(s.name, s.text, f.commitmentOf(s.fields), s.reads), s.comment))...)
		}
	}
	return append(all, f.publishedCommitmentCases()...)
}

func (f forge) publishedCommitmentCases() []profile.Case {
	honest := f.openingOf("1")
	own := f.commitmentOf(honest)
	against := func(name, commitment string) profile.Case {
		return verifies("commitment-"+name, honest.String(), commitment, false)
	}
	// Each change leaves an opening of 1 with a result that is still right.
	changed := func(key, value string) profile.Case {
		return verifies("changed-"+key, honest.With(key, value).String(), own, false)
	}
	zeros := f.draftOf(f.scriptWithZeros()).opening(2)
	return slices.Concat(
		citing("opening:unreadable",
			verifies("unreadable-text", "?", own, false),
			verifies("unreadable-fields", `{"roll":1}`, own, false),
			verifies("unreadable-seed", honest.With("seed", `"?"`).String(), own, false)),
		citing("opening:commitment",
			against("first-digit", otherDigitAt(own, 1)), against("last-digit", otherDigitAt(own, 64)),
			changed("roll", f.rollIDOf(usualScene, 2)), changed("scene", `"b"`), changed("position", "2"),
			changed("rounding", `"HalfOdd"`), changed("seed", quotedZeros), changed("context", `"b"`)),
		citing("opening:commitment-spelling",
			against("upper-case", strings.ToUpper(own)), against("cut-short", own[:33]+`"`), against("too-long", own[:65]+`00"`),
			against("line-feed-after", own[:65]+`\n"`), against("empty", `""`),
			against("not-hex", rawjson.Quoted(strings.Repeat("z", 64))),
			noting(against("soft-hyphen", own[:33]+"\u00ad"+own[33:]), ".NET's comparisons by culture ignore U+00AD"),
			noting(verifies("commitment-without-leading-zeros", zeros.String(), `"`+f.commitmentOf(zeros)[3:], false), "as numbers, the two are equal")),
		citing("hash:leading-zeros",
			noting(verifies("leading-zeros", zeros.String(), f.commitmentOf(zeros), true), "the roll, its state and the commitment start with a zero byte")))
}

// otherDigitAt changes one digit of a hex text.
func otherDigitAt(text string, i int) string {
	return text[:i] + awkward.OtherDigit(text[i:i+1]) + text[i+1:]
}

// withResultEdited replaces every from in the text of an opening's result.
func withResultEdited(opening rawjson.Object, from, to string) rawjson.Object {
	return opening.With("result", strings.ReplaceAll(opening.Get("result"), from, to))
}

func (f forge) honestClaims() []claim {
	const outcome = "opening:any-outcome"
	long := "t[" + strings.Repeat("1000000000:1000000000,", 9) + "2:3]"
	elsewhere := f.honestOpening(`"cave"`, 7, plainCommit("1d1000"))
	return []claim{
		{"honest", "opening:valid", "", f.openingOf("1"), true},
		{"honest-seven", "opening:valid", "", f.openingOf("7"), true},
		{"honest-die-of-another-roll", "opening:stream", "", elsewhere, true},
		{"honest-two-instructions", outcome, "", f.openingOf(`1d6, "$1"`), true},
		{"honest-text", outcome, "the outcome is written with PHP's escapes", f.openingOf(awkwardSentence), true},
		{"honest-large-number", outcome, "", f.openingOf("3^39"), true},
		{"many-short-texts", outcome, "", f.openingOf(`repeat("a", 100)`), true},
		{"copies-with-long-notation", outcome, "", f.openingOf("8d1, @1" + long), true},
		{"outputs-after-long-notation", outcome, "", f.openingOf("1d1" + long + ", repeat(1, 9)"), true},
		{"honest-text-like-a-time", "json:date-strings", "", f.openingOf(`"2026-01-01T00:00:00.10Z"`), true},
	}
}

// commonClaims are also revealed in journals.
func (f forge) commonClaims() []claim {
	const failed = "opening:failed-roll"
	one, die := f.openingOf("1"), f.openingOf("1d1000")
	respelt := rawjson.ListAsObject(rawjson.Split(rawjson.Split(one.Get("result")).Get("0")).Spaced())
	return []claim{
		{"honest-die", "opening:stream", "", die, true},
		{"honest-division", "opening:rounding", "", f.openingOf("5/2"), true},
		{"roll-not-the-id", "opening:roll-as-given", "", f.rolledAgain(die.With("roll", f.rollIDOf(`"b"`, 7))), true},
		{"result-chosen", "opening:rolled-again", "the result is that of an empty client seed", f.rolledFrom(die, "", 0), false},
		{"result-double", "opening:result-bytes", "", withResultEdited(one, `"total":1`, `"total":1.0`), false},
		{"result-keys-reordered", "opening:result-bytes", "", withResultEdited(one, `"total":1,"output":1`, `"output":1,"total":1`), false},
		{"result-detail-changed", "opening:whole-result", "", withResultEdited(one, `"value":1`, `"value":2`), false},
		{"result-respelt", "opening:result-respelt", "", one.With("result", respelt), true},
		{"expression-not-its-canonical-form", "opening:canonical-expression", "", one.With("expression", `"(1)"`), false},
		{"expression-does-not-parse", failed, "", one.With("expression", `"1d"`), false},
		{"expression-past-a-limit", failed, "", one.With("expression", `"101d6"`), false},
		{"expression-cannot-roll", failed, "", one.With("expression", `"1/0"`), false},
		{"rounding-not-a-mode", "opening:rounding-name", "", one.With("rounding", `"HalfUp"`), false},
	}
}

func (f forge) expressionClaims() []claim {
	const canonical, again = "opening:canonical-expression", "opening:rolled-again"
	one, die := f.openingOf("1"), f.openingOf("1d1000")
	return []claim{
		{"rolled-with-nonce-one", again, "", f.rolledFrom(die, rawjson.TextIn(die.Get("roll")), 1), false},
		{"rolled-with-scene-as-client-seed", again, "", f.rolledFrom(die, "a", 0), false},
		{"rolled-from-other-seed", again, "", die.With("seed", quotedZeros), false},
		{"expression-of-another-roll", again, "the opening's expression is rolled, not the one that its result names", one.With("expression", `"2"`), false},
		{"expression-count-left-out", canonical, "", die.With("expression", `"d1000"`), false},
		{"expression-upper-case", canonical, "", die.With("expression", `"1D1000"`), false},
		{"expression-space-after", canonical, "", one.With("expression", `"1 "`), false},
		{"expression-line-feed-after", canonical, "", one.With("expression", `"1\n"`), false},
		{"expression-also-in-result", canonical, "", withResultEdited(one.With("expression", `"01"`), `"1"`, `"01"`), false},
		{"expression-limit-while-rolling", "opening:failed-roll", "", one.With("expression", `"(100+1)d6"`), false},
		{"expression-named-die", "opening:failed-roll", "no named dice are declared", one.With("expression", `"1d{a}"`), false},
	}
}

// tellsRoundingsApart has another outcome under each of the eight modes.
const tellsRoundingsApart = "1/2, 3/2, -1/3, 2/3"

func (f forge) roundingClaims() []claim {
	const exact = "opening:rounding-name"
	one := f.openingOf("1")
	all := []claim{
		{"rounding-lower-case", exact, "", one.With("rounding", `"halfeven"`), false},
		{"rounding-line-feed-after", exact, "", one.With("rounding", `"HalfEven\n"`), false},
		{"rounding-empty", exact, "there is no default", one.With("rounding", `""`), false},
		{"rounding-name-of-a-method", exact, "", one.With("rounding", `"toString"`), false},
		{"rounding-number-of-a-mode", exact, ".NET's Enum.Parse takes a number for a name", one.With("rounding", `"2"`), false},
		{"rounding-soft-hyphen", exact, ".NET's comparisons by culture ignore U+00AD", one.With("rounding", "\"Half\u00adEven\""), false},
		{"rounding-of-another-result", "opening:rounding", "", f.openingOf("5/2").With("rounding", `"HalfAwayFromZero"`), false},
	}
	for _, mode := range dicecases.RoundingNames() {
		opening := f.rolledAgain(f.openingOf(tellsRoundingsApart).With("rounding", rawjson.Quoted(mode)))
		all = append(all, claim{"rounding-" + strings.ToLower(mode), "opening:rounding", "", opening, true})
	}
	return all
}

func (f forge) resultClaims() []claim {
	const (
		whole   = "opening:whole-result"
		items   = "opening:result-items"
		bytes   = "opening:result-bytes"
		respelt = "opening:result-respelt"
	)
	one, two, die := f.openingOf("1"), f.openingOf("1, 2"), f.openingOf("1d6")
	both := rawjson.Split(two.Get("result")).Values()
	return []claim{
		{"result-total-changed", "opening:rolled-again", "", withResultEdited(one, `"total":1`, `"total":2`), false},
		{"result-of-no-roll", "opening:rolled-again", "a result of any shape is no error", one.With("result", "[[]]"), false},
		{"result-key-added", whole, "", withResultEdited(one, `"total"`, `"note":null,"total"`), false},
		{"result-type-key-added", whole, "Json.NET takes $type for metadata, and drops it", withResultEdited(one, `[{`, `[{"$type":"a",`), false},
		{"result-null-left-out", whole, "", withResultEdited(one, `"merged_into":null,`, ""), false},
		{"result-die-changed", whole, "", withResultEdited(die, `"kept":true`, `"kept":false`), false},
		{"result-second-item-changed", whole, "", withResultEdited(two, `"value":2`, `"value":3`), false},
		{"result-item-added", items, "", one.With("result", two.Get("result")), false},
		{"result-item-left-out", items, "", two.With("result", one.Get("result")), false},
		{"result-items-swapped", items, "", two.With("result", rawjson.List(both[1], both[0])), false},
		{"result-total-as-string", bytes, "", withResultEdited(one, `"total":1`, `"total":"1"`), false},
		{"result-total-as-true", bytes, "", withResultEdited(one, `"total":1`, `"total":true`), false},
		{"result-same-double", bytes, "the two totals differ by 1, and are the same double", withResultEdited(f.openingOf("3^39"), "976267", "976268"), false},
		{"result-parts-as-object", respelt, "", withResultEdited(die, `"parts":[]`, `"parts":{}`), true},
		{"result-minus-zero", respelt, "", withResultEdited(f.openingOf("0"), `:0`, `:-0`), true},
		{"result-key-repeated", respelt, "a repeated key takes its last value", withResultEdited(one, `"total"`, `"total":9,"total"`), true},
		{"result-long-number-replaced", "json:long-digits", "", withResultEdited(one, `"total"`, `"total":`+strings.Repeat("9", 4400)+`,"total"`), true},
	}
}

// twinClaims each put in place of a text that was rolled another, which some comparison calls equal to it.
func (f forge) twinClaims() []claim {
	var all []claim
	for _, twins := range awkward.Twins("opening:result-text") {
		opening := withOutput(f.openingOf(`"`+twins.Value[0]+`"`), twins.Value[0], twins.Value[1])
		all = append(all, claim{"result-text-" + twins.Name, twins.Rule, twins.Comment, opening, false})
	}
	return all
}

func withOutput(opening rawjson.Object, rolled, claimed string) rawjson.Object {
	return withResultEdited(opening, `"output":`+rawjson.Quoted(rolled), `"output":`+rawjson.Quoted(claimed))
}

const (
	awkwardSentence = "\"/<\u00e9\u2028\b\x7f\U0001f3b2\""
	rangeLookalike  = `1L["1. .2:a"]`
)

func maxOf51Dice() string { return "max(d6" + strings.Repeat(",d6", 50) + ")" }

func sumOfOnes(terms int) string { return "1" + strings.Repeat("+1", terms-1) }

// sentenceOfLength has a canonical form of that many characters, one more than it has itself.
func sentenceOfLength(length int) string { return `1;"` + strings.Repeat("\u00e9", length-5) + `"` }

// surprisingClaims are all honest.
func (f forge) surprisingClaims() []claim {
	const long = "opening:long-canonical-form"
	return []claim{
		{"canonical-form-of-256", "opening:any-outcome", "256 characters parse, however many bytes they take", f.openingOf(sentenceOfLength(256)), true},
		{"canonical-form-of-257", long, "", f.openingOf(sentenceOfLength(257)), false},
		{"canonical-form-of-51-dice", long, "", f.openingOf(maxOf51Dice()), false},
		{"item-reads-back-as-range", "opening:item-as-range", "", f.openingOf(rangeLookalike), false},
		{"sum-of-60-terms", "field:depth", "", f.openingOf(sumOfOnes(60)), true},
		{"sum-of-61-terms", "field:depth", "", f.openingOf(sumOfOnes(61)), false},
	}
}
