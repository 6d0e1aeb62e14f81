package generate

import (
	"fmt"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// At gives the standard set with some of its profiles at other versions, whose cases it makes. It gives the set
// itself, at no cost, if the choice moves none.
func At(standard *vectorfile.Set, choice profile.Choice) (*vectorfile.Set, error) {
	var moved profile.Suite
	for _, spec := range standard.Suite {
		if version := choice[spec.Name]; version != "" && version != spec.Version {
			other, err := spec.At(version)
			if err != nil {
				return nil, err
			}
			moved = append(moved, other)
		}
	}
	if moved == nil {
		return standard, nil
	}
	// The tests hold every version's cases to the schemas, which would take as long again.
	files, err := filesOf(standard.Suite, moved, Standard, func(string, []byte) error { return nil })
	if err != nil {
		return nil, err
	}
	return standard.With(moved, files)
}

// Older makes the standard cases of each version but the newest, a set for each.
func Older(known profile.List) ([]*vectorfile.Set, error) {
	var sets []*vectorfile.Set
	for _, p := range known {
		for _, v := range p.Versions[:len(p.Versions)-1] {
			recipe := Standard
			recipe.Profiles = []string{p.Name}
			set, err := Set(known.At(profile.Choice{p.Name: v.Name}), recipe)
			if err != nil {
				return nil, fmt.Errorf("the cases of %s %s:\n%w", p.Name, v.Name, err)
			}
			sets = append(sets, set)
		}
	}
	return sets, nil
}
