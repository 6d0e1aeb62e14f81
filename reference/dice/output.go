package dice

import "github.com/rollproof/rollproof/reference/phpjson"

// An Output is what a node comes to: a [Number], a [Text] or [Items].
type Output interface {
	// appendText appends the output as a sentence shows it.
	appendText(dst []byte) []byte
	appendJSON(dst []byte) []byte
}

type (
	// A Number is the output of dice and of arithmetic.
	Number int64
	// A Text is the output of a sentence, or an item of a list.
	Text string
	// Items are the output of a list, a repeat or a switch: numbers and texts.
	Items []Output
)

func (n Number) appendText(dst []byte) []byte { return appendNumber(dst, "", int64(n)) }
func (t Text) appendText(dst []byte) []byte   { return append(dst, t...) }
func (l Items) appendText(dst []byte) []byte  { return l.appendSeparated(dst, ", ") }

func (n Number) appendJSON(dst []byte) []byte { return n.appendText(dst) }
func (t Text) appendJSON(dst []byte) []byte   { return phpjson.AppendString(dst, string(t)) }

func (l Items) appendJSON(dst []byte) []byte {
	return phpjson.AppendList(dst, l, func(item *Output, dst []byte) []byte { return (*item).appendJSON(dst) })
}

func (l Items) appendSeparated(dst []byte, separator string) []byte {
	for i, item := range l {
		dst = item.appendText(appendIf(dst, i > 0, separator))
	}
	return dst
}

// at gives item k, or nil.
func (l Items) at(k int64) Output {
	if k >= int64(len(l)) {
		return nil
	}
	return l[k]
}
