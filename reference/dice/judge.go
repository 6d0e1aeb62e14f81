package dice

import (
	"cmp"
	"slices"
)

// judge applies the modifiers to a set whose dice are all there (section 5, "Judging a set").
func (r *roller) judge(set *Set, m *modifiers) *Set {
	r.spendOnJudging(set, m)
	for i := range set.Dice {
		if die := &set.Dice[i]; !die.Rerolled {
			m.adjust(die)
		}
	}
	if m.filter != nil {
		set.filter(*m.filter)
	}
	if m.selection != nil {
		set.keepOrDrop(m.selection)
	}
	set.Value = set.score(m)
	for i := range set.Dice {
		if die := &set.Dice[i]; !die.Rerolled {
			die.Critical = m.criticalMark(die, set.faces)
		}
	}
	set.label(m.labels)
	if m.sort != noOrder {
		slices.SortStableFunc(set.Dice, func(a, b Die) int { return m.sort.compare(a.Value, b.Value) })
	}
	return set
}

func (o order) compare(a, b int64) int {
	if o == highestFirst {
		return cmp.Compare(b, a)
	}
	return cmp.Compare(a, b)
}

func (m *modifiers) adjust(die *Die) {
	if m.floor != nil {
		die.Value = max(die.Value, *m.floor)
	}
	if m.ceiling != nil {
		die.Value = min(die.Value, *m.ceiling)
	}
	for _, t := range m.transforms {
		if t.when.matchesDie(die) {
			die.Value = t.to
			break
		}
	}
}

func (s *Set) filter(c condition) {
	together := !c.perDie() && c.matchesTogether(s.keptValues())
	for _, die := range s.kept() {
		die.Kept = together || (c.perDie() && c.matchesDie(die))
	}
}

func (s *Set) keepOrDrop(selection *selection) {
	dice := s.kept()
	slices.SortStableFunc(dice, func(a, b *Die) int { return selection.order.compare(a.Value, b.Value) })
	for i, die := range dice {
		named := int64(i) < selection.count
		die.Kept = named != selection.drop
	}
}

func (s *Set) score(m *modifiers) int64 {
	switch {
	case m.successes != nil && m.successes.perDie():
		return s.markSuccesses(*m.successes, m.failures)
	case m.successes != nil:
		if m.successes.matchesTogether(s.keptValues()) {
			return 1
		}
		return 0
	case m.occurrences != nil:
		s.Groups = m.occurrences.runs(s.keptValues())
		return int64(len(s.Groups))
	case m.groupSum != 0:
		s.Groups, s.GreedyGroups = groupsReaching(m.groupSum, s.keptValues())
		return int64(len(s.Groups))
	}
	var total int64
	for i := range s.Dice {
		if s.Dice[i].Kept {
			total = add(total, s.Dice[i].Value)
		}
	}
	return total
}

// markSuccesses returns the successes less the failures.
func (s *Set) markSuccesses(successes condition, failures test) (score int64) {
	for _, die := range s.kept() {
		die.Judged = true
		if successes.matchesDie(die) {
			die.Success = true
			score++
		} else if failures != nil && failures.matches(die.Value) {
			die.Failure = true
			score--
		}
	}
	return score
}

func (m *modifiers) criticalMark(die *Die, faces span) Critical {
	switch {
	case m.criticalSuccess.matches(die, faces.high):
		return CriticalSuccess
	case m.criticalFailure.matches(die, faces.low):
		return CriticalFailure
	}
	return NotCritical
}

func (c *critical) matches(die *Die, defaultFace int64) bool {
	switch {
	case c == nil:
		return false
	case c.on == nil:
		return die.Natural() == defaultFace
	}
	return c.on.matches(die.Natural())
}

func (s *Set) label(labels []label) {
	rest := s.Dice
	for _, l := range labels {
		n := int64(len(rest))
		if l.count != 0 {
			n = min(n, l.count)
		}
		for i := range n {
			rest[i].Look = l.text
		}
		rest = rest[n:]
	}
}

// kept lists the dice that count at this point of judging.
func (s *Set) kept() []*Die {
	dice := make([]*Die, 0, len(s.Dice))
	for i := range s.Dice {
		if s.Dice[i].Kept {
			dice = append(dice, &s.Dice[i])
		}
	}
	return dice
}

func (s *Set) keptValues() []int64 {
	return appendValues(nil, s.kept())
}

func appendValues(values []int64, dice []*Die) []int64 {
	values = slices.Grow(values, len(dice))
	for _, die := range dice {
		values = append(values, die.Value)
	}
	return values
}

func sum(values []int64) (total int64) {
	for _, value := range values {
		total = add(total, value)
	}
	return total
}
