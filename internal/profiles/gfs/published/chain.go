package published

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/gfs"
)

// judgeChains checks the links between the runs of each chain, its way to the head, and its results.
//
// Each chain has a head and a salt of its own. So where those given fit one chain, another that they do not fit is
// not checked yet; where they fit none, the history fails.
func (c *crashChecker) judgeChains(whole *verify.Finding, counts *verify.History) error {
	chains := c.chains.chains
	anchored := map[*chain]bool{}
	for _, ch := range chains {
		earliest, err := c.judgeLinks(ch, whole, counts)
		if err != nil {
			return err
		}
		if c.file.Has(verify.Head) {
			end, _, err := c.walker.walk(earliest.hash, int64(earliest.index), nil)
			if err != nil {
				return err
			}
			if c.file.Match(verify.Head, end.String()) {
				anchored[ch] = true
			}
		}
		for i, fit := range ch.salts {
			if fit.fitting > ch.salts[ch.salt].fitting {
				ch.salt = i
			}
		}
	}
	saltFitsOne := slices.ContainsFunc(chains, (*chain).fitsSalt)
	for _, ch := range chains {
		c.judgeHead(ch, anchored[ch], len(anchored) > 0, whole)
		c.judgeResults(ch, saltFitsOne, whole)
		if ch.twoSalts && len(c.salts) == 0 {
			ch.postpone(whole, "other_salt", "The games%s name more than one salt, and a salt that is picked for "+
				"one game can give it any result. Give what was published before them as --salt.", ofChain(ch.name))
		}
		ch.count(counts)
	}
	if len(chains) > 0 {
		whole.Describe = func() verify.Description { return verify.Description{Rolls: c.rolls()} }
	}
	return nil
}

// judgeLinks goes from the latest run to the earliest, and gives the earliest game.
func (c *crashChecker) judgeLinks(ch *chain, whole *verify.Finding, counts *verify.History) (runEnd, error) {
	slices.SortStableFunc(ch.runs, func(a, b run) int { return cmp.Compare(b.latest.index, a.latest.index) })
	var missing, repeated gaps
	seen := ch.runs[0]
	for _, next := range ch.runs[1:] {
		later := seen.earliest
		if next.latest.index >= later.index {
			later = seen.latest
			repeated.add(span{int64(max(next.earliest.index, seen.earliest.index)), int64(next.latest.index)})
		} else if next.latest.index+1 < later.index {
			missing.add(span{int64(next.latest.index) + 1, int64(later.index) - 1})
		}
		expected, _, err := c.walker.walk(later.hash, int64(later.index-next.latest.index), nil)
		if err != nil {
			return runEnd{}, err
		}
		if expected != next.latest.hash {
			if next.latest.index >= seen.earliest.index {
				later = next.latest
			}
			ch.reportBreak(next.latest, later, whole)
		}
		if seen.latest = next.latest; next.earliest.index < seen.earliest.index {
			seen.earliest = next.earliest
		}
	}
	counts.Missing, counts.Repeated = counts.Missing+missing.numbers, counts.Repeated+repeated.numbers
	if missing.numbers > 0 {
		whole.Note(fmt.Sprintf("Games missing%s: %v. The links across them were checked.", ofChain(ch.name), missing))
	}
	if repeated.numbers > 0 {
		whole.Note(fmt.Sprintf("Games repeated%s: %v.", ofChain(ch.name), repeated))
	}
	if c.file.IsHistory {
		latest := ch.runs[0].latest
		whole.Inputs = append(whole.Inputs, verify.Input{
			Name: "games" + ofChain(ch.name), Value: span{int64(seen.earliest.index), int64(latest.index)}.String(),
		})
	}
	return seen.earliest, nil
}

func (ch *chain) reportBreak(earlier, later runEnd, whole *verify.Finding) {
	ch.failing[int(later.item)] = true
	if len(whole.Faults) >= verify.MaxListed {
		return
	}
	message := fmt.Sprintf("The chain breaks between games %d and %d%s: the hash of the later does not lead to "+
		"that of the earlier.", earlier.index, later.index, ofChain(ch.name))
	if earlier.index == later.index {
		message = fmt.Sprintf("Game %d%s is there twice, with two hashes.", later.index, ofChain(ch.name))
	}
	whole.Faults = append(whole.Faults, verify.Fault{
		Item: int(later.item), Code: "broken_chain", Message: message,
		Break: &verify.Break{Chain: ch.name, Earlier: int64(earlier.index), Later: int64(later.index)},
	})
}

func (c *crashChecker) judgeHead(ch *chain, anchored, anyAnchored bool, whole *verify.Finding) {
	first := slices.MinFunc(ch.runs, func(a, b run) int { return cmp.Compare(a.earliest.index, b.earliest.index) })
	name := fmt.Sprintf("Game %d%s", first.earliest.index, ofChain(ch.name))
	switch {
	case anchored:
		whole.Note(name + " leads to the terminating hash given as --head.")
	case anyAnchored:
		ch.postpone(whole, "head_not_found", "%s does not lead to a hash given as --head. Each chain has its own: "+
			"give --head once more.", name)
	case c.file.Has(verify.Head):
		c.file.Take(verify.Head)
		ch.status = verify.Fails
		whole.Faults = append(whole.Faults, verify.Fault{
			Code: "head_not_found", Break: &verify.Break{Chain: ch.name, Later: int64(first.earliest.index)},
			Message: name + " does not lead to the terminating hash given as --head: it is of another chain.",
		})
	case first.earliest.index == ch.runs[0].latest.index && !ch.committed:
		ch.postpone(whole, "no_commitment", "%s is the only one of its chain here, so nothing commits to its hash. "+
			"Give the terminating hash as --head.", name)
	default:
		whole.Note("The games could be of a chain that was made up later. " +
			"Give the terminating hash that was published before them as --head.")
	}
}

// fitsSalt tells whether a salt given is this chain's. Under another salt, about one result in 300 fits by chance.
func (ch *chain) fitsSalt() bool {
	if ch.salts == nil {
		return false
	}
	fit := ch.salts[ch.salt]
	return fit.others == 0 || fit.fitting > 1 && 4*fit.fitting >= fit.others
}

func (c *crashChecker) judgeResults(ch *chain, saltFitsOne bool, whole *verify.Finding) {
	if ch.salts == nil {
		return
	}
	if !ch.fitsSalt() && saltFitsOne {
		ch.salts = nil
		ch.postpone(whole, "other_salt", "No salt given fits the results%s. Each chain has its own: "+
			"give --salt once more.", ofChain(ch.name))
		return
	}
	c.file.Match(saltField, c.salts[ch.salt])
	whole.Inputs = append(whole.Inputs, verify.Input{Name: "salt" + ofChain(ch.name), Value: c.salts[ch.salt]})
	if !saltFitsOne {
		c.file.Take(saltField)
		whole.Note("Hardly a result fits, which is also what a mistyped salt or another edge looks like. " +
			"Check --salt, with any 0x before it, and --house-edge.")
	}
	for _, g := range ch.salts[ch.salt].misfits {
		ch.failing[g.item] = true
		fault := verify.Fault{Code: string(gfs.WrongResult), Message: g.wrongResult(ch.salt)}
		if c.file.IsHistory {
			fault.Item, fault.Message = g.item, fmt.Sprintf("Round %d (%s): %s", g.item, g.label(), fault.Message)
		}
		whole.Faults = append(whole.Faults, fault)
	}
}

func (ch *chain) postpone(whole *verify.Finding, code, format string, args ...any) {
	if ch.status == verify.Holds {
		ch.status = verify.NotCheckedYet
	}
	whole.Postpone(code, format, args...)
}

// count corrects the counts for the games that held when each was looked at alone.
func (ch *chain) count(counts *verify.History) {
	failing := len(ch.failing)
	if ch.salts != nil {
		failing += ch.salts[ch.salt].others - len(ch.salts[ch.salt].misfits)
	}
	sound := min(ch.sound, counts.Holds)
	if failing = min(failing, sound); ch.status == verify.Fails {
		failing = sound
	}
	counts.Holds, counts.Fails = counts.Holds-failing, counts.Fails+failing
	if ch.status == verify.NotCheckedYet {
		counts.Holds, counts.NotCheckedYet = counts.Holds-(sound-failing), counts.NotCheckedYet+sound-failing
	}
}

func (c *crashChecker) rolls() (rolls []verify.Roll) {
	for _, g := range c.chains.listed {
		ch, salt := c.chains.byName[g.chain], 0
		if !g.ownSalt {
			salt = ch.salt
		}
		roll := g.roll(salt, g.sound && g.fits(salt) && ch.status == verify.Holds && !ch.failing[g.item])
		if c.file.IsHistory {
			roll.Item = g.item
		}
		rolls = append(rolls, roll)
	}
	return rolls
}
