package dice

import "unicode/utf8"

func (t Table) parse(expression string, limits Limits) (_ *Pool, err error) {
	defer catch(&err)
	characters := utf8.RuneCountInString(expression)
	limits.check("length", int64(characters))
	if characters > maxCharacters {
		failBeyondBounds("the expression passes %d characters", maxCharacters)
	}
	if !utf8.ValidString(expression) {
		failInvalid(0, "the text is not UTF-8")
	}
	p := parser{input: expression, tokens: tokenize(expression), ambiguousSuccesses: t.AmbiguousSuccesses}
	pool := &Pool{instructions: p.pool(), table: t, limits: limits}
	pool.namedDice = p.namedDice
	limits.checkBeforeRolling(pool.instructions)
	pool.writeCanonical()
	return pool, nil
}

func (p *parser) pool() []instruction {
	var instructions []instruction
	for more := true; more; more = p.accept(',') || p.accept(';') {
		p.instruction++
		p.afterSet = false
		instructions = append(instructions, instruction{expr: p.expr()})
	}
	if !p.at(tokenEnd) {
		p.failExpecting("an operator, a modifier or the end")
	}
	return instructions
}

// operand checks an expression that stands where a number is needed.
func (p *parser) operand(x expr) expr {
	switch x := x.(type) {
	case *dice:
		x.isOperand = true
	case *sentence, *list, *repeat:
		p.fail("a sentence, a list or a repeat can only be an instruction, a branch, or what is repeated")
	}
	return x
}

func (p *parser) expr() expr {
	x := p.term()
	for p.at('+') || p.at('-') {
		x = &operation{operator: p.take()[0], left: p.operand(x), right: p.operand(p.term())}
	}
	return x
}

func (p *parser) term() expr {
	x := p.unary()
	for p.at('*') || p.at('/') || p.at('%') {
		x = &operation{operator: p.take()[0], left: p.operand(x), right: p.operand(p.unary())}
	}
	return x
}

func (p *parser) unary() expr {
	if p.accept('-') {
		p.enter()
		defer p.leave()
		return &negation{p.operand(p.unary())}
	}
	x := p.postfix()
	if p.accept('^') {
		return &operation{operator: '^', left: p.operand(x), right: p.operand(p.unary())}
	}
	return x
}

func (p *parser) postfix() expr {
	x := p.primary()
	for {
		switch {
		case p.accept('i'):
			x = p.ifBranches(p.operand(x))
		case p.accept('s'):
			x = p.switchBranches(p.operand(x))
		case p.accept('['):
			p.skipComment()
		default:
			return x
		}
	}
}

func (p *parser) skipComment() {
	for !p.at(']') && !p.at(tokenEnd) {
		p.pos++
	}
	p.expect(']')
}

func (p *parser) primary() expr {
	switch {
	case p.at('('):
		return p.counted(p.parenthesized())
	case p.at(tokenNumber):
		return p.counted(constant(p.number()))
	case p.at('d'), p.at('l'):
		return p.counted(constant(1))
	case p.at(tokenQuoted):
		return p.sentence()
	case p.accept('$'):
		return p.reference()
	case p.accept('['):
		return p.values()
	case p.accept('{'):
		return p.group()
	case p.accept('@'):
		return p.copyAfterAt()
	case p.acceptPair('b', '['):
		return p.instructionDice(separated(p, ']', p.number), false)
	case p.acceptPair('m', '['):
		return p.instructionDice(separated(p, ']', p.number), true)
	}
	return p.call()
}

// counted reads the dice or the list of which x is the count, if any follows.
func (p *parser) counted(x expr) expr {
	switch {
	case p.accept('d'):
		return p.dice(p.operand(x))
	case p.accept('l'):
		return p.list(p.operand(x))
	}
	return x
}

func (p *parser) parenthesized() expr {
	p.expect('(')
	p.enter()
	defer p.leave()
	x := p.expr()
	p.expect(')')
	return x
}
