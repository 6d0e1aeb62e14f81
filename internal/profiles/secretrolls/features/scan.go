package features

import "strings"

// A scanner follows the grammar of docs/spec/dice.md only as closely as it takes to tell what each token is for: an
// "s" may sort or switch, and a "[" may open a test, values or a comment. It checks nothing, and stops at what it
// cannot read.
type scanner struct {
	cursor
	needed map[string]bool
}

// scan adds to needed the features whose syntax an expression holds.
func scan(expression string, needed map[string]bool) {
	s := scanner{cursor(outline(expression, needed)), needed}
	for s.expression(); s.uses(Instructions, ",", ";"); {
		s.expression()
	}
}

// uses consumes the first of the phrases that is next, and then notes the feature.
func (s *scanner) uses(feature string, phrases ...string) bool {
	if !s.takeAny(phrases...) {
		return false
	}
	s.needed[feature] = true
	return true
}

func (s *scanner) expression() {
	for more := true; more; more = s.uses(Arithmetic, "+", "-", "*", "/", "%", "^") {
		s.primary() // it reads nothing before a unary minus
		for s.postfix() {
		}
	}
}

// expressionsUntil reads expressions between commas, and the token that closes them.
func (s *scanner) expressionsUntil(closing string) {
	for s.expression(); s.take(","); {
		s.expression()
	}
	s.take(closing)
}

func (s *scanner) primary() {
	switch {
	case s.uses(Arithmetic, "("):
		s.expressionsUntil(")")
		if s.at("d", "l") {
			s.needed[Computed] = true
		}
		s.counted()
	case s.uses(Functions, "floor", "ceil", "round", "abs", "min", "max"), s.uses(Repeat, "repeat"):
		if s.take("(") {
			s.expressionsUntil(")")
		}
	case s.uses(Sentences, quoted):
	case s.uses(Sentences, quotedReference):
		s.needed[References] = true
	case s.uses(References, "$0 [ 0 ]", "$0", "$"):
	case s.uses(Groups, "["), s.uses(Copies, "b [", "m ["):
		s.takeBracketed()
		s.modifiers()
	case s.uses(Groups, "{"):
		s.expressionsUntil("}")
		s.modifiers()
	case s.uses(Copies, "@0", "@"):
		s.modifiers()
	default:
		s.take("0")
		s.counted()
	}
}

// counted reads the dice or the list that may follow a count.
func (s *scanner) counted() {
	switch {
	case s.uses(Lists, "l"):
		s.list()
		return
	case s.uses(Faces, "df . 0", "df"):
	case s.uses(Faces, "d ["):
		s.takeBracketed()
	case s.uses(Computed, "d ("):
		s.expressionsUntil(")")
	case !s.takeAny("d 0", "d %", "d"+dieName):
		return
	}
	s.modifiers()
}

// list reads flags and items. An item's weight has brackets of its own.
func (s *scanner) list() {
	for s.takeAny("u", "n") {
	}
	for open := s.take("["); open; {
		open = strings.Contains(s.takeBracketed(), "[")
	}
}

// postfix reads an if, a switch or a comment, if one is next.
func (s *scanner) postfix() bool {
	switch {
	case s.uses(Branches, "i"):
		s.takeBracketed()
		s.branches()
	case s.uses(Branches, "s"):
		for more := true; more; more = s.branches() == 1 && s.take("[") {
			s.takeBracketed()
		}
	case s.uses(Comments, "["):
		if strings.ContainsAny(s.takeBracketed(), quoted+quotedReference) {
			s.needed[Sentences] = true // quotes hide a "]"
		}
	default:
		return false
	}
	return true
}

// branches reads the branch of a case, and the default if that follows. It tells how many it read.
func (s *scanner) branches() (count int) {
	for ; s.take("{"); count++ {
		s.expressionsUntil("}")
	}
	return count
}

func (s *scanner) modifiers() {
	for s.modifier() {
	}
}

// modifier reads the first row of the spec's table of modifiers that starts here, if one does.
func (s *scanner) modifier() bool {
	switch {
	case s.uses(Keep, "adv", "dis"):
	case s.uses(Clamp, "min", "max"):
		s.takeAny("0", "- 0")
	case s.uses(Marks, "look"), s.uses(Conditions, "t [", "f ["):
		s.takeBracketed()
	case s.uses(Keep, "k h", "k l", "k", "d h", "d l", "d 0"):
		s.take("0")
	case s.uses(Reroll, "ro", "r"), s.uses(Explode, "a"), s.uses(Marks, "cs", "cf"):
		s.on()
	case !s.at("uo 0", "uo [") && s.uses(Unique, "uo"), s.uses(Unique, "u"), s.uses(Matches, "t", "g 0", "g"):
	case s.uses(Explode, "!!p", "!!", "!p", "!"):
		s.on()
		if !s.take("( 0 )") && s.uses(Computed, "(") {
			s.expressionsUntil(")")
		}
	case s.uses(Successes, "= 0", "= - 0", "="):
	case s.uses(Successes, "f", "c"):
		s.on()
	case s.uses(Matches, "o 0", "o"):
		s.bracketedTest()
	default:
		return !s.at("s [", "s ^ [") && s.uses(Sort, "sa", "sd", "s")
	}
	return true
}

// on reads what a modifier acts on, if that follows.
func (s *scanner) on() {
	if !s.takeAny("0", "= 0", "= - 0", "=") {
		s.bracketedTest()
	}
}

func (s *scanner) bracketedTest() {
	if s.uses(Conditions, "[") {
		s.takeBracketed()
	}
}
