package compare

import (
	"cmp"
	"slices"

	"github.com/rollproof/rollproof/internal/adapter"
)

const (
	maxBuckets       = 64 // of an operation; past that, only a new kind opens one
	samplesPerBucket = 64
)

// A bucket counts the finds that have one symptom, and keeps the smallest: those are the likeliest to hold one
// fault only.
type bucket struct {
	symptom
	count   int
	samples []trial
	finds   []*find // the samples that have been shrunk
}

func (op *comparedOp) keep(t trial) {
	op.Disagreed++
	if t.suffered((*adapter.Fault).Lost) {
		op.losses++
	}
	for side, o := range t.outcomes {
		op.answeredWrongly[side] = op.answeredWrongly[side] || o.failure != nil && o.failure.Fault == nil
	}
	symptom := t.symptom()
	i := slices.IndexFunc(op.buckets, func(b *bucket) bool { return b.symptom == symptom })
	if i < 0 && len(op.buckets) >= maxBuckets {
		i = slices.IndexFunc(op.buckets, func(b *bucket) bool { return b.kind == symptom.kind })
	}
	if i < 0 {
		i, op.buckets = len(op.buckets), append(op.buckets, &bucket{symptom: symptom})
	}
	b := op.buckets[i]
	b.count++
	place, known := slices.BinarySearchFunc(b.samples, t, func(x, y trial) int {
		return cmp.Or(cmp.Compare(len(x.In), len(y.In)), slices.Compare(x.In, y.In))
	})
	if !known {
		b.samples = slices.Insert(b.samples, place, t)
		b.samples = b.samples[:min(len(b.samples), samplesPerBucket)]
	}
}

// fold sets aside the finds of each operation that is built on one which went wrong in the same way. It goes backwards,
// so that it sees the buckets of earlier operations whole.
func (c *comparison) fold() {
	for i, op := range slices.Backward(c.compared) {
		op.buckets = slices.DeleteFunc(op.buckets, func(b *bucket) bool {
			sameCause := func(other *bucket) bool {
				// To take what should be refused makes no later answer wrong, nor the other way round.
				return other.samples[0].cause() == b.samples[0].cause() && (other.expected == "") == (b.expected == "")
			}
			for _, earlier := range c.compared[:i] {
				if slices.ContainsFunc(earlier.buckets, sameCause) && op.reference.BuiltOn(earlier.Name) {
					op.Folded, op.FoldedInto = op.Folded+b.count, cmp.Or(op.FoldedInto, earlier.Name)
					return true
				}
			}
			return false
		})
	}
}
