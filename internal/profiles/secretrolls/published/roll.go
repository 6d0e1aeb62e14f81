package published

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/phpjson"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// A claimedRoll is what an opening and a verifiable roll both say.
type claimedRoll struct {
	seed                                  secretrolls.Seed
	clientSeed                            string
	nonce                                 int64
	expression, rounding, result, context string
}

func rollOfOpening(o *secretrolls.Opening) claimedRoll {
	return claimedRoll{o.Seed, o.Roll, 0, o.Expression, o.Rounding, o.Result, o.Context}
}

func (r claimedRoll) show(holds bool) verify.Roll {
	roll := verify.Roll{
		Expression: strings.Clone(r.expression), Result: outputsOf(r.result), Context: strings.Clone(r.context),
		Holds: holds,
	}
	if result, err := dice.ReadResult(r.result); err == nil { // a forged one may have no dice to show
		roll.Sets = setsOf(result)
	}
	return roll
}

// outputsOf joins the JSON of the output of each instruction.
func outputsOf(result string) string {
	var outputs []string
	instructions, _ := phpjson.Parse(result) // it was read once before
	for instruction := range instructions.Items() {
		output, _ := instruction.Member("output").Canonical()
		outputs = append(outputs, output)
	}
	return strings.Clone(strings.Join(outputs, ", "))
}

func setsOf(result dice.Result) (sets []verify.DiceSet) {
	for _, set := range result.Sets() {
		shown := verify.DiceSet{Notation: set.Notation, Dice: make([]verify.Die, len(set.Dice))}
		for i, die := range set.Dice {
			shown.Dice[i] = verify.Die{
				Shows: cmp.Or(die.Face, strconv.FormatInt(die.Value, 10)), Dropped: !die.Kept, Marks: marksOf(die),
			}
		}
		sets = append(sets, shown)
	}
	return sets
}

func marksOf(die dice.Die) (marks []string) {
	mark := func(has bool, words string) {
		if has {
			marks = append(marks, words)
		}
	}
	mark(die.Exploded, "exploded")
	mark(die.Rerolled, "rerolled")
	mark(die.Success, "success")
	mark(die.Failure, "failure")
	mark(die.Critical == dice.CriticalSuccess, "critical success")
	mark(die.Critical == dice.CriticalFailure, "critical failure")
	mark(die.Look != "", die.Look)
	return marks
}

// excuse says why a roll that does not verify is no proof of cheating, or gives no code if it is.
func excuse(cause error, r claimedRoll, all []secretrolls.Rules, found *verify.Finding) (code, reason string) {
	const ask = "Ask the game master for the table's dice and limits, and give them as --table FILE."
	table, ofTable := errors.AsType[*secretrolls.TableError](cause)
	refusal, refused := errors.AsType[*dice.Error](cause)
	switch {
	case refused && refusal.TooSlow:
		return "too_slow", "rolling it again takes more work than this program allows: " + refusal.Reason + "."
	case ofTable && table.Die != "":
		return "other_table", fmt.Sprintf("it rolls the named die %q, which is not known here. %s", table.Die, ask)
	case ofTable:
		return "other_table", fmt.Sprintf("it passes the limit %q, which a table can raise. %s", table.Limit, ask)
	case !errors.Is(cause, secretrolls.ErrResult) && !errors.Is(cause, secretrolls.ErrExpression):
		return "", ""
	}
	for _, rules := range all {
		if rules.Version.AmbiguousSuccesses && r.fitsOtherReading(rules) {
			return "ambiguous_expression", fmt.Sprintf("it follows %s, which writes %s for two different rolls. "+
				"The result is that of the one that counts successes.", rules.Version.Name, r.expression)
		}
	}
	if errors.Is(cause, secretrolls.ErrExpression) {
		found.Note("An honest roll can have an expression that does not read back, if it has a list item that " +
			"looks like a range. The original refuses it too.")
	}
	return "", ""
}

var compareAfterExplosion = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`!p?((?:[<>]=?|=)-?\d+)`)
})

// fitsOtherReading tells whether the result is that of 1d10!pc[>=4], where the expression reads 1d10!p>=4.
func (r claimedRoll) fitsOtherReading(rules secretrolls.Rules) bool {
	const mostPlaces = 4 // each can be read either way
	places := compareAfterExplosion().FindAllStringSubmatchIndex(r.expression, mostPlaces)
	for choice := 1; choice < 1<<len(places); choice++ {
		text := r.expression
		for i, at := range slices.Backward(places) {
			if choice&(1<<i) != 0 {
				text = text[:at[2]] + "c[" + text[at[2]:at[3]] + "]" + text[at[3]:]
			}
		}
		pool, parseErr := rules.Parse(text)
		generator, seedErr := rules.Generator(r.seed, r.clientSeed, r.nonce)
		if parseErr != nil || seedErr != nil || pool.Canonical() != r.expression {
			continue
		}
		result, err := pool.RollWithin(len(r.result), generator, dice.Rounding(r.rounding))
		if err == nil && string(result.AppendJSON(nil)) == r.result {
			return true
		}
	}
	return false
}

// report says why a single roll does not verify, if it does not.
func (r claimedRoll) report(cause error, code, noun string, all []secretrolls.Rules, found *verify.Finding) {
	if cause == nil {
		return
	}
	if pending, reason := excuse(cause, r, all, found); pending != "" {
		found.Postpone(pending, "The %s fits its commitment, but %s", noun, reason)
	} else {
		found.Fail(code, "The %s does not verify: %v.", noun, cause)
	}
}

// firstThatVerifies gives the rules under which a roll verifies, or else the first under which it fits its commitment,
// or else the first of all.
func firstThatVerifies(all []secretrolls.Rules, check func(secretrolls.Rules) error) (secretrolls.Rules, error) {
	best, cause := all[0], check(all[0])
	for _, rules := range all[1:] {
		if cause == nil {
			break
		}
		err := check(rules)
		if err == nil || errors.Is(cause, secretrolls.ErrCommitment) && !errors.Is(err, secretrolls.ErrCommitment) {
			best, cause = rules, err
		}
	}
	return best, cause
}
