package dice

import (
	"math"
	"slices"
)

func (d *dice) roll(r *roller) Node {
	t := throw{r: r, dice: d, set: &Set{faces: d.faces}, explosionLimit: math.MaxInt64}
	count, plain := d.plainCount()
	if !plain {
		count = t.rollCountAndSides()
	}
	if limit := d.modifiers.explosionLimit(); limit != nil {
		t.explosionLimit = numberOf(r.rollPart(t.set, "explosion-limit", limit))
	}
	r.countDice(count)
	r.scratch = d.appendFrom(append(appendNumber(r.scratch[:0], "", count), 'd'), t.set.faces)
	t.set.Notation = string(r.scratch)

	t.set.Dice = make([]Die, 0, min(count, 128))
	if d.kind == namedDie {
		t.throwNamed(count)
	} else {
		t.throwNumbered(count)
	}
	r.previous = r.judge(t.set, &d.modifiers)
	return t.set
}

func (t *throw) throwNumbered(count int64) {
	if t.dice.modifiers.unique != nil {
		t.shown = map[int64]bool{}
	}
	for range count {
		t.throwDie(Initial)
	}
	for batch := 0; t.dice.modifiers.explodeSame && explodeIfSame(t.set.Dice[batch:]); {
		batch = len(t.set.Dice)
		for range count {
			t.r.countExplosion()
			t.throwDie(Explosion)
		}
	}
}

// A throw draws the faces of one set of dice (section 5, "Dice").
type throw struct {
	r              *roller
	dice           *dice
	set            *Set
	explosionLimit int64          // per die
	shown          map[int64]bool // with unique: the values of the dice that count
}

// rollCountAndSides rolls what computed dice need, and returns their count.
func (t *throw) rollCountAndSides() int64 {
	countNode := t.r.rollPart(t.set, "count", t.dice.count)
	if t.dice.sides != nil {
		sides := numberOf(t.r.rollPart(t.set, "sides", t.dice.sides))
		t.r.limits.check("sides", sides)
		if sides < 1 {
			failRoll("a die needs one side or more")
		}
		t.set.faces = span{1, sides}
	}
	count := atLeastOne(numberOf(countNode))
	t.r.work(maxFacesTried/wordBits, t.dice.modifiers.tokens)
	if wrong := t.dice.modifiers.checkDice(count, t.set.faces); wrong != "" {
		failRoll(wrong)
	}
	return count
}

func (t *throw) drawFace() int64 {
	t.r.work(1, t.dice.modifiers.tokens)
	if t.dice.kind != blankerDie {
		return t.r.draw(t.set.faces)
	}
	switch t.r.draw(span{1, 6}) {
	case 1:
		return -1
	case 6:
		return 1
	}
	return 0
}

func (t *throw) throwDie(origin Origin) {
	m := &t.dice.modifiers
	die := t.r.newDie(t.drawFace(), origin)
	for again := m.reroll != nil; again && m.reroll.on.matches(die.Value); again = !m.reroll.once {
		die = t.replace(die)
	}
	for again := m.unique != nil; again && t.shown[die.Value]; again = !m.unique.once {
		die = t.replace(die)
	}
	if m.explosion != nil {
		die = t.explode(die, m.explosion)
	}
	t.keep(die)
}

// keep lists a die that counts.
func (t *throw) keep(die Die) {
	t.set.Dice = append(t.set.Dice, die)
	if t.shown != nil {
		t.shown[die.Value] = true
	}
}

// replace lists die as rerolled, and draws the one that takes its place.
func (t *throw) replace(die Die) Die {
	t.r.countReroll()
	die.Kept, die.Rerolled = false, true
	t.set.Dice = append(t.set.Dice, die)
	return t.r.newDie(t.drawFace(), Reroll)
}

// explode draws for as long as the faces trigger, and returns the last die of the chain.
func (t *throw) explode(die Die, e *explosion) Die {
	trigger := e.trigger(t.set.faces)
	for face, n := die.Value, int64(0); n < t.explosionLimit && trigger.matches(face); n++ {
		t.r.countExplosion()
		face = t.drawFace()
		roll := face
		if e.penetrating {
			roll--
		}
		die.Exploded = true
		if e.compound {
			t.r.spendOnCompounding()
			die.Rolls = append(die.Rolls, roll)
		} else {
			t.keep(die)
			die = t.r.newDie(roll, Explosion)
		}
	}
	die.Value = die.Natural() // a sum past int64 fails only now that the explosions have ended
	return die
}

// explodeIfSame marks the dice that count in a batch as exploded, if they all have one value.
func explodeIfSame(batch []Die) bool {
	last := batch[len(batch)-1] // it always counts
	if slices.ContainsFunc(batch, func(die Die) bool { return die.Kept && die.Value != last.Value }) {
		return false
	}
	for i := range batch {
		if batch[i].Kept {
			batch[i].Exploded = true
		}
	}
	return true
}
