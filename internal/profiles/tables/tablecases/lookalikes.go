package tablecases

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profile/draw"
	secretcalls "github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/seedcases"
	"github.com/rollproof/rollproof/internal/profiles/tables/calls"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// These inputs aim at what libraries do unasked: they rewrite texts that look like something, call different texts
// equal, and lose leading zeros.

// labelled is a table whose die x always shows this label.
func labelled(label string) dice.Table {
	return newTable(dice.Limits{}, symbolic("x", label, label))
}

func lookalikeRollCases() []profile.Case {
	var labels []row
	for _, text := range awkward.Lookalikes("") {
		shown := rolls("label-"+text.Name, "d{x}", `["`+text.Value+`"]`).with(symbolic("x", text.Value, text.Value))
		labels = append(labels, shown.noting(text.Comment))
	}
	zeroLed := rolls("state-starts-with-zero-byte", "3d1000", anyOutput)
	zeroLed.in.Nonce = seedcases.NonceOfZeroState(usualSeed)
	return slices.Concat(citing("table:label-verbatim", labels...), citing("table:default", zeroLed))
}

func (g gameMaster) lookalikeCases() []profile.Case {
	var usual dice.Table
	var sentences []string
	for _, text := range awkward.Lookalikes("") {
		sentences = append(sentences, `"`+text.Value+`"`)
	}
	roomy := newTable(dice.Limits{Characters: 1000, Instructions: 20})
	cases := profile.Citing("table:check",
		finds("texts-like-other-things", roomy, g.played(roomy, strings.Join(sentences, ","))),
		finds("commitment-starts-with-zero-byte", usual, g.export(g.openingWithZeroByte())),
		finds("forged-key-like-metadata", usual, g.forged(usual, "1", `"total":1`, `"$type":"a","total":1`), 2),
	)
	for _, pair := range awkward.Twins("") {
		twin := finds("other-label-"+pair.Name, labelled(pair.Value[1]), g.played(labelled(pair.Value[0]), "d{x}"), 2)
		cases = append(cases, profile.Citing("table:check-other-die", profile.Noting(twin, pair.Comment))...)
	}
	return cases
}

// openingWithZeroByte varies its context until its commitment starts with a zero byte.
func (g gameMaster) openingWithZeroByte() *secretrolls.Opening {
	o, rules := must(g.opening(dice.Table{}, 1, "d6", usualSeed)), secretrolls.Rules{Version: g.version}
	profile.FirstWhere(func(n int64) bool {
		o.Context = fmt.Sprint("c", n)
		return strings.HasPrefix(rules.Commitment(o), "00")
	})
	return o
}

func lookalikeRequest(r *rand.Rand) (dice.Table, string) {
	twins := draw.Pick(r, awkward.Twins("")...).Value
	return newTable(dice.Limits{}, symbolic("x", draw.Lookalike(r), draw.Lookalike(r), twins[0], twins[1])), "3d{x}"
}

// randomLookalikeJournal may be checked at a table whose label some comparison calls equal to the true one, and may
// have a key that libraries take for metadata.
func (g gameMaster) randomLookalikeJournal(r *rand.Rand) calls.CheckIn {
	labels := draw.Pick(r, awkward.Twins("")...).Value
	if draw.OneIn(r, 2) {
		labels[0] = draw.Lookalike(r)
		labels[1] = labels[0]
	}
	rolled := r.IntN(2)
	o := must(g.opening(labelled(labels[rolled]), 1, "d{x}", draw.Hex(r, 32)))
	if draw.OneIn(r, 4) {
		o.Result = strings.Replace(o.Result, "{", draw.Pick(r, `{"$type":"a",`, `{"$ref":"1",`), 1)
	}
	export := g.export(o)
	return calls.CheckIn{Table: labelled(labels[1-rolled]), Document: secretcalls.NewDocument(export)}
}
