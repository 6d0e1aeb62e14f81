package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// tagsPerPitfall is how many cases carry a pitfall's name in a vector file.
const tagsPerPitfall = 3

// Tag names each pitfall that shows first in op on the few cases that show it best: named ones before random ones, then
// those that the fewest other pitfalls fail, then the smallest.
func (t *Table) Tag(pitfalls []*profile.Pitfall, op string, cases []vectorfile.Case) {
	type witness struct {
		*vectorfile.Case
		random int // 0 or 1
		wrong  map[string]Fingerprint
	}
	witnesses := make([]witness, len(cases))
	for i := range cases {
		witnesses[i] = witness{&cases[i], strings.Count(cases[i].ID, "/random-"), t.Wrong(KeyOf(op, &cases[i]))}
	}
	slices.SortStableFunc(witnesses, func(a, b witness) int {
		return cmp.Or(a.random-b.random, len(a.wrong)-len(b.wrong), len(a.In)-len(b.In))
	})
	for _, p := range pitfalls {
		if p.First != op {
			continue
		}
		left := tagsPerPitfall
		for _, w := range witnesses {
			if _, fails := w.wrong[p.Name]; fails && left > 0 {
				w.Pitfalls, left = append(w.Pitfalls, p.Name), left-1
			}
		}
	}
}

// Witnesses gives the cases of a set that a pitfall fails in its first operation, the smallest first.
func (t *Table) Witnesses(p *profile.Pitfall, set *vectorfile.Set) ([]vectorfile.Case, error) {
	cases, err := set.Cases(p.First, nil)
	cases = slices.DeleteFunc(cases, func(c vectorfile.Case) bool { return t.Wrong(KeyOf(p.First, &c))[p.Name] == "" })
	slices.SortStableFunc(cases, func(a, b vectorfile.Case) int { return len(a.In) - len(b.In) })
	return cases, err
}
