package dice

// conditionToBracket reads a condition and the "]" that closes it.
func (p *parser) conditionToBracket() condition {
	c := p.condition()
	p.expect(']')
	return c
}

func (p *parser) condition() condition {
	for _, s := range []scope{scopeDie, scopeAll, scopeAny, scopeTotal} {
		if p.acceptWord(string(s)) {
			p.expect(':')
			return condition{s, p.test()}
		}
	}
	return condition{noScope, p.test()}
}

func (p *parser) test() test {
	t := p.conjunction()
	for p.at('|') || p.at('^') {
		t = &combination{operator: p.take()[0], left: t, right: p.conjunction()}
	}
	return t
}

func (p *parser) conjunction() test {
	t := p.atom()
	for p.accept('&') {
		t = &combination{operator: '&', left: t, right: p.atom()}
	}
	return t
}

func (p *parser) atom() test {
	switch {
	case p.accept('('):
		p.enter()
		defer p.leave()
		t := p.test()
		p.expect(')')
		return t
	case p.accept('%'):
		return remainder{p.positive("a divisor"), p.comparison()}
	case p.at(tokenSign), p.at('!'):
		return p.comparison()
	}
	n := p.signed()
	if p.acceptPair('.', '.') {
		return p.span(n, p.signed())
	}
	return comparison{"=", n}
}

func (p *parser) comparison() comparison {
	negated := p.accept('!')
	if !p.at(tokenSign) {
		p.failExpecting("one of < <= > >= = !=")
	}
	sign := p.take()
	if negated {
		if sign != "=" {
			p.fail("only = can follow ! in a test")
		}
		sign = "!="
	}
	return comparison{sign, p.signed()}
}

func (p *parser) span(low, high int64) span {
	if low > high {
		p.fail("a range goes down")
	}
	return span{low, high}
}

func (p *parser) plain() comparison {
	if p.at(tokenSign) {
		return p.comparison()
	}
	return comparison{"=", p.number()}
}

// on reads what a modifier acts on.
func (p *parser) on() test {
	if t := p.optionalBracketedTest(); t != nil {
		return t
	}
	return p.plain()
}

func (p *parser) optionalOn() test {
	if p.at('[') || p.at(tokenSign) || p.at(tokenNumber) {
		return p.on()
	}
	return nil
}

func (p *parser) optionalBracketedTest() test {
	if !p.accept('[') {
		return nil
	}
	t := p.test()
	p.expect(']')
	return t
}
