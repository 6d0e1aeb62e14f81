package compare

import (
	"fmt"
	"slices"

	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
)

// A comparedOp is an operation that every side has.
type comparedOp struct {
	*Operation
	reference       *profile.Op
	samplers        []*profile.Sampler // at least one
	answeredWrongly [2]bool            // by side
	losses          int                // of processes
	buckets         []*bucket          // in the order of their first finds
}

func selectedOps(selection *harness.Selection) ([]harness.SelectedOp, error) {
	selected, err := selection.Operations()
	if err != nil {
		return nil, err
	}
	for _, op := range selected {
		if selection.Suite().Op(op.Name) == nil {
			return nil, fmt.Errorf("this release cannot make inputs for %q", op.Name)
		}
	}
	return selected, nil
}

// plan holds each side to the profiles that it owes, as a run of the vectors does.
func (c *comparison) plan(selected []harness.SelectedOp) {
	for _, op := range selected {
		operation := &Operation{Name: op.Name, Profile: op.Profile}
		owing := 0
		for _, s := range c.sides {
			if s.offer.Owes(op.Profile) {
				owing++
				if !s.offer.Has(op.Name) {
					operation.NotImplementedBy = append(operation.NotImplementedBy, s.name)
				}
			}
		}
		if owing < len(c.sides) {
			c.leaveOut(op.Profile, owing > 0)
		} else if operation.NotImplementedBy == nil {
			if !c.add(operation) {
				continue
			}
		}
		if owing == len(c.sides) || operation.NotImplementedBy != nil {
			c.result.Operations = append(c.result.Operations, operation)
		}
	}
}

func (c *comparison) leaveOut(profile string, oneSided bool) {
	if slices.Contains(c.result.LeftOut, profile) {
		return
	}
	c.result.LeftOut = append(c.result.LeftOut, profile)
	if oneSided {
		c.result.Warnings = append(c.result.Warnings, protocol.Error{
			Message: "profile " + profile + " was not compared: only one of the adapters offers it",
			Hint:    "--profile " + profile + " holds both to it",
		})
	}
}

// add takes an operation into the search, unless no input can be made for it.
func (c *comparison) add(operation *Operation) bool {
	op := &comparedOp{Operation: operation, reference: c.Selection.Suite().Op(operation.Name)}
	for i := range op.reference.Samplers {
		if sampler := &op.reference.Samplers[i]; c.fitsFeatures(op.reference, sampler) {
			op.samplers = append(op.samplers, sampler)
		}
	}
	if op.samplers == nil {
		c.result.Warnings = append(c.result.Warnings, protocol.Error{
			Message: op.Name + " was not compared: its random inputs need more than the selected features",
		})
		return false
	}
	c.compared = append(c.compared, op)
	return true
}

// fitsFeatures tells whether enough of a generator's inputs are within the selected features to be worth the draws.
func (c *comparison) fitsFeatures(op *profile.Op, sampler *profile.Sampler) bool {
	if len(c.Selection.Filters().Features) == 0 {
		return true
	}
	if 0 < sampler.Few && sampler.Few < costlyEvery {
		return false
	}
	const draws, enough = 200, 4
	r, allowed := profile.Source(0, "features", 0), 0
	for range draws {
		if sample, err := sampler.Draw(r); err == nil && c.Selection.Allows(op, sample.In) {
			if allowed++; allowed == enough {
				return true
			}
		}
	}
	return false
}
