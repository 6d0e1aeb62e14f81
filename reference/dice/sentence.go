package dice

import (
	"strings"
	"unicode/utf8"
)

// A sentence is quoted text: texts[0], placeholders[0], texts[1], and so on to the last text.
type sentence struct {
	texts        []string
	placeholders []placeholder
}

// A placeholder is %1, %2, %3, $n, $n[k] or @n. The reference holds its number, and only for a $ its index.
type placeholder struct {
	sigil byte
	reference
}

func isSigil(c byte) bool {
	return c == '%' || c == '$' || c == '@'
}

func (p *parser) sentence() expr {
	quoted := p.take()
	rest := quoted[1 : len(quoted)-1]
	s := new(sentence)
	for {
		end := placeholderOffset(rest)
		s.texts = append(s.texts, p.unescape(rest[:end]))
		if end == len(rest) {
			return s
		}
		var next placeholder
		next, rest = p.placeholder(rest[end:])
		s.placeholders = append(s.placeholders, next)
	}
}

// placeholderOffset finds the first unescaped sigil that a digit follows, or the end.
func placeholderOffset(text string) int {
	for i := 0; i+1 < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if isSigil(text[i]) && isDigit(text[i+1]) {
			return i
		}
	}
	return len(text)
}

func (p *parser) placeholder(text string) (_ placeholder, rest string) {
	sigil, digits := text[0], leadingDigits(text[1:])
	rest = text[1+len(digits):]
	if sigil == '%' {
		if digits != "1" && digits != "2" && digits != "3" {
			p.fail("%" + digits + " is not one of %1, %2 and %3")
		}
		if p.instruction == 1 && (digits == "3" || !p.inBranch) {
			p.fail("no instruction comes before this %" + digits)
		}
		return placeholder{sigil, reference{number: int(parseDigits(digits))}}, rest
	}
	ref := reference{number: p.checkEarlier(parseDigits(digits))}
	if inside, bracket := strings.CutPrefix(rest, "["); bracket && sigil == '$' {
		index := leadingDigits(inside)
		if after, closed := strings.CutPrefix(inside[len(index):], "]"); closed && index != "" {
			ref.index, rest = new(parseDigits(index)), after
		}
	}
	return placeholder{sigil, ref}, rest
}

func (s *sentence) appendTo(dst []byte) []byte {
	dst = appendSentenceText(append(dst, '"'), s.texts[0])
	for i, ph := range s.placeholders {
		dst = ph.appendWithSigil(dst, ph.sigil)
		text := s.texts[i+1]
		wouldContinue := leadingDigits(text) != "" || (strings.HasPrefix(text, "[") && ph.sigil == '$' && ph.index == nil)
		dst = appendSentenceText(appendIf(dst, wouldContinue, `\`), text)
	}
	return append(dst, '"')
}

func appendSentenceText(dst []byte, text string) []byte {
	for i, c := range []byte(text) {
		dst = appendEscaped(appendIf(dst, isSigil(c) && leadingDigits(text[i+1:]) != "", `\`), c)
	}
	return dst
}

func (s *sentence) cost() cost { return cost{} }

func (s *sentence) roll(r *roller) Node {
	r.work(len(s.placeholders), 16)
	text := []byte(s.texts[0])
	for i, ph := range s.placeholders {
		// Only a missing item fails, and that comes before the limit.
		if ph.index != nil || !r.isTooLong(text) {
			text = append(r.appendFilling(text, ph.fill(r)), s.texts[i+1]...)
		}
	}
	r.limits.check("text", int64(utf8.RuneCount(text)))
	node := &Sentence{Text(text)}
	r.spendOn(node.Text)
	return node
}

func (ph placeholder) fill(r *roller) Output {
	switch {
	case ph.sigil == '$':
		return ph.resolve(r)
	case ph.sigil == '@':
		return r.diceItems(r.done[ph.number-1].Detail)
	case ph.number == 1:
		return r.outputOf(r.subject)
	case ph.number == 2:
		return r.diceItems(r.subject)
	}
	outputs := make(Items, len(r.done))
	for i, earlier := range r.done {
		outputs[i] = r.outputOf(earlier.Detail)
	}
	return outputs
}

func (r *roller) diceItems(node Node) Items {
	values := r.diceValues(r.setsOf(node))
	items := make(Items, len(values))
	for i, value := range values {
		items[i] = Number(value)
	}
	return items
}
