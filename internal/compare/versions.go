package compare

import (
	"fmt"
	"slices"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/harness"
)

// settleVersions takes up the versions that the adapters declare. Only then can it be told whether finds could be
// saved.
func (c *comparison) settleVersions(hellos ...adapter.Hello) error {
	selection, err := c.Selection.Following(hellos...)
	if err != nil {
		return err
	}
	c.Selection = selection
	for _, spec := range selection.Specs(nil) {
		if !slices.ContainsFunc(selection.Suite(), spec.Is) {
			return fmt.Errorf("the vectors follow %s %s, for which this release cannot make inputs",
				spec.Profile, spec.Version)
		}
	}
	if c.SaveTo == "" {
		return nil
	}
	return checkSave(c.SaveTo, selection, hellos)
}

// nameVersions enters the versions that were compared with, and those that account for all that was found.
func (c *comparison) nameVersions() {
	r := c.result
	r.Specs = c.Selection.Specs(r.LeftOut)
	found := func(yield func(harness.Exchange) bool) {
		for _, d := range r.Disagreements {
			for _, e := range append([]Example{d.Example}, d.Also...) {
				odd := e.Actual
				if e.SidesWith == First {
					odd = *e.Versus
				}
				if !yield(harness.Exchange{Op: d.Op, In: e.In, Answer: odd.Answer}) {
					return
				}
			}
		}
	}
	for _, judged := range c.Selection.Suite() {
		if i := slices.IndexFunc(r.Specs, func(spec harness.Spec) bool { return spec.Is(judged) }); i >= 0 {
			r.Specs[i].AnswersAs = harness.OtherVersions(judged, found)
		}
	}
}
