package journalcases

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
)

// A draft is a journal in the making. Its methods leave it unchanged, and count entries from 1.
type draft struct {
	forge
	scene   string
	entries []rawjson.Object
}

func (f forge) played(steps string) draft {
	return f.draftOf(scriptOf(steps))
}

// draftOf writes down a script, whether or not its order is legal.
func (f forge) draftOf(script calls.JournalBuildIn) draft {
	d := draft{forge: f, scene: rawjson.Quoted(script.Scene)}
	openings := make([]rawjson.Object, len(script.Steps)+1)
	for i, step := range script.Steps {
		if step.Commit != nil {
			openings[i+1] = f.honestOpening(d.scene, i+1, step.Commit)
		}
	}
	for i, step := range script.Steps {
		entry := rawjson.Object{
			{"scene", d.scene}, {"position", strconv.Itoa(i + 1)}, {"kind", rawjson.Quoted(step.Kind)}, {"roll", "null"},
			{"commitment", "null"}, {"roller", "null"}, {"opening", "null"}, {"at", rawjson.Quoted(step.At)},
		}
		opening := openings[cmp.Or(int(step.Of), i+1)]
		if opening != nil {
			entry = entry.With("roll", opening.Get("roll")).With("commitment", f.commitmentOf(opening))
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

// ofScene changes the scene of the journal, and of no entry.
func (d draft) ofScene(scene string) draft {
	d.scene = scene
	return d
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
	return d.set(n, "opening", opening.String()).forged("commitment", d.commitmentOf(opening), entries...)
}

// linked gives entry n another previous, and hashes the chain again from there.
func (d draft) linked(n int, previous string) draft {
	d.entries = slices.Clone(d.entries)
	for i := n - 1; i < len(d.entries); i++ {
		d.entries[i] = d.hashedAgain(d.entries[i].With("previous", previous))
		previous = d.entries[i].Get("hash")
	}
	return d
}

func (d draft) chained() draft {
	return d.linked(1, quotedZeros)
}

// only keeps the given entries, in the given order, as they are.
func (d draft) only(entries ...int) draft {
	kept := draft{forge: d.forge, scene: d.scene}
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
