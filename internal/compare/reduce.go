package compare

import (
	"cmp"
	"context"
	"regexp"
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
	var firsts []task
	extras := make([][]task, len(c.subjects))
	for i, s := range c.subjects {
		var first []task
		first, extras[i] = s.tasks()
		firsts = append(firsts, first...)
		c.Progress.ToShrink.Add(int64(len(first) + min(len(extras[i]), extraSamples)))
	}
	end := time.Now().Add(c.ShrinkTime)
	shrinker := c.newShrinker(ctx, end)
	for i, t := range firsts {
		// No find may take all the time from those that must follow it.
		share := time.Until(end) / time.Duration(min(len(firsts)-i, 3))
		t.bucket.finds = append(t.bucket.finds, shrinker.shrink(ctx, t.sample, share))
	}
	var all []Disagreement
	for i, s := range c.subjects {
		for range min(len(extras[i]), extraSamples) {
			next := max(slices.IndexFunc(extras[i], s.unexplained()), 0)
			t := extras[i][next]
			extras[i] = slices.Delete(extras[i], next, next+1)
			if f := shrinker.shrink(ctx, t.sample, time.Until(end)); f.shrinking == Shrunk {
				t.bucket.finds = append(t.bucket.finds, f)
			}
		}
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
			case rank < len(b.samples) && !b.samples[0].suffered((*adapter.Fault).Lost):
				extras = append(extras, task{b, b.samples[rank]})
			}
		}
	}
	return firsts, extras
}

// unexplained gives a test for the samples that are the likeliest to show another fault: those that hold none of the
// inputs shrunk so far. A name such as "HalfEven" is taken as incidental.
func (s *subject) unexplained() func(task) bool {
	names := regexp.MustCompile(`"([A-Z][a-z]{2,}){2,}"`)
	var known []string
	for _, b := range s.buckets {
		for _, f := range b.finds {
			known = append(known, skeleton(names.ReplaceAll(f.In, nil)))
		}
	}
	return func(t task) bool {
		bones := skeleton(t.sample.In)
		return !slices.ContainsFunc(known, func(small string) bool { return contains(bones, small) })
	}
}
