package journalcases

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/fieldcases"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/seedcases"
)

// Journals of one revealed roll, which hold what libraries change unasked. Every operation takes its input from them.

const zerosNote = "the roll, its state, the commitment and every hash start with a zero byte"

// startsWithZeroByte takes hex as a JSON string.
func startsWithZeroByte(hash string) bool {
	return strings.HasPrefix(hash, `"00`)
}

func (f forge) scriptWithZeros() calls.JournalBuildIn {
	return f.searchZeros("a", fieldcases.CountingHex)
}

// searchZeros gives a script that is true to [zerosNote]. It varies the ends of the scene and the seed, the context and
// the times, each in turn.
func (f forge) searchZeros(scene, seed string) calls.JournalBuildIn {
	script := scriptRolling("c r1", "1d1000")
	commit := script.Steps[0].Commit
	var roll string
	profile.FirstWhere(func(n int64) bool {
		script.Scene = fmt.Sprint(scene, n)
		roll = f.rollIDOf(rawjson.Quoted(script.Scene), 1)
		return startsWithZeroByte(roll)
	})
	profile.FirstWhere(func(n int64) bool {
		commit.Seed = fmt.Sprintf("%s%08x", seed[:56], n)
		return seedcases.StateStartsWithZero(calls.SeedStateIn{Seed: commit.Seed, ClientSeed: rawjson.TextIn(roll)})
	})
	opening := f.draftOf(script).opening(2)
	profile.FirstWhere(func(n int64) bool {
		commit.Context = new(fmt.Sprint("c", n))
		return startsWithZeroByte(f.commitmentOf(opening.With("context", rawjson.Quoted(*commit.Context))))
	})
	for i := range script.Steps {
		entry := f.draftOf(script).entry(i + 1)
		profile.FirstWhere(func(n int64) bool {
			script.Steps[i].At = fmt.Sprintf("%s%05d1Z", fieldcases.Moment[:20], n)
			return startsWithZeroByte(f.entryHashOf(entry.With("at", rawjson.Quoted(script.Steps[i].At))))
		})
	}
	return script
}

func (f forge) randomScriptWithZeros(r *rand.Rand) calls.JournalBuildIn {
	return f.searchZeros(draw.Hex(r, 2), seedcases.RandomSeedWithZeros(r))
}

// randomLookalikeScene is drawn again until it has only a scene's characters.
func randomLookalikeScene(r *rand.Rand) string {
	for {
		if scene := draw.Lookalike(r); fieldcases.FitsScene(scene) {
			return scene
		}
	}
}

func randomScriptOfLookalikes(r *rand.Rand) calls.JournalBuildIn {
	script := scriptRolling("c r1", draw.Pick(r, "1d6", `"`+draw.Lookalike(r)+`"`))
	script.Scene = randomLookalikeScene(r)
	commit := script.Steps[0].Commit
	commit.Seed, commit.Roller, commit.Context = draw.Hex(r, 32), new(draw.Lookalike(r)), new(draw.Lookalike(r))
	return script
}

// randomTwins rolls a text, and mostly claims another that some comparison calls equal to it.
func (f forge) randomTwins(r *rand.Rand) draft {
	twins, before, rolled := draw.Pick(r, awkward.Twins("")...).Value, draw.Pick(r, "", "", draw.Hex(r, 2)), r.IntN(2)
	d := f.draftOf(scriptRolling("c r1", `"`+before+twins[rolled]+`"`))
	if draw.OneIn(r, 4) {
		return d
	}
	return d.opened(2, withOutput(d.opening(2), before+twins[rolled], before+twins[1-rolled]), 1, 2)
}

// randomLongNumber puts one in a result: as its total, or as a value that the real total replaces.
func (f forge) randomLongNumber(r *rand.Rand) draft {
	d := f.played("c r1")
	total := `"total":` + draw.LongNumber(r) + draw.Pick(r, "", "", `,"total":1`)
	return d.opened(2, withResultEdited(d.opening(2), `"total":1`, total), 1, 2)
}

// randomOddKeys adds to a result keys that a library takes for metadata, or for one key. Half are
// committed again; the others verify only where the addition is dropped.
func (f forge) randomOddKeys(r *rand.Rand) draft {
	d, twins := f.played("c r1"), draw.Pick(r, awkward.Twins("")...).Value
	keys := draw.Pick(r, twins[:], []string{draw.Pick(r, "$type", "$ref", "$id", "__proto__")})
	added := `"` + strings.Join(keys, `":"1","`) + `":"1",`
	opening := withResultEdited(d.opening(2), `"total":1`, added+`"total":1`)
	if draw.OneIn(r, 2) {
		return d.opened(2, opening)
	}
	return d.opened(2, opening, 1, 2)
}

// How many inputs a comparison takes from a generator. These have few forms, so more would find no more.
const (
	traps    = 300
	searches = 20 // each tries hundreds of hashes
)

// withTraps adds to an operation's generators one for each sort of journal here.
func withTraps[In any](f forge, input func(draft) In, all []profile.Generator[In]) []profile.Generator[In] {
	add := func(name string, inSet, few int, journal func(*rand.Rand) draft) {
		made := func(r *rand.Rand) In { return input(journal(r)) }
		all = append(all, profile.Generator[In]{Name: name, Make: made, InSet: inSet, Few: few})
	}
	add("zeros", 2, searches, func(r *rand.Rand) draft { return f.draftOf(f.randomScriptWithZeros(r)) })
	add("lookalike", 4, traps, func(r *rand.Rand) draft { return f.draftOf(randomScriptOfLookalikes(r)) })
	add("twins", 3, traps, f.randomTwins)
	add("long-number", 2, traps, f.randomLongNumber)
	add("odd-keys", 0, traps, f.randomOddKeys)
	return all
}

func randomRollIDOfLookalike(r *rand.Rand) calls.RollIDIn {
	return calls.RollIDIn{Scene: randomLookalikeScene(r), Position: 1 + r.Int64N(20)}
}

func (f forge) randomRollIDWithZeros(r *rand.Rand) calls.RollIDIn {
	scene := randomScene(r)
	return calls.RollIDIn{Scene: scene, Position: f.positionOfZeros(rawjson.Quoted(scene))}
}

// positionOfZeros gives the first position in a scene whose roll id starts with a zero byte.
func (f forge) positionOfZeros(scene string) int64 {
	return 1 + profile.FirstWhere(func(n int64) bool { return startsWithZeroByte(f.rollIDOf(scene, int(n)+1)) })
}
