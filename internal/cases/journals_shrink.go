package cases

import (
	"iter"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/ops"
)

func shrinkJournal(raw jsontext.Value) iter.Seq[any] {
	return shrinking(raw, func(in ops.Document, offer func(ops.Document) bool) {
		text, _ := in.Content()
		journal := splitRaw(text)
		d := draft{scene: journal.get("scene")}
		for _, entry := range splitRaw(journal.get("entries")) {
			d.entries = append(d.entries, splitRaw(entry.value))
		}
		for _, edited := range d.simplifications() {
			smaller := d.remade(edited)
			if !offer(ops.NewDocument(journal.with("scene", smaller.scene).with("entries", rawList(smaller.texts()...)).String())) {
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
			if other.get("roll") == entry.get("roll") {
				otherRolls = otherRolls.put(j+1, nil)
			} else {
				thisRoll = thisRoll.put(j+1, nil)
			}
		}
		bold = append(bold, thisRoll, otherRolls, d.put(i+1, nil))
		fine = append(fine, d.put(i+1, asClosing(entry)), d.set(i+1, "roller", absent))
		for _, opening := range simplerOpenings(d.opening(i + 1)) {
			fine = append(fine, d.set(i+1, "opening", opening.String()))
		}
	}
	return slices.Concat(bold, fine, []draft{{usualScene, d.entries}})
}

// A renaming maps the values that were right in a journal to those that are right in a smaller one.
type renaming map[rawMember]string

func (names renaming) applyTo(o rawObject) rawObject {
	o = slices.Clone(o)
	for i, member := range o {
		if value, found := names[member]; found {
			o[i].value = value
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
			names[rawMember{"position", strconv.Itoa(i + 1)}] = strconv.Itoa(len(kept))
			names[rawMember{"roll", rollIDOf(d.scene, i+1)}] = rollIDOf(edited.scene, len(kept))
		}
	}
	for _, n := range kept {
		if before := edited.opening(n); before != nil {
			after := names.applyTo(before)
			if slices.Equal(rolledAgain(before), before) {
				after = rolledAgain(after)
			}
			names[rawMember{"commitment", commitmentOf(d.opening(n))}] = commitmentOf(after)
			edited = edited.set(n, "opening", after.String())
		}
	}
	smaller := draft{scene: edited.scene}
	for _, n := range kept {
		entry := names.applyTo(edited.entry(n))
		if entry.get("previous") == d.hashOfEntry(n-1) {
			entry = entry.with("previous", smaller.hashOfEntry(len(smaller.entries)))
		}
		if entry.get("hash") == entryHashOf(d.entry(n)) {
			entry = hashedAgain(entry)
		}
		smaller.entries = append(smaller.entries, entry)
	}
	return smaller
}

// hashOfEntry is what the entry after n should carry as previous.
func (d draft) hashOfEntry(n int) string {
	if n == 0 {
		return jsonQuoted(zeros64)
	}
	return d.entry(n).get("hash")
}
