package diagnose

import (
	"bytes"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile"
)

// How much of each part of a case is searched for traits.
const (
	maxTraitText   = 64 << 10
	maxTraitTokens = 1500
)

// A trait is something that a case holds, such as a word, a character, two of them in a row, or a feature. No scheme
// has to say which matter: those are the ones that the failures share and the passes lack.
type trait uint32

// traits are in ascending order.
type traits []trait

func (t traits) has(one trait) bool {
	_, found := slices.BinarySearch(t, one)
	return found
}

// traitOf gives a trait its number, the same in every operation: the FNV-1a hash of its two parts.
func traitOf(first, second string) trait {
	hash := trait(2166136261)
	for _, part := range [...]string{first, "\x00", second} {
		for i := range len(part) {
			hash = (hash ^ trait(part[i])) * 16777619
		}
	}
	return hash
}

// describe finds the traits of a stage's cases, and the symptoms of its failures.
func (s *stage) describe() {
	for _, o := range s.all {
		input := plainText(o.In)
		var found collector
		found.addTokens(tokensOf(input))
		found.addTokens(tokensOf(plainText(o.Out) + o.Error))
		// A hash or a verdict shows nothing of what went into it, but the reference's steps do.
		if s.Kind != profile.Value && s.Needs != nil && len(o.In) < maxTraitText {
			for _, step := range s.Explain(o.In) {
				found.addTokens(tokensOf(step.Value))
			}
		}
		for _, feature := range o.Features {
			found.add("feature", feature)
		}
		slices.Sort(found.traits)
		o.traits, o.size, o.key = slices.Compact(found.traits), sizeOf(input), KeyOf(s.Name, o.Case)
		if o.Failed {
			o.symptom = symptomOf(s.Kind, o)
		}
	}
	least := smallest(s.all).size
	for _, o := range s.all {
		o.size -= least - 1
	}
}

// sizeOf gives the length of an input without what is set in its own objects and lists, such as a table.
func sizeOf(input string) (size int) {
	if input == "" {
		return maxTraitText
	}
	depth := 0
	for token := range strings.SplitSeq(input, separator) {
		switch token {
		case "{", "[":
			depth++
		case "}", "]":
			depth--
		}
		if depth <= 1 {
			size += len(token)
		}
	}
	return size
}

type collector struct {
	traits traits
	recent [512]trait // most traits come again and again
}

func (c *collector) add(first, second string) {
	if one := traitOf(first, second); c.recent[one%512] != one {
		c.recent[one%512], c.traits = one, append(c.traits, one)
	}
}

func (c *collector) addTokens(tokens []string) {
	var previous, previousWord string
	for _, token := range tokens[:min(len(tokens), maxTraitTokens)] {
		shape := shapeOf(token)
		c.add("", shape)
		c.add(previous, shape)
		switch first := token[0]; {
		case isDigit(first) && len(token) <= 2:
			c.add("", token)
			c.add(previousWord, token)
		case isDigit(first):
			c.add("digits", strconv.Itoa(bits.Len(uint(len(token)))))
		case isLetter(first): // as a key and its value
			c.add(previousWord, shape)
			previousWord = shape
		case first >= utf8.RuneSelf:
			c.add("", token)
			c.add("", "non-ASCII")
		}
		previous = shape
	}
}

// plainText gives JSON with the content of its strings in their place, and nothing for a huge value.
func plainText(value jsontext.Value) string {
	if len(value) > maxTraitText {
		return ""
	}
	var text strings.Builder
	for decoder := jsontext.NewDecoder(bytes.NewBuffer(value)); ; {
		token, err := decoder.ReadToken()
		if err != nil {
			return text.String()
		}
		text.WriteString(token.String())
		text.WriteString(separator)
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
		return [...]string{"bad byte", "two bytes", "three bytes", "four bytes"}[len(token)-1]
	}
	return token
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isHex(c byte) bool    { return isDigit(c) || 'a' <= c && c <= 'f' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }

// isMark tells whether a token is neither a word nor a number.
func isMark(token string) bool { return token != "" && !isDigit(token[0]) && !isLetter(token[0]) }
