package dice

// maxFacesTried is the largest die on which a test is tried face by face.
const maxFacesTried = 1000

// The set check of section 2. Both functions say what is wrong, or "" if nothing is.

func (m *modifiers) checkSelection(count int64) string {
	switch s := m.selection; {
	case s != nil && s.drop && s.count >= count:
		return "no die is left after dropping"
	case s != nil && s.count > count:
		return "there are not that many dice to keep"
	}
	return ""
}

func (m *modifiers) checkDice(count int64, faces span) string {
	switch {
	case m.explosion != nil && m.explosion.limit == nil && matchesEvery(m.explosion.trigger(faces), faces):
		return "every face explodes"
	case m.reroll != nil && !m.reroll.once && matchesEvery(m.reroll.on, faces):
		return "every face is rerolled"
	case m.unique != nil && !m.unique.once && count > faces.size():
		return "there are more unique dice than faces"
	case m.explodeSame && count < 2:
		return "t needs two dice or more"
	}
	return m.checkSelection(count)
}

func (e *explosion) trigger(faces span) test {
	if e.on == nil {
		return comparison{"=", faces.high}
	}
	return e.on
}

func matchesEvery(t test, faces span) bool {
	switch t := t.(type) {
	case comparison:
		if t.sign == "!=" {
			return !faces.matches(t.n)
		}
		return t.matches(faces.low) && t.matches(faces.high)
	case span:
		return t.matches(faces.low) && t.matches(faces.high)
	case *combination:
		if t.operator == '&' {
			return matchesEvery(t.left, faces) && matchesEvery(t.right, faces)
		}
	}
	return faces.size() <= maxFacesTried && matchesEachFace(t, faces)
}
