package journalcases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/dicecases"
)

// A claim is an opening that reads, and whether it verifies against its own commitment.
type claim struct {
	name, comment string
	opening       rawjson.Object
	valid         bool
}

func rollVerifyCases() []profile.Case {
	var all []profile.Case
	add := func(name, comment, opening, commitment string, valid bool) {
		in := calls.RollVerifyIn{Opening: opening, Commitment: rawjson.TextIn(commitment)}
		all = append(all, profile.Case{name, "", comment, in, profile.Gives(calls.RollVerifyOut{Valid: valid})})
	}
	for _, c := range slices.Concat(commonClaims(), expressionClaims(), roundingClaims(), resultClaims(), surprisingClaims(), denseClaims()) {
		add(c.name, c.comment, c.opening.String(), commitmentOf(c.opening), c.valid)
	}
	honest := openingOf("1")
	for _, s := range loneOpeningReadings() {
		// The roll of 1 is the same from any seed, so only three fields can spoil an opening that reads.
		sameRoll := !slices.ContainsFunc([]string{"expression", "rounding", "result"}, func(key string) bool {
			return s.fields.Get(key) != honest.Get(key)
		})
		switch {
		case !s.reads:
			add(s.name, "what does not read is not valid: "+s.comment, s.text, commitmentOf(s.fields), false)
		case sameRoll:
			add(s.name, s.comment, s.text, commitmentOf(s.fields), true)
		}
	}
	own := commitmentOf(honest)
	for _, s := range []sample{
		{"first-digit", otherDigitAt(own, 1)}, {"last-digit", otherDigitAt(own, 64)}, {"upper-case", strings.ToUpper(own)},
		{"cut-short", own[:33] + `"`}, {"too-long", own[:65] + `00"`}, {"line-feed-after", own[:65] + `\n"`}, {"empty", `""`},
		{"not-hex", rawjson.Quoted(strings.Repeat("z", 64))},
	} {
		add("commitment-"+s.name, "the published commitment must be the opening's, in exactly 64 lower-case hex digits", honest.String(), s.text, false)
	}
	for _, change := range harmlessChanges() {
		add("changed-"+change.Key, "the commitment covers "+change.Key+", even where the roll stays the same", honest.With(change.Key, change.Value).String(), own, false)
	}
	return all
}

// harmlessChanges leave an opening of 1 with a result that is still right.
func harmlessChanges() rawjson.Object {
	return rawjson.Object{
		{"roll", rollIDOf(usualScene, 2)}, {"scene", `"b"`}, {"position", "2"}, {"rounding", `"HalfOdd"`},
		{"seed", rawjson.Quoted(zeros64)}, {"context", `"b"`},
	}
}

// otherDigitAt changes one digit of a hex text.
func otherDigitAt(text string, i int) string {
	if text[i] == '0' {
		return text[:i] + "1" + text[i+1:]
	}
	return text[:i] + "0" + text[i+1:]
}

// withResultEdited replaces every from in the text of an opening's result.
func withResultEdited(opening rawjson.Object, from, to string) rawjson.Object {
	return opening.With("result", strings.ReplaceAll(opening.Get("result"), from, to))
}

// commonClaims are also revealed in journals, where a port may verify by other code.
func commonClaims() []claim {
	const state = "the roll starts from the state of the seed, the opening's roll as the client seed, and nonce 0"
	const bytewise = "the canonical JSON of the result must equal that of the outcome, byte for byte"
	one, die := openingOf("1"), openingOf("1d1000")
	return []claim{
		{"honest-die", state, die, true},
		{"honest-division", "the roll is made under the opening's rounding", openingOf("5/2"), true},
		{"roll-not-the-id", "the roll is the client seed as it stands, and need not be the id of the scene and position", rolledAgain(die.With("roll", rollIDOf(`"b"`, 7))), true},
		{"result-chosen", "a result is rolled again, and not trusted because the commitment covers it", rolledFrom(die, "", 0), false},
		{"result-double", bytewise + ", so 1.0 is not 1", withResultEdited(one, `"total":1`, `"total":1.0`), false},
		{"result-keys-reordered", bytewise + ", so key order counts", withResultEdited(one, `"total":1,"output":1`, `"output":1,"total":1`), false},
		{"result-detail-changed", bytewise + ", not only its totals", withResultEdited(one, `"value":1`, `"value":2`), false},
		{"result-respelt", "the result is compared in canonical JSON, not as it is spelt", one.With("result", rawjson.ListAsObject(rawjson.Split(rawjson.Split(one.Get("result")).Get("0")).Spaced())), true},
		{"expression-not-its-canonical-form", "the expression must be its own canonical form", one.With("expression", `"(1)"`), false},
		{"expression-does-not-parse", "an expression that does not parse is not valid, and is no error", one.With("expression", `"1d"`), false},
		{"expression-past-a-limit", "an expression past a limit is not valid, and is no error", one.With("expression", `"101d6"`), false},
		{"expression-cannot-roll", "a roll that fails is not valid, and is no error", one.With("expression", `"1/0"`), false},
		{"rounding-not-a-mode", "rounding must name one of the eight modes, even when nothing is divided", one.With("rounding", `"HalfUp"`), false},
	}
}

func expressionClaims() []claim {
	const canonical = "the expression must be its own canonical form, byte for byte"
	const state = "the roll starts from the state of the seed, the opening's roll as the client seed, and nonce 0"
	one, die := openingOf("1"), openingOf("1d1000")
	return []claim{
		{"honest", "an opening verifies when it reads, has the published commitment, and rolls to its result", one, true},
		{"honest-two-instructions", "the result has one item for each instruction", openingOf(`1d6, "$1"`), true},
		{"honest-text", "the outcome is compared in canonical JSON, with PHP's escapes", openingOf("\"/<\u00e9\u2028\b\x7f\U0001f3b2\""), true},
		{"honest-large-number", "integers in a result stay exact", openingOf("3^39"), true},
		{"rolled-with-nonce-one", state, rolledFrom(die, rawjson.TextIn(die.Get("roll")), 1), false},
		{"rolled-with-scene-as-client-seed", state, rolledFrom(die, "a", 0), false},
		{"rolled-from-other-seed", state, die.With("seed", rawjson.Quoted(zeros64)), false},
		{"expression-count-left-out", canonical, die.With("expression", `"d1000"`), false},
		{"expression-upper-case", canonical, die.With("expression", `"1D1000"`), false},
		{"expression-space-after", canonical, one.With("expression", `"1 "`), false},
		{"expression-line-feed-after", canonical, one.With("expression", `"1\n"`), false},
		{"expression-also-in-result", canonical, withResultEdited(one.With("expression", `"01"`), `"1"`, `"01"`), false},
		{"expression-of-another-roll", "the opening's expression is rolled, not the one that its result names", one.With("expression", `"2"`), false},
		{"expression-limit-while-rolling", "a roll that passes a limit is not valid, and is no error", one.With("expression", `"(100+1)d6"`), false},
		{"expression-named-die", "no named dice are declared, so such a roll is not valid", one.With("expression", `"1d{a}"`), false},
	}
}

// tellsRoundingsApart has another outcome under each of the eight modes.
const tellsRoundingsApart = "1/2, 3/2, -1/3, 2/3"

func roundingClaims() []claim {
	const exact = "rounding must be exactly one of the eight names"
	one := openingOf("1")
	all := []claim{
		{"rounding-lower-case", exact, one.With("rounding", `"halfeven"`), false},
		{"rounding-line-feed-after", exact, one.With("rounding", `"HalfEven\n"`), false},
		{"rounding-empty", exact + ", and has no default", one.With("rounding", `""`), false},
		{"rounding-name-of-a-method", exact, one.With("rounding", `"toString"`), false},
		{"rounding-of-another-result", "the roll is made under the opening's rounding", openingOf("5/2").With("rounding", `"HalfAwayFromZero"`), false},
	}
	for _, mode := range dicecases.RoundingNames() {
		opening := rolledAgain(openingOf(tellsRoundingsApart).With("rounding", rawjson.Quoted(mode)))
		all = append(all, claim{"rounding-" + strings.ToLower(mode), "the roll is made under the opening's rounding, " + mode, opening, true})
	}
	return all
}

func resultClaims() []claim {
	const bytewise = "the canonical JSON of the result must equal that of the outcome, byte for byte"
	const respelt = "the result is compared in canonical JSON, not as it is spelt"
	one, two, die := openingOf("1"), openingOf("1, 2"), openingOf("1d6")
	items := rawjson.Split(two.Get("result")).Values()
	return []claim{
		{"result-total-changed", bytewise, withResultEdited(one, `"total":1`, `"total":2`), false},
		{"result-total-as-string", bytewise, withResultEdited(one, `"total":1`, `"total":"1"`), false},
		{"result-total-as-true", bytewise, withResultEdited(one, `"total":1`, `"total":true`), false},
		{"result-key-added", bytewise, withResultEdited(one, `"total"`, `"note":null,"total"`), false},
		{"result-null-left-out", bytewise, withResultEdited(one, `"merged_into":null,`, ""), false},
		{"result-die-changed", bytewise, withResultEdited(die, `"kept":true`, `"kept":false`), false},
		{"result-same-double", bytewise + ", so integers past 2^53 are exact", withResultEdited(openingOf("3^39"), "976267", "976268"), false},
		{"result-item-added", bytewise, one.With("result", two.Get("result")), false},
		{"result-item-left-out", bytewise, two.With("result", one.Get("result")), false},
		{"result-items-swapped", bytewise, two.With("result", rawjson.List(items[1], items[0])), false},
		{"result-second-item-changed", bytewise, withResultEdited(two, `"value":2`, `"value":3`), false},
		{"result-of-no-roll", "a result of any shape is not valid, and is no error", one.With("result", "[[]]"), false},
		{"result-parts-as-object", respelt + ", and {} is []", withResultEdited(die, `"parts":[]`, `"parts":{}`), true},
		{"result-minus-zero", respelt + ", and -0 is 0", withResultEdited(openingOf("0"), `:0`, `:-0`), true},
		{"result-key-repeated", respelt + ", and a repeated key takes its last value", withResultEdited(one, `"total"`, `"total":9,"total"`), true},
	}
}

// The expressions of "Where the original surprises".
const rangeLookalike = `1L["1. .2:a"]`

func maxOf51Dice() string { return "max(d6" + strings.Repeat(",d6", 50) + ")" }

func sumOfOnes(terms int) string { return "1" + strings.Repeat("+1", terms-1) }

// sentenceOfLength has a canonical form of that many characters, one more than it has itself.
func sentenceOfLength(length int) string { return `1;"` + strings.Repeat("\u00e9", length-5) + `"` }

func surprisingClaims() []claim {
	const long = "a canonical form of more than 256 characters does not parse, so its honest opening never verifies"
	const deep = "an opening in which more than 63 containers nest does not read, even an honest one"
	return []claim{
		{"canonical-form-of-256", "an expression may have 256 characters, however many bytes they take", openingOf(sentenceOfLength(256)), true},
		{"canonical-form-of-257", long, openingOf(sentenceOfLength(257)), false},
		{"canonical-form-of-51-dice", long, openingOf(maxOf51Dice()), false},
		{"item-reads-back-as-range", "this item loses its quotes and reads back as a range, so its honest opening never verifies", openingOf(rangeLookalike), false},
		{"sum-of-60-terms", "alone, an opening has room for a sum of 60 terms", openingOf(sumOfOnes(60)), true},
		{"sum-of-61-terms", deep, openingOf(sumOfOnes(61)), false},
	}
}

func denseClaims() []claim {
	const dense = "a verifier that bounds its work by the size of the claimed result must let every honest one through"
	long := "t[" + strings.Repeat("1000000000:1000000000,", 9) + "2:3]"
	return []claim{
		{"many-short-texts", dense, openingOf(`repeat("a", 100)`), true},
		{"copies-with-long-notation", dense, openingOf("8d1, @1" + long), true},
		{"outputs-after-long-notation", dense, openingOf("1d1" + long + ", repeat(1, 9)"), true},
	}
}
