package phpjson

import (
	"math"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/reference/decimal"
)

func (r *reader) string(start int) (value string, end int) {
	if end = skipPlain(r.text, start+1); r.at(end) == '"' {
		return r.text[start+1 : end], end + 1
	}
	return r.respellString(start)
}

func (r *reader) respellString(start int) (value string, end int) {
	end = start + quotedLength(r.text[start:])
	if end == start {
		panic(&SyntaxError{start, "a string is not closed"})
	}
	unquoted, err := jsontext.AppendUnquote(r.scratch[:0], r.text[start:end])
	if err != nil {
		panic(&SyntaxError{start, "a string holds a control character, a bad escape, half a surrogate pair " +
			"or bytes that are not UTF-8"})
	}
	value = string(unquoted)
	r.scratch = AppendString(unquoted[:0], value)
	r.replace(start, end, r.scratch)
	return value, end
}

func (r *reader) number(start int) int {
	end := start
	if r.at(end) == '-' {
		end++
	}
	if r.at(end) == '0' {
		end++
	} else {
		end = r.digits(end, "a value")
	}
	integerEnd := end
	if r.at(end) == '.' {
		end = r.digits(end+1, "a digit")
	}
	if r.at(end) == 'e' || r.at(end) == 'E' {
		if end++; r.at(end) == '+' || r.at(end) == '-' {
			end++
		}
		end = r.digits(end, "a digit")
	}
	if literal := r.text[start:end]; end != integerEnd || !fitsInt64(literal) {
		r.respellDouble(start, end)
	} else if literal == "-0" {
		r.replace(start, end, []byte("0"))
	}
	return end
}

// digits reads one digit or more.
func (r *reader) digits(start int, expected string) int {
	end := start
	for c := r.at(end); '0' <= c && c <= '9'; c = r.at(end) {
		end++
	}
	if end == start {
		r.failExpecting(end, expected)
	}
	return end
}

// fitsInt64 takes an integer with no leading zero.
func fitsInt64(integer string) bool {
	limit := "9223372036854775807"
	if integer[0] == '-' {
		limit = "-9223372036854775808"
	}
	return len(integer) < len(limit) || (len(integer) == len(limit) && integer <= limit)
}

func (r *reader) respellDouble(start, end int) {
	number := decimal.Float(r.text[start:end])
	if math.IsInf(number, 0) {
		r.infinities = append(r.infinities, r.offset(start))
		return
	}
	if len(r.edited) > len(r.text)+maxGrowth {
		panic(&SyntaxError{start, "written out, the numbers pass the limit of 4 MiB more than the text"})
	}
	r.scratch = appendDouble(r.scratch[:0], number)
	r.replace(start, end, r.scratch)
}
