package harness

import (
	"iter"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
)

// An Exchange is an input, and what an adapter said to it.
type Exchange struct {
	Op     string
	In     jsontext.Value
	Answer protocol.Answer
}

// OtherVersions names those of a profile, the newest first, that answer in each exchange as the adapter did.
func OtherVersions(judged *profile.Spec, exchanges iter.Seq[Exchange]) (names []string) {
	for _, v := range slices.Backward(judged.Versions) {
		if v.Name == judged.Version {
			continue
		}
		if other, err := judged.At(v.Name); err == nil && answersAll(other, exchanges) {
			names = append(names, v.Name)
		}
	}
	return names
}

func answersAll(spec *profile.Spec, exchanges iter.Seq[Exchange]) bool {
	some := false
	for e := range exchanges {
		op := spec.Op(e.Op)
		if op == nil {
			continue
		}
		if want, outOfScope := op.Expect(e.In); outOfScope == nil {
			if some = protocol.Same(want, e.Answer); !some {
				return false
			}
		}
	}
	return some
}

// nameVersions enters the versions that the run was judged by, and those that the adapter turns out to follow.
func (r *Result) nameVersions(offer Offer) {
	r.Specs = offer.selection.Specs(r.LeftOut)
	whole := !slices.ContainsFunc(r.Operations, func(op Operation) bool { return op.NotSelected+op.Counts.NotRun > 0 })
	whole = whole && len(r.Filters.Only)+len(r.Filters.Skip) == 0
	for _, judged := range r.set.Suite {
		i := slices.IndexFunc(r.Specs, func(s Spec) bool { return s.Is(judged) })
		// On a few cases, a plain mistake looks like an older version. That is not enough to doubt what is declared.
		if i < 0 || !whole && declared(offer.hello, judged.Profile) != "" {
			continue
		}
		// The failures alone rule out a version at once, in nearly every run.
		if len(OtherVersions(judged, r.failures)) > 0 {
			r.Specs[i].AnswersAs = OtherVersions(judged, func(yield func(Exchange) bool) {
				for e := range r.failures {
					if !yield(e) {
						return
					}
				}
				r.passes(yield)
			})
		}
	}
}

func (r *Result) failures(yield func(Exchange) bool) {
	for _, c := range r.Cases {
		f := c.Failure
		if f == nil || f.Fault == nil && f.Actual.Out == nil && f.Actual.Error == "" { // too large to be kept
			continue
		}
		if !yield(Exchange{c.Op, f.In, f.Actual}) {
			return
		}
	}
}

func (r *Result) passes(yield func(Exchange) bool) {
	passed := map[string]bool{}
	for _, c := range r.Cases {
		passed[c.ID] = c.Status == Passed || c.Status == UnexpectedPass
	}
	for _, op := range r.Operations {
		cases, _ := r.set.Cases(op.Name) // the run has read them once
		for _, c := range cases {
			if passed[c.ID] && !yield(Exchange{op.Name, c.In, c.Answer()}) {
				return
			}
		}
	}
}
