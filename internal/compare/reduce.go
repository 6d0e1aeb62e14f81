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
	extras := make([][]task, len(c.compared))
	for i, op := range c.compared {
		var first []task
		first, extras[i] = op.tasks()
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
	for i, op := range c.compared {
		for range min(len(extras[i]), extraSamples) {
			next := max(slices.IndexFunc(extras[i], op.unexplained()), 0)
			t := extras[i][next]
			extras[i] = slices.Delete(extras[i], next, next+1)
			if f := shrinker.shrink(ctx, t.sample, time.Until(end)); f.shrinking == Shrunk {
				t.bucket.finds = append(t.bucket.finds, f)
			}
		}
		all = append(all, op.disagreements(len(c.sides))...)
	}
	return all
}

// tasks gives a sample of each kind. The extra ones come from each bucket in turn, by turns the fullest and the
// emptiest, where a rare fault would lie. A find that costs a process at each step is too dear for extras.
func (op *comparedOp) tasks() (firsts, extras []task) {
	slices.SortStableFunc(op.buckets, func(a, b *bucket) int { return cmp.Compare(b.count, a.count) })
	for rank := range samplesPerBucket {
		for i := range op.buckets {
			b := op.buckets[i/2]
			if i%2 == 1 {
				b = op.buckets[len(op.buckets)-1-i/2]
			}
			fullest := slices.IndexFunc(op.buckets, func(other *bucket) bool { return other.kind == b.kind })
			switch {
			case rank == 0 && op.buckets[fullest] == b:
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
func (op *comparedOp) unexplained() func(task) bool {
	names := regexp.MustCompile(`"([A-Z][a-z]{2,}){2,}"`)
	var known []string
	for _, b := range op.buckets {
		for _, f := range b.finds {
			known = append(known, outline(names.ReplaceAll(f.In, nil)))
		}
	}
	return func(t task) bool {
		shape := outline(t.sample.In)
		return !slices.ContainsFunc(known, func(small string) bool { return isSubsequence(small, shape) })
	}
}
