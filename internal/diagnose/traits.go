package diagnose

import (
	"bytes"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// maxTraitText bounds what is read of each part of a case.
const maxTraitText = 6 << 10

// A trait is something that a case holds, such as a word, a character, two of them in a row, or a feature. No scheme
// has to say which matter: those are the ones that the failures share and the passes lack.
type trait int32

// traits are in ascending order.
type traits []trait

func (t traits) has(one trait) bool {
	_, found := slices.BinarySearch(t, one)
	return found
}

// A vocabulary numbers the traits, so that they mean the same in every operation.
type vocabulary map[[2]string]trait

func (v *vocabulary) of(first, second string) trait {
	if *v == nil {
		*v = vocabulary{}
	}
	known, ok := (*v)[[2]string{first, second}]
	if !ok {
		known = trait(len(*v))
		(*v)[[2]string{first, second}] = known
	}
	return known
}

// describe finds the traits of a stage's cases in their inputs, their answers and the reference's steps between, and
// the symptoms of its failures.
func (d *diagnosis) describe(s *stage) {
	for _, o := range s.all {
		texts := []string{plainText(o.In), plainText(o.Out), o.Error}
		if s.Needs != nil && len(o.In) < maxTraitText {
			for _, step := range s.Explain(o.In) {
				texts = append(texts, step.Value[:min(len(step.Value), maxTraitText)])
			}
		}
		for _, text := range texts {
			o.traits = d.words.appendTraits(o.traits, tokensOf(text[:min(len(text), maxTraitText)]))
		}
		o.size = len(tokensOf(texts[0][:min(len(texts[0]), maxTraitText)]))
		for _, feature := range o.Features {
			o.traits = append(o.traits, d.words.of("feature", feature))
		}
		slices.Sort(o.traits)
		o.traits, o.key = slices.Clone(slices.Compact(o.traits)), KeyOf(s.Name, o.Case)
		if o.Failed {
			o.symptom = symptomOf(s.Kind, o)
		}
	}
	least := smallest(s.all).size
	for _, o := range s.all {
		o.size -= least
	}
}

func (v *vocabulary) appendTraits(all traits, tokens []string) traits {
	var previous, previousWord string
	for _, token := range tokens {
		shape := shapeOf(token)
		all = append(all, v.of("", shape), v.of(previous, shape))
		switch first := token[0]; {
		case isDigit(first) && len(token) <= 2:
			all = append(all, v.of("", token), v.of(previousWord, token))
		case isDigit(first):
			all = append(all, v.of("digits", fmt.Sprint(bits.Len(uint(len(token))))))
		case isLetter(first): // as a key and its value
			all, previousWord = append(all, v.of(previousWord, shape)), shape
		case first >= utf8.RuneSelf:
			all = append(all, v.of("", token), v.of("", "non-ASCII"))
		}
		previous = shape
	}
	return all
}

// plainText gives JSON with the content of its strings in their place, and its keys in order.
func plainText(value jsontext.Value) string {
	value, err := protocol.Canonical(value)
	if err != nil {
		return ""
	}
	var text strings.Builder
	for decoder := jsontext.NewDecoder(bytes.NewBuffer(value)); ; {
		token, err := decoder.ReadToken()
		if err != nil {
			return text.String()
		}
		text.WriteString(token.String() + separator)
	}
}

// separator keeps the tokens of JSON apart. No case holds this noncharacter.
const separator = "\ufdd0"

// tokensOf cuts text into hashes, words, runs of digits and single characters.
func tokensOf(text string) (tokens []string) {
	const shortestHash = 16
	run := func(of func(byte) bool) (n int) {
		for n < len(text) && of(text[n]) {
			n++
		}
		return n
	}
	for text != "" {
		_, size := utf8.DecodeRuneInString(text)
		if hex := run(isHex); hex >= shortestHash && hex > run(isDigit) {
			size = hex
		} else {
			size = max(size, run(isDigit), run(isLetter))
		}
		if text[:size] != separator {
			tokens = append(tokens, text[:size])
		}
		text = text[size:]
	}
	return tokens
}

// shapeOf leaves out of a token what is likely to be incidental.
func shapeOf(token string) string {
	const longestWord = 20
	switch {
	case token == "":
		return ""
	case len(token) > longestWord && strings.Trim(token, "0123456789") != "":
		return "long"
	case isDigit(token[0]):
		return "9"
	case token[0] >= utf8.RuneSelf:
		return fmt.Sprint(len(token), " bytes")
	}
	return token
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isHex(c byte) bool    { return isDigit(c) || 'a' <= c && c <= 'f' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }
