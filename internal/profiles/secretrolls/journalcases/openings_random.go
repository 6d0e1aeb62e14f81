package journalcases

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/dicecases"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/fieldcases"
)

// randomOpening gives the fields of an opening, honest about half the time, and those that it had before any change.
func (f forge) randomOpening(r *rand.Rand) (opening, honest rawjson.Object) {
	honest = f.honestOpening(rawjson.Quoted(randomScene(r)), draw.Between(r, 1, 30), randomCommit(r))
	switch r.IntN(5) {
	case 0:
		return spoiltOpening(r, honest), honest
	case 1, 2:
		return f.falsifiedOpening(r, honest), honest
	}
	return honest, honest
}

func (f forge) randomRollCommitment(r *rand.Rand) calls.RollCommitmentIn {
	opening, _ := f.randomOpening(r)
	if draw.OneIn(r, 4) {
		opening = opening.With("result", rawjson.List(draw.JSONObject(r, 2)))
	}
	return calls.RollCommitmentIn{Opening: randomSpelling(r, opening)}
}

func (f forge) randomRollVerify(r *rand.Rand) calls.RollVerifyIn {
	opening, honest := f.randomOpening(r)
	commitment := f.commitmentOf(opening)
	switch r.IntN(16) {
	case 0, 1, 2:
		commitment = f.commitmentOf(honest)
	case 3:
		commitment = draw.Pick(r, strings.ToUpper(commitment), otherDigitAt(commitment, draw.Between(r, 1, 64)),
			commitment[:65]+`\n"`)
	}
	return calls.RollVerifyIn{Opening: randomSpelling(r, opening), Commitment: rawjson.TextIn(commitment)}
}

// spoiltOpening tries an opening against the rules for reading.
func spoiltOpening(r *rand.Rand, opening rawjson.Object) rawjson.Object {
	switch r.IntN(10) {
	case 0:
		return opening.Swapped(r.IntN(len(opening)), r.IntN(len(opening)))
	case 1:
		return opening.Plus(draw.Pick(r, "note", "scene", "Seed"), draw.Pick(r, "null", usualScene))
	case 2:
		return opening.With("result", rawjson.Nested(draw.Between(r, 58, 63), "[", ""))
	}
	return spoiltField(r, opening, fieldcases.Opening())
}

// spoiltField gives one field a value from the table of values, a slip of the hand, or any JSON at all.
func spoiltField(r *rand.Rand, o rawjson.Object, values []fieldcases.Value) rawjson.Object {
	value := draw.Pick(r, values...)
	switch text := rawjson.TextIn(o.Get(value.Key)); {
	case text != "" && draw.OneIn(r, 5):
		return o.With(value.Key, rawjson.Quoted(draw.Mistyped(r, text)))
	case draw.OneIn(r, 10):
		return o.With(value.Key, draw.Pick(r, rawjson.Quoted(fieldcases.RandomText(r)), draw.JSONValue(r, 1)))
	}
	return o.With(value.Key, value.JSON)
}

// falsifiedOpening changes an opening in a way that still reads.
func (f forge) falsifiedOpening(r *rand.Rand, opening rawjson.Object) rawjson.Object {
	expression := rawjson.TextIn(opening.Get("expression"))
	switch r.IntN(6) {
	case 0:
		return opening.With("expression", rawjson.Quoted(draw.Pick(r, " "+expression, "("+expression+")",
			strings.ToUpper(expression), "1/0", "101d6")))
	case 1:
		return f.rolledFrom(opening, rawjson.TextIn(opening.Get("roll")), 1)
	case 2, 3:
		edit := draw.Pick(r, [][2]string{
			{`,"output"`, `.0,"output"`}, {`"total":`, `"total":1`}, {`"value":`, `"value":1`},
			{`"kept":true`, `"kept":false`},
			{`"face":null,"origin":"initial"`, `"origin":"initial","face":null`}, {`"merged_into":null,`, ""},
			{`"detail"`, `"note":1,"detail"`}, {"[]", "{}"}, {`":`, `": `}, {`"type"`, `"type":0,"\u0074ype"`},
		}...)
		// A null or a text has no fraction, and no digit before it.
		if edited := withResultEdited(opening, edit[0], edit[1]); rawjson.Split(edited.Get("result")) != nil {
			return edited
		}
	}
	field := draw.Pick(r, rawjson.Object{
		{"roll", rawjson.Quoted(draw.Hex(r, 16))}, {"scene", rawjson.Quoted(randomScene(r))}, {"position", strconv.Itoa(draw.Between(r, 1, 5))},
		{"rounding", rawjson.Quoted(draw.Pick(r, draw.Pick(r, dicecases.RoundingNames()...), "halfeven", ""))}, {"seed", rawjson.Quoted(draw.Hex(r, 32))},
		{"context", nullOrQuoted(randomNote(r, fieldcases.MaxContext))},
	}...)
	if opening = opening.With(field.Key, field.Value); draw.OneIn(r, 2) {
		return f.rolledAgain(opening)
	}
	return opening
}

// reshaped now and then changes the keys of an entry or a journal in a way that means nothing.
func reshaped(r *rand.Rand, o rawjson.Object) rawjson.Object {
	switch r.IntN(12) {
	case 0:
		return o.Reversed()
	case 1:
		return o.WithoutNulls()
	case 2:
		return o.Plus(draw.Pick(r, "note", "Scene", "HASH", "__proto__", "0"), draw.JSONValue(r, 1))
	case 3:
		return slices.Concat(rawjson.Object{{draw.Pick(r, o...).Key, draw.JSONValue(r, 0)}}, o)
	}
	return o
}

// randomSpelling mostly writes an object plainly.
func randomSpelling(r *rand.Rand, o rawjson.Object) string {
	switch r.IntN(40) {
	case 0, 1:
		return o.Spaced()
	case 2:
		return draw.Mistyped(r, o.String())
	}
	return o.String()
}
