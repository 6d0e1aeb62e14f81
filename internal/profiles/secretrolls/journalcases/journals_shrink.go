package journalcases

import (
	"iter"
	"slices"
	"strconv"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
)

func (f forge) shrinkJournal(in calls.Document) iter.Seq[calls.Document] {
	return profile.Shorter(in, func(in calls.Document, offer func(calls.Document) bool) {
		text, _ := in.Content()
		journal := rawjson.Split(text)
		d := draft{forge: f, scene: journal.Get("scene")}
		for _, entry := range rawjson.Split(journal.Get("entries")) {
			d.entries = append(d.entries, rawjson.Split(entry.Value))
		}
		for _, edited := range d.simplifications() {
			smaller := d.remade(edited)
			remade := journal.With("scene", smaller.scene).With("entries", rawjson.List(smaller.texts()...))
			if !offer(calls.NewDocument(remade.String())) {
				return
			}
		}
	})
}

// simplifications each drop or simplify entries, the boldest first. A dropped entry keeps its place, as nil.
func (d draft) simplifications() []draft {
	var bold, fine []draft
	for i, entry := range d.entries {
		thisRoll, otherRolls := d, d
		for j, other := range d.entries {
			if other.Get("roll") == entry.Get("roll") {
				otherRolls = otherRolls.put(j+1, nil)
			} else {
				thisRoll = thisRoll.put(j+1, nil)
			}
		}
		bold = append(bold, thisRoll, otherRolls, d.put(i+1, nil))
		fine = append(fine, d.put(i+1, asClosing(entry)), d.set(i+1, "roller", rawjson.Absent))
		for _, opening := range d.simplerOpenings(d.opening(i + 1)) {
			fine = append(fine, d.set(i+1, "opening", opening.String()))
		}
	}
	return slices.Concat(bold, fine, []draft{d.ofScene(usualScene)})
}

// A renaming maps the values that were right in a journal to those that are right in a smaller one.
type renaming map[rawjson.Member]string

func (names renaming) applyTo(o rawjson.Object) rawjson.Object {
	o = slices.Clone(o)
	for i, member := range o {
		if value, found := names[member]; found {
			o[i].Value = value
		}
	}
	return o
}

// remade closes the gaps in an edited copy of d. Positions, roll ids, results, commitments and hashes that were right
// are made right again, and those that were wrong are left wrong.
func (d draft) remade(edited draft) draft {
	names := renaming{{"scene", d.scene}: edited.scene}
	var kept []int
	for i, entry := range edited.entries {
		if entry != nil {
			kept = append(kept, i+1)
			names[rawjson.Member{"position", strconv.Itoa(i + 1)}] = strconv.Itoa(len(kept))
			names[rawjson.Member{"roll", d.rollIDOf(d.scene, i+1)}] = d.rollIDOf(edited.scene, len(kept))
		}
	}
	for _, n := range kept {
		if before := edited.opening(n); before != nil {
			after := names.applyTo(before)
			if slices.Equal(d.rolledAgain(before), before) {
				after = d.rolledAgain(after)
			}
			names[rawjson.Member{"commitment", d.commitmentOf(d.opening(n))}] = d.commitmentOf(after)
			edited = edited.set(n, "opening", after.String())
		}
	}
	smaller := draft{forge: d.forge, scene: edited.scene}
	for _, n := range kept {
		entry := names.applyTo(edited.entry(n))
		if entry.Get("previous") == d.hashOfEntry(n-1) {
			entry = entry.With("previous", smaller.hashOfEntry(len(smaller.entries)))
		}
		if entry.Get("hash") == d.entryHashOf(d.entry(n)) {
			entry = d.hashedAgain(entry)
		}
		smaller.entries = append(smaller.entries, entry)
	}
	return smaller
}

// hashOfEntry is what the entry after n should carry as previous.
func (d draft) hashOfEntry(n int) string {
	if n == 0 {
		return quotedZeros
	}
	return d.entry(n).Get("hash")
}
