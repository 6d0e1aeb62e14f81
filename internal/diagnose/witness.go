package diagnose

import (
	"cmp"
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// tagsPerPitfall is how many cases carry a pitfall's name in a vector file.
const tagsPerPitfall = 3

// Tag names each pitfall that shows first in op on the few cases that show it best.
func (t Table) Tag(pitfalls []*profile.Pitfall, op string, cases []vectorfile.Case) {
	keys := keysOf(op, cases)
	for _, p := range pitfalls {
		if p.First != op {
			continue
		}
		best := t.witnesses(p, cases, keys)
		for _, c := range best[:min(len(best), tagsPerPitfall)] {
			c.Pitfalls = append(c.Pitfalls, p.Name)
		}
	}
}

// Witnesses picks those that a pitfall fails from the cases of its first operation. Cases of its own rule come first,
// then other named ones; the smaller come before the larger.
func (t Table) Witnesses(p *profile.Pitfall, cases []vectorfile.Case) []*vectorfile.Case {
	return t.witnesses(p, cases, keysOf(p.First, cases))
}

func (t Table) witnesses(p *profile.Pitfall, cases []vectorfile.Case, keys []Key) (found []*vectorfile.Case) {
	for i := range cases {
		if t.Fails(p.Name, keys[i]) {
			found = append(found, &cases[i])
		}
	}
	slices.SortStableFunc(found, func(a, b *vectorfile.Case) int {
		return cmp.Or(firstIf(a.Rule == p.Rule, b.Rule == p.Rule), firstIf(a.Rule != "", b.Rule != ""),
			len(a.In)-len(b.In))
	})
	return found
}

func keysOf(op string, cases []vectorfile.Case) []Key {
	keys := make([]Key, len(cases))
	for i := range cases {
		keys[i] = KeyOf(op, &cases[i])
	}
	return keys
}

// firstIf orders what has some property before what lacks it.
func firstIf(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
