// Package jsoncases says what to ask a port of PHP's canonical JSON. Its tables follow the order of the spec's rules.
package jsoncases

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
)

// Canonical gives the inputs of json.canonical.
func Canonical() profile.Inputs[calls.Document] {
	return profile.Inputs[calls.Document]{
		Named: func() []profile.Case {
			return slices.Concat(values(), characters(), lookalikes(), escapes(), numberTypes(), doubleForms(),
				roundedNumbers(), longNumbers(), keys(), objectsAsLists(), syntax(), notUTF8(), depths())
		},
		Random: []profile.Generator[calls.Document]{
			{Make: randomDocument, InSet: 300, Weight: 8},
			{Name: "long-number", Make: randomLongNumber, InSet: 12},
			{Name: "lookalike", Make: randomLookalikes, InSet: 20},
		},
	}
}

var citing, noting = profile.Citing, profile.Noting

func becomes(name, text, canonical string) profile.Case {
	return profile.Case{Name: name, In: calls.NewDocument(text), Want: profile.Gives(calls.TextOut{Text: canonical})}
}

func stays(name, text string) profile.Case {
	return becomes(name, text, text)
}

func refused(name, text string) profile.Case {
	return profile.Case{Name: name, In: calls.NewDocument(text), Want: profile.Refused("invalid_json")}
}

func randomDocument(r *rand.Rand) calls.Document {
	text := draw.JSONText(r)
	if draw.OneIn(r, 25) {
		// Right after a quote, the bytes stand inside a string.
		at := strings.IndexByte(text, '"') + 1
		text = text[:at] + draw.Pick(r, badBytes...).bytes + text[at:]
	}
	return calls.NewDocument(text)
}
