package profile

import "slices"

// A Suite is one version of each of some profiles, in porting order.
type Suite []*Spec

// Profiles lists the suite's profiles, which know their other versions.
func (s Suite) Profiles() List {
	list := make(List, len(s))
	for i, spec := range s {
		list[i] = spec.Profile
	}
	return list
}

// Ops lists every operation, in porting order.
func (s Suite) Ops() []*Op {
	var all []*Op
	for _, spec := range s {
		all = append(all, spec.Ops...)
	}
	return all
}

// Op gives the operation with that name, or nil.
func (s Suite) Op(name string) *Op {
	if spec := s.SpecOf(name); spec != nil {
		return spec.Op(name)
	}
	return nil
}

// SpecOf gives the profile that has an operation, or nil.
func (s Suite) SpecOf(op string) *Spec {
	if i := slices.IndexFunc(s, func(spec *Spec) bool { return spec.Op(op) != nil }); i >= 0 {
		return s[i]
	}
	return nil
}

// Op gives the operation with that name, or nil.
func (s *Spec) Op(name string) *Op {
	if i := slices.IndexFunc(s.Ops, func(op *Op) bool { return op.Name == name }); i >= 0 {
		return s.Ops[i]
	}
	return nil
}

// Features lists the features of all the profiles, in teaching order.
func (s Suite) Features() []Feature {
	var all []Feature
	for _, spec := range s {
		all = append(all, spec.Features...)
	}
	return all
}
