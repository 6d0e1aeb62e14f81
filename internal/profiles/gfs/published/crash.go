package published

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/gfs"
)

// A crashChecker checks crash rounds. One that gives its number is a game of a chain, and is judged with that chain
// once all are read. Any other stands alone, on the hash that it says came before it.
type crashChecker struct {
	file  *verify.File
	salts []string
	edges []givenNumber

	chains chainLog
	loose  []looseRound // only if they must lead to a head
	walker walker
	voided int
}

// A looseRound does not say where in its chain it stands.
type looseRound struct {
	hash  link
	item  int
	sound bool
}

func newCrashChecker(file *verify.File) verify.Checker {
	return &crashChecker{
		file: file, salts: file.Peek(saltField), walker: walker{file: file},
		edges: givenParameter(houseEdge, file.Peek(paramField), file.Peek(edgeField)),
	}
}

func (c *crashChecker) Check(item verify.Object, found *verify.Finding) error {
	edge := defaultCrashEdge
	if len(c.edges) > 0 {
		edge = c.edges[0].number
	}
	r, err := readCrashRound(item, c.salts, edge)
	if err != nil {
		return err
	}
	if r.edge > maxEdge && len(c.edges) == 0 {
		return protocol.Error{
			Message: fmt.Sprintf("its houseEdge must be from 0 to %v, and is %s", maxEdge, spell(r.edge)),
			Hint:    "such an edge can be made up to fit a result; if you did play at it, give it as --house-edge",
		}
	}
	requireNumber(c.file, found, houseEdge, r.edge, c.edges)
	committed, err := c.checkCommitment(item, r, found)
	if err != nil {
		return err
	}
	if !r.hasResult && !r.voided {
		found.Postpone("no_result", "It has no result to compare. The game hash gives %s.", spell(r.computed[0]))
	}
	found.Inputs = []verify.Input{{Name: houseEdge, Value: spell(r.edge)}}
	salt := max(0, slices.Index(r.computed, r.claimed))
	if r.ownSalt || r.index == 0 {
		found.Require(c.file, saltField, r.salts[salt])
		found.Inputs = append(found.Inputs, verify.Input{Name: "salt", Value: verify.Shorten(r.salts[salt])})
		if !r.fits(salt) {
			found.Fail(string(gfs.WrongResult), "%s", r.wrongResult(salt))
		}
	}
	if !c.file.IsHistory {
		found.Inputs = append(found.Inputs, verify.Input{Name: "gameHash", Value: r.hash.String()})
	}
	found.Uncovered = item.AppendOthers(nil, "",
		"gameHash", "salt", houseEdge, "result", "previousHash", "commitment", "index")
	if r.index == 0 {
		found.Identity = r.hash.String()
	}
	found.Describe = func() verify.Description {
		shown := verify.Description{Label: r.label(), Subject: "crash round, with no result"}
		if r.hasResult {
			shown.Subject = "crash round, with the result " + spell(r.claimed)
		}
		if r.index == 0 { // a chain lists its own games, once it is judged
			shown.Rolls = []verify.Roll{r.roll(salt, len(found.Faults) == 0)}
		}
		return shown
	}
	found.Follow = func(item int) error { return c.follow(item, r, committed, len(found.Faults) == 0) }
	return nil
}

// checkCommitment tells whether anything but a head or a later game commits to the game hash.
func (c *crashChecker) checkCommitment(item verify.Object, r *crashRound, found *verify.Finding) (bool, error) {
	given := c.file.Has(verify.Commitment)
	committed := given
	for _, key := range []string{"previousHash", "commitment"} {
		claimed, err := hashAt(item, key)
		if err != nil {
			return false, err
		}
		if committed = committed || claimed != ""; claimed != "" && claimed != r.hash.earlier().String() {
			found.Fail(string(gfs.WrongCommitment), "The game hash does not hash to its %s.", key)
		}
	}
	switch {
	case given:
		found.Claim(verify.Commitment, r.hash.earlier().String())
	case r.index != 0 || c.file.Has(verify.Head):
	case committed:
		found.Note("The hash that commits to a round is the round's own. Give the one that you saw before it as " +
			"--commitment, or the terminating hash of its chain as --head.")
	default:
		found.Postpone("no_commitment", "Nothing commits to its game hash. Give the hash that you saw before the "+
			"round as --commitment, or the terminating hash of its chain as --head.")
	}
	return committed, nil
}

func (c *crashChecker) follow(item int, r *crashRound, committed, sound bool) error {
	if r.voided {
		c.voided++
	}
	switch {
	case r.index != 0:
		return c.chains.add(game{r, item, sound}, committed, c.file.Rolls || !c.file.IsHistory)
	case !c.file.Has(verify.Head):
		return nil
	case len(c.loose) == maxRuns:
		return fmt.Errorf("too many rounds without an index to follow to --head: the limit is %d", maxRuns)
	}
	c.loose = append(c.loose, looseRound{r.hash, item, sound})
	return nil
}

func (c *crashChecker) Finish(whole *verify.Finding, counts *verify.History) error {
	if err := cmp.Or(c.judgeChains(whole, counts), c.judgeLoose(whole, counts)); err != nil {
		return err
	}
	if c.voided > 0 {
		whole.Note(fmt.Sprintf("Marked as voided: %s. No hash covers that mark, and a casino knows each result "+
			"before it voids one.", verify.Count(c.voided, "round")))
	}
	whole.Note("A pass does not show that the salt and the edge are those that were announced, " +
		"nor what was staked or paid out.")
	return nil
}

// judgeLoose hashes each round until it meets a head, or another round, whose own way then counts for both.
func (c *crashChecker) judgeLoose(whole *verify.Finding, counts *verify.History) error {
	var heads []link
	for _, head := range c.file.Peek(verify.Head) {
		heads = append(heads, link([]byte(head)))
	}
	others := make(map[link]bool, len(c.loose))
	for _, round := range c.loose {
		others[round.hash] = true
	}
	for i, round := range c.loose {
		end, steps, err := c.walker.walk(round.hash, gfs.MaxChainLength, func(hash *link) bool {
			return slices.Contains(heads, *hash) || len(others) > 1 && others[*hash]
		})
		switch {
		case err != nil:
			return err
		case c.file.Match(verify.Head, end.String()):
			if len(c.loose) == 1 {
				whole.Note(fmt.Sprintf("It is game %d of the chain whose terminating hash is given as --head.", steps))
			}
		case !others[end]:
			c.file.Take(verify.Head)
			fault := verify.Fault{Code: "head_not_found", Message: "The game hash does not lead to the terminating " +
				"hash given as --head within 10,000,000 links: it is of another chain."}
			if c.file.IsHistory {
				fault.Item, fault.Message = round.item, fmt.Sprintf("Round %d: %s", round.item, fault.Message)
			}
			whole.Faults = append(whole.Faults, fault)
			// Each round that is astray costs seconds, and one is enough to fail.
			for j, left := range c.loose {
				if left.sound && counts.Holds > 0 {
					counts.Holds--
					if j == i {
						counts.Fails++
					} else {
						counts.NotCheckedYet++
					}
				}
			}
			return nil
		}
	}
	return nil
}

// maxLinks bounds the hashing for one file, at ten chains of the greatest length.
const maxLinks = 10 * gfs.MaxChainLength

// A walker follows links towards the start of their chain.
type walker struct {
	file   *verify.File
	walked int64
}

// walk takes so many steps, or fewer if there is a stop and it holds of a hash on the way.
func (w *walker) walk(hash link, steps int64, stop func(*link) bool) (end link, taken int64, err error) {
	for taken < steps {
		hash, taken, w.walked = hash.earlier(), taken+1, w.walked+1
		if w.walked > maxLinks {
			return hash, taken, fmt.Errorf("its chains are too long: the limit is %d links a file", int64(maxLinks))
		}
		if taken%(1<<16) == 0 {
			w.file.Report(verify.Progress{Unit: "links", Done: taken, Total: steps})
		}
		if stop != nil && stop(&hash) {
			break
		}
	}
	return hash, taken, nil
}
