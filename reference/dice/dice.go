package dice

// A dieKind is how the die of a set is written.
type dieKind uint8

const (
	numberedDie dieKind = iota // d6, d%, d(…)
	rangedDie                  // d[2..7]
	fudgeDie                   // dF
	blankerDie                 // dF.1: a fudge die with four blank faces
	namedDie                   // d{coin}
)

// dice are a count of one kind of die, with modifiers.
type dice struct {
	count     expr
	kind      dieKind
	faces     span // unknown while sides is set
	sides     expr // only if they are not a literal
	name      string
	isOperand bool // it stands where a number is needed
	modifiers modifiers
}

// dice reads what follows the "d".
func (p *parser) dice(count expr) expr {
	d := &dice{count: count}
	p.die(d)
	m := &d.modifiers
	if modified := p.modifiers(m); modified && d.kind == namedDie {
		p.fail("a named die takes no modifier")
	}
	if m.advantage != noOrder {
		if count != constant(1) || m.selection != nil {
			p.fail("adv and dis need a count of 1, and no keep or drop")
		}
		m.selection = &selection{order: m.advantage, count: 1}
		if d.sides == nil {
			d.count = constant(2)
		}
	}
	if n, plain := d.plainCount(); plain {
		if n == 0 {
			p.fail("the count of dice cannot be 0")
		}
		if wrong := m.checkDice(n, d.faces); wrong != "" {
			p.fail(wrong)
		}
	}
	return d
}

func (p *parser) die(d *dice) {
	switch {
	case p.accept('%'):
		d.faces = span{1, 100}
	case p.acceptTouching('f'):
		d.kind, d.faces = p.fudgeKind(), span{-1, 1}
	case p.accept('['):
		low := p.signed()
		p.expect('.')
		p.expect('.')
		d.kind, d.faces = rangedDie, p.span(low, p.signed())
		p.expect(']')
	case p.at(tokenName):
		d.kind, d.name = namedDie, p.dieName()
		p.namedDice = append(p.namedDice, d)
	case p.at('('):
		p.sides(d, p.operand(p.parenthesized()))
	default:
		p.sides(d, constant(p.number()))
	}
}

func (p *parser) sides(d *dice, sides expr) {
	switch n, literal := sides.(constant); {
	case !literal:
		d.sides = sides
	case n == 0:
		p.fail("a die cannot have 0 sides")
	default:
		d.faces = span{1, int64(n)}
	}
}

func (p *parser) fudgeKind() dieKind {
	if !p.accept('.') {
		return fudgeDie
	}
	switch n := p.number(); {
	case n == 1:
		return blankerDie
	case n != 2:
		p.fail("fudge dice are dF.1 or dF.2")
	}
	return fudgeDie
}

func (p *parser) dieName() string {
	braced := p.take()
	name := lowerASCII(trim(braced[1 : len(braced)-1]))
	if !namePattern.MatchString(name) {
		p.fail("the name of a die is a letter and up to 31 letters, digits, _ and -")
	}
	return name
}

// plainCount gives the count of plain dice: those whose count and faces are known before rolling.
func (d *dice) plainCount() (int64, bool) {
	n, literal := d.count.(constant)
	return int64(n), literal && d.sides == nil
}

func (d *dice) appendTo(dst []byte) []byte {
	dst = append(appendCount(dst, d.count), 'd')
	if d.sides != nil {
		return d.modifiers.appendTo(appendCount(dst, d.sides))
	}
	return d.appendFrom(dst, d.faces)
}

// appendFrom writes what follows the "d", once the faces are known.
func (d *dice) appendFrom(dst []byte, faces span) []byte {
	switch d.kind {
	case numberedDie:
		dst = appendNumber(dst, "", faces.high)
	case rangedDie:
		dst = appendBracketed(dst, "", faces)
	case fudgeDie:
		dst = append(dst, 'F')
	case blankerDie:
		dst = append(dst, "F.1"...)
	case namedDie:
		dst = append(dst, "{"+d.name+"}"...)
	}
	return d.modifiers.appendTo(dst)
}

func (d *dice) cost() cost {
	c := costOf(d.count, d.sides, d.modifiers.explosionLimit())
	if d.kind == numberedDie || d.kind == rangedDie {
		c = c.plus(cost{sides: d.faces.size()})
	}
	if n, plain := d.plainCount(); plain {
		c = c.plus(cost{dice: n})
	}
	c.repetitions = 0 // as in the original, which does not look inside dice for a repeat
	return c
}
