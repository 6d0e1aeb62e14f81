package diagnose

import (
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
)

// A symptom is how a failure shows. The failures of one mistake share few symptoms, and two mistakes seldom share one.
type symptom struct {
	class   class
	mark    string   // what the difference looks like, without what changes from input to input
	words   []string // the tokens in which the answers differ
	lenient bool     // a verdict lacks something
}

type class int

const (
	wrongOutput class = iota
	refuses           // a valid input
	accepts           // an invalid one
	wrongRefusal
	throws
	faults // crashes, hangs or breaks the protocol
)

func symptomOf(kind profile.Kind, o *Observation) symptom {
	switch {
	case o.Fault != "":
		return symptom{class: faults, mark: o.Fault}
	case o.Got.Error == protocol.Internal:
		return symptom{class: throws}
	case o.Got.Error != "" && o.Error != "":
		return symptom{class: wrongRefusal, mark: o.Error + " " + o.Got.Error}
	case o.Got.Error != "":
		return symptom{class: refuses, mark: o.Got.Error}
	case o.Error != "":
		return symptom{class: accepts, mark: o.Error}
	case kind == profile.Hash:
		return symptom{}
	}
	want, got := canonicalTokens(o.Out), canonicalTokens(o.Got.Out)
	if kind == profile.Verdict {
		missing, extra := wordsOnlyIn(want, got), wordsOnlyIn(got, want)
		return symptom{mark: strings.Join(missing, " ") + "/" + strings.Join(extra, " "),
			words: append(missing, extra...), lenient: missing != nil}
	}
	return firstDifference(want, got)
}

func canonicalTokens(value jsontext.Value) []string {
	value, _ = protocol.Canonical(value) // what has no such form has no tokens
	return tokensOf(plainText(value))
}

// firstDifference marks the first tokens in which two texts differ, by their shapes.
func firstDifference(want, got []string) symptom {
	for len(want) > 0 && len(got) > 0 && want[0] == got[0] {
		want, got = want[1:], got[1:]
	}
	want, got = append(want, "", ""), append(got, "", "")
	shape := func(token string) string {
		if len(token) > 1 && isLetter(token[0]) {
			return "word"
		}
		return shapeOf(token)
	}
	found := symptom{mark: shape(want[0]) + " " + shape(got[0]), words: []string{want[0], got[0]}}
	switch {
	case want[0] == got[1] && want[1] != got[1]: // something is put in
		found.mark = "+" + shape(got[0])
	case got[0] == want[1] && want[1] != got[1]:
		found.mark = "-" + shape(want[0])
	case want[1] != got[1] && (want[1] == "." || got[1] == "."):
		found.mark += " and more"
	}
	return found
}

// wordsOnlyIn lists the words that a has more often than b.
func wordsOnlyIn(a, b []string) (words []string) {
	surplus := map[string]int{}
	for _, token := range b {
		surplus[token]--
	}
	for _, token := range a {
		if surplus[token]++; surplus[token] > 0 && isLetter(token[0]) {
			words = append(words, token)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// weak tells whether many mistakes would give this same wrong answer.
func (s symptom) weak(kind profile.Kind) bool {
	return s.class != wrongOutput || kind == profile.Verdict
}
