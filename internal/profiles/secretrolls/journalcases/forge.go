package journalcases

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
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

// labelledHash is HASH([LABEL, values…]), as a JSON string. A value that has no canonical form is hashed as it is spelt.
func labelledHash(values ...string) string {
	items := []string{`"tilttek-secret-rolls/1"`}
	for _, value := range values {
		items = append(items, canonicalOrAsSpelt(value))
	}
	return fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(rawjson.List(items...))))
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

func commitmentOf(opening rawjson.Object) string {
	return labelledHash(opening.Values()...)
}

func entryHashOf(entry rawjson.Object) string {
	var values []string
	for _, key := range []string{"scene", "position", "kind", "roll", "commitment", "roller", "opening", "at", "previous"} {
		values = append(values, entry.Get(key))
	}
	return labelledHash(values...)
}

func hashedAgain(entry rawjson.Object) rawjson.Object {
	return entry.With("hash", entryHashOf(entry))
}

func plainCommit(expression string) *calls.Commit {
	return &calls.Commit{Expression: expression, Rounding: "HalfEven", Seed: countingHex}
}

func nullOrQuoted(text *string) string {
	if text == nil {
		return "null"
	}
	return rawjson.Quoted(*text)
}

// honestOpening rolls a commit. One that does not roll keeps its expression as it is, and gets the result [[]].
func honestOpening(scene string, position int, commit *calls.Commit) rawjson.Object {
	canonical := commit.Expression
	if pool, err := dice.Parse(commit.Expression); err == nil {
		canonical = pool.Canonical()
	}
	opening := rolledAgain(rawjson.Object{
		{"roll", rollIDOf(scene, position)}, {"scene", scene}, {"position", strconv.Itoa(position)},
		{"expression", rawjson.Quoted(commit.Expression)}, {"rounding", rawjson.Quoted(commit.Rounding)},
		{"seed", rawjson.Quoted(commit.Seed)}, {"result", "[[]]"}, {"context", nullOrQuoted(commit.Context)},
	})
	return opening.With("expression", rawjson.Quoted(canonical))
}

func openingOf(expression string) rawjson.Object {
	return honestOpening(usualScene, 1, plainCommit(expression))
}

// rolledAgain gives an opening the result that its other fields lead to, if they lead to one.
func rolledAgain(opening rawjson.Object) rawjson.Object {
	return rolledFrom(opening, rawjson.TextIn(opening.Get("roll")), 0)
}

func rolledFrom(opening rawjson.Object, clientSeed string, nonce int64) rawjson.Object {
	rolled, err := calls.DiceRoll(calls.DiceRollIn{
		Expression: rawjson.TextIn(opening.Get("expression")), Rounding: rawjson.TextIn(opening.Get("rounding")),
		Seed: rawjson.TextIn(opening.Get("seed")), ClientSeed: clientSeed, Nonce: nonce,
	})
	if err != nil {
		return opening
	}
	return opening.With("result", rolled.Result)
}

// scriptOf reads steps such as "c c r2 x": c commits a roll of 1, rN reveals step N, and x closes the scene.
func scriptOf(steps string) calls.JournalBuildIn {
	script := calls.JournalBuildIn{Scene: rawjson.TextIn(usualScene)}
	for word := range strings.FieldsSeq(steps) {
		step := calls.JournalStep{Kind: "closed", At: usualMoment}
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
	entries []rawjson.Object
}

func played(steps string) draft {
	return draftOf(scriptOf(steps))
}

// draftOf writes down a script, whether or not its order is legal.
func draftOf(script calls.JournalBuildIn) draft {
	d := draft{scene: rawjson.Quoted(script.Scene)}
	openings := make([]rawjson.Object, len(script.Steps)+1)
	for i, step := range script.Steps {
		if step.Commit != nil {
			openings[i+1] = honestOpening(d.scene, i+1, step.Commit)
		}
	}
	for i, step := range script.Steps {
		entry := rawjson.Object{
			{"scene", d.scene}, {"position", strconv.Itoa(i + 1)}, {"kind", rawjson.Quoted(step.Kind)}, {"roll", "null"},
			{"commitment", "null"}, {"roller", "null"}, {"opening", "null"}, {"at", rawjson.Quoted(step.At)},
		}
		opening := openings[cmp.Or(int(step.Of), i+1)]
		if opening != nil {
			entry = entry.With("roll", opening.Get("roll")).With("commitment", commitmentOf(opening))
		}
		if step.Commit != nil {
			entry = entry.With("roller", nullOrQuoted(step.Roller))
		} else if opening != nil {
			entry = entry.With("opening", opening.String())
		}
		d.entries = append(d.entries, entry)
	}
	return d.chained()
}

func (d draft) entry(n int) rawjson.Object {
	return d.entries[n-1]
}

func (d draft) opening(n int) rawjson.Object {
	return rawjson.Split(d.entry(n).Get("opening"))
}

func (d draft) put(n int, entry rawjson.Object) draft {
	d.entries = slices.Clone(d.entries)
	d.entries[n-1] = entry
	return d
}

// set changes a field crudely: no hash follows.
func (d draft) set(n int, key, value string) draft {
	return d.put(n, d.entry(n).With(key, value))
}

// forged changes a field of the given entries, and hashes the chain again.
func (d draft) forged(key, value string, entries ...int) draft {
	for _, n := range entries {
		d = d.set(n, key, value)
	}
	return d.chained()
}

// opened makes entry n reveal an opening, gives its commitment to the given entries, and hashes the chain again.
func (d draft) opened(n int, opening rawjson.Object, entries ...int) draft {
	return d.set(n, "opening", opening.String()).forged("commitment", commitmentOf(opening), entries...)
}

// linked gives entry n another previous, and hashes the chain again from there.
func (d draft) linked(n int, previous string) draft {
	d.entries = slices.Clone(d.entries)
	for i := n - 1; i < len(d.entries); i++ {
		d.entries[i] = hashedAgain(d.entries[i].With("previous", previous))
		previous = d.entries[i].Get("hash")
	}
	return d
}

func (d draft) chained() draft {
	return d.linked(1, rawjson.Quoted(zeros64))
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

func (d draft) object() rawjson.Object {
	return rawjson.Object{{"scene", d.scene}, {"entries", rawjson.List(d.texts()...)}}
}

func (d draft) String() string {
	return d.object().String()
}
