package cases

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/phpjson"
)

// This file makes openings, entries and journals, honest or not. It hashes whatever it is given, as a cheat would, so
// that a case breaks no rule but the one that it is about.

const (
	zeros64     = "0000000000000000000000000000000000000000000000000000000000000000"
	usualScene  = `"a"`
	usualMoment = "2026-01-02T03:04:05.678901Z"
)

// askReference puts a typed input to an operation, and says whether it was answered.
func askReference[Out any](op string, in any) (out Out, ok bool) {
	raw, err := json.Marshal(in)
	return out, err == nil && json.Unmarshal(ops.Find(op).Answer(raw).Out, &out) == nil
}

// labelledHash is HASH([LABEL, values…]), as a JSON string. A value that has no canonical form is hashed as it is spelt.
func labelledHash(values ...string) string {
	items := []string{`"tilttek-secret-rolls/1"`}
	for _, value := range values {
		items = append(items, canonicalOrAsSpelt(value))
	}
	return fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(rawList(items...))))
}

func canonicalOrAsSpelt(value string) string {
	if value == "null" || strings.HasPrefix(value, `"`) && !strings.ContainsAny(value, " \t\r\n\\\u2028\u2029") {
		return value // most values are such, and have no other spelling
	}
	if parsed, err := phpjson.Parse(value); err == nil {
		if canonical, err := parsed.Canonical(); err == nil {
			return canonical
		}
	}
	return value
}

func rollIDOf(scene string, position int) string {
	return labelledHash(scene, strconv.Itoa(position))[:33] + `"`
}

func commitmentOf(opening rawObject) string {
	return labelledHash(opening.values()...)
}

func entryHashOf(entry rawObject) string {
	var values []string
	for _, key := range []string{"scene", "position", "kind", "roll", "commitment", "roller", "opening", "at", "previous"} {
		values = append(values, entry.get(key))
	}
	return labelledHash(values...)
}

func hashedAgain(entry rawObject) rawObject {
	return entry.with("hash", entryHashOf(entry))
}

func plainCommit(expression string) *ops.Commit {
	return &ops.Commit{Expression: expression, Rounding: "HalfEven", Seed: countingHex}
}

func nullOrQuoted(text *string) string {
	if text == nil {
		return "null"
	}
	return jsonQuoted(*text)
}

// honestOpening rolls a commit. One that does not roll keeps its expression as it is, and gets the result [[]].
func honestOpening(scene string, position int, commit *ops.Commit) rawObject {
	canonical := commit.Expression
	if pool, err := dice.Parse(commit.Expression); err == nil {
		canonical = pool.Canonical()
	}
	opening := rolledAgain(rawObject{
		{"roll", rollIDOf(scene, position)}, {"scene", scene}, {"position", strconv.Itoa(position)},
		{"expression", jsonQuoted(commit.Expression)}, {"rounding", jsonQuoted(commit.Rounding)},
		{"seed", jsonQuoted(commit.Seed)}, {"result", "[[]]"}, {"context", nullOrQuoted(commit.Context)},
	})
	return opening.with("expression", jsonQuoted(canonical))
}

func openingOf(expression string) rawObject {
	return honestOpening(usualScene, 1, plainCommit(expression))
}

// rolledAgain gives an opening the result that its other fields lead to, if they lead to one.
func rolledAgain(opening rawObject) rawObject {
	return rolledFrom(opening, textIn(opening.get("roll")), 0)
}

func rolledFrom(opening rawObject, clientSeed string, nonce int64) rawObject {
	rolled, ok := askReference[ops.DiceRollOut]("dice.roll", ops.DiceRollIn{
		Expression: textIn(opening.get("expression")), Rounding: textIn(opening.get("rounding")),
		Seed: textIn(opening.get("seed")), ClientSeed: clientSeed, Nonce: nonce,
	})
	if !ok {
		return opening
	}
	return opening.with("result", rolled.Result)
}

// scriptOf reads steps such as "c c r2 x": c commits a roll of 1, rN reveals step N, and x closes the scene.
func scriptOf(steps string) ops.JournalBuildIn {
	script := ops.JournalBuildIn{Scene: textIn(usualScene)}
	for word := range strings.FieldsSeq(steps) {
		step := ops.JournalStep{Kind: "closed", At: usualMoment}
		if of, err := strconv.ParseInt(word[1:], 10, 64); err == nil {
			step.Kind, step.Of = "revealed", of
		} else if word == "c" {
			step.Kind, step.Commit = "committed", plainCommit("1")
		}
		script.Steps = append(script.Steps, step)
	}
	return script
}

// A draft is a journal in the making. Its methods leave it unchanged, and count entries from 1.
type draft struct {
	scene   string
	entries []rawObject
}

func played(steps string) draft {
	return draftOf(scriptOf(steps))
}

// draftOf writes down a script, whether or not its order is legal.
func draftOf(script ops.JournalBuildIn) draft {
	d := draft{scene: jsonQuoted(script.Scene)}
	openings := make([]rawObject, len(script.Steps)+1)
	for i, step := range script.Steps {
		if step.Commit != nil {
			openings[i+1] = honestOpening(d.scene, i+1, step.Commit)
		}
	}
	for i, step := range script.Steps {
		entry := rawObject{
			{"scene", d.scene}, {"position", strconv.Itoa(i + 1)}, {"kind", jsonQuoted(step.Kind)}, {"roll", "null"},
			{"commitment", "null"}, {"roller", "null"}, {"opening", "null"}, {"at", jsonQuoted(step.At)},
		}
		opening := openings[cmp.Or(int(step.Of), i+1)]
		if opening != nil {
			entry = entry.with("roll", opening.get("roll")).with("commitment", commitmentOf(opening))
		}
		if step.Commit != nil {
			entry = entry.with("roller", nullOrQuoted(step.Roller))
		} else if opening != nil {
			entry = entry.with("opening", opening.String())
		}
		d.entries = append(d.entries, entry)
	}
	return d.chained()
}

func (d draft) entry(n int) rawObject {
	return d.entries[n-1]
}

func (d draft) opening(n int) rawObject {
	return splitRaw(d.entry(n).get("opening"))
}

func (d draft) put(n int, entry rawObject) draft {
	d.entries = slices.Clone(d.entries)
	d.entries[n-1] = entry
	return d
}

// set changes a field crudely: no hash follows.
func (d draft) set(n int, key, value string) draft {
	return d.put(n, d.entry(n).with(key, value))
}

// forged changes a field of the given entries, and hashes the chain again.
func (d draft) forged(key, value string, entries ...int) draft {
	for _, n := range entries {
		d = d.set(n, key, value)
	}
	return d.chained()
}

// opened makes entry n reveal an opening, gives its commitment to the given entries, and hashes the chain again.
func (d draft) opened(n int, opening rawObject, entries ...int) draft {
	return d.set(n, "opening", opening.String()).forged("commitment", commitmentOf(opening), entries...)
}

// linked gives entry n another previous, and hashes the chain again from there.
func (d draft) linked(n int, previous string) draft {
	d.entries = slices.Clone(d.entries)
	for i := n - 1; i < len(d.entries); i++ {
		d.entries[i] = hashedAgain(d.entries[i].with("previous", previous))
		previous = d.entries[i].get("hash")
	}
	return d
}

func (d draft) chained() draft {
	return d.linked(1, jsonQuoted(zeros64))
}

// only keeps the given entries, in the given order, as they are.
func (d draft) only(entries ...int) draft {
	kept := draft{scene: d.scene}
	for _, n := range entries {
		kept.entries = append(kept.entries, d.entry(n))
	}
	return kept
}

// renumbered gives every entry its place as its position, and hashes the chain again.
func (d draft) renumbered() draft {
	for i := range d.entries {
		d = d.set(i+1, "position", strconv.Itoa(i+1))
	}
	return d.chained()
}

func (d draft) texts() []string {
	texts := make([]string, len(d.entries))
	for i, entry := range d.entries {
		texts[i] = entry.String()
	}
	return texts
}

func (d draft) object() rawObject {
	return rawObject{{"scene", d.scene}, {"entries", rawList(d.texts()...)}}
}

func (d draft) String() string {
	return d.object().String()
}
