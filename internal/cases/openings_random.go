package cases

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/ops"
)

// randomOpening gives the fields of an opening, honest about half the time, and those that it had before any change.
func randomOpening(r *rand.Rand) (opening, honest rawObject) {
	honest = honestOpening(jsonQuoted(randomScene(r)), between(r, 1, 30), randomCommit(r))
	switch r.IntN(5) {
	case 0:
		return spoiltOpening(r, honest), honest
	case 1, 2:
		return falsifiedOpening(r, honest), honest
	}
	return honest, honest
}

func randomRollCommitment(r *rand.Rand) any {
	opening, _ := randomOpening(r)
	if oneIn(r, 4) {
		opening = opening.with("result", rawList(randomJSONObject(r, 2)))
	}
	return ops.RollCommitmentIn{Opening: randomSpelling(r, opening)}
}

func randomRollVerify(r *rand.Rand) any {
	opening, honest := randomOpening(r)
	commitment := commitmentOf(opening)
	switch r.IntN(16) {
	case 0, 1, 2:
		commitment = commitmentOf(honest)
	case 3:
		commitment = pick(r, strings.ToUpper(commitment), otherDigitAt(commitment, between(r, 1, 64)), commitment[:65]+`\n"`)
	}
	return ops.RollVerifyIn{Opening: randomSpelling(r, opening), Commitment: textIn(commitment)}
}

// spoiltOpening tries an opening against the rules for reading.
func spoiltOpening(r *rand.Rand, opening rawObject) rawObject {
	switch r.IntN(10) {
	case 0:
		return opening.swapped(r.IntN(len(opening)), r.IntN(len(opening)))
	case 1:
		return opening.plus(pick(r, "note", "scene", "Seed"), pick(r, "null", usualScene))
	case 2:
		return opening.with("result", nested(between(r, 58, 63), "[", ""))
	}
	return spoiltField(r, opening, keptOpeningRules())
}

// spoiltField gives one field a value from the table of rules, a slip of the hand, or any JSON at all.
func spoiltField(r *rand.Rand, o rawObject, rules []fieldRule) rawObject {
	rule := pick(r, rules...)
	switch text := textIn(o.get(rule.key)); {
	case text != "" && oneIn(r, 5):
		return o.with(rule.key, jsonQuoted(mistyped(r, text)))
	case oneIn(r, 10):
		return o.with(rule.key, pick(r, jsonQuoted(randomCharacters(r)), randomJSONValue(r, 1)))
	}
	return o.with(rule.key, rule.value)
}

// falsifiedOpening changes an opening in a way that still reads.
func falsifiedOpening(r *rand.Rand, opening rawObject) rawObject {
	expression := textIn(opening.get("expression"))
	switch r.IntN(6) {
	case 0:
		return opening.with("expression", jsonQuoted(pick(r, " "+expression, "("+expression+")", strings.ToUpper(expression), "1/0", "101d6")))
	case 1:
		return rolledFrom(opening, textIn(opening.get("roll")), 1)
	case 2, 3:
		edit := pick(r, [][2]string{
			{`,"output"`, `.0,"output"`}, {`"total":`, `"total":1`}, {`"value":`, `"value":1`}, {`"kept":true`, `"kept":false`},
			{`"face":null,"origin":"initial"`, `"origin":"initial","face":null`}, {`"merged_into":null,`, ""},
			{`"detail"`, `"note":1,"detail"`}, {"[]", "{}"}, {`":`, `": `}, {`"type"`, `"type":0,"\u0074ype"`},
		}...)
		// A null or a text has no fraction, and no digit before it.
		if edited := withResultEdited(opening, edit[0], edit[1]); splitRaw(edited.get("result")) != nil {
			return edited
		}
	}
	field := pick(r, rawObject{
		{"roll", jsonQuoted(randomHex(r, 16))}, {"scene", jsonQuoted(randomScene(r))}, {"position", strconv.Itoa(between(r, 1, 5))},
		{"rounding", jsonQuoted(pick(r, pick(r, roundingModeNames()...), "halfeven", ""))}, {"seed", jsonQuoted(randomHex(r, 32))},
		{"context", nullOrQuoted(randomNote(r, 1024))},
	}...)
	if opening = opening.with(field.key, field.value); oneIn(r, 2) {
		return rolledAgain(opening)
	}
	return opening
}

// reshaped now and then changes the keys of an entry or a journal in a way that means nothing.
func reshaped(r *rand.Rand, o rawObject) rawObject {
	switch r.IntN(12) {
	case 0:
		return o.reversed()
	case 1:
		return o.withoutNulls()
	case 2:
		return o.plus(pick(r, "note", "Scene", "HASH", "__proto__", "0"), randomJSONValue(r, 1))
	case 3:
		return slices.Concat(rawObject{{pick(r, o...).key, randomJSONValue(r, 0)}}, o)
	}
	return o
}

// randomSpelling mostly writes an object plainly.
func randomSpelling(r *rand.Rand, o rawObject) string {
	switch r.IntN(40) {
	case 0, 1:
		return o.spaced()
	case 2:
		return mistyped(r, o.String())
	}
	return o.String()
}
