package cases

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/rollproof/rollproof/internal/ops"
)

func randomScene(r *rand.Rand) string {
	if oneIn(r, 2) {
		return pick(r, "a", "12", "cave", "scene:7")
	}
	chars := make([]byte, pick(r, 1, 2, 3, 5, 8, 8, 12, 12, 12, 128))
	for i := range chars {
		chars[i] = pick(r, []byte("ABYZabcexyz01289._:-")...)
	}
	return string(chars)
}

func randomRollID(r *rand.Rand) any {
	return ops.RollIDIn{Scene: randomScene(r), Position: 1 + r.Int64N(pick[int64](r, 20, 9999, 1<<33, 1<<53-1))}
}

// randomMoment may name a day that its month does not have, unless it must be real.
func randomMoment(r *rand.Rand, mustBeReal bool) string {
	year := pick(r, 2026, 2024, r.IntN(10_000), 100*r.IntN(100), r.IntN(3))
	month, day := pick(r, 2, between(r, 1, 12)), pick(r, between(r, 1, 31), between(r, 28, 31))
	if mustBeReal {
		day = min(day, time.Date(year, time.Month(month+1), 0, 0, 0, 0, 0, time.UTC).Day())
	}
	fraction := pick(r, 0, r.IntN(1e6), r.IntN(1e6), 1000*r.IntN(1000), r.IntN(10))
	return fmt.Sprintf("%04d-%02d-%02dT%02d:%02d:%02d.%06dZ", year, month, day, r.IntN(24), r.IntN(60), r.IntN(60), fraction)
}

// randomNote makes a roller or a context of at most limit bytes.
func randomNote(r *rand.Rand, limit int) *string {
	text := strings.Join(strings.FieldsFunc(randomCharacters(r), unicode.IsControl), "")
	switch {
	case text == "" || oneIn(r, 2):
		return nil
	case oneIn(r, 20):
		text = textOfBytes(text, limit)
	}
	return &text
}

// randomCommit nearly always rolls.
func randomCommit(r *rand.Rand) *ops.Commit {
	expression := pick(r, "1", "1d6", "d20", "7/2")
	switch r.IntN(8) {
	case 0:
		expression = randomExpression(r)
	case 1, 2:
		expression = EverydayExpression(r)
	}
	if oneIn(r, 200) {
		expression = pick(r, sumOfOnes(between(r, 56, 61)), sentenceOfLength(between(r, 256, 257)), rangeLookalike)
	}
	return &ops.Commit{
		Expression: expression, Rounding: pick(r, roundingModeNames()...), Seed: randomHex(r, 32),
		Roller: randomNote(r, 320), Context: randomNote(r, 1024),
	}
}

// randomScript keeps to a legal order, but for about one step in lawless, if that is not 0.
func randomScript(r *rand.Rand, lawless int) ops.JournalBuildIn {
	script := ops.JournalBuildIn{Scene: randomScene(r)}
	var commits, hidden []int64
	closed := false
	for range pick(r, 2, 3, 4, 5, 6, r.IntN(12)) {
		step := ops.JournalStep{At: randomMoment(r, true)}
		breaksOrder := lawless > 0 && oneIn(r, lawless)
		switch {
		case breaksOrder && len(commits) > 0 && oneIn(r, 2):
			step.Kind, step.Of = "revealed", pick(r, commits...)
		case len(hidden) > 0 && !breaksOrder && (closed || oneIn(r, 2)):
			i := r.IntN(len(hidden))
			step.Kind, step.Of = "revealed", hidden[i]
			hidden = slices.Delete(hidden, i, i+1)
		case closed && !breaksOrder:
			continue
		case oneIn(r, 2) && (closed || len(commits) > 0 && oneIn(r, 2)):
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

func randomJournalBuild(r *rand.Rand) any {
	return randomScript(r, 0)
}

func randomEntry(r *rand.Rand) any {
	script := scriptOf(pick(r, "c", "c r1", "c x"))
	script.Scene, script.Steps[0].Commit = randomScene(r), randomCommit(r)
	last := len(script.Steps)
	script.Steps[last-1].At = randomMoment(r, !oneIn(r, 3))
	d := draftOf(script)
	if oneIn(r, 3) {
		d = spoiltEntry(r, d, last)
	}
	return ops.JournalHashIn{Entry: randomSpelling(r, reshaped(r, d.entry(last)))}
}

func randomJournal(r *rand.Rand) any {
	d := draftOf(randomScript(r, 6))
	for range pick(r, 0, 1, 1, 1, 2, 3) {
		if len(d.entries) == 0 {
			break
		}
		n := between(r, 1, len(d.entries))
		d = pick(r, spoiltEntry, falsifiedEntry, falsifiedEntry, falsifiedEntry, rearranged, rearranged)(r, d, n)
		// A cheat covers none, some or all of the tracks.
		switch n = min(n, len(d.entries)); r.IntN(5) {
		case 0:
			d = d.renumbered()
		case 1:
			d = d.chained()
		case 2:
			if n > 0 {
				d = d.linked(n, d.entry(n).get("previous"))
			}
		}
	}
	for i, entry := range d.entries {
		if oneIn(r, 4) {
			d = d.put(i+1, reshaped(r, entry))
		}
	}
	journal := d.object()
	switch r.IntN(30) {
	case 0, 1:
		journal = journal.with("entries", listAsObject(d.texts()...))
	case 2:
		journal = journal.with("scene", pick(r, sceneRules()...).value)
	case 3:
		journal = journal.with("entries", pick(r, absent, "null", randomJSONValue(r, 1), "{"+membersByIndex("0", d.texts())+"}"))
	}
	return ops.NewDocument(randomSpelling(r, reshaped(r, journal)))
}

// spoiltEntry tries entry n against the rules for reading.
func spoiltEntry(r *rand.Rand, d draft, n int) draft {
	switch opening := d.opening(n); {
	case len(opening) > 1 && oneIn(r, 2):
		return d.set(n, "opening", spoiltOpening(r, opening).String())
	case oneIn(r, 4):
		committed, revealed, closed := firstEntries()
		field := pick(r, pick(r, committed.with("roller", `"b"`), revealed, closed)[2:7]...)
		return d.set(n, field.key, field.value)
	}
	return d.put(n, spoiltField(r, d.entry(n), keptEntryRules()))
}

// falsifiedEntry gives entry n something untrue that still reads.
func falsifiedEntry(r *rand.Rand, d draft, n int) draft {
	entry := d.entry(n)
	if opening := d.opening(n); opening != nil && !oneIn(r, 3) {
		commit := slices.IndexFunc(d.entries, func(e rawObject) bool { return e.get("roll") == entry.get("roll") }) + 1
		return d.opened(n, falsifiedOpening(r, opening), pick(r, nil, []int{n}, []int{commit, n}, []int{commit, n})...)
	}
	field := pick(r, rawObject{
		{"scene", jsonQuoted(randomScene(r))}, {"position", strconv.Itoa(between(r, 1, n+2))}, {"at", jsonQuoted(randomMoment(r, true))},
		{"roll", rollIDOf(d.scene, between(r, 1, n+2))}, {"commitment", jsonQuoted(randomHex(r, 32))},
		{"previous", pick(r, d.entries...).get("hash")}, {"hash", jsonQuoted(randomHex(r, 32))},
	}...)
	if entry.get(field.key) == "null" {
		return d
	}
	return d.set(n, field.key, field.value)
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
