package dice

// appendTo writes the modifiers in their canonical order (section 4).
func (m *modifiers) appendTo(dst []byte) []byte {
	if m.reroll != nil {
		dst = appendOn(appendIf(append(dst, 'r'), m.reroll.once, "o"), m.reroll.on)
	}
	if m.unique != nil {
		dst = appendIf(append(dst, 'u'), m.unique.once, "o")
	}
	bareExplosionEnd := -1
	if e := m.explosion; e != nil {
		dst = e.appendTo(dst)
		if e.on == nil && e.limit == nil {
			bareExplosionEnd = len(dst)
		}
	}
	dst = m.appendChanges(appendIf(dst, m.explodeSame, "t"))
	if m.successes != nil {
		// Right after a bare explosion, a sign would be read as what the dice explode on.
		signAllowed := len(dst) != bareExplosionEnd || m.ambiguousSuccesses
		if c, simple := simpleComparison(m.successes.test); simple && m.successes.scope == noScope && signAllowed {
			dst = c.appendWithSign(dst)
		} else {
			dst = appendBracketed(dst, "c", m.successes)
		}
	}
	if m.failures != nil {
		dst = appendOn(append(dst, 'f'), m.failures)
	}
	if m.occurrences != nil {
		dst = m.occurrences.appendTo(dst)
	}
	if m.groupSum != 0 {
		dst = appendNumber(dst, "g", m.groupSum)
	}
	return m.appendMarks(dst)
}

// appendChanges writes the modifiers that change which dice count, and for how much.
func (m *modifiers) appendChanges(dst []byte) []byte {
	if m.floor != nil {
		dst = appendNumber(dst, "min", *m.floor)
	}
	if m.ceiling != nil {
		dst = appendNumber(dst, "max", *m.ceiling)
	}
	if m.transforms != nil {
		dst = appendJoined(dst, "t[", m.transforms, ",", ']')
	}
	if m.filter != nil {
		dst = appendBracketed(dst, "f", m.filter)
	}
	if m.selection != nil {
		dst = m.selection.appendTo(dst)
	}
	return dst
}

// appendMarks writes the modifiers that leave the value as it is.
func (m *modifiers) appendMarks(dst []byte) []byte {
	if m.criticalSuccess != nil {
		dst = appendOn(append(dst, "cs"...), m.criticalSuccess.on)
	}
	if m.criticalFailure != nil {
		dst = appendOn(append(dst, "cf"...), m.criticalFailure.on)
	}
	if m.labels != nil {
		dst = appendJoined(dst, "look[", m.labels, ",", ']')
	}
	return appendIf(appendIf(dst, m.sort == lowestFirst, "sa"), m.sort == highestFirst, "sd")
}

func (e *explosion) appendTo(dst []byte) []byte {
	dst = appendIf(appendIf(append(dst, '!'), e.compound, "!"), e.penetrating, "p")
	dst = appendOn(dst, e.on)
	if e.limit != nil {
		dst = appendGrouped(dst, e.limit, true)
	}
	return dst
}

func (t transform) appendTo(dst []byte) []byte {
	return appendNumber(t.when.appendTo(dst), ":", t.to)
}

func (s *selection) appendTo(dst []byte) []byte {
	verb, end := "k", "l"
	if s.drop {
		verb = "d"
	}
	if s.order == highestFirst {
		end = "h"
	}
	return appendNumber(append(dst, verb...), end, s.count)
}

func (o *occurrences) appendTo(dst []byte) []byte {
	dst = appendNumber(dst, "o", o.width)
	if o.height != nil {
		dst = appendBracketed(dst, "", o.height)
	}
	return dst
}

func (l label) appendTo(dst []byte) []byte {
	if l.count != 0 {
		dst = append(appendNumber(dst, "", l.count), ':')
	}
	return append(dst, l.text...)
}

// simpleComparison picks out the tests that can stand without brackets.
func simpleComparison(t test) (comparison, bool) {
	c, ok := t.(comparison)
	return c, ok && c.sign != "!="
}

func appendOn(dst []byte, on test) []byte {
	switch c, simple := simpleComparison(on); {
	case on == nil:
		return dst
	case !simple:
		return appendBracketed(dst, "", on)
	case c.n < 0:
		return c.appendWithSign(dst)
	default:
		return c.appendTo(dst)
	}
}

func appendIf(dst []byte, present bool, text string) []byte {
	if present {
		return append(dst, text...)
	}
	return dst
}
