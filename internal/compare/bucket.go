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

// A bucket counts the finds that have one symptom, and keeps the smallest: those are the likeliest to hold one fault only.
type bucket struct {
	symptom
	count   int
	samples []trial
	finds   []*find // the samples that have been shrunk
}

func (s *subject) keep(t trial) {
	s.Disagreed++
	if t.suffered((*adapter.Fault).Lost) {
		s.losses++
	}
	symptom := t.symptom()
	i := slices.IndexFunc(s.buckets, func(b *bucket) bool { return b.symptom == symptom })
	if i < 0 && len(s.buckets) >= maxBuckets {
		i = slices.IndexFunc(s.buckets, func(b *bucket) bool { return b.kind == symptom.kind })
	}
	if i < 0 {
		i, s.buckets = len(s.buckets), append(s.buckets, &bucket{symptom: symptom})
	}
	b := s.buckets[i]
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
	for i, s := range slices.Backward(c.subjects) {
		s.buckets = slices.DeleteFunc(s.buckets, func(b *bucket) bool {
			cause := b.samples[0].cause()
			for _, earlier := range c.subjects[:i] {
				same := slices.ContainsFunc(earlier.buckets, func(e *bucket) bool { return e.samples[0].cause() == cause })
				if same && s.op.BuiltOn(earlier.Name) {
					s.Folded, s.FoldedInto = s.Folded+b.count, cmp.Or(s.FoldedInto, earlier.Name)
					return true
				}
			}
			return false
		})
	}
}
