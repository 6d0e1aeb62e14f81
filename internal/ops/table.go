package ops

import "slices"

// A Profile is one provably fair scheme.
type Profile struct {
	Name string
	Spec string // the version of the spec that the reference follows; it changes whenever an answer does
	Ops  []*Op  // in the order in which a port is best written
}

// Profiles is the table.
var Profiles = []*Profile{
	secretRolls,
	gfsProfile,
	ultimateProfile,
}

// All lists every operation, in porting order.
func All() []*Op {
	var all []*Op
	for _, profile := range Profiles {
		all = append(all, profile.Ops...)
	}
	return all
}

// Find returns the operation with that name, or nil.
func Find(name string) *Op {
	for _, profile := range Profiles {
		if i := slices.IndexFunc(profile.Ops, func(op *Op) bool { return op.Name == name }); i >= 0 {
			return profile.Ops[i]
		}
	}
	return nil
}

// Prerequisites names the operations that op is built on, directly or not, in porting order.
func (op *Op) Prerequisites() []string {
	needed := slices.Clone(op.Needs)
	for _, name := range op.Needs {
		needed = append(needed, Find(name).Prerequisites()...)
	}
	var ordered []string
	for _, other := range All() {
		if slices.Contains(needed, other.Name) {
			ordered = append(ordered, other.Name)
		}
	}
	return ordered
}
