package compare

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/rollproof/rollproof/internal/adapter"
)

// extraSamples is how many finds of an operation are shrunk beyond the first of each kind, to bring out a second fault.
const extraSamples = 10

// A task is one sample to shrink.
type task struct {
	bucket *bucket
	sample trial
}

// reduce turns the buckets into disagreements within ShrinkTime.
func (c *comparison) reduce(ctx context.Context) []Disagreement {
	if !c.Unfold {
		c.fold()
	}
	var firsts, extras []task
	for _, s := range c.subjects {
		first, extra := s.tasks()
		firsts, extras = append(firsts, first...), append(extras, extra...)
	}
	c.Progress.ToShrink.Store(int64(len(firsts) + len(extras)))
	end := time.Now().Add(c.ShrinkTime)
	shrinker := c.newShrinker(ctx, end)
	for i, t := range slices.Concat(firsts, extras) {
		// No find may take all the time from those that must follow it.
		share := time.Until(end) / time.Duration(min(max(len(firsts)-i, 1), 3))
		f := shrinker.shrink(ctx, t.sample, share)
		if i < len(firsts) || f.shrinking == Shrunk {
			t.bucket.finds = append(t.bucket.finds, f)
		}
		c.Progress.Shrunk.Add(1)
	}
	var all []Disagreement
	for _, s := range c.subjects {
		all = append(all, s.disagreements(len(c.sides))...)
	}
	return all
}

// tasks gives a sample of each kind. The extra ones come from each bucket in turn, by turns the fullest and the
// emptiest, where a rare fault would lie. A find that costs a process at each step is too dear for extras.
func (s *subject) tasks() (firsts, extras []task) {
	slices.SortStableFunc(s.buckets, func(a, b *bucket) int { return cmp.Compare(b.count, a.count) })
	for rank := range samplesPerBucket {
		for i := range s.buckets {
			b := s.buckets[i/2]
			if i%2 == 1 {
				b = s.buckets[len(s.buckets)-1-i/2]
			}
			switch fullest := slices.IndexFunc(s.buckets, func(other *bucket) bool { return other.kind == b.kind }); {
			case rank == 0 && s.buckets[fullest] == b:
				firsts = append(firsts, task{b, b.samples[0]})
			case rank < len(b.samples) && len(extras) < extraSamples && !b.samples[0].suffered((*adapter.Fault).Lost):
				extras = append(extras, task{b, b.samples[rank]})
			}
		}
	}
	return firsts, extras
}
