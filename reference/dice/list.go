package dice

import "strings"

// A list draws texts: 2Lu[red,green[3],blue].
type list struct {
	count          expr
	unique, joined bool
	items          []item
}

type item struct {
	text   string
	weight int64
	span   *span // the numbers that stand for it, if the list gives ranges
}

// list reads what follows the "l".
func (p *parser) list(count expr) expr {
	l := &list{count: count}
	for !p.acceptTouching('[') {
		switch {
		case !l.unique && p.acceptTouching('u'):
			l.unique = true
		case !l.joined && p.acceptTouching('n'):
			l.joined = true
		default:
			p.failExpecting("u, n or [ right after the l of a list")
		}
	}
	l.items = separated(p, ']', p.item)
	for i, next := range l.items[1:] {
		before := l.items[i]
		if (before.span == nil) != (next.span == nil) || (next.span != nil && next.span.low != before.span.high+1) {
			p.fail("either no item has a range, or each starts right after the one before")
		}
	}
	if n, literal := count.(constant); literal && (n == 0 || l.runsOut(int64(n))) {
		p.fail("the list cannot give that many items")
	}
	return l
}

func (l *list) runsOut(count int64) bool {
	return l.unique && count > int64(len(l.items))
}

func (p *parser) item() item {
	it := item{span: p.itemRange(), text: p.itemText(), weight: 1}
	if trim(it.text) == "" {
		p.fail("an item is empty")
	}
	if p.accept('[') {
		it.weight = p.positive("a weight")
		p.expect(']')
	}
	if it.span != nil && it.weight != 1 {
		p.fail("an item has a range or a weight, not both")
	}
	return it
}

// itemRange reads a prefix such as "1..3:". Anything less than a whole range is left to be read as text.
func (p *parser) itemRange() *span {
	start := p.pos
	if low, ok := p.trySigned(); ok && p.acceptPair('.', '.') {
		if high, ok := p.trySigned(); ok && p.accept(':') {
			return new(p.span(low, high))
		}
	}
	p.pos = start
	return nil
}

func (p *parser) itemText() string {
	first := p.pos
	for !p.at(',') && !p.at('[') && !p.at(']') && !p.at(tokenEnd) {
		p.pos++
	}
	t := p.tokens[first]
	if p.pos == first+1 && t.kind == tokenQuoted {
		return p.unescape(p.input[t.start+1 : t.end-1])
	}
	return trim(p.input[t.start:p.tokens[p.pos].start])
}

func (l *list) appendTo(dst []byte) []byte {
	dst = append(appendCount(dst, l.count), 'L')
	return appendJoined(appendIf(appendIf(dst, l.unique, "u"), l.joined, "n"), "[", l.items, ",", ']')
}

func (it item) appendTo(dst []byte) []byte {
	if it.span != nil {
		dst = append(it.span.appendTo(dst), ':')
	}
	if needsQuotes(it.text) {
		dst = append(dst, '"')
		for _, c := range []byte(it.text) {
			dst = appendEscaped(dst, c)
		}
		dst = append(dst, '"')
	} else {
		dst = append(dst, it.text...)
	}
	if it.weight != 1 {
		dst = appendBracketed(dst, "", constant(it.weight))
	}
	return dst
}

func needsQuotes(text string) bool {
	return trim(text) != text || strings.Contains(text, "..") || strings.Contains(text, "//") ||
		strings.ContainsAny(text, `,[]"\#{}`) ||
		strings.ContainsFunc(text, func(c rune) bool { return c < ' ' || c == 0x7f })
}

func (l *list) cost() cost {
	c := l.count.cost()
	if n, literal := l.count.(constant); literal {
		c.dice = int64(n)
	}
	c.repetitions = 0 // as for dice
	return c
}

func (l *list) roll(r *roller) Node {
	node := &List{Joined: l.joined}
	var count int64
	if count, node.Count = r.count(l.count); l.runsOut(count) {
		failRoll("the list has too few items to draw that many unique ones")
	}
	r.countDice(count)
	r.spendOnDraws(count, len(l.items))
	chances := l.chances()
	for range count {
		index, roll := l.draw(r, chances)
		if l.unique {
			chances[index] = 0
		}
		node.Items = append(node.Items, Text(l.items[index].text))
		node.Draws = append(node.Draws, int64(index))
		node.Rolls = append(node.Rolls, roll)
	}
	r.spendOn(node.Items)
	return node
}

// chances gives each item as many as it weighs, or one for each number in its range.
func (l *list) chances() []int64 {
	chances := make([]int64, len(l.items))
	for i, it := range l.items {
		if chances[i] = it.weight; it.span != nil {
			chances[i] = it.span.size()
		}
	}
	return chances
}

func (l *list) draw(r *roller, chances []int64) (index int, roll int64) {
	roll = r.draw(span{1, sum(chances)})
	within := roll
	for ; within > chances[index]; index++ {
		within -= chances[index]
	}
	if s := l.items[index].span; s != nil {
		roll = s.low + within - 1
	}
	return index, roll
}
