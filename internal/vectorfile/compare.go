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
		if one.OtherNotes || slices.ContainsFunc(one.Changes[:], func(changes []Change) bool { return len(changes) > 0 }) {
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
			return cmp.Or(cmp.Compare(len(a.Old.In)+len(a.New.In), len(b.Old.In)+len(b.New.In)), cmp.Compare(a.ID(), b.ID()))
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

func (s *Set) contents(op string) (Contents, error) {
	notes, err := s.Notes(op)
	if err != nil {
		return Contents{}, err
	}
	cases, err := s.Cases(op, nil)
	return Contents{op, notes, cases}, err
}

// Restores tells whether s has every case of a damaged file as it was before the damage, going by the hash that the
// manifest kept. The file is in salvaged.
func (s *Set) Restores(damage Damage, salvaged *Set) (bool, error) {
	if _, file, _ := s.Manifest.find(damage.Op); file.SHA256 == damage.SHA256 {
		return true, nil
	}
	// Cases may have been added since. The damaged file tells which ones there were.
	then, err := salvaged.contents(damage.Op)
	if err != nil {
		return false, err
	}
	now, err := s.contents(damage.Op)
	if err != nil {
		return false, err
	}
	existed := make(map[string]bool, len(then.Cases))
	for _, c := range then.Cases {
		existed[c.ID] = true
	}
	now.Cases = slices.DeleteFunc(now.Cases, func(c Case) bool { return !existed[c.ID] })
	text, err := now.encode()
	return hashOf(text) == damage.SHA256, err
}
