package dice

// modifiers holds what follows a set. A nil or zero field is a modifier that is absent.
type modifiers struct {
	reroll      *reroll
	unique      *unique
	explosion   *explosion
	explodeSame bool // t

	floor, ceiling *int64
	transforms     []transform
	filter         *condition
	selection      *selection

	successes   *condition
	failures    test
	occurrences *occurrences
	groupSum    int64

	criticalSuccess, criticalFailure *critical
	labels                           []label
	sort                             order

	advantage order // adv or dis, until the parser has made a selection of it

	tokens             int  // how many they were written with, which bounds the work of applying them to a die
	ambiguousSuccesses bool // see [Table]
}

// An order names an end of the dice: the one that comes first.
type order uint8

const (
	noOrder order = iota
	lowestFirst
	highestFirst
)

type reroll struct {
	on   test
	once bool
}

type unique struct {
	once bool
}

type explosion struct {
	compound, penetrating bool
	on                    test // nil: the highest face
	limit                 expr // per die; nil: none
}

type transform struct {
	when condition
	to   int64
}

// A selection keeps or drops some dice from one end.
type selection struct {
	drop  bool
	order order
	count int64
}

type occurrences struct {
	width  int64
	height test // nil: any
}

type critical struct {
	on test // nil: the highest or the lowest face
}

type label struct {
	count int64 // 0: all the rest
	text  string
}

// throwsAgain tells whether a modifier draws more faces, which only dice can do.
func (m *modifiers) throwsAgain() bool {
	return m.reroll != nil || m.unique != nil || m.explosion != nil || m.explodeSame
}

func (m *modifiers) explosionLimit() expr {
	if m.explosion == nil {
		return nil
	}
	return m.explosion.limit
}
