package dice

import "strings"

// unescape gives the text between two quotes its meaning.
func (p *parser) unescape(quoted string) string {
	text := make([]byte, 0, len(quoted))
	for i := 0; i < len(quoted); i++ {
		c := quoted[i]
		if c == '\\' {
			i++
			c = p.escaped(quoted[i])
		}
		text = append(text, c)
	}
	return string(text)
}

func (p *parser) escaped(c byte) byte {
	if c == 'n' {
		return '\n'
	}
	if !isDigit(c) && !strings.ContainsRune(`\"%$@[`, rune(c)) {
		p.fail(`a backslash can only come before n, a digit or one of \ " % $ @ [`)
	}
	return c
}

// appendEscaped writes one byte of quoted text.
func appendEscaped(dst []byte, c byte) []byte {
	switch c {
	case '\\', '"':
		return append(dst, '\\', c)
	case '\n':
		return append(dst, `\n`...)
	}
	return append(dst, c)
}
