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
