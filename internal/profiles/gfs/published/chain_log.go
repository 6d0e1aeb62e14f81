package published

import (
	"cmp"
	"fmt"

	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/verify"
)

const (
	maxChains = 1000
	// maxRuns bounds a history that is shuffled or full of gaps. One that is in order, either way, has a run a chain.
	maxRuns = 500_000
)

// A game is a round that says where in its chain it stands.
type game struct {
	*crashRound
	item  int
	sound bool // alone, it has no fault
}

// A chainLog keeps of a crash history only what is needed to judge its chains.
type chainLog struct {
	chains  []*chain // in the order of the file
	byName  map[string]*chain
	runs    int
	misfits int
	listed  []game
}

type chain struct {
	name      string
	games     int
	sound     int
	committed bool    // each game has a commitment of its own
	ownSalt   *string // the first that a game names
	twoSalts  bool    // another game names another
	runs      []run
	salts     []saltFit // by the salts that the player gave

	// What judging finds.
	salt    int
	failing map[int]bool // the items that are named as failing
	status  verify.Status
}

// A saltFit is how the results of a chain fit one salt.
type saltFit struct {
	fitting, others int
	misfits         []game // the first of the others
}

// A run is games that follow each other in the file and in their chain, and whose links hold.
type run struct{ earliest, latest runEnd }

type runEnd struct {
	hash  link
	index int32
	item  int32
}

func (l *chainLog) add(g game, committed, listed bool) error {
	c := l.byName[g.chain]
	if c == nil {
		if len(l.chains) == maxChains {
			return fmt.Errorf("the history has too many chains: the limit is %d", maxChains)
		}
		if l.byName == nil {
			l.byName = map[string]*chain{}
		}
		c = &chain{name: g.chain, committed: true, failing: map[int]bool{}, status: verify.Holds}
		l.byName[g.chain], l.chains = c, append(l.chains, c)
	}
	c.games++
	c.committed = c.committed && committed
	if g.sound {
		c.sound++
	}
	if listed && len(l.listed) < verify.MaxRolls {
		l.listed = append(l.listed, g)
	}
	if g.ownSalt {
		c.ownSalt = cmp.Or(c.ownSalt, &g.salts[0])
		c.twoSalts = c.twoSalts || *c.ownSalt != g.salts[0]
	}
	if !g.ownSalt && g.hasResult {
		l.compareSalts(c, g)
	}
	if c.extend(runEnd{g.hash, int32(g.index), int32(g.item)}) {
		return nil
	}
	if l.runs++; l.runs > maxRuns {
		return protocol.Error{
			Message: fmt.Sprintf("too many games do not follow on the one before them: the limit is %d", maxRuns),
			Hint:    "sort the history by index",
		}
	}
	return nil
}

func (l *chainLog) compareSalts(c *chain, g game) {
	if c.salts == nil {
		c.salts = make([]saltFit, len(g.salts))
	}
	for i := range c.salts {
		fit := &c.salts[i]
		if g.fits(i) {
			fit.fitting++
			continue
		}
		// Once many are kept, each chain still keeps its first few.
		fit.others++
		if fit.others <= remarksShown || fit.others <= verify.MaxListed && l.misfits < 20*verify.MaxListed {
			fit.misfits = append(fit.misfits, g)
			l.misfits++
		}
	}
}

// extend adds a game to the last run if it is linked to an end of that, and otherwise starts a new one.
func (c *chain) extend(game runEnd) (extended bool) {
	if len(c.runs) > 0 {
		switch last := &c.runs[len(c.runs)-1]; {
		case game.index == last.earliest.index-1 && game.hash == last.earliest.hash.earlier():
			last.earliest = game
			return true
		case game.index == last.latest.index+1 && game.hash.earlier() == last.latest.hash:
			last.latest = game
			return true
		}
	}
	c.runs = append(c.runs, run{game, game})
	return false
}
