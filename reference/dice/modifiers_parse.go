package dice

import "slices"

const maxLabel = 32

// modifiers reads the modifiers of a set into m, which ends the set. It tells whether there were any.
func (p *parser) modifiers(m *modifiers) bool {
	start := p.pos
	var taken []string
	for row := p.modifier(m); row != ""; row = p.modifier(m) {
		if slices.Contains(taken, row) {
			p.fail("a set takes only one " + row)
		}
		taken = append(taken, row)
	}
	m.tokens, m.ambiguousSuccesses = p.pos-start, p.ambiguousSuccesses
	p.checkCombination(m)
	p.afterSet = true
	return len(taken) > 0
}

// modifier reads the first row of the spec's table that starts here, and names it. It returns "" if none does.
func (p *parser) modifier(m *modifiers) (row string) {
	switch {
	case p.acceptWord("adv"):
		m.advantage = highestFirst
		return "adv or dis"
	case p.acceptWord("dis"):
		m.advantage = lowestFirst
		return "adv or dis"
	case p.acceptWord("min"):
		m.floor = new(p.signed())
		return "min"
	case p.acceptWord("max"):
		m.ceiling = new(p.signed())
		return "max"
	case p.acceptWord("look"):
		m.labels = p.labels()
		return "look"
	case p.at('k'), p.at('d') && (p.kindAt(1) == 'h' || p.kindAt(1) == 'l' || p.kindAt(1) == tokenNumber):
		m.selection = p.selection()
		return "keep or drop"
	case p.accept('r'):
		m.reroll = &reroll{once: p.acceptTouching('o'), on: p.on()}
		return "reroll"
	case p.accept('u'):
		// In uo2 and uo[…], the o starts the occurrences.
		m.unique = &unique{once: p.kindAt(1) != tokenNumber && p.kindAt(1) != '[' && p.acceptTouching('o')}
		return "unique"
	case p.accept('a'):
		m.explosion = &explosion{compound: true, on: p.on(), limit: constant(1)}
		return "explosion"
	case p.accept('!'):
		m.explosion = p.explosion()
		return "explosion"
	case p.acceptPair('t', '['):
		m.transforms = separated(p, ']', p.transform)
		return "transform"
	case p.accept('t'):
		m.explodeSame = true
		return "t"
	case p.acceptPair('f', '['):
		m.filter = new(p.conditionToBracket())
		return "filter"
	case p.accept('f'):
		m.failures = p.plain()
		return "test of failures"
	case p.acceptWord("cs"):
		m.criticalSuccess = &critical{p.optionalOn()}
		return "cs"
	case p.acceptWord("cf"):
		m.criticalFailure = &critical{p.optionalOn()}
		return "cf"
	case p.acceptPair('c', '['):
		m.successes = new(p.conditionToBracket())
		return "test of successes"
	case p.at(tokenSign):
		m.successes = &condition{test: p.comparison()}
		return "test of successes"
	case p.accept('o'):
		m.occurrences = p.occurrences()
		return "o"
	case p.accept('g'):
		m.groupSum = p.positive("the sum of a group")
		return "g"
	case p.acceptWord("sd"):
		m.sort = highestFirst
		return "sort"
	case p.acceptWord("sa"), !p.atSwitch() && p.accept('s'):
		m.sort = lowestFirst
		return "sort"
	}
	return ""
}

func (p *parser) atSwitch() bool {
	return p.kindAt(1) == '[' || (p.kindAt(1) == '^' && p.kindAt(2) == '[')
}

func (p *parser) selection() *selection {
	s := &selection{order: highestFirst}
	if !p.accept('k') {
		p.expect('d')
		s.drop, s.order = true, lowestFirst
	}
	if p.accept('h') {
		s.order = highestFirst
	} else if p.accept('l') {
		s.order = lowestFirst
	}
	s.count = p.positive("the number of dice to keep or drop")
	return s
}

func (p *parser) explosion() *explosion {
	e := &explosion{compound: p.acceptTouching('!'), penetrating: p.acceptTouching('p'), on: p.optionalOn()}
	if p.at('(') {
		e.limit = p.operand(p.parenthesized())
	}
	if e.limit == constant(0) {
		p.fail("the limit of an explosion cannot be 0")
	}
	return e
}

func (p *parser) transform() transform {
	when := p.condition()
	if !when.perDie() {
		p.fail("a transform cannot test " + string(when.scope))
	}
	p.expect(':')
	return transform{when, p.signed()}
}

func (p *parser) occurrences() *occurrences {
	o := &occurrences{width: 2}
	if p.at(tokenNumber) {
		o.width = p.positive("a width")
	}
	o.height = p.optionalBracketedTest()
	return o
}

func (p *parser) labels() []label {
	p.expect('[')
	return separated(p, ']', p.label)
}

func (p *parser) label() label {
	var l label
	if p.at(tokenNumber) {
		l.count = p.positive("the count of a label")
		p.expect(':')
	}
	if !isLetter(p.kindAt(0)) {
		p.failExpecting("a label")
	}
	first := p.tokenAt(0)
	p.pos++
	for p.touchesAt(0) && (isLetter(p.kindAt(0)) || p.at(tokenNumber) || p.at('-')) {
		p.pos++
	}
	l.text = p.input[first.start:p.tokenAt(-1).end]
	p.checkAtMost(len(l.text), maxLabel, "a label is longer than %d characters")
	if l.count == 0 && p.at(',') {
		p.fail("only the last label can go without a count")
	}
	l.text = lowerASCII(l.text)
	return l
}

func (p *parser) checkCombination(m *modifiers) {
	if m.failures != nil && (m.successes == nil || !m.successes.perDie()) {
		p.fail("failures need successes that are judged per die")
	}
	counting := 0
	for _, present := range []bool{m.successes != nil, m.occurrences != nil, m.groupSum != 0} {
		if present {
			counting++
		}
	}
	if counting > 1 {
		p.fail("a set counts only one of successes, occurrences and groups")
	}
	if m.floor != nil && m.ceiling != nil && *m.floor > *m.ceiling {
		p.fail("min is above max")
	}
}
