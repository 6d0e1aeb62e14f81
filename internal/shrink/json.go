package shrink

import (
	"iter"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// A node is the place of one value in a text. Variants are cut from the text, and not written anew from values, since
// the fault may lie in a spelling: 1.0, an escape, a repeated key.
type node struct {
	from       int // where its key starts, or else start
	start, end int
	children   []node
}

// parse takes any text that a lenient reader would begin to read as JSON, and ignores what follows the value.
func parse(text string) (node, error) {
	return readNode(jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowDuplicateNames(true),
		jsontext.AllowInvalidUTF8(true)))
}

func readNode(decoder *jsontext.Decoder) (node, error) {
	kind := decoder.PeekKind()
	if kind != '{' && kind != '[' {
		raw, err := decoder.ReadValue()
		end := int(decoder.InputOffset())
		return node{from: end - len(raw), start: end - len(raw), end: end}, err
	}
	if _, err := decoder.ReadToken(); err != nil { // a bracket cannot stand where a key is due
		return node{}, err
	}
	n := node{start: int(decoder.InputOffset()) - 1}
	for decoder.PeekKind() != '}' && decoder.PeekKind() != ']' {
		child, err := readNode(decoder)
		if from := child.start; err == nil && kind == '{' {
			child, err = readNode(decoder)
			child.from = from
		}
		if err != nil {
			return n, err
		}
		n.children = append(n.children, child)
	}
	_, err := decoder.ReadToken()
	n.from, n.end = n.start, int(decoder.InputOffset())
	return n, err
}

// A document yields the variants of one JSON text. Its methods give false once yield has.
type document struct {
	text  string
	inner bool // it was held in a string, so no schema fixes its shape
	yield func(string) bool
}

func smallerInputs(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		if root, err := parse(text); err == nil {
			document{text: text, yield: yield}.vary(root)
		}
	}
}

func (d document) replace(start, end int, with string) bool {
	return d.yield(d.text[:start] + with + d.text[end:])
}

func (d document) vary(n node) bool {
	raw := d.text[n.start:n.end]
	for _, plain := range d.plainValues(n) {
		if !d.replace(n.start, n.end, plain) {
			return false
		}
	}
	switch jsontext.Value(raw[:1]).Kind() {
	case '{', '[':
		return d.varyChildren(n)
	case '"':
		return d.varyString(n.start, n.end)
	case '0':
		return smallerNumbers(raw, func(number string) bool { return d.replace(n.start, n.end, number) })
	}
	return true
}

// plainValues are what may stand in for a whole value.
func (d document) plainValues(n node) []string {
	if !d.inner {
		return []string{"{}", "null"}
	}
	values := []string{"0", "null"}
	for _, child := range n.children {
		values = append(values, d.text[child.start:child.end])
	}
	return values
}

func (d document) varyChildren(n node) bool {
	for first, next := range runs(len(n.children)) {
		start, end := n.children[first].from, n.children[next-1].end
		if next < len(n.children) {
			end = n.children[next].from
		} else if first > 0 {
			start = n.children[first-1].end
		}
		if !d.replace(start, end, "") {
			return false
		}
	}
	for _, child := range n.children {
		if !d.vary(child) {
			return false
		}
		keyEnd := strings.LastIndexByte(d.text[:child.start], '"') + 1
		if d.inner && child.from < child.start && !d.varyString(child.from, keyEnd) {
			return false
		}
	}
	return true
}

func (d document) varyString(start, end int) bool {
	content, err := jsontext.AppendUnquote(nil, d.text[start:end])
	if err != nil { // half a surrogate pair, which only cutting the spelling keeps
		return cutRuns(d.text[start+1:end-1], func(cut string) bool { return d.replace(start+1, end-1, cut) })
	}
	return smallerTexts(string(content), func(text string) bool { return d.replace(start, end, d.quote(text)) })
}

// quote takes valid UTF-8, and so cannot fail.
func (d document) quote(text string) string {
	if d.inner {
		quoted, _ := jsontext.AppendQuote(nil, text)
		return string(quoted)
	}
	quoted, _ := protocol.Marshal(text)
	return string(quoted)
}
