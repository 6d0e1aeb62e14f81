package compare

import (
	"fmt"
	"slices"

	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
)

// A subject is an operation that every side has.
type subject struct {
	*Operation
	op      *profile.Op
	losses  int       // of processes
	buckets []*bucket // in the order of their first finds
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
			c.subjects = append(c.subjects, &subject{Operation: operation, op: c.Selection.Suite().Op(op.Name)})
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

func (c *comparison) allBegan(profile string) bool {
	return !slices.ContainsFunc(c.sides, func(s *side) bool { return !s.offer.Begun(profile) })
}
