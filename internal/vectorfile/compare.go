package vectorfile

import (
	"cmp"
	"slices"

	"github.com/rollproof/rollproof/internal/protocol"
)

// A Kind is a way in which a case differs between two sets.
type Kind int

// The kinds, the gravest first. A case is of one kind: with another input, its answer is not compared.
const (
	OtherAnswer Kind = iota
	OtherInput
	Removed
	Added
	OtherComment // or another rule, other features or other pitfalls
	kinds
)

// A Change is one case that differs. Old is empty if it was added, and New if it was removed.
type Change struct {
	Old, New Case
}

// ID is the case's id.
func (c Change) ID() string { return cmp.Or(c.New.ID, c.Old.ID) }

func (c Change) size() int { return len(c.Old.In) + len(c.New.In) }

// An OpDiff is how one operation's file differs.
type OpDiff struct {
	Op               string
	OldSpec, NewSpec string // empty where the set lacks the operation
	OtherNotes       bool
	Changes          [kinds][]Change // the smallest inputs first
}

// A SpecChange is a profile that has another spec version.
type SpecChange struct {
	Profile, Old, New string
}

// A Diff is how two sets differ. The order of cases and the spelling of their JSON do not count.
type Diff struct {
	Specs []SpecChange
	Ops   []OpDiff // in porting order
}

// Empty tells whether the sets are the same.
func (d Diff) Empty() bool { return len(d.Specs) == 0 && len(d.Ops) == 0 }

// Moved leaves out what no port has to follow: other notes, comments, rules, features and pitfalls.
func (d Diff) Moved() Diff {
	d.Ops = slices.Clone(d.Ops)
	for i := range d.Ops {
		d.Ops[i].OtherNotes, d.Ops[i].Changes[OtherComment] = false, nil
	}
	d.Ops = slices.DeleteFunc(d.Ops, OpDiff.empty)
	return d
}

func (d OpDiff) empty() bool { return !d.OtherNotes && len(slices.Concat(d.Changes[:]...)) == 0 }

// Compare matches the cases of two sets by id.
func Compare(before, after *Set) (Diff, error) {
	var diff Diff
	for _, now := range after.Manifest.Profiles {
		for _, then := range before.Manifest.Profiles {
			if then.Name == now.Name && then.Spec != now.Spec {
				diff.Specs = append(diff.Specs, SpecChange{now.Name, then.Spec, now.Spec})
			}
		}
	}
	var names []string
	for _, file := range slices.Concat(after.Manifest.Files(), before.Manifest.Files()) {
		if !slices.Contains(names, file.Op) {
			names = append(names, file.Op)
		}
	}
	for _, op := range names {
		one, err := compareOp(before, after, op)
		if err != nil {
			return Diff{}, err
		}
		if !one.empty() {
			diff.Ops = append(diff.Ops, one)
		}
	}
	return diff, nil
}

func compareOp(before, after *Set, op string) (OpDiff, error) {
	oldProfile, oldFile, inOld := before.Manifest.find(op)
	newProfile, newFile, inNew := after.Manifest.find(op)
	diff := OpDiff{Op: op, OldSpec: oldProfile.Spec, NewSpec: newProfile.Spec}
	if oldFile.SHA256 == newFile.SHA256 {
		return diff, nil
	}
	then, err := before.contents(op)
	if err != nil {
		return diff, err
	}
	now, err := after.contents(op)
	if err != nil {
		return diff, err
	}
	diff.OtherNotes = inOld && inNew && len(then.Cases) > 0 && then.Notes != now.Notes
	diff.Changes = compareCases(then.Cases, now.Cases)
	return diff, nil
}

func compareCases(before, after []Case) (changes [kinds][]Change) {
	unmatched := make(map[string]Case, len(before))
	for _, c := range before {
		unmatched[c.ID] = c
	}
	for _, c := range after {
		change := Change{unmatched[c.ID], c}
		delete(unmatched, c.ID)
		if kind, differs := change.kind(); differs {
			changes[kind] = append(changes[kind], change)
		}
	}
	for _, c := range unmatched {
		changes[Removed] = append(changes[Removed], Change{Old: c})
	}
	for _, list := range changes {
		slices.SortFunc(list, func(a, b Change) int {
			return cmp.Or(a.size()-b.size(), cmp.Compare(a.ID(), b.ID()))
		})
	}
	return changes
}

func (c Change) kind() (kind Kind, differs bool) {
	switch {
	case c.Old.ID == "":
		return Added, true
	case !protocol.SameValue(c.Old.In, c.New.In):
		return OtherInput, true
	case c.Old.Error != c.New.Error || !protocol.SameValue(c.Old.Out, c.New.Out):
		return OtherAnswer, true
	}
	return OtherComment, c.Old.Comment != c.New.Comment || c.Old.Rule != c.New.Rule ||
		!slices.Equal(c.Old.Features, c.New.Features) || !slices.Equal(c.Old.Pitfalls, c.New.Pitfalls)
}
