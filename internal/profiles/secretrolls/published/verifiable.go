package published

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

const wrongResult = "wrong_result"

// A rollChecker checks the verifiable rolls of two parties: one commits to a seed, and the other adds a client seed.
type rollChecker struct {
	file *verify.File
	all  []secretrolls.Rules
}

func newRollChecker(file *verify.File) verify.Checker { return &rollChecker{file, rulesToTry(file)} }

func (c *rollChecker) Check(item verify.Object, found *verify.Finding) error {
	r, err := c.read(item, found)
	if err != nil {
		return err
	}
	rules, cause := firstThatVerifies(c.all, func(rules secretrolls.Rules) error {
		return rules.VerifyRoll(r, r.Commitment)
	})
	if err := damageOfRoll(rules, *r, cause); err != nil {
		return err
	}
	roll := claimOf(r)
	if errors.Is(cause, secretrolls.ErrCommitment) {
		found.Fail("wrong_commitment", "The seed and the nonce do not give the commitment.")
	} else {
		roll.report(cause, wrongResult, "roll", c.all, found)
		noteTable(c.file, found)
	}
	c.checkVersion(rules.Version, found)

	nonce := strconv.FormatInt(r.Nonce, 10)
	found.Claim(verify.Commitment, r.Commitment)
	found.Claim(verify.Nonce, nonce)
	found.Require(c.file, verify.ClientSeed, r.ClientSeed)
	found.Identity = r.Commitment + nonce
	found.Inputs = []verify.Input{
		{Name: "client_seed", Value: verify.Shorten(r.ClientSeed)},
		{Name: "rounding", Value: verify.Shorten(r.Rounding)},
	}
	own := []verify.Input{{Name: "seed", Value: r.Seed.Hex()}, {Name: "nonce", Value: nonce}}
	if !c.file.IsHistory {
		found.Inputs = slices.Concat(own, found.Inputs)
	}
	found.Describe = func() verify.Description {
		shown := roll.show(len(found.Faults) == 0)
		shown.Inputs = own
		expression := verify.Shorten(shown.Expression)
		return verify.Description{
			Label: expression + ", nonce " + nonce, Subject: "verifiable roll of " + expression,
			Rolls: []verify.Roll{shown},
		}
	}
	return uncover(found, "", r.UnknownKeys)
}

// read takes a nonce in quotes, which keeps it whole in JavaScript, and a roll whose commitment was published apart.
func (c *rollChecker) read(item verify.Object, found *verify.Finding) (*secretrolls.VerifiableRoll, error) {
	if nonce, err := item.Integer("nonce"); err == nil {
		item = item.With("nonce", nonce)
	}
	committed := item.Has("commitment")
	if !committed {
		item = item.With("commitment", strconv.Quote(secretrolls.Genesis))
	}
	text := string(item.JSON)
	r, err := secretrolls.ReadVerifiableRoll(text)
	if err != nil || committed {
		return r, explain(withoutOffset(err), text)
	}
	given := c.file.Peek(verify.Commitment)
	if len(given) == 0 {
		found.Postpone("no_commitment",
			"It has no commitment. Give the one that you saw before the roll as --commitment.")
	}
	version := slices.IndexFunc(c.all, func(rules secretrolls.Rules) bool {
		return slices.Contains(given, rules.SeedCommitment(r.Seed, r.Nonce))
	})
	r.Commitment = c.all[max(0, version)].SeedCommitment(r.Seed, r.Nonce)
	return r, nil
}

func (c *rollChecker) checkVersion(version secretrolls.Version, found *verify.Finding) {
	if version.CommitsToNonce {
		nameVersion(c.file, found, version)
		return
	}
	const weakness = "commitment binds no nonce, so its roller could have chosen among rolls."
	if c.file.Version == version.Name {
		nameVersion(c.file, found, version)
		found.Note("Under this version a " + weakness)
		return
	}
	found.Version = version.Name
	found.Postpone("nonce_not_committed", "It is from before dice 0.3.0: its %s "+
		"To accept that, give --spec secret-rolls=%s.",
		weakness, version.Name)
}

// damageOfRoll tells when a roll verifies once the work of tools is undone, one kind after the other.
func damageOfRoll(rules secretrolls.Rules, r secretrolls.VerifiableRoll, cause error) error {
	if cause == nil {
		return nil
	}
	var undone []string
	mends := func(changed bool, how string) bool {
		if changed {
			undone = append(undone, how)
		}
		return changed && rules.VerifyRoll(&r, r.Commitment) == nil
	}
	setResult := func(result string, changed bool) bool {
		if changed {
			r.Result = result
		}
		return changed
	}
	if mends(undoNonceRounding(rules, &r), nonceRounded) ||
		mends(setResult(inOriginalOrder(r.Result)), reordered) ||
		mends(undoRecoding(&r.ClientSeed, &r.Expression, &r.Result), verify.Recoded) ||
		mends(setResult(claimOf(&r).resultBeforeRounding(rules)), rounded) {
		return verify.Damaged("it holds but for this: " + strings.Join(undone, "; "))
	}
	return nil
}

func undoNonceRounding(rules secretrolls.Rules, r *secretrolls.VerifiableRoll) (changed bool) {
	if rules.SeedCommitment(r.Seed, r.Nonce) == r.Commitment {
		return false
	}
	for nonce := range noncesBefore(r.Nonce) {
		if rules.SeedCommitment(r.Seed, nonce) == r.Commitment {
			r.Nonce = nonce
			return true
		}
	}
	return false
}

func claimOf(r *secretrolls.VerifiableRoll) claimedRoll {
	return claimedRoll{r.Seed, r.ClientSeed, r.Nonce, r.Expression, r.Rounding, r.Result, ""}
}

func (c *rollChecker) Finish(whole *verify.Finding, _ *verify.History) error {
	if !c.file.Has(verify.Commitment) {
		whole.Note("The commitment is the roll's own. Give the one that you saw before the roll as --commitment.")
	}
	whole.Note("The commitment binds neither the client seed, the expression nor the rounding. " +
		"Compare those with what you agreed on.")
	return nil
}
