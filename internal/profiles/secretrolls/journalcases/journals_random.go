package journalcases

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/dicecases"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/fieldcases"
)

func randomScene(r *rand.Rand) string {
	if draw.OneIn(r, 2) {
		return draw.Pick(r, "a", "12", "cave", "scene:7")
	}
	chars := make([]byte, draw.Pick(r, 1, 2, 3, 5, 8, 8, 12, 12, 12, 128))
	for i := range chars {
		chars[i] = draw.Pick(r, []byte("ABYZabcexyz01289._:-")...)
	}
	return string(chars)
}

func randomRollID(r *rand.Rand) calls.RollIDIn {
	return calls.RollIDIn{Scene: randomScene(r), Position: 1 + r.Int64N(draw.Pick[int64](r, 20, 9999, 1<<33, 1<<53-1))}
}

// randomMoment may name a day that its month does not have, unless it must be real.
func randomMoment(r *rand.Rand, mustBeReal bool) string {
	year := draw.Pick(r, 2026, 2024, r.IntN(10_000), 100*r.IntN(100), r.IntN(3))
	month, day := draw.Pick(r, 2, draw.Between(r, 1, 12)), draw.Pick(r, draw.Between(r, 1, 31), draw.Between(r, 28, 31))
	if mustBeReal {
		day = min(day, time.Date(year, time.Month(month+1), 0, 0, 0, 0, 0, time.UTC).Day())
	}
	fraction := draw.Pick(r, 0, r.IntN(1e6), r.IntN(1e6), 1000*r.IntN(1000), r.IntN(10))
	return fmt.Sprintf("%04d-%02d-%02dT%02d:%02d:%02d.%06dZ", year, month, day, r.IntN(24), r.IntN(60), r.IntN(60),
		fraction)
}

// randomNote makes a roller or a context of at most limit bytes.
func randomNote(r *rand.Rand, limit int) *string {
	text := strings.Join(strings.FieldsFunc(fieldcases.RandomText(r), unicode.IsControl), "")
	switch {
	case text == "" || draw.OneIn(r, 2):
		return nil
	case draw.OneIn(r, 20):
		text = fieldcases.TextOfBytes(text, limit)
	}
	return &text
}

// randomCommit nearly always rolls.
func randomCommit(r *rand.Rand) *calls.Commit {
	expression := draw.Pick(r, "1", "1d6", "d20", "7/2")
	switch r.IntN(8) {
	case 0:
		expression = dicecases.RandomExpression(r)
	case 1, 2:
		expression = dicecases.EverydayExpression(r)
	}
	if draw.OneIn(r, 200) {
		expression = draw.Pick(r, sumOfOnes(draw.Between(r, 56, 61)), sentenceOfLength(draw.Between(r, 256, 257)),
			rangeLookalike)
	}
	return &calls.Commit{
		Expression: expression, Rounding: draw.Pick(r, dicecases.RoundingNames()...), Seed: draw.Hex(r, 32),
		Roller: randomNote(r, fieldcases.MaxRoller), Context: randomNote(r, fieldcases.MaxContext),
	}
}

// randomScript keeps to a legal order, but for about one step in lawless, if that is not 0.
func randomScript(r *rand.Rand, lawless int) calls.JournalBuildIn {
	script := calls.JournalBuildIn{Scene: randomScene(r)}
	var commits, hidden []int64
	closed := false
	for range draw.Pick(r, 2, 3, 4, 5, 6, r.IntN(12)) {
		step := calls.JournalStep{At: randomMoment(r, true)}
		breaksOrder := lawless > 0 && draw.OneIn(r, lawless)
		switch {
		case breaksOrder && len(commits) > 0 && draw.OneIn(r, 2):
			step.Kind, step.Of = "revealed", draw.Pick(r, commits...)
		case len(hidden) > 0 && !breaksOrder && (closed || draw.OneIn(r, 2)):
			i := r.IntN(len(hidden))
			step.Kind, step.Of = "revealed", hidden[i]
			hidden = slices.Delete(hidden, i, i+1)
		case closed && !breaksOrder:
			continue
		case draw.OneIn(r, 2) && (closed || len(commits) > 0 && draw.OneIn(r, 2)):
			step.Kind, closed = "closed", true
		default:
			step.Kind, step.Commit = "committed", randomCommit(r)
			position := int64(len(script.Steps) + 1)
			commits, hidden = append(commits, position), append(hidden, position)
		}
		script.Steps = append(script.Steps, step)
	}
	return script
}

func randomJournalBuild(r *rand.Rand) calls.JournalBuildIn {
	return randomScript(r, 0)
}

func (f forge) randomEntry(r *rand.Rand) calls.JournalHashIn {
	script := scriptOf(draw.Pick(r, "c", "c r1", "c x"))
	script.Scene, script.Steps[0].Commit = randomScene(r), randomCommit(r)
	last := len(script.Steps)
	script.Steps[last-1].At = randomMoment(r, !draw.OneIn(r, 3))
	d := f.draftOf(script)
	if draw.OneIn(r, 3) {
		d = spoiltEntry(r, d, last)
	}
	return calls.JournalHashIn{Entry: randomSpelling(r, reshaped(r, d.entry(last)))}
}

func (f forge) randomJournal(r *rand.Rand) calls.Document {
	d := f.draftOf(randomScript(r, 6))
	for range draw.Pick(r, 0, 1, 1, 1, 2, 3) {
		if len(d.entries) == 0 {
			break
		}
		n := draw.Between(r, 1, len(d.entries))
		d = draw.Pick(r, spoiltEntry, falsifiedEntry, falsifiedEntry, falsifiedEntry, rearranged, rearranged)(r, d, n)
		// A cheat covers none, some or all of the tracks.
		switch n = min(n, len(d.entries)); r.IntN(5) {
		case 0:
			d = d.renumbered()
		case 1:
			d = d.chained()
		case 2:
			if n > 0 {
				d = d.linked(n, d.entry(n).Get("previous"))
			}
		}
	}
	for i, entry := range d.entries {
		if draw.OneIn(r, 4) {
			d = d.put(i+1, reshaped(r, entry))
		}
	}
	journal := d.object()
	switch r.IntN(30) {
	case 0, 1:
		journal = journal.With("entries", rawjson.ListAsObject(d.texts()...))
	case 2:
		journal = journal.With("scene", draw.Pick(r, fieldcases.Scene()...).JSON)
	case 3:
		journal = journal.With("entries", draw.Pick(r, rawjson.Absent, "null", draw.JSONValue(r, 1),
			"{"+rawjson.MembersByIndex("0", d.texts())+"}"))
	}
	return calls.NewDocument(randomSpelling(r, reshaped(r, journal)))
}

// spoiltEntry tries entry n against the rules for reading.
func spoiltEntry(r *rand.Rand, d draft, n int) draft {
	switch opening := d.opening(n); {
	case len(opening) > 1 && draw.OneIn(r, 2):
		return d.set(n, "opening", spoiltOpening(r, opening).String())
	case draw.OneIn(r, 4):
		committed, revealed, closed := d.firstEntries()
		field := draw.Pick(r, draw.Pick(r, committed.With("roller", `"b"`), revealed, closed)[2:7]...)
		return d.set(n, field.Key, field.Value)
	}
	return d.put(n, spoiltField(r, d.entry(n), fieldcases.Entry()))
}

// falsifiedEntry gives entry n something untrue that still reads.
func falsifiedEntry(r *rand.Rand, d draft, n int) draft {
	entry := d.entry(n)
	if opening := d.opening(n); opening != nil && !draw.OneIn(r, 3) {
		sameRoll := func(e rawjson.Object) bool { return e.Get("roll") == entry.Get("roll") }
		commit := slices.IndexFunc(d.entries, sameRoll) + 1
		return d.opened(n, d.falsifiedOpening(r, opening),
			draw.Pick(r, nil, []int{n}, []int{commit, n}, []int{commit, n})...)
	}
	field := draw.Pick(r, rawjson.Object{
		{"scene", rawjson.Quoted(randomScene(r))}, {"position", strconv.Itoa(draw.Between(r, 1, n+2))}, {"at", rawjson.Quoted(randomMoment(r, true))},
		{"roll", d.rollIDOf(d.scene, draw.Between(r, 1, n+2))}, {"commitment", rawjson.Quoted(draw.Hex(r, 32))},
		{"previous", draw.Pick(r, d.entries...).Get("hash")}, {"hash", rawjson.Quoted(draw.Hex(r, 32))},
	}...)
	if entry.Get(field.Key) == "null" {
		return d
	}
	return d.set(n, field.Key, field.Value)
}

// rearranged removes, moves or repeats entry n.
func rearranged(r *rand.Rand, d draft, n int) draft {
	entry := d.entry(n)
	d.entries = slices.Clone(d.entries)
	way := r.IntN(3)
	if way != 0 {
		d.entries = slices.Delete(d.entries, n-1, n)
	}
	if way != 1 {
		d.entries = slices.Insert(d.entries, r.IntN(len(d.entries)+1), entry)
	}
	return d
}
