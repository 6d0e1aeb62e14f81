package published

import (
	"errors"
	"fmt"
	"slices"

	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

type openingChecker struct {
	file  *verify.File
	all   []secretrolls.Rules
	given []string
}

func newOpeningChecker(file *verify.File) verify.Checker {
	return &openingChecker{file, journalRules(file), file.Peek(verify.Commitment)}
}

func (c *openingChecker) Check(item verify.Object, found *verify.Finding) error {
	text := string(item.JSON)
	opening, err := secretrolls.ReadOpening(text)
	if err != nil {
		return explain(withoutOffset(err), text)
	}
	if len(c.given) == 0 {
		return protocol.Error{
			Message: "an opening proves nothing without the commitment that was published before it",
			Hint:    "give that with --commitment HEX",
		}
	}
	rules, cause := firstThatVerifies(c.all, func(rules secretrolls.Rules) error {
		if commitment := rules.Commitment(opening); slices.Contains(c.given, commitment) {
			return rules.Verify(opening, commitment)
		}
		return secretrolls.ErrCommitment
	})
	commitment, unvouched := rules.Commitment(opening), errors.Is(cause, secretrolls.ErrCommitment)
	if unvouched {
		if err := c.findDamage(opening); err != nil {
			return err
		}
	}
	switch {
	case !unvouched:
		found.Claim(verify.Commitment, commitment)
	case c.file.IsHistory:
		found.Claim(verify.Commitment, commitment)
		cause = rules.Verify(opening, commitment)
	default:
		c.file.Take(verify.Commitment)
	}
	roll := rollOfOpening(opening)
	roll.report(cause, string(secretrolls.BadOpening), "opening", c.all, found)
	noteTable(c.file, found)
	nameVersion(c.file, found, rules.Version)
	found.Identity = commitment
	if !c.file.IsHistory {
		found.Inputs = []verify.Input{
			{Name: "seed", Value: opening.Seed.Hex()}, {Name: "roll", Value: opening.Roll},
			{Name: "rounding", Value: verify.Shorten(opening.Rounding)},
		}
	}
	found.Describe = func() verify.Description {
		place := fmt.Sprintf("position %d in scene %s", opening.Position, opening.Scene)
		return verify.Description{
			Label: place, Subject: "opening of " + place,
			Rolls: []verify.Roll{roll.show(len(found.Faults) == 0 && !unvouched)},
		}
	}
	return nil
}

// findDamage tries every version, since a damaged opening does not tell which one it follows.
func (c *openingChecker) findDamage(opening *secretrolls.Opening) error {
	for _, rules := range c.all {
		for before, how := range openingsBefore(rules, *opening) {
			if slices.Contains(c.given, rules.Commitment(&before)) {
				return verify.Damaged("it fits the commitment but for this: " + how)
			}
		}
	}
	return nil
}

func (*openingChecker) Finish(whole *verify.Finding, _ *verify.History) error {
	whole.Note(oneSeedNote)
	return nil
}
