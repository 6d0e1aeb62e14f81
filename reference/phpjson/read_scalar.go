package phpjson

import (
	"math"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// string reads the string whose quote is next, and returns its value.
func (r *reader) string() (string, error) {
	start := r.pos
	r.pos = skipPlain(r.text, start+1)
	if r.accept('"') {
		return r.text[start+1 : r.pos-1], nil
	}
	return r.respellString(start)
}

func (r *reader) respellString(start int) (string, error) {
	length := quotedLength(r.text[start:])
	if length == 0 {
		return "", &SyntaxError{start, "a string is not closed"}
	}
	r.pos = start + length
	unquoted, err := jsontext.AppendUnquote(r.scratch[:0], r.text[start:r.pos])
	if err != nil {
		return "", &SyntaxError{start, "a string holds a control character, a bad escape, half a surrogate pair or bytes that are not UTF-8"}
	}
	text := string(unquoted)
	r.scratch = AppendString(unquoted[:0], text)
	r.replace(start, r.scratch)
	return text, nil
}

func (r *reader) number() error {
	start := r.pos
	r.accept('-')
	if !r.accept('0') && !r.digits() {
		return r.unexpected("a value")
	}
	integerEnd := r.pos
	if r.accept('.') && !r.digits() {
		return r.unexpected("a digit")
	}
	if r.accept('e') || r.accept('E') {
		if _ = r.accept('+') || r.accept('-'); !r.digits() {
			return r.unexpected("a digit")
		}
	}
	literal := r.text[start:r.pos]
	if r.pos == integerEnd {
		if _, err := strconv.ParseInt(literal, 10, 64); err == nil {
			if literal == "-0" {
				r.replace(start, []byte("0"))
			}
			return nil
		}
	}
	number, _ := strconv.ParseFloat(literal, 64) // the only error left is that of an infinity
	if math.IsInf(number, 0) {
		r.infinities = append(r.infinities, r.offset()-int32(len(literal)))
		return nil
	}
	r.scratch = appendDouble(r.scratch[:0], number)
	r.replace(start, r.scratch)
	return nil
}

// digits reads a run of digits, and tells whether there was one.
func (r *reader) digits() bool {
	start := r.pos
	for c := r.peek(); '0' <= c && c <= '9'; c = r.peek() {
		r.pos++
	}
	return r.pos > start
}
