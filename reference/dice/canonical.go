package dice

import "strconv"

// writeCanonical joins the canonical forms of the instructions (section 4).
func (p *Pool) writeCanonical() {
	var text []byte
	for i := range p.instructions {
		if i > 0 {
			text = append(text, ", "...)
		}
		in := &p.instructions[i]
		in.start = len(text)
		text = in.expr.appendTo(text)
		in.end = len(text)
	}
	p.canonical = string(text)
}

// A binding is how tightly an expression holds together, loosest first.
type binding int

const (
	bindsAsSum binding = iota
	bindsAsProduct
	bindsAsFactor // a negation or a power
	bindsAsPrimary
)

func bindingOf(x expr) binding {
	switch x := x.(type) {
	case *negation:
		return bindsAsFactor
	case *operation:
		switch x.operator {
		case '+', '-':
			return bindsAsSum
		case '^':
			return bindsAsFactor
		}
		return bindsAsProduct
	}
	return bindsAsPrimary
}

// appendBound puts x in parentheses if it binds looser than its place needs.
func appendBound(dst []byte, x expr, needed binding) []byte {
	return appendGrouped(dst, x, bindingOf(x) < needed)
}

// appendCount writes a count or sides: in parentheses unless it is a literal.
func appendCount(dst []byte, x expr) []byte {
	_, literal := x.(constant)
	return appendGrouped(dst, x, !literal)
}

// A writable is anything that has a canonical form.
type writable interface {
	appendTo(dst []byte) []byte
}

func appendGrouped(dst []byte, x writable, parentheses bool) []byte {
	if !parentheses {
		return x.appendTo(dst)
	}
	return append(x.appendTo(append(dst, '(')), ')')
}

func appendBracketed(dst []byte, prefix string, x writable) []byte {
	dst = append(append(dst, prefix...), '[')
	return append(x.appendTo(dst), ']')
}

func appendJoined[T writable](dst []byte, opening string, items []T, separator string, closing byte) []byte {
	dst = append(dst, opening...)
	for i, item := range items {
		if i > 0 {
			dst = append(dst, separator...)
		}
		dst = item.appendTo(dst)
	}
	return append(dst, closing)
}

func appendNumber(dst []byte, prefix string, n int64) []byte {
	return strconv.AppendInt(append(dst, prefix...), n, 10)
}
