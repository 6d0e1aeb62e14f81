package compare

import (
	"slices"

	"github.com/rollproof/rollproof/internal/shrink"
)

// A group is the finds that look like one fault, the smallest first.
type group struct {
	finds []*find
	count int
}

// disagreements groups an operation's finds. A bucket is counted with its first find, or else with one of its kind.
func (op *comparedOp) disagreements(sides int) []Disagreement {
	var finds []*find
	for _, b := range op.buckets {
		finds = append(finds, b.finds...)
	}
	slices.SortStableFunc(finds, func(a, b *find) int { return shrink.Order(string(a.In), string(b.In)) })
	groups, groupOf := gather(finds)
	for _, b := range op.buckets {
		counted := b
		if len(b.finds) == 0 {
			shrunkAlike := func(other *bucket) bool { return other.kind == b.kind && len(other.finds) > 0 }
			counted = op.buckets[slices.IndexFunc(op.buckets, shrunkAlike)]
		}
		groupOf[counted.finds[0]].count += b.count - max(len(b.finds), 1) + 1
		for _, f := range b.finds[min(1, len(b.finds)):] {
			groupOf[f].count++
		}
	}
	var all []Disagreement
	for _, g := range groups {
		d := Disagreement{Op: op.Name, Count: g.count, Example: g.finds[0].example(sides)}
		for _, f := range g.finds[1:] {
			d.Also = append(d.Also, f.example(sides))
		}
		all = append(all, d)
	}
	return all
}

// gather takes finds from the smallest up. A group lists only those that add something to the ones before.
func gather(finds []*find) ([]*group, map[*find]*group) {
	var groups []*group
	groupOf := map[*find]*group{}
	for _, f := range finds {
		i := slices.IndexFunc(groups, func(g *group) bool { return slices.ContainsFunc(g.finds, f.resembles) })
		if i < 0 {
			i, groups = len(groups), append(groups, &group{})
		}
		g := groups[i]
		if groupOf[f] = g; !slices.ContainsFunc(g.finds, f.repeats) {
			g.finds = append(g.finds, f)
		}
	}
	return groups, groupOf
}

// resembles tells whether f may well be the fault of a smaller find: it shows in the same way, or it could not be
// shrunk past something like that input. A wrong value may also end in a refusal, and a crash is one whatever answer
// was due.
func (f *find) resembles(smaller *find) bool {
	mine, theirs := f.symptom(), smaller.symptom()
	if cause := f.cause(); cause == smaller.cause() && !slices.Contains(cause[:], wrongOut) {
		return true
	}
	wrongValue := theirs.mark != "" && theirs.expected == "" && f.cause() == smaller.cause()
	return mine == theirs || (mine.kind == theirs.kind || wrongValue) && f.holds(smaller)
}

func (f *find) repeats(smaller *find) bool {
	return f.symptom() == smaller.symptom() && f.holds(smaller)
}

func (f *find) holds(smaller *find) bool { return isSubsequence(outline(smaller.In), outline(f.In)) }
